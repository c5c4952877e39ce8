//! Layouts as files: as editors save them, including one another, and reloading.

use std::sync::{Arc, Mutex};

use anglerfish_core::assets::{Bundle, FileError, Files};
use anglerfish_core::gui::{Layout, Viewer};
use anglerfish_core::input::{Event, InputCollector, Key, Notice};
use anglerfish_core::math::vec2;
use anglerfish_core::sim::{App, Request, Simulation};
use rstest::rstest;

use crate::rig::{Rig, png, shown};

const MENU: &str = r#"// A menu.
Include ("parts.gui");

Main ()
{
    Title ("Größe"); // On top.
    Button (10, 120, 120, 30, "Go", action: "quit", focus: true);
}
"#;

const PARTS: &str = "/* Shared\n   parts. */\nTitle (text) { Text (0, 0, text); }\n";

fn menu(save: impl Fn(&str) -> String) -> Bundle {
    Bundle::new().with("ui/menu.gui", save(MENU)).with("ui/parts.gui", save(PARTS))
}

#[rstest]
#[case::notepad("\u{feff}", "\r\n")]
#[case::carriage_returns("", "\r")]
#[case::blank_lines("\n\n", " \t\n\n")]
fn a_layout_gives_the_same_screen_however_it_was_saved(#[case] start: &str, #[case] end: &str) {
    let saved = menu(|text| start.to_owned() + text.replace('\n', end).trim_end());
    let [saved, clean] = [saved, menu(str::to_owned)].map(|files| Rig::open(&files, "ui/menu.gui"));
    assert_eq!(saved.controls(), clean.controls());
    assert_eq!(saved.texts(), ["Größe", "Go"]);
}

#[rstest]
#[case::utf_16(b"\xFF\xFEM\0a\0")]
#[case::latin_1(b"// Gr\xF6\xDFe")]
fn another_encoding_is_refused_with_the_way_out(#[case] bytes: &[u8]) {
    let report =
        Layout::load(&Bundle::new().with("a.gui", bytes), "a.gui").unwrap_err().to_string();
    assert!(report.contains("a.gui") && report.contains("save it as UTF-8"), "{report}");
}

#[test]
fn files_may_include_one_another_and_each_is_read_once() {
    let files = Bundle::new()
        .with("a.gui", r#"Include ("lib/b.gui"); Include ("lib/c.gui"); Main () { B (); } A () { Text (0, 0, "a"); }"#)
        .with("lib/b.gui", r#"Include ("./c.gui"); B () { C (); }"#)
        .with("lib/c.gui", r#"Include ("../a.gui"); C () { A (); }"#);
    let rig = Rig::open(&files, "a.gui");
    assert_eq!(rig.texts(), ["a"]);
    assert!(rig.layout().paths().eq(["a.gui", "lib/b.gui", "lib/c.gui"]));
}

#[test]
fn an_error_is_blamed_on_the_file_that_holds_it() {
    let lost = Layout::load(&Bundle::new().with("ui/menu.gui", MENU), "ui/menu.gui").unwrap_err();
    assert_eq!((lost.len(), lost[0].line), (1, 2));
    assert_eq!(lost[0].message, "cannot include ui/parts.gui: no such file");

    let files = menu(str::to_owned).with("ui/parts.gui", "Title (text) { Error (text); }");
    let failed = Viewer::check(Arc::new(files), "ui/menu.gui").unwrap_err();
    assert_eq!(
        (failed[0].path.as_str(), failed[0].stack[0].as_str()),
        ("ui/parts.gui", "in Title, called at ui/menu.gui:6:5")
    );
}

#[test]
fn includes_count_towards_the_size_limit() {
    let files = menu(|text| text.to_owned() + &" ".repeat(2 << 20));
    assert!(Layout::load(&files, "ui/menu.gui").unwrap_err()[0].message.contains("4 MiB"));
}

/// Files that can be saved while they are in use.
struct Disk(Mutex<Bundle>);

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.0.lock().unwrap().read(path)
    }
}

struct Session {
    disk: Arc<Disk>,
    viewer: Viewer,
}

impl Session {
    fn new(call: Option<&str>) -> Self {
        let disk = Arc::new(Disk(menu(str::to_owned).into()));
        Self { viewer: shown(Viewer::open(disk.clone(), "ui/menu.gui", call)), disk }
    }

    fn send(&mut self, event: Event) {
        let mut input = InputCollector::new();
        input.push(event);
        self.viewer.step(&input.tick());
    }

    /// Saves a file, and gives the screen that is then on show.
    fn save(&mut self, path: &str, bytes: impl AsRef<[u8]>) -> Rig {
        self.disk.0.lock().unwrap().insert(path, bytes.as_ref());
        self.send(Event::Notice(Notice::Changed(path.into())));
        self.viewer.screen().clone().into()
    }
}

#[rstest]
#[case::syntax("Title (text) { Text (0, 0, text; }")]
#[case::halfway_through_main(r#"Title (text) { Text (0, 0, "half"); Error ("no"); }"#)]
#[case::emptied("")]
fn a_broken_save_shows_its_error_over_the_last_good_screen_which_still_works(#[case] broken: &str) {
    let mut session = Session::new(None);
    let kept = session.save("ui/parts.gui", broken);
    assert_eq!(kept.texts(), ["Größe", "Go"]);
    assert!(kept.labels().iter().any(|label| label.starts_with("error: ")));
    session.send(Event::KeyDown(Key::Enter));
    assert_eq!(session.viewer.take_requests(), [Request::Quit]);

    let mended = session.save("ui/parts.gui", "Title (text) { Text (0, 0, upper (text)); }");
    assert_eq!(mended.labels(), ["GRÖSSE", "Go"]);
}

#[test]
fn a_reload_repeats_the_first_call_with_the_host_s_values_and_size() {
    let mut session = Session::new(Some(r#"Title ("Hi ")"#));
    session.viewer.screen_mut().set("who", "Ada");
    session.viewer.screen_mut().resize(vec2(1380.0, 720.0));
    let parts =
        r#"Title (text) { Text (0, 0, text + Get ("who"), name: "t", horizSizing: "left"); }"#;
    let rig = session.save("ui/parts.gui", parts);
    assert_eq!((rig.texts(), rig.rect("t")[0]), (vec!["Hi Ada".into()], 100.0));
}

#[test]
fn a_reload_forgets_what_the_layout_set_for_itself() {
    let source =
        r#"Main () { Watch ("page", Show); Set ("page", 1); } Show (page) { Text (0, 0, page); }"#;
    let mut session = Session::new(None);
    assert_eq!([(); 2].map(|()| session.save("ui/menu.gui", source).texts()), [["1"], ["1"]]);
}

#[test]
fn a_saved_picture_is_shown_anew() {
    let mut session = Session::new(None);
    session.save("ui/dot.png", png(1, &[0xFF]));
    let before = session.save("ui/menu.gui", r#"Main () { Bitmap (0, 0, 9, 9, "dot.png"); }"#);
    assert!(before.layout().paths().any(|path| path == "ui/dot.png"));
    let after = session.save("ui/dot.png", png(1, &[0xFF00]));
    assert_eq!([before, after].map(|rig| rig.pixels([(4, 4)])), [[0xFF], [0xFF00]]);
}

#[test]
fn a_restored_snapshot_goes_on_as_the_original_did() {
    let mut session =
        Session::new(Some("TextField (0, 0, 99, 30, focus: true).animateAlpha (0, 0, 999)"));
    let snapshot = session.viewer.snapshot().unwrap();
    let [first, again, other] = ["a", "a", "b"].map(|text| {
        session.viewer.restore(&snapshot);
        session.send(Event::Text(text.into()));
        session.viewer.state_hash()
    });
    assert!(first == again && first != other);
}

#[test]
fn a_reload_keeps_what_the_user_entered_in_a_bound_control() {
    let source = r#"Main () { TextField (0, 0, 99, 30, bind: "who", focus: true); }"#;
    let mut session = Session::new(None);
    session.save("ui/menu.gui", source);
    session.send(Event::Text("Ada".into()));
    assert_eq!(session.save("ui/menu.gui", source).texts(), ["Ada"]);
}

#[rstest]
#[case::own("main.gui")]
#[case::included("outer.gui")]
fn a_byte_that_is_not_text_is_found_in_its_file_and_line(#[case] path: &str) {
    let files = Bundle::new()
        .with("main.gui", b"Main ()\r\n{\r\n    // Caf\xE9\r\n}")
        .with("outer.gui", r#"Include ("main.gui");"#);
    let error = &Layout::load(&files, path).unwrap_err()[0];
    assert_eq!((error.path.as_str(), error.line, error.column), ("main.gui", 3, 11));
}

/// A disk as it is seen from one of its folders.
struct Within(&'static str, Bundle);

impl Files for Within {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.1.read(&anglerfish_core::assets::sibling(self.0, path))
    }
}

#[rstest]
#[case::above("/", "ui/menu.gui")]
#[case::inside("/ui/", "menu.gui")]
#[case::below("/ui/deep/", "../menu.gui")]
fn a_file_counts_once_by_any_spelling_from_any_folder(
    #[case] folder: &'static str,
    #[case] path: &str,
) {
    let again =
        r#"Include ("../ui/parts.gui"); Include ("/ui/parts.gui"); Include ("../ui/menu.gui");"#;
    let files =
        Bundle::new().with("/ui/menu.gui", format!("{MENU}{again}")).with("/ui/parts.gui", PARTS);
    let layout = shown(Layout::load(&Within(folder, files), path));
    assert_eq!(
        Rig::from(shown(anglerfish_core::gui::Screen::open(&layout, []))).texts(),
        ["Größe", "Go"]
    );
}

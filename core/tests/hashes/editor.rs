//! The editor's hash, through sessions that between them reach every part of its state.
//!
//! A pin is a digest of the hash after each tick, so it covers what lasts only during a drag or
//! while a menu is open. The assertions on the way show that a session gets where it is meant to.
//! Each runs as in an old replay, where the inspector and the palette offer only what the first release had.

use std::sync::{Arc, Mutex};

use anglerfish_core::assets::{Bundle, FileError, Files};
use anglerfish_core::draw::Rect;
use anglerfish_core::gui::{ControlInfo, Editor, Layout};
use anglerfish_core::input::{Button, Event, InputCollector, Key, Notice, Script};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::sim::{App, Request, Simulation, StateHash, StateHasher};

use crate::first_rules::under_first_rules;

const PATH: &str = "screen.gui";

const PANEL: &str = r#"Main ()
{
    Panel (600, 100, 500, 400, name: "box") { Text (20, 20, "In", name: "inner"); }
    Button (103, 107, 200, 60, "Go", name: "go");
    Button (103, 307, 100, 60, "Stop", name: "stop");
}
Press (button) { }
"#;

const ANIMATED: &str = r#"
Main () { Panel (100, 100, 600, 500) { Button (0, 0, 200, 100, "Go", name: "go", onClick: Leave, action: "went"); } }
Row (y, label) { Text (0, y, label, alpha: 0).animateAlpha (1, 0, 300); }
Leave (button) { button.animateCenterKeyPointList (KeyPoints (values: [[100, 50], [300, 350]], duration: 0.3), 0); }
"#;

/// Files that can change while the editor has them open.
#[derive(Default)]
struct SharedFiles(Mutex<Bundle>);

impl Files for SharedFiles {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.0.lock().unwrap().read(path)
    }
}

/// An editor, and a digest of every state that it has been in.
struct EditorRun {
    editor: Editor,
    files: Arc<SharedFiles>,
    input: InputCollector,
    digest: StateHasher,
}

impl EditorRun {
    /// Opens a text, or with none, starts a new layout.
    fn open(text: Option<&str>) -> Self {
        let files = Arc::new(SharedFiles::default());
        let editor = match text {
            Some(text) => {
                files.0.lock().unwrap().insert(PATH, text.as_bytes());
                Editor::open(files.clone(), PATH)
            }
            None => Editor::create(files.clone(), PATH),
        };
        let (editor, input) = (editor.unwrap(), InputCollector::new());
        let mut digest = StateHasher::new();
        digest.write(&editor.state_hash());
        Self { editor, files, input, digest }
    }

    fn tick(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        for event in events {
            self.input.push(event);
        }
        self.editor.step(&self.input.tick());
        assert_eq!(StateHash::of(&self.editor), self.editor.state_hash());
        self.digest.write(&self.editor.state_hash());
        self
    }

    fn wait(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).fold(self, |run, _| run.tick([]))
    }

    /// Taps keys and chords, given with spaces between.
    fn keys(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').fold(self, |run, key| {
            let script = Script::parse("keys", format!("0 tap {key}").as_bytes()).unwrap();
            run.tick(script.events().iter().map(|(_, event)| event.clone()))
        })
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.tick([Event::Text(text.into())])
    }

    fn point(&mut self, at: Vec2) -> &mut Self {
        self.tick([Event::Pointer(Some(at))])
    }

    fn drag_with(&mut self, button: Button, path: &[Vec2]) -> &mut Self {
        self.point(path[0]).tick([Event::ButtonDown(button)]);
        path[1..].iter().fold(self, |run, &at| run.point(at)).tick([Event::ButtonUp(button)])
    }

    /// Presses at the first point of the window and lets go at the last. One point makes a click.
    fn drag(&mut self, path: &[Vec2]) -> &mut Self {
        self.drag_with(Button::Left, path)
    }

    /// The same as [`drag`](Self::drag), through points of the layout.
    fn drag_on_canvas(&mut self, path: &[[f32; 2]]) -> &mut Self {
        let path: Vec<_> = path.iter().map(|&point| self.in_window(point)).collect();
        self.drag(&path)
    }

    fn click(&mut self, name: &str) -> &mut Self {
        self.drag(&[self.control(name).rect.center()])
    }

    fn choose(&mut self, button: &str, label: &str) -> &mut Self {
        let labels = self.click(button).control("menu").items.unwrap();
        self.drag(&[self.row("menu", labels.iter().position(|it| it == label).unwrap())])
    }

    fn scroll_to(&mut self, name: &str) -> &mut Self {
        let form = self.control("form").rect;
        self.point(form.center()).tick([Event::Wheel(99.0)]);
        while self.control(name).rect.max().y > form.max().y {
            self.tick([Event::Wheel(-1.0)]);
        }
        self
    }

    fn notify(&mut self, notice: Notice) -> &mut Self {
        self.tick([Event::Notice(notice)])
    }

    fn change_file(&mut self, path: &str, text: &str) -> &mut Self {
        self.files.0.lock().unwrap().insert(path, text.as_bytes());
        self.notify(Notice::Changed(path.into()))
    }

    fn in_window(&self, [x, y]: [f32; 2]) -> Vec2 {
        self.editor.locate(Rect::new(x, y, 0.0, 0.0)).min()
    }

    fn control(&self, name: &str) -> ControlInfo {
        self.editor.interface().control(name).unwrap()
    }

    /// The middle of a row of one of the interface's lists, which has not scrolled.
    fn row(&self, list: &str, row: usize) -> Vec2 {
        self.control(list).rect.min() + vec2(60.0, 15.0 + 30.0 * row as f32)
    }

    #[track_caller]
    fn has_source(&mut self, part: &str) -> &mut Self {
        assert!(self.editor.text().contains(part), "{}", self.editor.text());
        self
    }

    /// Checks the text of one of the interface's controls.
    #[track_caller]
    fn shows(&mut self, name: &str, part: &str) -> &mut Self {
        let control = self.control(name);
        assert!(control.visible && control.text.as_ref().unwrap().contains(part), "{control:?}");
        self
    }

    #[track_caller]
    fn is_pinned(&self, digest: &str) {
        assert_eq!(self.digest.finish().to_string(), digest);
    }
}

#[test]
fn selecting_and_editing_by_keys() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(PANEL));
        run.keys("tab tab escape shift+tab right shift+down ctrl+left").has_source("104, 317, 99");
        run.tick([Event::KeyDown(Key::Up)]).tick([Event::KeyRepeat(Key::Up)]);
        run.tick([Event::KeyUp(Key::Up)]).keys("ctrl+z").has_source("104, 317, 99");
        run.keys("ctrl+y ctrl+d").has_source("stop2");
        run.keys("pagedown shift+pagedown pageup shift+pageup delete ctrl+a");
        run.shows("heading", "3 controls").keys("ctrl+z ctrl+z ctrl+shift+z");
        run.is_pinned("fbd46872fe11cb46");
    });
}

#[test]
fn clicking_and_dragging_on_the_canvas() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(PANEL));
        run.drag_on_canvas(&[[200.0, 130.0], [202.0, 180.0], [260.0, 210.0]])
            .has_source("160, 190");
        run.drag_on_canvas(&[[360.0, 250.0], [400.0, 280.0]]).has_source("240, 90");
        run.drag_on_canvas(&[[250.0, 230.0], [800.0, 300.0]])
            .keys("escape")
            .shows("heading", "box");
        run.drag_on_canvas(&[[50.0, 650.0], [400.0, 280.0]]).shows("heading", "stop");
        run.tick([Event::KeyDown(Key::Shift)]).drag_on_canvas(&[[1000.0, 470.0]]);
        run.tick([Event::KeyUp(Key::Shift)]).shows("heading", "2 controls");
        run.click("snap").drag_on_canvas(&[[150.0, 330.0], [157.0, 343.0]]).has_source("110, 320");
        run.drag_on_canvas(&[[150.0, 350.0]]).drag_on_canvas(&[[150.0, 350.0]]).write("Halt");
        run.keys("enter").has_source("Halt").tick([Event::Pointer(None)]);
        run.is_pinned("8c242749bbff9242");
    });
}

#[test]
fn dropping_a_drag_half_way() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(PANEL));
        let [from, to] = [[200.0, 130.0], [300.0, 500.0]].map(|point| run.in_window(point));
        for event in [Event::KeyDown(Key::Escape), Event::Blur] {
            run.point(from).tick([Event::ButtonDown(Button::Left)]).point(to);
            assert_ne!(run.editor.text(), PANEL);
            run.tick([event]).tick([Event::ButtonUp(Button::Left)]).has_source(PANEL);
        }
        run.is_pinned("094d49aea1c1590c");
    });
}

#[test]
fn adding_from_the_palette() {
    under_first_rules(|| {
        let mut run = EditorRun::open(None);
        let from = run.control("addSlider").rect.center();
        run.click("addPanel").click("addList").has_source("List (20, 20");
        run.drag(&[from, from + 20.0, run.in_window([640.0, 450.0])]).has_source("Slider (");
        run.is_pinned("e7fdaff4b2ac320b");
    });
}

#[test]
fn dragging_rows_of_the_tree_and_picking_a_line_of_source() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(PANEL));
        let [panel, go, stop, below] = [0, 2, 3, 9].map(|row| run.row("tree", row));
        let edge = vec2(0.0, 10.0);
        assert!(!run.drag(&[run.row("source", 1)]).control("form").visible);
        run.drag(&[run.row("source", 3)]).shows("heading", "go");
        run.drag(&[stop, below, go + edge, go - edge, panel])
            .keys("escape")
            .shows("heading", "box");
        run.drag(&[go]).tick([Event::KeyDown(Key::Shift)]).drag(&[panel]);
        run.tick([Event::KeyUp(Key::Shift)]).shows("heading", "3 controls").keys("ctrl+z");
        run.is_pinned("eff44e89d888d0a2");
    });
}

#[test]
fn zooming_and_panning() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(PANEL));
        let path = [vec2(500.0, 200.0), vec2(540.0, 270.0)];
        run.point(path[0]).tick([Event::Wheel(3.0)]).shows("fit", "100%");
        run.drag_with(Button::Middle, &path).drag_with(Button::Right, &path);
        run.tick([Event::KeyDown(Key::Space)]).drag(&path).tick([Event::KeyUp(Key::Space)]);
        run.keys("tab equal").shows("fit", "141%").click("zoomOut").click("fit").has_source(PANEL);
        run.is_pinned("09a034f5c08c48ff");
    });
}

#[test]
fn typing_and_choosing_in_the_inspector() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(PANEL));
        run.keys("shift+tab").click("property_x").write("4").write("x").shows("status", "number");
        run.keys("backspace enter").has_source("Button (4, 307");
        run.keys("enter").write("Wait").has_source("Wait").keys("escape").has_source("Stop");
        run.scroll_to("property_enabled").click("property_enabled").has_source("enabled: false");
        run.scroll_to("property_align").choose("property_align", "right").has_source("\"right\"");
        run.scroll_to("property_onClick").choose("property_onClick", "Press").has_source(": Press");
        run.keys("ctrl+a").choose("alignment", "Space down").choose("alignment", "Right");
        run.is_pinned("332e7e4cf5538345");
    });
}

#[test]
fn previewing_scrubbing_and_dragging_a_key_point() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(ANIMATED));
        run.keys("f5").drag_on_canvas(&[[150.0, 120.0]]).shows("status", "Action: went");
        run.keys("a").write("a").tick([Event::Wheel(1.0)]).wait(20);
        run.drag_on_canvas(&[[400.0, 450.0], [450.0, 500.0]]).has_source("[350, 400]");
        run.click("time").shows("play", "▶").click("play").shows("play", "■").keys("escape");
        run.shows("preview", "Preview").is_pinned("2fb17c996d537314");
    });
}

#[test]
fn showing_other_functions() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(ANIMATED));
        run.choose("function", "Leave").shows("arguments", "find (\"go\")").click("time");
        run.choose("function", "Row").shows("clock", "0.30 s");
        run.click("arguments").write("70, 2").keys("enter");
        assert_eq!(run.editor.canvas().controls()[0].rect.y, 70.0);
        run.is_pinned("d3014691ebb8dd28");
    });
}

#[test]
fn saving_failing_to_save_and_closing() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(PANEL));
        let failure = || Notice::SaveFailed { path: PATH.into(), cause: "the disk is full".into() };
        run.keys("ctrl+s").shows("status", "up to date").keys("tab right ctrl+s right ctrl+s");
        run.notify(failure()).shows("title", "not saved").click("answer1").notify(failure());
        run.keys("escape").notify(Notice::CloseRequested).shows("title", "Save screen.gui?");
        run.click("answer0").notify(failure()).click("answer0").notify(Notice::Saved(PATH.into()));
        assert_eq!(run.editor.take_requests().last(), Some(&Request::Quit));
        run.is_pinned("faf9b6446f95dc58");
    });
}

#[test]
fn meeting_changes_on_disk() {
    under_first_rules(|| {
        let mut run = EditorRun::open(Some(PANEL));
        run.change_file(PATH, ANIMATED).shows("status", "Reloaded").keys("tab right");
        run.change_file(PATH, PANEL).keys("ctrl+s").shows("title", "has changed on disk");
        run.click("answer1").has_source(PANEL).keys("ctrl+z").change_file(PATH, "").keys("ctrl+s");
        run.click("answer0").notify(Notice::Saved(PATH.into())).shows("status", "Saved");
        *run.files.0.lock().unwrap() = Bundle::new();
        run.keys("right ctrl+s").click("answer1").shows("status", "Cannot reload");
        run.is_pinned("94b2aa42b35f0234");
    });
}

#[test]
fn errors_and_refused_edits() {
    under_first_rules(|| {
        let mut run =
            EditorRun::open(Some("Include (\"parts.gui\"); Main () { Go (); go.x = 1; }"));
        run.click("addText").shows("status", "Mend the errors");
        run.change_file("parts.gui", "Go () { Text (0, 0, 0, name: \"go\"); }");
        run.keys("tab delete")
            .shows("status", "Not done")
            .change_file(PATH, "Main () { Text (0 0); }");
        assert!(run.editor.errors().is_some());
        run.is_pinned("9e9c6c04077bdc51");
    });
}

#[test]
fn running_on_another_interface() {
    under_first_rules(|| {
        let interface = r#"Main () {
        Panel (0, 0, 640, 360, name: "canvas");
        Button (700, 0, 99, 40, "?", name: "odd", action: "odd");
    }"#;
        let mut run = EditorRun::open(Some(PANEL));
        run.editor = run.editor.with_interface(&Layout::from_source(interface).unwrap()).unwrap();
        run.click("odd").drag_on_canvas(&[[200.0, 130.0], [200.0, 233.0]]).has_source("103, 210");
        run.is_pinned("6934e47ff0fb6151");
    });
}

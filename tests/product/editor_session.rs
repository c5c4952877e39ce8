//! A whole screen made in `gui edit`, from an empty file, with the pointer and the keys.

use std::path::Path;
use std::sync::Arc;

use anglerfish::gui::Editor;
use anglerfish::host::Disk;
use anglerfish::input::{Button, Event, Script};
use anglerfish::math::{Vec2, vec2};
use anglerfish::testkit::Harness;

use crate::rig::Folder;

const PAUSE_MENU: &str = r#"Main ()
{
    Theme ("storybook/theme.toml");
    Column (450, 174, "auto", "auto", gap: 20, name: "menu", align: "center", style: "window")
        .animateFrom (0, -550, 0, 500, "out back")
    {
        Text (0, 0, "Paused", style: "title");
        Button (0, 0, 260, 56, "Resume", onClick: ResumeClicked);
        Button (0, 0, 260, 56, "Options", action: "options");
        Button (0, 0, 260, 56, "Quit", action: "quit");
    }
}

ResumeClicked (button)
{
    menu.animateAlpha (0, 0, 200);
    Action ("resume");
}
"#;

/// Works an editor by the names of its controls, to record where the pointer must go.
struct Designer(Harness<Editor>);

impl Designer {
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.0.play(&Script::parse("keys", format!("0 tap {key}").as_bytes()).unwrap());
        }
        self
    }

    /// Clicks on a control, which the inspector may have to scroll to.
    fn click(&mut self, name: &str) -> &mut Self {
        let form = self.0.control("form").rect;
        if self.0.control(name).shown != self.0.control(name).rect {
            self.0.point_at(form.center());
            let notches = (form.center().y - self.0.control(name).rect.y) / 90.0;
            self.0.send([Event::Wheel(notches.round())]);
        }
        self.0.click(name);
        self
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.0.type_text(text);
        self
    }

    fn set(&mut self, field: &str, text: &str) -> &mut Self {
        self.click(&format!("property_{field}")).write(text).keys("enter")
    }

    fn pick(&mut self, label: &str) -> &mut Self {
        let menu = self.0.control("menu");
        let row =
            menu.items.unwrap().iter().filter(|it| *it != "-").position(|it| it == label).unwrap();
        self.0.click_at(menu.rect.min() + vec2(60.0, 15.0 + 30.0 * row as f32));
        self
    }

    /// The middle of the control with that text, on the canvas.
    fn place_of(&self, text: &str) -> Vec2 {
        let all = self.0.app().canvas().controls();
        self.0
            .app()
            .locate(all.iter().find(|it| it.text.as_deref() == Some(text)).unwrap().rect)
            .center()
    }
}

fn design(designer: &mut Designer) {
    designer.click("picker_screen.theme").pick("storybook/theme.toml");
    designer
        .click("addText")
        .keys("enter")
        .write("Paused")
        .keys("enter")
        .click("picker_style")
        .pick("title");
    designer
        .click("addButton")
        .keys("enter")
        .write("Resume")
        .keys("enter")
        .set("w", "200+60")
        .set("h", "56");
    for (label, action) in [("Options", "options"), ("Quit", "quit")] {
        designer.keys("ctrl+d enter").write(label).keys("enter").set("action", action);
    }

    let at = designer.keys("ctrl+a").place_of("Quit");
    designer.0.point_at(at).tap(Button::Right);
    designer
        .pick("Wrap in a Column")
        .set("name", "menu")
        .set("gap", "20")
        .click("property_align")
        .pick("center");
    designer.click("picker_style").pick("window");
    designer.click("alignment").pick("Centre").click("alignment").pick("Middle");

    let at = designer.place_of("Resume");
    designer.0.wait(30).click_at(at);
    designer
        .click("handler_onClick")
        .write("menu.animateAlpha (0, 0, 200);")
        .keys("enter")
        .write(r#"Action ("resume");"#);

    let tabs = designer.keys("escape tab").0.control("pages").rect;
    designer.0.click_at(tabs.min() + vec2(0.75 * tabs.w, 14.0));
    designer
        .click("animations")
        .pick("Slide in from the top")
        .click("curve_back")
        .set("track.duration", "500");
    designer.keys("ctrl+s");
}

#[test]
fn a_themed_pause_menu_is_made_from_nothing_and_reads_as_if_it_were_typed() {
    let theme = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/gallery/themes/storybook");
    let folder =
        theme.read_dir().unwrap().map(Result::unwrap).fold(Folder::new(), |folder, file| {
            folder.with(
                &format!("storybook/{}", file.file_name().display()),
                std::fs::read(file.path()).unwrap(),
            )
        });
    let path = folder.path("pause.gui").to_str().unwrap().replace('\\', "/");
    let mut designer =
        Designer(Harness::new(Editor::create(Arc::new(Disk::default()), &path).unwrap()));
    design(&mut designer);

    let folder = folder.with("pause.gui", "").with("session", designer.0.script().to_string());
    folder.succeeds("gui edit pause.gui --input session");
    assert_eq!(folder.read("pause.gui"), PAUSE_MENU);
    folder.succeeds("gui check pause.gui");

    let menu = |arguments: &str| {
        folder.succeeds(&format!("gui dump pause.gui {arguments}")).json()[0].clone()
    };
    assert_eq!([&menu("--at 0")["y"], &menu("--at 500")["y"]], [174 - 550, 174]);
    let resume = designer
        .0
        .app()
        .canvas()
        .controls()
        .into_iter()
        .find(|it| it.text.as_deref() == Some("Resume"));
    let at = resume.unwrap().rect.center();
    std::fs::write(folder.path("click"), format!("40 move {} {}\n41 click\n60 end", at.x, at.y))
        .unwrap();
    assert_eq!([&menu("--at 1000")["alpha"], &menu("--input click")["alpha"]], [1, 0]);
}

#[test]
fn a_copy_of_one_of_the_games_screens_opens_with_none_of_the_files_that_it_uses() {
    let copy = include_str!("../../core/assets/screens/pause.gui");
    let folder = Folder::new().with("mine.gui", copy).with("pause.gui", copy);
    let folder = folder.with("keys", "0 tap shift+tab\n1 tap down\n2 tap ctrl+s\n");
    folder.succeeds("gui edit mine.gui --input keys");
    assert_eq!(folder.read("mine.gui"), copy.replace("Note (0, 465", "Note (0, 466"));
    folder.succeeds("gui check pause.gui");
    folder.fails("gui check mine.gui").complains("cannot include");
}

#[test]
fn every_example_layout_opens_and_takes_an_edit() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = [
        "examples/gallery",
        "examples/platformer/assets",
        "examples/tanks/assets",
        "new/template/assets",
        "core/src/gui/editor",
    ];
    let files = folders
        .into_iter()
        .flat_map(|folder| root.join(folder).read_dir().unwrap())
        .map(|file| file.unwrap().path());
    let layouts: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "gui")).collect();
    assert!(layouts.len() >= 12);
    for path in layouts {
        let editor =
            Editor::open(Arc::new(Disk::default()), &path.to_str().unwrap().replace('\\', "/"))
                .unwrap();
        assert!(editor.errors().is_none(), "{}", editor.errors().unwrap());
        let mut designer = Designer(Harness::new(editor));
        assert!(designer.keys("tab ctrl+l").0.app().is_modified(), "{}", path.display());
    }
}

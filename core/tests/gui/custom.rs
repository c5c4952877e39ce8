//! A kind of control that a game adds.

use std::sync::Arc;

use anglerfish_core::assets::{Assets, Bundle};
use anglerfish_core::draw::{Canvas, DrawList, Rect};
use anglerfish_core::gui::{
    Appearance, ControlEvent, CustomControl, CustomKind, Diagnostics, Editor, Layout, Screen, Value,
};
use anglerfish_core::input::{InputCollector, Key, Script};
use anglerfish_core::math::Vec2;
use anglerfish_core::sim::Simulation;

use crate::rig::{Rig, shown};

/// Stars, of which some are lit.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub(crate) struct Rating {
    lit: f64,
    spare: f64,
}

impl CustomControl for Rating {
    const NAME: &str = "Rating";
    const PROPERTIES: &[&str] = &["value", "spare"];

    fn get(&self, property: &str) -> Value {
        if property == "value" { self.lit } else { self.spare }.into()
    }

    fn set(&mut self, property: &str, value: &Value) -> Result<(), String> {
        *if property == "value" { &mut self.lit } else { &mut self.spare } =
            value.as_number().ok_or("count the stars")?;
        Ok(())
    }

    fn draw(&self, list: &mut DrawList, look: &Appearance) {
        list.fill(Rect { w: 10.0 * self.lit as f32, ..look.rect }, look.accent);
    }

    fn handle(&mut self, event: ControlEvent, _: Vec2) -> bool {
        match event {
            ControlEvent::Key(Key::Right) => self.lit += 1.0,
            ControlEvent::Press(at) | ControlEvent::Drag(at) => {
                self.lit = f64::from(at.x / 10.0).ceil();
            }
            _ => return false,
        }
        true
    }
}

static CONTROLS: &[CustomKind] = &[CustomKind::of::<Rating>()];

fn files(body: &str) -> Bundle {
    Bundle::new()
        .with("a.gui", format!("Main ()\n{{\n    {body}\n}}\n"))
        .with("t.toml", "[Rating]\naccent = \"#00ff00\"\npadding = 5")
}

fn load(body: &str) -> Result<Screen, Diagnostics> {
    Screen::load_with(&Assets::new(Arc::new(files(body))), "a.gui", Canvas::DEFAULT, [], CONTROLS)
}

#[test]
fn it_is_worked_bound_themed_and_rewound_like_any_other() {
    let body = r#"Theme ("t.toml"); Column (100, 0, 300, 300) { Rating (0, 0, 99, 30, name: "r", bind: "stars", focus: true); Button (0, 0, 99, 30, "", name: "b"); }"#;
    let mut rig = Rig::from(shown(load(body)));
    rig.set("stars", 2);
    let before = rig.clone();
    assert_eq!(rig.user("tap right | move 141 9 | click").log(), "stars 3, stars 4");
    assert_eq!(rig.pixels([(144, 15)]), [0xFF00]);
    assert_eq!(rig.user("tap down").focus(), "b");
    assert_eq!(before.control("r").unwrap().value, Some(2.0));
    let hash = rig.state_hash();
    assert_eq!(rig.eval("[r.setSpare (7).spare, r.getSpare ()]"), "[7, 7]");
    assert_ne!(rig.state_hash(), hash);
    let dump = serde_json::to_string(&rig.info("r")).unwrap();
    assert!(
        dump.starts_with(r#"{"kind":"Rating""#)
            && dump.ends_with(r#""properties":{"spare":7,"value":4}}"#),
        "{dump}"
    );
    assert!(rig.reload(&files(body)));
}

#[test]
fn mistakes_are_found_as_for_any_other() {
    let report = |body| load(body).unwrap_err().to_string();
    assert!(report("Ratin (0, 0, 9, 9);").contains("did you mean `Rating`?"));
    assert!(report("Rating (0, 0, 9, 9, sparee: 1);").contains("did you mean `spare`?"));
    assert!(report(r#"Rating (0, 0, 9, 9, spare: "x");"#).contains("`spare`: count the stars"));
    assert!(report("Panel (0, 0, 9, 9, spare: 1);").contains("a Panel has no `spare`"));
    assert!(Layout::load(&files("Rating (0, 0, 9, 9);"), "a.gui").is_err());
}

#[test]
fn the_editor_adds_one_and_edits_its_properties() {
    let (mut editor, mut input) = (
        shown(Editor::open(Arc::new(files("")), "a.gui")).with_controls(CONTROLS),
        InputCollector::new(),
    );
    let mut user = |editor: &mut Editor, control: &str, steps: &str| {
        let at = editor.interface().control(control).unwrap().rect.center();
        for step in format!("move {} {} | click | {steps}", at.x, at.y).split(" | ") {
            input.extend(
                Script::parse("step", format!("0 {step}").as_bytes())
                    .unwrap()
                    .events()
                    .iter()
                    .map(|it| it.1.clone()),
            );
            editor.step(&input.tick());
        }
    };
    user(&mut editor, "kinds", "tap home | tap enter");
    user(&mut editor, "property_spare", "text 3 | tap enter");
    assert!(editor.text().contains("Rating (540, 340, 200, 40, spare: 3);"), "{}", editor.text());
}

/// A control from before the kit had its name, or those of its properties.
#[derive(Clone, Debug, Default, serde::Serialize)]
struct Oak(Vec<String>);

impl CustomControl for Oak {
    const NAME: &str = "Tree";
    const PROPERTIES: &[&str] = &["selection", "marks", "onMove", "onRightClick"];

    fn get(&self, _: &str) -> Value {
        self.0.join(" ").into()
    }

    fn set(&mut self, property: &str, value: &Value) -> Result<(), String> {
        self.0.push(format!("{property}={value}"));
        Ok(())
    }

    fn draw(&self, list: &mut DrawList, look: &Appearance) {
        list.fill(look.rect, look.ink);
    }
}

#[test]
fn names_that_the_kit_took_later_stay_the_game_s_own() {
    static OAK: &[CustomKind] = &[CustomKind::of::<Oak>()];
    let source = r#"Include ("en.ftl"); Include ("de.ftl");
        Main () {
            Tree (0, 0, 9, 9, name: "oak", selection: 1, onRightClick: "sway", marks: tr ("bark"));
            oak.onMove = 2;
        }"#;
    let files = Bundle::new().with("en.ftl", "bark = bark").with("de.ftl", "bark = Rinde");
    let layout = shown(Layout::load_with(&files.with("a.gui", source), "a.gui", OAK));
    let mut rig = Rig::from(shown(Screen::open(&layout, [])));
    rig.set("language", "de");
    let all = "selection=1 onRightClick=sway marks=bark onMove=2 marks=Rinde";
    assert_eq!(rig.eval("oak.onRightClick"), all);
}

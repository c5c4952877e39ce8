use anglerfish_core::draw::{Draw, DrawList, Rect, Text};
use anglerfish_core::input::{Button, InputSnapshot, Key};
use anglerfish_core::math::vec2;
use anglerfish_core::sim::{PlainState, Simulation};
use anglerfish_core::testkit::Harness;

const BELL: Rect = Rect::new(900.0, 500.0, 200.0, 40.0);

/// A bell that is drawn by hand, and a record of all input.
#[derive(Clone, Default, serde::Serialize)]
struct Door {
    rings: u32,
    seen: Vec<InputSnapshot>,
}

impl PlainState for Door {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        let on_bell = input.pointer().is_some_and(|at| BELL.contains(at));
        self.rings += u32::from(on_bell && input.released(Button::Left));
        self.seen.push(input.clone());
    }
}

impl Draw for Door {
    fn draw(&self, list: &mut DrawList, _: f32) {
        list.text(Text::new("Bell", BELL));
        list.text(Text::new(&format!("Rung {} times", self.rings), Rect::CANVAS));
    }
}

#[test]
fn a_label_can_be_clicked_and_read() {
    let mut user = Harness::new(Door::default());
    assert!(!user.shows("Rung 2"));
    assert!(user.click_label("Bell").click_label("Bell").shows("Rung 2"));
}

#[test]
#[should_panic(expected = r#"no label reads "Knob"; on show are ["Bell", "Rung 0 times"]"#)]
fn a_missing_label_lists_what_is_on_show() {
    Harness::new(Door::default()).click_label("Knob");
}

#[test]
#[should_panic(expected = "not met within 20 ticks")]
fn waiting_has_an_end() {
    Harness::new(Door::default()).wait_until(20, |door| door.seen.len() > 20);
}

#[test]
fn the_script_of_a_scene_plays_the_same_scene() {
    let mut first = Harness::new(Door::default());
    first.hold(Key::W, 5).type_text("hi").drag(vec2(1.0, 2.0), BELL.center()).tap(Key::Enter);
    first.wait_until(9, |door| door.seen.len() == 20);
    let mut second = Harness::new(Door::default());
    assert_eq!(second.play(&first.script()).app().state_hash(), first.app().state_hash());
    assert_eq!((second.app().rings, second.app().seen.len()), (1, 20));
}

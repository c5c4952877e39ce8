//! Screens, and all that they hold.

use anglerfish_core::assets::Bundle;
use anglerfish_core::gui::{
    Action, CharKeyboard, Feeder, Kind, Layout, RawKeyboard, Screen, TextKeyboard, Value,
};
use anglerfish_core::input::{Event, Key, Modifiers};
use anglerfish_core::math::vec2;
use anglerfish_core::sim::{StateHash, StateHasher};
use anglerfish_core::time::Millis;
use rstest::rstest;

use crate::digest::digest;
use crate::first_rules::under_first_rules;

/// The screen of `every_control.gui`.
fn screen() -> Screen {
    let mut dot = Vec::new();
    png::Encoder::new(&mut dot, 1, 1).write_header().unwrap().write_image_data(&[255]).unwrap();
    let files = Bundle::new()
        .with("main.gui", include_str!("every_control.gui"))
        .with("frames.dml", "dot\ndot\ndot\ndot")
        .with("dot.png", dot);
    Screen::open(&Layout::load(&files, "main.gui").unwrap(), []).unwrap()
}

#[rstest]
#[case::nothing("", "5e782ad54998883d")]
#[case::text(r#"Text (1, 2, "a");"#, "32659591c2bb0685")]
#[case::panel("Panel (1, 2, 3, 4);", "9180347abf4668c2")]
#[case::group("Group (1, 2, 3, 4);", "c4dc11f582ac0ad8")]
#[case::button(r#"Button (1, 2, 3, 4, "a");"#, "5e5f78fd4dd2ffda")]
#[case::text_field("TextField (1, 2, 3, 4);", "1e04382a6d44b99e")]
#[case::bitmap(r#"Bitmap (1, 2, 3, 4, "");"#, "010b93ee11653495")]
#[case::slider("Slider (1, 2, 3, 4);", "fba15c3a1732adf6")]
#[case::checkbox("Checkbox (1, 2, 3, 4);", "57a7013f75f836ff")]
#[case::meter("Meter (1, 2, 3, 4);", "0436cc864e114b57")]
#[case::list("List (1, 2, 3, 4);", "a739f0e164b78161")]
fn a_control_with_its_defaults(#[case] body: &str, #[case] pinned: &str) {
    let screen = Screen::from_source(&format!("Main () {{ {body} }}")).unwrap();
    assert_eq!(screen.state_hash().to_string(), pinned);
}

#[rstest]
#[case::at_rest("wait 2", "75180da7486fbbb5")]
#[case::hover_and_tooltip(
    "move 60 90 | wait 35 | move 26 80 | click | move away | blur",
    "ef1a59d0c6282bc9"
)]
#[case::mouse_handlers(
    "move 620 80 | move 680 140 | press | move 700 150 | move 5 5 | release | move 680 140 | click",
    "93696b2b26d7e7d1"
)]
#[case::focus(
    "tap tab | tap tab | tap tab | tap tab | tap tab | tap tab | tap shift+tab | tap left | tap up
     | tap up | tap up | tap up",
    "d4468b9a980f3951"
)]
#[case::button_and_checkbox(
    "tap enter | tap space | move 40 225 | click | tap space",
    "cab1c5323e766ce6"
)]
#[case::slider(
    "move 60 185 | press | move 200 300 | release | tap left | tap right | tap home | tap end",
    "1f9c322ac5d8e62f"
)]
#[case::selecting_with_the_mouse(
    "move 35 140 | press | move 70 140 | release | wait 30 | click | click | click",
    "47177901ec5e9f6e"
)]
#[case::choosing_rows(
    "move 60 340 | click | click | tap down | tap pagedown | tap end | tap pageup | tap enter",
    "a6ea0298aae438f0"
)]
#[case::scrolling(
    "move 60 340 | wheel -1 | move 214 300 | press | move 214 370 | release | move 350 300
     | wheel -2 | run rows.items = [1, 2, 3, 4, 5];",
    "f357eebf3927486a"
)]
#[case::bindings(
    r#"run Set ("title", 3); Set ("name", "Bo"); Set ("level", 4); Set ("calm", false);
     | run Set ("energy", 50); Set ("row", 6); Set ("cell", 2); Set ("shown", 0);
     | run Set ("row", ["x", "y"]);"#,
    "b0f027ae1a897650"
)]
#[case::animations(
    r#"run group.animateCenter (9, 9, 20, 200, "out bounce").animateExtent (50, 60, 0, 150, "in back")
            .animateAlpha (0.2, 0, 90).animateColor (1, 2, 3, 10, 300, "in-out elastic 2 0.4")
            .animateUnitClipping (0, 0, 0.5, 0.5, 0, 120); label.animateBounds (1, 2, 30, 40, 0, 99);
     | wait 4 | run group.alpha = 1; | wait 20"#,
    "197088880666420a"
)]
#[case::paths(
    r#"run group.animateCenterKeyPointList (KeyPoints ([[0, 0], [9, 50], [80, 9]], [0, 1, 3], 0.2, "in sine"), 40);
     | wait 18"#,
    "d2aac4d97d478953"
)]
#[case::playback(
    "run film.play (true); tiles.deltaRotation = 90; | wait 12 | run film.rewind ().play (); | wait 9
     | run film.stop (); film.dml = \"frames.dml\"; tiles.deltaRotation = 0;",
    "24ce9b82252e4add"
)]
#[case::removal(
    "move 620 80 | run group.remove (); pane.clear (); field.name = \"other\";",
    "5e83955aaf5b46d8"
)]
fn every_tick_of_a_screen_in_use(#[case] steps: &'static str, #[case] pinned: &'static str) {
    assert_eq!(digest(screen(), steps), pinned);
    under_first_rules(move || assert_eq!(digest(screen(), steps), pinned));
}

/// Each opens the dialog, which in new play takes the focus.
#[rstest]
#[case::typing(
    "tap tab | text Ada | text  Lovelace, and more than fits | tap ctrl+left | tap shift+home
     | paste e\u{301} | tap backspace | tap ctrl+z | tap ctrl+z | tap ctrl+y | tap enter | tap escape",
    "e58c3570cfb8d959"
)]
#[case::a_dialog_and_shortcuts(
    "tap escape | tap tab | move 60 90 | click | tap f1",
    "e26f477a6e929794"
)]
#[case::timers(
    "run After (50, Echo, 1); After (50, Echo, 2); After (20, Toggle); | wait 4",
    "13fba40e9d1ccf56"
)]
#[case::all_that_new_play_does_otherwise(
    r#"move 177 185 | press | move 150 185 | run slider.visible = false; | move 99 185 | release
     | run slider.visible = true; slider.step = 4; slider.focus = true; | tap end | tap left
     | move 214 300 | press | move 214 310 | release | move 480 330 | click | run far.focus = true; | tap down
     | run far.enabled = false; | tap down | move 70 140 | click | press | move 35 140 | release
     | run field.text = "بيت אב"; | tap left | run field.text = "x بيت אב"; | move 312 130 | run film.rotation = 45; | move 311 71
     | run wide.text = "deep-water lan\u{AD}tern  a\tb"; label.text = "بيت" + fixed (2.5, 0) + pad (-5, 3, "0");"#,
    "9005a2c076993026"
)]
fn every_tick_of_a_screen_in_an_old_replay(
    #[case] steps: &'static str,
    #[case] pinned: &'static str,
) {
    under_first_rules(move || assert_eq!(digest(screen(), steps), pinned));
}

#[test]
fn every_tick_of_typing_on_raw_keys() {
    let steps = "tap tab | tap shift+a | down b | wait 36 | up b | tap tab";
    assert_eq!(digest(screen().with_raw_keys(), steps), "46770b1eae200451");
}

#[test]
fn a_resized_screen() {
    let mut screen = screen();
    screen.resize(vec2(1000.0, 500.0));
    assert_eq!(screen.state_hash().to_string(), "70f04031d6f3748e");
}

#[test]
fn a_screen_moved_by_time_alone() {
    let mut screen = screen();
    screen.run("group.animateAlpha (0, 5, 70); film.play (true); After (33, Echo, 1);").unwrap();
    let mut digest = StateHasher::new();
    for step in [0, 1, 32, 41, 1, 500, u64::MAX] {
        screen.advance(Millis(step));
        digest.write(&screen);
    }
    assert_eq!(digest.finish().to_string(), "92822007d4d3e8e6");
}

#[rstest]
#[case::nothing(r#"Get ("unset")"#, "c44bdff4074eecdb")]
#[case::boolean("true", "070d80d6a76865f3")]
#[case::number("-1.5", "6ccdc5ae34dfe845")]
#[case::text(r#""reef""#, "36b929f75db3fa79")]
#[case::list(r#"[1, ["a longer string", []]]"#, "8321154aea677019")]
#[case::control("slider", "b11bfb1979e8502f")]
#[case::function("Echo", "cdf6a26ff75d3ddb")]
#[case::path(r#"KeyPoints ([[0, 1], [2, 3]], ease: "out cubic")"#, "2f3dea4d954435ad")]
fn a_value(#[case] expression: &str, #[case] pinned: &str) {
    let value = screen().run(&format!("return {expression};")).unwrap();
    assert_eq!(StateHash::of(&value).to_string(), pinned);
}

#[test]
fn an_action() {
    let action = Action::new("dive", vec![2.into(), Value::from(["reef"])]);
    assert_eq!(StateHash::of(&action).to_string(), "53d11f710bc36bd5");
}

#[test]
fn the_kinds_of_control() {
    use Kind::{Bitmap, Button, Checkbox, Group, List, Meter, Panel, Slider, Text, TextField};
    let kinds = [Text, Panel, Group, Button, TextField, Bitmap, Slider, Checkbox, Meter, List];
    assert_eq!(StateHash::of(&kinds).to_string(), "ab69a08ef83d8f77");
}

#[test]
fn the_reports_of_controls() {
    assert_eq!(StateHash::of(&screen().controls()).to_string(), "503e4ce4f370fa9c");
}

#[test]
fn the_text_keyboards() {
    let (mut characters, mut raw, mut feeder) =
        (CharKeyboard::new(), RawKeyboard::new(), Feeder::new());
    let mut digest = StateHasher::new();
    digest.write(&(&characters, &raw, &feeder));
    characters.enable();
    characters.handle(&Event::Text("é".into()), Modifiers::default());
    raw.enable();
    raw.handle(&Event::KeyDown(Key::Q), Modifiers::default());
    feeder.enable();
    feeder.feed(&mut raw.clone());
    digest.write(&(&characters, &raw, &feeder));
    assert_eq!(digest.finish().to_string(), "bbbfca277e3c8e34");
}

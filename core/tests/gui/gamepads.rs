//! Screens under a gamepad, another keyboard layout and an input method.

use anglerfish_core::draw::Rect;
use rstest::rstest;

use crate::rig::Rig;

const MENU: &str = r#"for (i in 0..5) { Button (0, i * 50, 200, 40, "", name: "b" + i, action: "go", tag: i, focus: i == 0); }
    Button (300, 0, 200, 240, "", name: "side"); OnKey ("escape", Back);"#;

fn form(y: u32) -> Rig {
    Rig::new(&format!(
        r#"TextField (400, {y}, 400, 40, name: "name", action: "sign", maxLength: 4, focus: true);"#
    ))
}

fn taps(buttons: &str) -> String {
    buttons.split(' ').map(|button| format!("pad tap {button}")).collect::<Vec<_>>().join(" | ")
}

/// Where some words are drawn.
fn place(rig: &Rig, words: &str) -> Option<Rect> {
    rig.drawn().labels().find(|label| label.text.string == words).map(|label| label.text.rect)
}

#[test]
fn a_pad_moves_the_focus_chooses_and_goes_back() {
    let mut rig = Rig::with(MENU, r#"Back () { Action ("back"); }"#);
    assert_eq!(rig.user(&taps("down down south east")).log(), "go 2, back");
    assert_eq!(rig.user("pad stick left 0.68 -0.73").focus(), "b1");
    assert!(!rig.is_still());
    assert_eq!(rig.idle(23).focus(), "b1");
    assert_eq!(rig.idle(1).focus(), "b0");
    assert_eq!(rig.user("pad stick left 0 0").idle(60).focus(), "b0");
}

#[test]
fn a_pad_types_on_the_on_screen_keyboard() {
    let mut rig = form(100);
    assert_eq!(place(rig.user(&taps("down")), "Done"), None);
    rig.user(&taps("south rightshoulder south leftshoulder down south west"));
    assert_eq!(rig.text("name"), "Qa ");
    rig.user(&taps("north leftshoulder up up left south south south"));
    assert_eq!((rig.text("name").as_str(), rig.log().as_str()), ("Qaéé", ""));
    assert_eq!(rig.user(&taps("up south")).log(), "sign Qaéé");
    assert_eq!(place(&rig, "Done"), None);
}

#[rstest]
fn the_on_screen_keyboard_closes_and_leaves_the_field_as_it_is(
    #[values("pad tap east", "tap left")] step: &str,
) {
    let mut rig = form(100);
    assert!(place(rig.user(&taps("south south")), "Done").is_some());
    assert_eq!(place(rig.user(step), "Done"), None);
    assert_eq!([rig.text("name"), rig.focus(), rig.log()], ["q", "name", ""]);
}

#[rstest]
fn the_on_screen_keyboard_keeps_clear_of_its_field(#[values(0, 340, 400, 680)] y: u32) {
    let (mut rig, field) = (form(y), Rect::new(400.0, y as f32, 400.0, 40.0));
    rig.user("pad tap south");
    let [first, last] = ["1", "Done"].map(|key| place(&rig, key).unwrap());
    assert!(
        first.y >= 0.0
            && last.max().y <= 720.0
            && (first.y > field.max().y || last.max().y < field.y)
    );
}

#[test]
fn shortcuts_go_by_the_letter() {
    let mut rig = form(0);
    rig.user("label y z | label z y | text ab | tap ctrl+y");
    assert_eq!(rig.text("name"), "");
    assert_eq!(rig.user("tap ctrl+z").text("name"), "ab");
}

#[test]
fn a_composition_shows_at_the_caret_and_is_no_part_of_the_text() {
    let mut rig = form(0);
    rig.user("text ad | tap left | compose bc");
    let list = rig.drawn();
    let shown = list.labels().next().unwrap().text;
    assert_eq!((shown.string, shown.selection, rig.text("name").as_str()), ("abcd", 1..3, "ad"));
    assert!(place(rig.user("text é"), "aéd").is_some());
}

//! The hashes of controls that no release has, and that so cannot be pinned in `hashes`.

use anglerfish_core::gui::Screen;
use rstest::rstest;

use crate::digest::digest;

#[rstest]
#[case::tree(
    r#"Tree (0, 0, 320, 90, ["a", ["b", 1, ["x"]], "c", "d"], multiple: true, onMove: Idle);"#,
    "move 99 15 | click | tap shift+down | tap up | tap left | tap right | move 296 45 | click
     | move 99 45 | press | move 99 88 | wait 9 | release",
    "db6dda925279b7d5"
)]
#[case::menu(
    r#"Menu (0, 0, "auto", "auto", [["a", "A"], "-", "b"], name: "m", modal: true, visible: false, action: "m");"#,
    "run m.popUp (1270, 9); | tap up | move 1270 20 | click | run m.popUp (0, 0); | tap escape",
    "628eb65f6653b944"
)]
#[case::splitter(
    r#"Panel (0, 0, 99, 99); Panel (99, 0, 200, 99); Splitter (96, 0, 6, 99, bind: "at", min: 20);"#,
    "move 99 9 | press | move 150 9 | release | tap left | tap home",
    "c252b441bb76d0e1"
)]
#[case::code_field(
    r##"CodeField (0, 0, 160, 60, "a {\r\n\tb\r\n}", font: "sans", syntax: "layout", marks: [[0, 1, "#ff0000"]]);"##,
    "move 99 9 | click | tap enter | text more than fits in it | tap down | tap ctrl+a | tap tab
     | tap ctrl+z | move 60 55 | press | move 90 55 | release",
    "9be8ae6fa6b8ba8a"
)]
fn every_tick_of_a_tool_control(#[case] body: &str, #[case] steps: &str, #[case] pinned: &str) {
    let screen = Screen::from_source(&format!("Main () {{ {body} }} Idle () {{ }}")).unwrap();
    assert_eq!(digest(screen, steps), pinned);
}

//! `Menu`.

use rstest::rstest;

use crate::rig::{Rig, assert_refused};

/// Its lines hold rows 0, 1, 3 and 4.
fn menu(more: &str) -> Rig {
    let body = format!(
        r#"Button (600, 0, 200, 90, "", name: "b", focus: true, onClick: Click, onRightClick: Open);
        Menu (0, 0, "auto", "auto", [["Cut", "Ctrl+X"], ["Paste", "", false], "-", "Copy", "Delete"],
            name: "m", onChange: Change, onSubmit: Submit, {more});
        OnKey ("escape", Escape);"#
    );
    Rig::with(&body, r#"Escape () { Action ("escape"); } Open (c, x, y) { m.popUp (x, y); }"#)
}

fn context_menu() -> Rig {
    let mut rig = menu("modal: true, visible: false");
    rig.user("move 700 50 | click right");
    rig
}

#[test]
fn a_separator_has_a_number_and_no_height() {
    let mut rig = menu(r#"action: "pick""#);
    assert_eq!(rig.rect("m")[3], 120.0);
    assert_eq!(rig.info("m").items.unwrap(), ["Cut", "Paste", "-", "Copy", "Delete"]);
    assert_eq!(rig.labels(), ["", "Cut", "Ctrl+X", "Paste", "Copy", "Delete"][..]);
    assert_eq!(rig.user("move 20 61 | click").log(), "change m 3, pick 3, submit m 3");
    assert!(rig.info("m").visible);
}

#[test]
fn the_highlight_follows_the_pointer_and_a_disabled_row_takes_nothing() {
    let mut rig = menu("selected: -1");
    assert_eq!(
        rig.user("move 20 5 | move 21 6 | move 20 45 | click").log(),
        "change m 0, change m -1"
    );
}

#[test]
fn a_double_click_chooses_twice_and_no_more() {
    assert_eq!(
        menu("selected: 0").user("move 20 5 | click | click").log(),
        "submit m 0, submit m 0"
    );
}

#[rstest]
#[case::skipping("tap down | tap down", 3)]
#[case::round_the_bottom("tap end | tap down", 0)]
#[case::round_the_top("tap down | tap up", 4)]
#[case::by_letter("tap c | tap c", 3)]
#[case::not_to_a_disabled_row("tap d | tap p", 4)]
#[case::by_pages("tap down | tap pagedown", 4)]
fn keys_move_the_highlight(#[case] keys: &str, #[case] row: usize) {
    assert_eq!(menu("focus: true").user(keys).info("m").selected, Some(row));
}

#[test]
fn enter_needs_a_highlight_and_escape_is_the_layout_s() {
    let log = menu("focus: true").user("tap enter | tap escape | tap up | tap enter").log();
    assert_eq!(log, "escape, change m 4, submit m 4");
}

#[test]
fn a_short_one_scrolls_to_its_highlight() {
    let mut rig = menu("selected: 0");
    assert_eq!(rig.exec("m.h = 60; m.selected = 4;").labels()[1..], ["Copy", "Delete"]);
}

#[test]
fn it_pops_up_wholly_on_the_canvas() {
    let mut rig = context_menu();
    assert_eq!((&rig.rect("m")[..2], &*rig.focus()), (&[700.0, 50.0][..], "m"));
    let corner = rig.exec("m.popUp (1270, 710);").info("m").rect.max();
    assert_eq!(corner.to_array(), [1280.0, 720.0]);
    rig.exec(r#"m.items = split ("abcdefghijklmnopqrstuvwxyz", ""); m.popUp (-9, 300); m.selected = 25;"#);
    assert_eq!([0, 1, 3].map(|side| rig.rect("m")[side]), [0.0, 0.0, 720.0]);
}

#[test]
fn the_point_is_on_the_canvas_whatever_its_parent() {
    let mut rig =
        Rig::new(r#"Group (100, 50, 900, 600) { Menu (0, 0, 99, 30, ["a"], name: "m"); }"#);
    assert_eq!(rig.exec("m.popUp (300, 200);").rect("m"), [300.0, 200.0, 99.0, 30.0]);
}

#[rstest]
#[case::a_choice("move 720 60 | click", "change m 0, submit m 0")]
#[case::escape("tap down | tap escape", "change m 0")]
#[case::a_press_outside("move 610 10 | click", "")]
fn a_modal_one_hides_itself_and_gives_the_focus_back(#[case] steps: &str, #[case] log: &str) {
    let mut rig = context_menu();
    assert_eq!(rig.user(steps).log(), log);
    assert!(!rig.info("m").visible && rig.focus() == "b");
    assert_eq!(rig.exec("m.popUp (0, 0);").info("m").selected, None);
}

#[test]
fn a_right_click_outside_it_opens_it_again_there() {
    let mut rig = context_menu();
    rig.user("move 610 10 | click right");
    assert!(rig.info("m").visible && rig.rect("m")[..2] == [610.0, 10.0]);
    assert_eq!(rig.user("tap escape").focus(), "b");
}

#[test]
fn a_layout_s_own_function_hides_it() {
    let rig = Rig::with(
        "Menu (); Tree ();",
        r#"Menu () { Text (0, 0, "m"); } Tree () { Text (0, 0, "t"); }"#,
    );
    assert_eq!(rig.texts(), ["m", "t"]);
}

#[rstest]
#[case("Panel (0, 0, 9, 9).popUp (0, 0);", "only a Menu pops up")]
#[case(r#"Menu (0, 0, 9, 9, [["a", "b", "c"]]);"#, "[label, shortcut, enabled]")]
fn misuse_is_refused(#[case] body: &str, #[case] words: &str) {
    assert_refused(body, words);
}

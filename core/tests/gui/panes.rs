//! The focus, the wheel and the scroll bar in panes that scroll.

use rstest::rstest;

use crate::rig::Rig;

const ROWS: &str = r#"for (i in 0..9) { Button (0, i * 40, 180, 40, "", name: "r" + i); }"#;

/// A pane at (300, 300) that shows three of nine rows, and more controls.
fn pane(more: &str) -> Rig {
    Rig::new(&format!("List (300, 300, 200, 120) {{ {ROWS} }} {more}"))
}

#[rstest]
#[case::from_below("300, 600", "up", "r2")]
#[case::from_above("300, 0", "down", "r0")]
#[case::from_the_right("600, 540", "left", "r2")]
#[case::from_the_left("0, 540", "right", "r2")]
#[case::round_from_the_top("300, 0", "up", "r2")]
fn an_arrow_enters_a_pane_at_a_row_in_sight(
    #[case] at: &str,
    #[case] key: &str,
    #[case] row: &str,
) {
    let mut rig = pane(&format!(r#"Button ({at}, 180, 40, "", focus: true);"#));
    assert_eq!((rig.user(&format!("tap {key}")).focus().as_str(), rig.rect("r0")[1]), (row, 300.0));
}

#[test]
fn a_row_that_is_cut_off_is_passed_over_for_a_whole_one() {
    let mut rig = pane(r#"Button (300, 600, 180, 40, "", focus: true); r0.getParent ().h = 130;"#);
    assert_eq!((rig.user("tap up").focus().as_str(), rig.rect("r0")[1]), ("r2", 300.0));
}

#[test]
fn the_focus_leaves_a_pane_only_at_its_ends() {
    let mut rig = pane(
        r#"Button (300, 420, 180, 30, "", name: "ok"); Button (300, 270, 180, 30, "", name: "top"); r2.focus = true;"#,
    );
    assert_eq!((rig.user("tap down").focus().as_str(), rig.rect("r3")[1]), ("r3", 380.0));
    let mut tour =
        |key: &str, count| (0..count).map(|_| rig.user(key).focus()).collect::<Vec<_>>().join(" ");
    assert_eq!(tour("tap down", 6), "r4 r5 r6 r7 r8 ok");
    assert_eq!(tour("tap up", 10), "r8 r7 r6 r5 r4 r3 r2 r1 r0 top");
}

#[test]
fn a_pane_that_is_alone_wraps_round() {
    let mut rig = pane("r8.focus = true;");
    assert_eq!([rig.user("tap down").focus(), rig.user("tap up").focus()], ["r0", "r8"]);
}

#[rstest]
#[case::by_a_setter("", "far.setFocus (true);")]
#[case::as_it_is_made(", focus: true", "")]
fn a_pane_scrolls_to_a_control_that_the_layout_focuses(
    #[case] property: &str,
    #[case] after: &str,
) {
    let rig = Rig::new(&format!(
        r#"List (0, 0, 200, 120) {{ Button (0, 400, 180, 40, "", name: "far"{property}); }} {after}"#
    ));
    assert_eq!(rig.rect("far")[1], 80.0);
}

#[rstest]
fn every_pane_above_a_control_scrolls_to_show_it(
    #[values("tab", "shift+tab", "down", "up")] key: &str,
) {
    let mut rig = Rig::new(
        r#"List (0, 0, 200, 120) { List (0, 300, 180, 90) { Button (0, 200, 99, 40, "", name: "b"); } }"#,
    );
    let button = rig.user(&format!("tap {key}")).info("b");
    assert!(button.focused && button.shown == button.rect);
}

#[rstest]
#[case::over_a_disabled_control(r#"Button (0, 0, 180, 400, "", enabled: false);"#)]
#[case::over_a_list_with_nothing_to_scroll(r#"List (0, 0, 180, 90, ["a"]);"#)]
#[case::over_a_list_at_its_end("List (0, 0, 180, 60, [1, 2, 3], selected: 2);")]
#[case::over_a_disabled_list("List (0, 0, 180, 60, [1, 2, 3], enabled: false);")]
#[case::over_a_text_area("TextArea (0, 0, 180, 90);")]
fn the_wheel_scrolls_the_innermost_pane_that_can_move(#[case] inside: &str) {
    let mut rig = Rig::new(&format!(
        r#"List (0, 0, 200, 120) {{ {inside} Panel (0, 400, 9, 9, name: "p"); }}"#
    ));
    assert_eq!(rig.user("move 50 50 | wheel -1").rect("p")[1], 310.0);
}

#[test]
fn the_wheel_stops_at_a_dialog() {
    let mut rig =
        Rig::new(r#"List (0, 0, 200, 120) { Panel (0, 0, 180, 400, name: "p", modal: true); }"#);
    assert_eq!(rig.user("move 50 50 | wheel -1").rect("p")[1], 0.0);
}

#[test]
fn a_press_on_the_thumb_only_takes_hold_of_it() {
    let mut rig = Rig::new(r#"List (0, 0, 200, 200) { Panel (0, 0, 99, 400, name: "p"); }"#);
    let tops = ["move 194 90 | press", "move 194 100", "move 0 900", "move 194 90"]
        .map(|step| rig.user(step).rect("p")[1]);
    assert_eq!(tops, [0.0, -20.0, -200.0, 0.0]);
}

#[rstest]
fn a_click_on_a_pane_leaves_the_focus_alone(#[values(150, 195)] x: u32) {
    let mut rig = Rig::new(
        r#"List (0, 0, 200, 120) { Button (0, 0, 99, 40, "", name: "a", focus: true); Panel (0, 400, 9, 9); }"#,
    );
    assert_eq!(rig.user(&format!("move {x} 60 | click")).focus(), "a");
}

#[rstest]
#[case::arrows("tap down | tap down", -120.0)]
#[case::a_page("tap pagedown | tap up", -60.0)]
#[case::the_end("tap end", -280.0)]
fn keys_scroll_a_pane_that_has_nothing_to_focus(#[case] keys: &str, #[case] top: f32) {
    let mut rig = Rig::new(
        r#"List (0, 0, 200, 120) { Panel (0, 0, 9, 400, name: "p"); } Button (0, 200, 99, 40, "", name: "b");"#,
    );
    assert_eq!(rig.user("tap tab").user(keys).rect("p")[1], top);
    assert_eq!(rig.user("tap end | tap down").focus(), "b");
}

#[test]
fn what_lies_below_the_last_control_of_a_pane_is_shown_before_the_focus_leaves() {
    let mut rig = Rig::new(
        r#"List (0, 0, 200, 120) { Button (0, 0, 99, 40, "", name: "a", focus: true); Panel (0, 40, 9, 120, name: "p"); }
        Button (0, 200, 99, 40, "", name: "b");"#,
    );
    assert_eq!((rig.user("tap down").focus().as_str(), rig.rect("p")[1]), ("a", 0.0));
    assert_eq!(rig.user("tap down").focus(), "b");
}

#[rstest]
#[case(r#"RadioGroup (0, 0, 180, 400, split ("abcdefgh", "")"#, -230.0)]
#[case(r#"List (0, 0, 180, 400, split ("abcdefgh", ""), selected: 0"#, -90.0)]
fn a_pane_follows_the_cursor_in_a_control_that_is_higher_than_it(
    #[case] control: &str,
    #[case] top: f32,
) {
    let mut rig =
        Rig::new(&format!(r#"List (0, 0, 200, 120) {{ {control}, name: "c", focus: true); }}"#));
    assert_eq!(rig.user(&["tap down"; 6].join(" | ")).rect("c")[1], top);
}

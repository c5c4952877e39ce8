//! Which control the mouse reaches, and what it is told.

use rstest::rstest;

use crate::rig::Rig;

const BUTTON: &str = r#"Button (100, 100, 100, 100, "", name: "b", onClick: Click);"#;

#[test]
fn a_click_is_a_press_and_a_release_on_the_same_control() {
    let mut rig = Rig::new(BUTTON);
    assert_eq!(rig.user("move 150 150 | press").log(), "");
    assert_eq!(rig.user("move 0 0 | move 100 100 | release").log(), "click b");
    assert_eq!(rig.user("press | move 200 150 | release").log(), "");
    assert_eq!(rig.user("press | move 150 150 | release | click right").log(), "");
    assert_eq!(rig.user("press | blur | release").log(), "");
    assert_eq!(rig.exec("b.onClick = false;").click_on("b").log(), "");
}

#[rstest]
#[case::a_panel("Panel (0, 0, 999, 999)", "")]
#[case::pass_thru(
    r#"Panel (0, 0, 999, 999, passThru: true, name: "p", onClick: Click)"#,
    "click p, click b"
)]
#[case::hidden("Panel (0, 0, 999, 999, visible: false)", "click b")]
#[case::transparent("Panel (0, 0, 999, 999, alpha: 0)", "click b")]
#[case::nearly_transparent("Panel (0, 0, 999, 999, alpha: 0.01)", "")]
#[case::in_a_transparent_parent(
    "Panel (0, 0, 999, 999, alpha: 0) { Panel (0, 0, 999, 999); }",
    "click b"
)]
#[case::wiped("Panel (0, 0, 999, 999, unitClip: [0, 0, 0.1, 1])", "click b")]
#[case::in_a_wiped_parent(
    "Panel (0, 0, 999, 999, unitClip: [0, 0, 0.1, 1]) { Panel (0, 0, 999, 999); }",
    "click b"
)]
#[case::outside_its_parent("Panel (0, 0, 9, 9) { Panel (0, 0, 999, 999); }", "click b")]
#[case::a_group("Group (0, 0, 999, 999)", "click b")]
#[case::disabled(r#"Button (0, 0, 999, 999, "", enabled: false, onClick: Click)"#, "")]
#[case::its_own_label(r#"b { Text (0, 0, "a", w: 100, h: 100); }"#, "click b")]
#[case::a_dialog_elsewhere("Panel (500, 500, 9, 9, modal: true)", "")]
fn what_lies_over_a_button_decides_whether_it_is_clicked(#[case] cover: &str, #[case] log: &str) {
    assert_eq!(Rig::new(&format!("{BUTTON} {cover};")).click_on("b").log(), log);
}

#[rstest]
fn the_mouse_handlers_work_on_every_control(
    #[values(
        "Panel",
        "Group",
        "TextField",
        "Slider",
        "Checkbox",
        "Meter",
        "List",
        "Button",
        "Bitmap",
        "Text"
    )]
    kind: &str,
) {
    let arguments = match kind {
        "Text" => r#""a", w: 50, h: 50"#,
        "Button" | "Bitmap" => r#"50, 50, """#,
        _ => "50, 50",
    };
    let events = ["Enter", "Leave", "Move", "Down", "Up", "Dragged"];
    let handlers = events.map(|event| format!("onMouse{event}: {event}")).join(", ");
    let functions =
        events.map(|event| format!(r#"{event} (c, x, y) {{ Action ("{event}", x, y); }}"#));
    let mut rig =
        Rig::with(&format!("{kind} (10, 10, {arguments}, {handlers});"), &functions.concat());
    rig.user("move 0 0 | move 20 21 | press | move 30 31 | move 90 91 | release | move 95 95");
    let expected =
        "Enter 20 21, Move 20 21, Down 20 21, Dragged 30 31, Leave 90 91, Dragged 90 91, Up 90 91";
    assert_eq!(rig.log(), expected);
}

#[test]
fn a_control_that_moves_under_a_resting_pointer_is_entered_and_left() {
    let mut rig = Rig::new(
        r#"Panel (0, 0, 50, 50, name: "p", onMouseEnter: Started, onMouseLeave: Stopped).animateCenter (425, 25, 0, 500);"#,
    );
    assert_eq!(rig.user("move 200 20").idle(40).log(), "started p, stopped p");
}

#[test]
fn a_handler_may_remove_the_control_that_it_was_called_for() {
    let mut rig = Rig::with(
        r#"Slider (0, 0, 99, 99, name: "s", onMouseDown: Go, onMouseUp: Click, tooltip: "a");"#,
        "Go (c) { c.remove (); }",
    );
    rig.user("move 9 9 | press | move 20 20 | release | tap left").idle(40);
    assert!(rig.log().is_empty() && rig.drawn().is_empty() && rig.is_still());
}

#[test]
fn a_right_click_goes_to_the_control_under_it_and_is_no_click() {
    let mut rig = Rig::with(
        r#"Group (0, 0, 99, 99, name: "g", onRightClick: Right, onClick: Click);
        Button (0, 50, 99, 49, "", name: "b", onRightClick: Right, enabled: false);"#,
        r#"Right (c, x, y) { Action ("right", c.name, x, y); }"#,
    );
    assert_eq!(rig.user("move 5 6 | click right | move 5 60 | click right").log(), "right g 5 6");
}

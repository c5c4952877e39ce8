//! `Splitter`.

use anglerfish_core::math::vec2;
use rstest::rstest;

use crate::rig::Rig;

/// A pane at the left, and two above one another at the right.
fn panes() -> Rig {
    Rig::new(
        r#"List (0, 0, 320, 720, ["a"], name: "left", vertSizing: "height", onClick: Click);
        List (320, 0, 960, 300, ["a"], name: "top", horizSizing: "width", onClick: Click)
        {
            Panel (0, 270, 960, 30, name: "foot", horizSizing: "width", vertSizing: "top");
        }
        Panel (320, 300, 960, 420, name: "bottom", horizSizing: "width", vertSizing: "height");
        Panel (330, 600, 50, 50, name: "apart");
        Splitter (320, 297, 960, 6, name: "level", horizSizing: "width");
        Splitter (317, 0, 6, 720, name: "s", vertSizing: "height", min: 100, onChange: Change);"#,
    )
}

fn spans(rig: &Rig, names: &[&str]) -> Vec<[f32; 2]> {
    names.iter().map(|name| rig.rect(name)).map(|[x, _, w, _]| [x, w]).collect()
}

#[test]
fn a_drag_moves_the_edges_that_touch_it_and_their_children_follow() {
    let mut rig = panes();
    assert_eq!(rig.user("move 322 100 | press | move 402 130 | release").log(), "change s 400");
    assert_eq!(spans(&rig, &["left", "s", "apart"]), [[0.0, 400.0], [397.0, 6.0], [330.0, 50.0]]);
    assert_eq!(spans(&rig, &["top", "foot", "bottom", "level"]), [[400.0, 880.0]; 4]);
}

#[test]
fn a_level_one_leaves_the_pane_that_it_only_ends_at() {
    let mut rig = panes();
    rig.exec("level.value = 200;");
    assert_eq!(
        [rig.rect("top")[3], rig.rect("foot")[1], rig.rect("bottom")[3]],
        [200.0, 170.0, 520.0]
    );
    assert_eq!((rig.rect("left")[3], rig.rect("s")[3]), (720.0, 720.0));
}

#[test]
fn the_panes_still_follow_their_parent() {
    let mut rig = panes();
    rig.exec("s.value = 400;").resize(vec2(1000.0, 600.0));
    assert_eq!(rig.rect("bottom"), [400.0, 300.0, 600.0, 300.0]);
    assert_eq!(rig.exec("s.value = 200;").rect("bottom"), [200.0, 300.0, 800.0, 300.0]);
    assert_eq!(rig.log(), "");
}

#[rstest]
#[case("tap right", 336.0)]
#[case("tap shift+left", 319.0)]
#[case("tap home", 100.0)]
#[case("tap end", 1180.0)]
#[case("move 320 9 | press | move 2 9 | move 150 9", 150.0)]
fn it_goes_as_far_as_its_panes_allow(#[case] steps: &str, #[case] value: f64) {
    assert_eq!(panes().exec("s.focus = true;").user(steps).info("s").value, Some(value));
}

#[test]
fn code_reads_the_effect_of_a_value_at_once() {
    assert_eq!(panes().eval("[s.setValue (5).value, left.w]"), "[100, 100]");
}

#[test]
fn a_binding_moves_the_panes_that_are_made_after_it() {
    let mut rig = Rig::new(
        r#"Set ("at", 200); Panel (0, 0, 96, 99); Splitter (96, 0, 8, 99, bind: "at", focus: true);
        Panel (104, 0, 300, 99, name: "after");"#,
    );
    assert_eq!(spans(&rig, &["after"]), [[204.0, 200.0]]);
    assert_eq!(rig.user("tap left").log(), "at 184");
}

#[rstest]
#[case::the_first("grow: 0", "grow: 1", "ltr", [250.0, 342.0])]
#[case::the_second("grow: 1", "grow: 0", "ltr", [442.0, 150.0])]
#[case::both_grow("grow: 1", "grow: 1", "ltr", [346.0, 246.0])]
#[case::from_the_right("grow: 0", "grow: 1", "rtl", [150.0, 442.0])]
fn in_a_row_it_resizes_the_neighbour_that_does_not_grow(
    #[case] first: &str,
    #[case] second: &str,
    #[case] direction: &str,
    #[case] widths: [f32; 2],
) {
    let mut rig = Rig::new(&format!(
        r#"Row (0, 0, 600, 99, align: "stretch", direction: "{direction}") {{
            Panel (0, 0, 200, 0, name: "a", {first}); Splitter (0, 0, 8, 0, name: "s");
            Panel (0, 0, 200, 0, name: "b", {second});
        }}"#
    ));
    let x = rig.info("s").rect.center().x;
    rig.user(&format!("move {x} 9 | press | move {} 9 | release", x + 50.0));
    assert_eq!(["a", "b"].map(|name| rig.rect(name)[2]), widths);
    rig.user("tap end");
    assert_eq!(rig.rect(if direction == "ltr" { "b" } else { "a" })[2], 40.0);
}

#[test]
fn it_lights_up_under_the_pointer() {
    let mut rig = panes();
    let at_rest = rig.pixels([(319, 100)]);
    assert_ne!(rig.user("move 320 100").idle(20).pixels([(319, 100)]), at_rest);
}

#[test]
fn a_terminal_catches_it_in_a_cell_that_a_window_leaves_to_the_pane() {
    let drag = "move 328 105 | press | move 360 105 | release";
    assert_eq!(panes().user(drag).log(), "change s 352");
    assert_eq!(panes().user("move 500 9").user(drag).log(), "click top");
    let mut rig = panes();
    assert_eq!(rig.user("move 504 285 | press | move 504 255").info("level").value, Some(270.0));
}

#[test]
fn a_menu_across_it_keeps_its_cells_and_its_place() {
    let mut rig = panes();
    rig.exec(r#"Menu (320, 0, 200, 30, ["a"], name: "m", onSubmit: Submit); s.value = 400;"#);
    assert_eq!(rig.user("move 408 15 | click").log(), "submit m 0");
    assert_eq!(rig.rect("m")[0], 320.0);
}

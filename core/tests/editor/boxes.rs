//! Wrapping controls in a Row, a Column or a Grid, and dragging them in, about and out.

use rstest::rstest;

use crate::desk::Desk;

const COLUMN: &str = r#"Column (100, 100, "auto", "auto", gap: 10) { Button (0, 0, 200, 60, "a"); Button (0, 0, 200, 60, "b"); Button (0, 0, 200, 60, "c"); }"#;

fn order(desk: &Desk) -> String {
    desk.controls().into_iter().filter_map(|control| control.text).collect()
}

#[rstest]
#[case::column("Column", &[[100, 260, 80], [60, 100, 160], [100, 180, 80]], r#"Column (60, 100, "auto", "auto", gap: 40, align: "center")"#)]
#[case::row("Row", &[[215, 50, 100], [100, 50, 100]], r#"Row (100, 50, "auto", "auto", gap: 15)"#)]
#[case::grid("Grid", &[[0, 0, 90], [0, 60, 90], [100, 0, 90], [100, 60, 90]], r#"Grid (0, 0, "auto", "auto", columns: 2, gap: [10, 20])"#)]
fn a_box_takes_its_order_and_its_gap_from_where_the_controls_are(
    #[case] kind: &str,
    #[case] places: &[[u32; 3]],
    #[case] call: &str,
) {
    let buttons = places
        .iter()
        .enumerate()
        .map(|(n, [x, y, w])| format!("Button ({x}, {y}, {w}, 40, 1, name: \"b{n}\");"));
    let mut desk = Desk::main(&buttons.collect::<Vec<_>>().join(" "));
    let rects =
        |desk: &Desk| (0..places.len()).map(|n| desk.rect(&format!("b{n}"))).collect::<Vec<_>>();
    let before = rects(&desk);
    desk.keys("ctrl+a").command(&format!("Wrap in a {kind}"));
    assert!(desk.body().starts_with(call), "{}", desk.body());
    assert_eq!(
        (desk.body().matches("Button (0, 0, ").count(), rects(&desk)),
        (places.len(), before.clone())
    );
    assert_eq!(rects(desk.keys("ctrl+shift+g")), before);
    assert!(!desk.body().contains(kind));
}

#[rstest]
#[case::down([200.0, 130.0], [200.0, 270.0], "bca")]
#[case::up([200.0, 270.0], [200.0, 200.0], "acb")]
#[case::a_little([200.0, 130.0], [230.0, 150.0], "abc")]
fn a_child_takes_the_place_of_the_one_that_it_is_dragged_onto(
    #[case] from: [f32; 2],
    #[case] to: [f32; 2],
    #[case] expected: &str,
) {
    let mut desk = Desk::main(COLUMN);
    assert_eq!(order(desk.drag(from, to)), expected);
    assert_eq!(desk.body().len(), COLUMN.len());
    assert_eq!(desk.keys("ctrl+z").body(), COLUMN);
}

#[test]
fn arrows_along_a_box_reorder_and_those_across_it_say_why_not() {
    let mut desk = Desk::main(COLUMN);
    assert_eq!(order(desk.keys("tab tab down")), "bac");
    assert!(desk.keys("right").status().contains("Its parent places it"));
}

#[test]
fn a_child_is_dragged_out_to_where_it_is_dropped_and_back_in_between_two_others() {
    let mut desk = Desk::main(COLUMN);
    desk.drag([200.0, 200.0], [700.0, 430.0]);
    assert!(desk.body().ends_with(r#"} Button (600, 400, 200, 60, "b");"#), "{}", desk.body());
    assert_eq!(desk.drag([700.0, 430.0], [200.0, 180.0]).body(), COLUMN);
}

#[test]
fn a_new_control_goes_in_where_it_is_dropped() {
    let mut desk = Desk::main(COLUMN);
    assert_eq!(order(desk.add("Text", [200.0, 150.0])), "aTextbc");
    assert!(desk.body().contains(r#"Text (0, 0, "Text");"#));
}

#[test]
fn resizing_a_side_that_is_auto_gives_it_a_number() {
    let mut desk = Desk::main(COLUMN);
    assert!(
        desk.keys("tab ctrl+shift+right").body().starts_with(r#"Column (100, 100, 210, "auto","#)
    );
}

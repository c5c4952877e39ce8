//! Rows, columns and grids.

use anglerfish_core::draw::measure;
use anglerfish_core::math::vec2;
use rstest::rstest;

use crate::rig::{Rig, assert_refused};

/// A box named `box` around three panels of 100 × 40, 50 × 20 and 30 × 60.
fn holding(outer: &str, second: &str) -> Rig {
    Rig::new(&format!(
        r#"{outer}, name: "box") {{ Panel (7, 7, 100, 40, name: "a"); Panel (0, 0, 50, 20, name: "b"{second}); Panel (0, 0, 30, 60, name: "c"); }}"#
    ))
}

fn corners(rig: &Rig) -> [[f32; 2]; 3] {
    ["a", "b", "c"].map(|name| rig.info(name).rect.min().to_array())
}

#[rstest]
#[case::row("Row (0, 0, 400, 200", [[0, 0], [100, 0], [150, 0]])]
#[case::column("Column (5, 5, 400, 200, gap: 10, padding: 20", [[25, 25], [25, 75], [25, 105]])]
#[case::too_small("Row (0, 0, 10, 10", [[0, 0], [100, 0], [150, 0]])]
#[case::centred(r#"Row (0, 0, 400, 200, align: "center", justify: "center""#, [[110, 80], [210, 90], [260, 70]])]
#[case::at_the_end(r#"Column (0, 0, 400, 200, align: "right", justify: "end""#, [[300, 80], [350, 120], [370, 140]])]
#[case::spaced(r#"Row (0, 0, 400, 200, justify: "between""#, [[0, 0], [210, 0], [370, 0]])]
#[case::wrapped("Row (0, 0, 170, 200, gap: [10, 5], wrap: true", [[0, 0], [110, 0], [0, 45]])]
#[case::mirrored(r#"Row (0, 0, 400, 200, direction: "rtl""#, [[300, 0], [250, 0], [220, 0]])]
#[case::grid("Grid (0, 0, 400, 200, columns: 2, gap: 10, padding: [1, 2, 3, 4]", [[1, 2], [111, 2], [1, 52]])]
#[case::shares(r#"Grid (0, 0, 400, 200, columns: [100, "1fr", "2fr"]"#, [[0, 0], [100, 0], [200, 0]])]
#[case::centred_in_cells(r#"Grid (0, 0, 400, 200, columns: 2, align: "center", justify: "center""#, [[0, 0], [100, 10], [35, 40]])]
fn children_keep_their_sizes_and_are_placed(#[case] outer: &str, #[case] expected: [[i16; 2]; 3]) {
    let rig = holding(outer, "");
    assert_eq!(corners(&rig), expected.map(|corner| corner.map(f32::from)));
    assert_eq!(rig.info("b").rect.size(), vec2(50.0, 20.0));
}

#[rstest]
#[case("Row (0, 0, 400, 200", ", grow: 1", [100, 0, 270, 20])]
#[case("Column (0, 0, 400, 200", ", grow: 1", [0, 40, 50, 100])]
#[case(r#"Row (0, 0, 400, 200, align: "stretch""#, "", [100, 0, 50, 200])]
#[case("Column (0, 0, 400, 200", r#", alignSelf: "stretch""#, [0, 40, 400, 20])]
#[case("Grid (0, 0, 400, 200, columns: 2", ", grow: 1", [100, 0, 300, 20])]
#[case(r#"Grid (0, 0, 400, 200, columns: [90, 70], justify: "stretch""#, ", span: 2", [0, 40, 160, 20])]
fn a_child_takes_more_room(#[case] outer: &str, #[case] second: &str, #[case] expected: [i16; 4]) {
    assert_eq!(holding(outer, second).rect("b"), expected.map(f32::from));
}

#[rstest]
#[case("Row (5, 5, 0, 0, gap: 10, padding: 1", [202.0, 62.0])]
#[case(r#"Column (5, 5, "auto", "auto", align: "stretch""#, [100.0, 120.0])]
#[case(r#"Grid (5, 5, 300, "auto", columns: 2"#, [300.0, 100.0])]
fn a_box_can_take_the_size_of_its_content(#[case] outer: &str, #[case] size: [f32; 2]) {
    assert_eq!(holding(outer, "").rect("box"), [5.0, 5.0, size[0], size[1]]);
}

#[test]
fn a_box_follows_each_change_and_code_sees_that_at_once() {
    let mut rig = holding(r#"Row (0, 0, 1280, 200, horizSizing: "width""#, "");
    assert_eq!(rig.exec("a.visible = false;").rect("c")[0], 50.0);
    assert_eq!(
        rig.eval("[a.setVisible (true).x, c.x, b.setW (60).w, c.x, box.setGap (5).gap, c.x]"),
        "[0, 150, 60, 160, 5, 170]"
    );
    assert_eq!(rig.exec("a.remove (); b.grow = 1;").rect("c")[0], 1250.0);
    let before = rig.state_hash();
    rig.resize(vec2(600.0, 400.0));
    assert_eq!(rig.rect("c")[0], 570.0);
    rig.resize(vec2(1280.0, 720.0));
    assert_eq!(rig.state_hash(), before);
}

#[test]
fn text_pushes_its_neighbours_and_wraps_to_the_room_that_it_gets() {
    let mut rig = Rig::new(
        r#"Row (0, 0, 0, 0) { Text (0, 0, "a", name: "t"); Button (0, 0, "auto", "auto", "Go", name: "go"); }
        Column (0, 100, 60, 0, name: "box") { Text (0, 0, "deep deep sea", wrap: true); Panel (0, 0, 9, 9, name: "p"); }"#,
    );
    let width = |text| measure(text, 16.0, false).x;
    assert_eq!(
        rig.exec(r#"t.text = "longer"; go.text = "Go on";"#).rect("go"),
        [width("longer"), 0.0, (width("Go on") + 40.0).ceil(), 40.0]
    );
    assert_eq!([rig.rect("p")[1], rig.exec("box.w = 200;").rect("p")[1]], [160.0, 120.0]);
}

#[rstest]
#[case::in_a_column_in_a_row(
    "Row (0, 0, 300, 0) { Panel (0, 0, 100, 40); Column (0, 0, 0, 0, grow: 1) { TEXT } }"
)]
#[case::in_a_pane(r#"Tabs (0, 0, 200, 300, ["a"]) { List (0, 0, 0, 0) { Column (0, 0, 0, 0, horizSizing: "width") { TEXT } } }"#)]
fn text_wraps_through_the_boxes_around_it(#[case] body: &str) {
    let text = r#"Text (0, 0, "one two three four five six seven eight nine ten eleven", wrap: true, name: "t");"#;
    let [.., w, h] = Rig::new(&body.replace("TEXT", text)).rect("t");
    assert!(w <= 200.0 && h == 60.0, "{w} {h}");
}

#[test]
fn a_box_inside_another_starts_at_the_same_side() {
    let rig = Rig::new(
        r#"Column (0, 0, 300, 99, direction: "rtl", align: "stretch") { Row (0, 0, 0, 0) { Panel (0, 0, 9, 9, name: "p"); } }"#,
    );
    assert_eq!(rig.rect("p")[0], 291.0);
}

#[rstest]
#[case("", 100.0)]
#[case(r##", fill: "#000000""##, 10.0)]
fn only_a_box_with_a_surface_clips(#[case] surface: &str, #[case] shown: f32) {
    assert_eq!(holding(&format!("Row (0, 0, 10, 10{surface}"), "").info("a").shown.w, shown);
}

#[rstest]
#[case(r#"Row (0, 0, 99, 40, name: "it", onClick: Click) { Column (0, 0, 0, 0) { Text (0, 0, "Go"); } }"#)]
#[case(r#"Button (0, 0, 99, 40, "", name: "it", onClick: Click) { Row (0, 0, 99, 40) { Text (0, 0, "Go"); } }"#)]
fn a_label_in_a_box_counts_as_part_of_what_takes_the_click(#[case] body: &str) {
    assert_eq!(Rig::new(body).user("move 5 9 | click").log(), "click it");
}

#[test]
fn what_lies_in_a_grown_child_follows_it() {
    let rig = Rig::new(
        r#"Row (0, 0, 400, 50) { Panel (0, 0, 100, 50, grow: 1) {
            Row (0, 0, 100, 50, horizSizing: "width", justify: "end") { Panel (0, 0, 10, 10, name: "p"); } } }"#,
    );
    assert_eq!(rig.rect("p")[0], 390.0);
}

#[test]
fn a_box_and_its_children_can_be_animated() {
    let mut rig = holding(r#"Row (0, 0, 400, 200, justify: "end""#, "");
    assert_eq!(
        rig.exec("box.animateBounds (0, 0, 600, 200, 0, 100);").wait(50).rect("c")[0],
        470.0
    );
    assert_eq!(
        rig.wait(50).exec("c.animateExtent (130, 60, 0, 100);").wait(50).rect("b")[0],
        470.0
    );
    assert_eq!(rig.wait(50).exec("b.animateCenter (45, 10, 0, 100);").wait(50).rect("b")[0], 220.0);
    assert_eq!(
        corners(rig.wait(500)),
        [[320.0, 0.0], [20.0, 0.0], [470.0, 0.0]],
        "its place stays free"
    );
    assert_eq!(rig.exec("b.animateToPlace (0, 100);").wait(50).rect("b")[0], 220.0);
    assert_eq!(rig.wait(50).exec("c.w = 30;").rect("b")[0], 520.0);
}

#[test]
fn a_child_that_comes_back_to_its_place_follows_the_box_again() {
    let mut rig = holding("Row (0, 0, 400, 200", "");
    rig.exec("b.setCenter (900, 10).animateCenter (125, 10, 0, 100);").wait(100);
    assert_eq!(rig.exec("a.w = 10;").rect("b")[0], 10.0);
}

#[test]
fn with_a_transition_children_glide_to_new_places() {
    let mut rig = holding("Row (0, 0, 400, 200, transition: 200", "");
    rig.wait(10).exec("a.visible = false;");
    assert_eq!([0, 100, 100].map(|time| rig.wait(time).rect("b")[0]), [100.0, 12.5, 0.0]);
    assert!(rig.is_still());
}

#[test]
fn a_handler_reads_the_same_places_however_time_is_cut() {
    let place = |step: u64| {
        let body = r#"Row (0, 0, 400, 50) { Panel (0, 0, 0, 9).animateExtent (100, 9, 0, 100); Panel (0, 0, 9, 9, name: "p"); } After (45, Look);"#;
        let mut rig = Rig::with(body, r#"Look () { Action ("at", p.x); }"#);
        (0..100 / step).for_each(|_| _ = rig.wait(step));
        (rig.log(), rig.state_hash())
    };
    assert_eq!(place(100), place(10));
    assert_eq!(place(100).0, "at 45");
}

#[test]
fn a_layout_s_own_function_hides_a_box() {
    assert_eq!(Rig::with("Row (3);", "Row (n) { Text (0, 0, n); }").texts(), ["3"]);
}

#[test]
fn boxes_may_be_nested_to_the_limit() {
    let nest = |kind, depth| {
        format!(
            "{}Text (0, 0, \"a b\", wrap: true, name: \"t\");{}",
            format!("{kind} (0, 0, 0, 0, padding: 1) {{").repeat(depth),
            "}".repeat(depth)
        )
    };
    for kind in ["Row", "Column", "Grid"] {
        assert_eq!(Rig::new(&nest(kind, 32)).rect("t")[..2], [32.0, 32.0]);
        assert_refused(&nest(kind, 33), "over the box nesting limit of 32");
    }
}

#[rstest]
#[case(r#"Row (0, 0, 9, 9, align: "centre");"#, "did you mean `center`?")]
#[case("Row (0, 0, 9, 9, columns: 2);", "a Row has no `columns`")]
#[case("Grid (0, 0, 9, 9, columns: 0);", "at least one column")]
#[case("Grid (0, 0, 9, 9, columns: 101);", "over the grid column limit of 100")]
#[case(r#"Grid (0, 0, 9, 9, columns: ["wide"]);"#, "a share such as")]
#[case(
    "Grid (0, 0, 9, 9) { for (i in 0..10001) { Group (0, 0, 1, 1); } }",
    "over the grid cell limit"
)]
#[case(
    "Row (0, 0, 9, 9) { for (i in 0..5000) { Group (0, 0, 1, 1).getX (); } }",
    "evaluation step limit"
)]
#[case("Panel (0, 0, 9, 9).animateToPlace (0, 9);", "only a child of a Row")]
fn a_mistake_is_refused(#[case] body: &str, #[case] words: &str) {
    assert_refused(body, words);
}

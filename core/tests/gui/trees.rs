//! `Tree`.

use anglerfish_core::assets::Bundle;
use anglerfish_core::gui::Kind;
use rstest::rstest;

use crate::rig::{Rig, assert_refused};

const HANDLERS: &str = r#"
    Badge (c, row, badge) { Action ("badge", row, badge); }
    Move (c, row, place) { Action ("move", row, place); }
    Changed (c, row) { Action ("change", row, c.selection); }
    Escape () { Action ("escape"); }
    Many (n) { let rows = []; for (i in 0..n) { rows = rows + ["r" + i]; } return rows; }
"#;

/// Row n is at a height of 30 n while nothing is folded.
fn tree(more: &str) -> Rig {
    let body = format!(
        r#"Tree (0, 0, 320, 300, ["a", ["b", 1, ["?x", "y"]], ["c", 2], ["d", 1], "e", ["f", 1]],
            name: "t", focus: true, onChange: Changed, onSubmit: Submit, onBadge: Badge, {more});
        OnKey ("escape", Escape);"#
    );
    Rig::with(&body, HANDLERS)
}

fn movable(selection: &str) -> Rig {
    tree(&format!("multiple: true, onMove: Move, selection: {selection}"))
}

#[test]
fn it_reports_plain_labels_and_gives_its_rows_back_whole() {
    let mut rig = tree("selected: 2");
    let info = rig.info("t");
    assert_eq!((info.kind, info.selected), (Kind::Tree, Some(2)));
    assert_eq!(info.items.unwrap(), ["a", "b", "c", "d", "e", "f"]);
    assert_eq!(rig.eval("[t.items[1], t.rowHeight]"), "[[b, 1, [?x, y]], 30]");
}

#[test]
fn an_arrow_folds_its_row_and_the_others_keep_their_numbers() {
    let mut rig = tree("selected: -1");
    assert_eq!(rig.user("move 10 15 | click").labels(), ["a", "e", "f"]);
    assert_eq!(rig.user("move 100 45 | click").log(), "change 4 [4]");
    assert_eq!(rig.user("move 10 15 | click | click").eval("t.folded"), "[0]");
    assert_eq!(rig.log(), "", "a double click on an arrow submits nothing");
}

#[rstest]
#[case::to_the_parent(2, "tap left", "[1, []]")]
#[case::folds(1, "tap left", "[1, [1]]")]
#[case::unfolds(1, "tap left | tap right", "[1, []]")]
#[case::to_the_child(1, "tap right", "[2, []]")]
#[case::over_what_is_folded(0, "tap left | tap down", "[4, [0]]")]
#[case::to_the_last_that_shows(4, "tap left | tap home | tap end", "[4, [4]]")]
#[case::not_with_ctrl(1, "tap ctrl+down", "[1, []]")]
fn keys_walk_and_fold_it(#[case] from: usize, #[case] keys: &str, #[case] state: &str) {
    let mut rig = tree(&format!("selected: {from}"));
    assert_eq!(rig.user(keys).eval("[t.selected, t.folded]"), state);
}

#[test]
fn selecting_by_code_unfolds_only_ancestors_and_only_for_a_new_selection() {
    let mut rig = tree("selected: 2, folded: [0, 1, 4]");
    assert_eq!(rig.eval("t.folded"), "[4]");
    assert_eq!(rig.exec("t.folded = [0, 4]; t.selection = [2];").eval("t.folded"), "[0, 4]");
    assert_eq!(
        rig.exec("t.selection = [5, 3, 5, 99];").eval("[t.selection, t.folded]"),
        "[[3, 5], []]"
    );
    assert_eq!(rig.log(), "");
}

#[test]
fn new_items_keep_the_folds_and_the_selection_that_are_in_range() {
    let mut rig = tree("selection: [0, 4], folded: [1, 4]");
    rig.exec(r#"t.items = ["p", ["q", 1], ["r", 2]];"#);
    assert_eq!(rig.eval("[t.selection, t.folded]"), "[[0], [1]]");
}

#[test]
fn ctrl_toggles_and_shift_takes_a_range() {
    let mut rig = movable("[0]");
    rig.user("down ctrl | move 100 105 | click | move 100 15 | click | up ctrl");
    assert_eq!(rig.log(), "change 3 [0, 3], change 3 [3]");
    rig.user("move 100 135 | click | down shift | move 100 75 | click | tap down | up shift");
    assert_eq!(rig.log(), "change 4 [4], change 2 [4, 3, 2], change 3 [4, 3]");
    let mut single = tree("selected: 0");
    assert_eq!(single.user("down ctrl | move 100 105 | click").log(), "change 3 [3]");
}

#[test]
fn a_binding_does_not_undo_a_selection_of_several() {
    let mut rig = tree(r#"multiple: true, bind: "row", selected: 0"#);
    assert_eq!(rig.user("tap shift+down").eval("[t.selection, Get (\"row\")]"), "[[0, 1], 1]");
}

#[test]
fn a_press_on_a_selected_row_keeps_the_rest_until_the_release() {
    let mut rig = movable("[0, 4]");
    assert_eq!(rig.user("move 100 15 | press").log(), "");
    assert_eq!(rig.user("release").log(), "change 0 [0]");
}

#[test]
fn enter_and_a_double_click_submit() {
    let mut rig = tree("selected: -1");
    let log = rig.user("tap enter | move 100 75 | click | click | tap enter").log();
    assert_eq!(log, "change 2 [2], submit t 2, submit t 2");
}

#[test]
fn a_badge_is_pressed_without_selecting_and_a_hidden_one_shows_under_the_pointer() {
    let mut rig = tree("selected: -1");
    assert!(rig.labels().contains(&"y".into()) && !rig.labels().contains(&"x".into()));
    assert!(rig.user("move 296 45").labels().contains(&"x".into()));
    assert_eq!(rig.user("click | move 264 45 | click").log(), "badge 1 1, badge 1 0");
    assert_eq!(rig.user("press | move 100 45 | release").log(), "");
    assert_eq!(rig.exec("t.selected = 1;").user("tap 2 | tap 3").log(), "badge 1 1");
}

#[rstest]
#[case::before(92, "move 3 before")]
#[case::inside(105, "move 3 inside")]
#[case::after(118, "move 3 after")]
#[case::at_the_foot_of_an_open_row(28, "move 0 inside")]
#[case::below_all(250, "move -1 inside")]
#[case::not_on_itself(122, "")]
#[case::not_on_a_descendant(165, "")]
#[case::not_outside(400, "")]
fn a_drag_says_where_the_rows_land(#[case] y: u32, #[case] log: &str) {
    let mut rig = movable("[2, 4]");
    assert_eq!(rig.user(&format!("move 100 135 | press | move 100 {y} | release")).log(), log);
    assert_eq!(rig.eval("t.selection"), "[2, 4]");
}

#[rstest]
fn a_drag_can_be_cancelled(#[values("tap escape", "blur", "move away")] how: &str) {
    let mut rig = movable("[4]");
    let dragging = rig.user("move 100 135 | press | move 100 105").pixels([(3, 105)]);
    assert_eq!(rig.user(how).user("release").log(), "");
    assert_ne!(rig.pixels([(3, 105)]), dragging, "the frame is gone");
}

#[rstest]
#[case("[3]", "alt+up", "move 1 before")]
#[case("[1]", "alt+down", "move 3 after")]
#[case("[2]", "alt+left", "move 1 after")]
#[case("[4]", "alt+right", "move 0 inside")]
#[case("[1, 3]", "alt+up", "")]
fn rows_move_by_keys_too(#[case] selection: &str, #[case] keys: &str, #[case] log: &str) {
    assert_eq!(movable(selection).user(&format!("tap {keys}")).log(), log);
}

#[test]
fn a_drag_that_rests_near_the_bottom_scrolls_to_the_end() {
    let mut rig = movable("[]");
    rig.exec("t.items = Many (40);").user("move 100 15 | press | move 100 298").log();
    assert!(!rig.idle(150).is_still());
    assert_eq!(rig.user("release").log(), "move 39 after");
}

#[test]
fn a_right_click_selects_its_row_unless_that_is_selected() {
    let mut rig = tree("multiple: true, selection: [0, 1], onRightClick: Click");
    rig.user("move 100 15 | click right | move 100 75 | click right");
    assert_eq!(rig.log(), "click t, change 2 [2], click t");
}

#[test]
fn only_the_rows_in_sight_are_drawn() {
    let mut rig = tree("selected: -1");
    let labels = rig.exec("t.items = Many (2000); t.selected = 1500;").labels();
    assert_eq!((labels.len(), &*labels[9]), (10, "r1500"));
    assert!(rig.drawn().len() < 100);
}

#[test]
fn labels_inside_rows_follow_the_language() {
    let files = Bundle::new().with("en.ftl", "eel = Eel").with("de.ftl", "eel = Aal");
    let includes = r#"Include ("en.ftl"); Include ("de.ftl");"#;
    let mut rig = Rig::among(files, r#"Tree (0, 0, 200, 99, [[tr ("eel"), 0]]);"#, includes);
    rig.set("language", "de");
    assert_eq!(rig.labels(), ["Aal"]);
}

#[test]
fn a_theme_colours_its_selection() {
    let files = Bundle::new().with("t.toml", "[Tree.selection]\nfill = \"#ff0000\"");
    let rig =
        Rig::among(files, r#"Tree (0, 0, 200, 99, ["a"], theme: "t.toml", selected: 0);"#, "");
    assert_eq!(rig.pixels([(100, 15)]), [0xFF_0000]);
}

#[rstest]
#[case(r#"[["a", "deep"]]"#)]
#[case(r#"[["a", 0, "badge"]]"#)]
#[case("[[]]")]
fn a_row_of_another_shape_is_refused(#[case] items: &str) {
    assert_refused(&format!("Tree (0, 0, 9, 9, {items});"), "[label, depth, badges]");
}

#[test]
fn a_fold_stays_with_its_row_when_rows_are_added_above_it() {
    let mut rig = tree("folded: [4]");
    assert_eq!(rig.exec(r#"t.items = ["New"] + t.items;"#).eval("t.folded"), "[5]");
    assert_eq!(rig.exec("t.items = slice (t.items, 1);").eval("t.folded"), "[4]");
}

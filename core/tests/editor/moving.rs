//! Which numbers a move changes, and how it writes them.

use anglerfish_core::draw::{Draw, DrawList, Hint};
use anglerfish_core::input::{Event, Key};
use rstest::rstest;

use crate::desk::Desk;

#[rstest]
#[case("7", "shift+right", "17")]
#[case("0", "left", "-1")]
#[case("-1", "right", "0")]
#[case("0.1", "right right", "2.1")]
#[case("(7)", "right", "(8)")]
#[case("a+b", "right right right right right", "a+b+5")]
#[case("a+b+5", "right right right", "a+b+8")]
#[case("a + b", "left", "a + b - 1")]
#[case("a + 1", "left left", "a - 1")]
#[case("a - 2", "shift+right", "a + 8")]
#[case("a - -2", "right", "a + 3")]
#[case("a*b", "right left", "a*b")]
#[case("a * 2", "right", "a * 2 + 1")]
#[case("a - b * 2", "right", "a - b * 2 + 1")]
#[case("40 + a * b", "right", "41 + a * b")]
#[case("-a", "right", "-a + 1")]
#[case("min (a, 3)", "right", "min (a, 3) + 1")]
#[case("a /* gap */ + 1", "left", "a /* gap */ + 0")]
fn an_expression_keeps_its_form_and_gains_or_adjusts_one_constant(
    #[case] before: &str,
    #[case] keys: &str,
    #[case] after: &str,
) {
    let source = |x| format!("let a = 3; let b = 4; Panel ({x}, 0, 9, 9);");
    assert_eq!(Desk::main(&source(before)).keys("tab").keys(keys).body(), source(after));
}

#[test]
fn tab_goes_round_the_controls_in_draw_order() {
    let mut desk = Desk::main("Panel (0, 0, 9, 9) { Text (0, 0, 1); } Text (0, 0, 2);");
    desk.keys("down tab right tab right right tab down tab down shift+tab down");
    assert_eq!(desk.body(), "Panel (1, 1, 9, 9) { Text (2, 0, 1); } Text (0, 2, 2);");
}

#[test]
fn control_and_the_arrows_resize() {
    let mut desk = Desk::main("Panel (0, 0, 9, 9);");
    assert_eq!(desk.keys("tab ctrl+right ctrl+shift+up").body(), "Panel (0, 0, 10, 0);");
}

#[test]
fn each_tap_is_one_undo_and_a_held_key_is_one_in_all() {
    let mut desk = Desk::main("Text (0, 0, 1);");
    desk.keys("tab right right").user.press(Key::Down);
    desk.user.send([Event::KeyRepeat(Key::Down), Event::KeyRepeat(Key::Down)]).release(Key::Down);
    assert_eq!(desk.body(), "Text (2, 3, 1);");
    assert_eq!(desk.keys("ctrl+z").body(), "Text (2, 0, 1);");
    assert_eq!(desk.keys("ctrl+z").body(), "Text (1, 0, 1);");
    assert_eq!(desk.keys("ctrl+y ctrl+shift+z").body(), "Text (2, 3, 1);");
    assert_eq!(desk.keys("ctrl+z left ctrl+y").body(), "Text (1, 0, 1);");
}

#[test]
fn all_that_one_call_makes_is_highlighted_before_the_edit_and_then_moves() {
    let mut desk = Desk::main("for (i in 0..3) { Text (90, 90+i*40, i); } Text (0, 0, 9);");
    let mut list = DrawList::new();
    desk.keys("tab").user.app().draw(&mut list, 1.0);
    assert_eq!(list.hints().filter(|(hint, ..)| *hint == Hint::Symbol("◇")).count(), 2);
    assert_eq!(desk.status(), "The same code makes 2 more, which change too");
    let tops: Vec<_> = desk.keys("down").controls().iter().map(|it| it.rect.y).collect();
    assert_eq!(tops, [91.0, 131.0, 171.0, 0.0]);
}

#[test]
fn selected_controls_that_share_a_number_move_it_once() {
    let mut desk = Desk::main("for (i in 0..3) { Text (0, i, i); }");
    assert_eq!(desk.keys("ctrl+a right").body(), "for (i in 0..3) { Text (1, i, i); }");
}

#[test]
fn a_file_with_no_main_opens_at_a_function_that_takes_no_arguments() {
    let source = "Pair (y, dy) { Text (0, y, 1); Text (0, y+dy, 2); } Start () { Pair (5, 30); }";
    assert_eq!(Desk::open(source).keys("tab tab down").text(), source.replace("y+dy", "y+dy+1"));
}

#[test]
fn an_argument_that_is_passed_straight_in_is_changed_for_that_call_alone() {
    let source = "Dot (x) { Panel (x, 0, 9, 9); } Main () { Dot (10); Dot (50); }";
    assert_eq!(Desk::open(source).keys("tab tab right").text(), source.replace("50", "51"));
    let once = source.replace("Dot (10); ", "");
    assert_eq!(Desk::open(&once).keys("tab right").text(), once.replace("50", "51"));
}

#[test]
fn a_later_assignment_is_what_moves() {
    let mut desk = Desk::main("let a = Text (0, 0, 1); a.x = 5; a.setY (7);");
    assert_eq!(desk.keys("tab right down").body(), "let a = Text (0, 0, 1); a.x = 6; a.setY (8);");
}

#[rstest]
#[case("Go (x) { return Panel (x + 4, 0, 9, 9); }", "Go (5)", "Go (6, y: 1)")]
#[case("Go () { return Panel (3, 4, 9, 9); }", "Go ()", "Go (x: 4, y: 5)")]
#[case("Go (x, y) { Panel (x, y, 9, 9); Panel (x, y, 9, 9); }", "Go (1, 1)", "Go (2, 2)")]
fn a_control_from_an_included_file_is_changed_at_its_call(
    #[case] parts: &str,
    #[case] before: &str,
    #[case] after: &str,
) {
    let source = |call| format!("Include (\"parts.gui\"); Main () {{ {call}; }}");
    let mut desk = Desk::with_parts(&source(before), parts);
    assert_eq!(desk.keys("tab right down").text(), source(after));
}

#[test]
fn a_call_with_no_arguments_can_be_given_both_coordinates_at_once() {
    let parts = "Go () { return Panel (100, 100, 100, 100); }";
    let mut desk = Desk::with_parts("Include (\"parts.gui\"); Main () { Go (); }", parts);
    assert!(desk.drag([150.0, 150.0], [250.0, 350.0]).text().contains("Go (x: 200, y: 300);"));
}

#[test]
fn a_number_that_only_an_included_file_holds_is_refused_with_its_place() {
    let source = "Include (\"parts.gui\"); Main () { Go (); }";
    let mut desk = Desk::with_parts(source, "Go () { Panel (3, 4, 9, 9); }");
    assert_eq!(desk.keys("tab right").text(), source);
    assert_eq!(desk.status(), "`x` is set at parts.gui:1:16. Open that file to change it");
}

#[test]
fn a_move_that_later_code_overrules_says_so() {
    let mut desk = Desk::main("Panel (0, 0, 9, 9).setCenter (50, 50);");
    assert!(desk.keys("tab right").status().contains("later code decides where it is"));
}

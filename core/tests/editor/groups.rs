//! Grouping and ungrouping, the context menu, and equal gaps.

use anglerfish_core::draw::Rect;
use anglerfish_core::gui::Screen;
use anglerfish_core::time::Millis;

use crate::desk::Desk;

const PAIR: &str = "Main ()
{
    let top = 100;
    // Both of them.
    Button (100, top, 200, 40, \"One\"); // The first.
    // Between.
    Button (140, top + 60, 200, 40, \"Two\"); // The second.
}
";

#[test]
fn a_group_encloses_its_controls_and_their_comments_and_ungrouping_restores_every_byte() {
    let mut desk = Desk::open(PAIR);
    let before = desk.rects();
    let grouped = "Main ()
{
    let top = 100;
    // Both of them.
    Group (100, 100, 240, 100)
    {
        Button (0, top - 100, 200, 40, \"One\"); // The first.
        // Between.
        Button (40, top - 40, 200, 40, \"Two\"); // The second.
    }
}
";
    assert_eq!(desk.keys("ctrl+a ctrl+g").text(), grouped);
    assert_eq!((&desk.rects()[1..], &*desk.heading()), (&before[..], "Group"));
    assert_eq!(desk.keys("ctrl+shift+g").text(), PAIR);
    assert_eq!(desk.heading(), "2 controls");
    assert_eq!(desk.keys("ctrl+z").text(), grouped);
}

#[test]
fn controls_that_are_apart_in_the_source_are_grouped_at_the_topmost() {
    let mut desk =
        Desk::main("Panel (10, 10, 50, 50); Panel (400, 0, 50, 50); Panel (90, 10, 50, 50);");
    desk.drag([200.0, 200.0], [0.0, 0.0]).keys("ctrl+g");
    assert_eq!(
        desk.body(),
        "Panel (400, 0, 50, 50); Group (10, 10, 130, 50) { Panel (0, 0, 50, 50); Panel (80, 0, 50, 50); }"
    );
}

#[test]
fn animations_and_later_uses_of_a_variable_go_with_a_group() {
    let mut desk = Desk::main(
        "let a = Panel (100, 100, 50, 50); a.animateCenter (300, 125, 0, 100); \
        a.animateCenterKeyPointList (KeyPoints ([[125, 125], [200, 300]]), 0);",
    );
    let end = |text: &str| {
        let mut screen = Screen::from_source(text).unwrap();
        screen.advance(Millis(2000));
        screen.controls().pop().unwrap().rect
    };
    let before = end(desk.text());
    desk.keys("tab ctrl+g");
    assert!(desk.body().starts_with(
        "Group (100, 100, 50, 50) { let a = Panel (0, 0, 50, 50); a.animateCenter (200, 25,"
    ));
    assert_eq!(end(desk.text()), before);
}

#[test]
fn a_group_that_would_move_something_is_refused() {
    let source = r#"Panel (0, 0, 50, 50, name: "a"); a.setCenter (max (300, 0), 300);"#;
    let mut desk = Desk::main(source);
    assert_eq!(desk.keys("tab ctrl+g").body(), source);
    assert!(desk.status().contains("would move"));
}

#[test]
fn a_right_click_selects_and_offers_what_can_be_done() {
    let mut desk = Desk::open(PAIR);
    let (second, nothing) = (desk.at(200.0, 180.0), desk.at(900.0, 500.0));
    desk.right_click(second).pick("Send to back");
    assert_eq!(desk.controls()[0].text.as_deref(), Some("Two"));
    let before = desk.text().to_owned();
    desk.right_click(nothing).pick("Delete");
    assert_eq!((desk.text(), desk.user.control("menu").visible), (&*before, true));
    let row = desk.keys("escape").row("tree", 1);
    desk.right_click(row).pick("Cut");
    assert!(desk.clipboard.contains("One") && !desk.text().contains("One"));
}

#[test]
fn a_drag_snaps_to_the_gap_that_its_neighbours_have() {
    let mut desk =
        Desk::main("Panel (100, 100, 97, 50); Panel (220, 100, 97, 50); Panel (700, 110, 97, 30);");
    desk.drag([750.0, 125.0], [394.0, 125.0]);
    assert_eq!(desk.rects()[2], Rect::new(340.0, 110.0, 97.0, 30.0));
    let mut desk = Desk::main(
        "Panel (100, 100, 97, 50); Panel (511, 100, 97, 50); Panel (700, 110, 100, 30);",
    );
    desk.drag([750.0, 125.0], [357.0, 125.0]);
    assert_eq!(desk.rects()[2].x, 304.0);
}

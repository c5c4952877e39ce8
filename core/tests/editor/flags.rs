//! Locking and hiding.

use anglerfish_core::draw::Font;
use anglerfish_core::gui::Screen;
use anglerfish_core::math::vec2;

use crate::desk::Desk;

const STACK: &str =
    r#"Button (100, 100, 200, 60, "Under"); Panel (50, 50, 400, 300) { Text (10, 200, "Over"); }"#;

#[test]
fn the_pointer_passes_through_a_locked_control_and_nothing_moves_it() {
    let mut desk = Desk::main(STACK);
    let locked = STACK.replace("300)", "300 /* @locked */)");
    assert_eq!(desk.keys("tab tab ctrl+l").body(), locked);
    assert_eq!(desk.keys("right ctrl+down").body(), locked);
    assert!(desk.status().contains("locked"));
    assert_eq!(desk.click_at([70.0, 260.0]).heading(), "");
    assert_eq!(desk.drag([200.0, 130.0], [200.0, 170.0]).rects()[0].y, 140.0);
    assert_eq!(desk.keys("ctrl+z tab ctrl+l").body(), STACK);
}

#[test]
fn a_hidden_control_is_gone_from_the_canvas_and_still_there_in_a_preview_and_in_the_game() {
    let mut desk = Desk::main(STACK);
    let is_drawn = |desk: &Desk| desk.user.labels().iter().any(|label| label == "Over");
    assert!(is_drawn(&desk));
    assert!(!is_drawn(desk.keys("tab tab ctrl+h")));
    assert_eq!(desk.click_at([200.0, 130.0]).heading(), "Button “Under”");
    assert!(is_drawn(desk.keys("f5")));
    assert_eq!(Screen::from_source(desk.text()).unwrap().controls(), Desk::main(STACK).controls());
}

#[test]
fn the_badges_of_a_row_toggle_both_and_leave_the_selection() {
    let mut desk = Desk::main(STACK);
    let (tree, row) = (desk.user.control("tree").rect, desk.keys("tab").row("tree", 1));
    let [hide, lock] = [52.0, 26.0].map(|inset| vec2(tree.max().x - inset, row.y));
    desk.user.click_at(hide).click_at(lock);
    assert_eq!(desk.body(), STACK.replace("300)", "300 /* @hidden */ /* @locked */)"));
    assert_eq!(desk.heading(), "Button “Under”");
    desk.user.click_at(hide).click_at(lock);
    assert_eq!(desk.body(), STACK);
}

#[test]
fn a_flag_stays_with_its_call_through_other_edits() {
    let mut desk = Desk::open("Main () { Dot (); Dot (); } Dot () { return Panel (0, 0, 9, 9); }");
    desk.keys("tab ctrl+h pageup").set("name", "a");
    assert!(
        desk.text().starts_with(r#"Main () { Dot (); Dot (name: "a" /* @hidden */); }"#),
        "{}",
        desk.text()
    );
}

#[test]
fn the_font_has_every_sign_that_the_interface_shows() {
    let mut desk = Desk::main(STACK);
    let row = desk.keys("tab ctrl+l ctrl+h").animate("Fade in").row("tree", 1);
    let signs = desk.user.point_at(row).labels().concat();
    assert!(signs.contains('⊘') && signs.contains('◉'));
    let font = Font::built_in("sans").unwrap();
    assert_eq!(signs.chars().find(|&sign| !font.has(sign)), None);
}

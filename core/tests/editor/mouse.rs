//! Selecting, dragging, snapping and looking around.

use anglerfish_core::draw::Rect;
use anglerfish_core::input::{Button, Event, Key};
use anglerfish_core::math::vec2;
use rstest::rstest;

use crate::desk::Desk;

const TWO: &str = "Button (103, 107, 200, 60, 1); Button (503, 307, 100, 60, 2);";

fn lefts(desk: &Desk) -> Vec<f32> {
    desk.controls().iter().map(|control| control.rect.x).collect()
}

#[rstest]
#[case::to_the_grid([231.0, 351.0], "330, 460")]
#[case::to_a_neighbour([204.0, 197.0], "303, 307")]
#[case::along_one_axis([51.0, 3.0], "150, 107")]
#[case::to_the_middle_of_the_parent([440.0, 400.0], "540, 510")]
fn a_drag_snaps(#[case] by: [f32; 2], #[case] corner: &str) {
    let mut desk = Desk::main(TWO);
    desk.drag([200.0, 130.0], [200.0 + by[0], 130.0 + by[1]]);
    assert_eq!(desk.body(), TWO.replace("103, 107", corner));
}

#[test]
fn control_or_the_switch_turns_snapping_off() {
    let [mut held, mut switched] = [Desk::main(TWO), Desk::main(TWO)];
    held.user.press(Key::Ctrl);
    switched.click("snap");
    for desk in [&mut held, &mut switched] {
        desk.drag([200.0, 130.0], [404.0, 327.0]);
        assert_eq!(desk.body(), TWO.replace("103, 107", "307, 304"));
    }
}

#[rstest]
#[case([303.0, 167.0], [343.0, 207.0], "103, 107, 237, 103")]
#[case([103.0, 137.0], [62.0, 300.0], "60, 107, 243, 60")]
#[case([203.0, 107.0], [203.0, 600.0], "103, 166, 200, 1")]
fn a_handle_moves_only_its_own_edges(
    #[case] from: [f32; 2],
    #[case] to: [f32; 2],
    #[case] rect: &str,
) {
    assert_eq!(
        Desk::main(TWO).keys("tab").drag(from, to).body(),
        TWO.replace("103, 107, 200, 60", rect)
    );
}

#[rstest]
#[case(Event::KeyDown(Key::Escape))]
#[case(Event::Blur)]
fn a_drag_can_be_dropped_half_way(#[case] event: Event) {
    let mut desk = Desk::main(TWO);
    let (from, to) = (desk.at(200.0, 130.0), desk.at(300.0, 500.0));
    desk.user.point_at(from).press(Button::Left).point_at(to);
    assert_ne!(desk.body(), TWO);
    desk.user.send([event]).release(Button::Left);
    assert_eq!(desk.body(), TWO);
    assert!(!desk.user.control("undo").enabled);
}

#[test]
fn shift_and_a_band_select_several() {
    let mut desk = Desk::main(TWO);
    desk.click_at([200.0, 130.0]).user.press(Key::Shift);
    desk.click_at([550.0, 330.0]).user.release(Key::Shift);
    assert_eq!(lefts(desk.keys("right")), [104.0, 504.0]);
    assert_eq!(lefts(desk.click_at([900.0, 600.0]).keys("right")), [104.0, 504.0]);
    assert_eq!(lefts(desk.drag([900.0, 600.0], [200.0, 50.0]).keys("right")), [104.0, 505.0]);
}

#[test]
fn a_band_can_start_on_a_backdrop() {
    let mut desk = Desk::main(&format!("Panel (0, 0, 1280, 720); {TWO}"));
    assert_eq!(lefts(desk.drag([900.0, 600.0], [50.0, 50.0]).keys("right")), [0.0, 104.0, 504.0]);
}

#[test]
fn a_control_chosen_by_keys_is_dragged_from_under_its_children() {
    let mut desk = Desk::main("Panel (100, 100, 200, 200) { Button (0, 0, 200, 200, 1); }");
    assert_eq!(lefts(desk.keys("tab").drag([200.0, 200.0], [300.0, 200.0])), [200.0, 200.0]);
}

#[test]
fn a_hidden_control_shows_while_it_is_selected() {
    let mut desk = Desk::main(r#"Panel (0, 0, 400, 400, visible: false) { Text (9, 9, "Boo"); }"#);
    let is_shown = |desk: &Desk| desk.user.labels().iter().any(|label| label == "Boo");
    assert!(!is_shown(&desk));
    assert!(is_shown(desk.keys("tab")));
}

#[rstest]
#[case("Left", [0.0, 0.0, 0.0])]
#[case("Centre", [140.0, 130.0, 100.0])]
#[case("Right", [280.0, 260.0, 200.0])]
#[case("Space across", [0.0, 90.0, 200.0])]
fn several_controls_align_with_one_another(#[case] choice: &str, #[case] expected: [f32; 3]) {
    let mut desk =
        Desk::main("Panel (0, 0, 20, 9); Panel (30, 9, 40, 9); Panel (200, 50, 100, 9);");
    assert_eq!(lefts(desk.keys("ctrl+a").choose("alignment", choice)), expected);
}

#[test]
fn one_control_aligns_with_its_parent() {
    let mut desk = Desk::main("Panel (50, 50, 200, 100) { Panel (0, 0, 20, 20); }");
    desk.keys("tab tab").choose("alignment", "Bottom").choose("alignment", "Centre");
    assert_eq!(desk.body(), "Panel (50, 50, 200, 100) { Panel (90, 80, 20, 20); }");
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_another_button_pans() {
    let mut desk = Desk::main(TWO);
    let (fitted, at) = (desk.user.app().locate(Rect::CANVAS), desk.at(200.0, 130.0));
    desk.user.point_at(at).send([Event::Wheel(3.0)]);
    assert_eq!(desk.user.control("fit").text.unwrap(), "100%");
    assert!(desk.at(200.0, 130.0).distance(at) < 2.0);

    let before = desk.at(0.0, 0.0);
    desk.user.press(Button::Middle).point_at(at + vec2(40.0, 70.0)).release(Button::Middle);
    assert_eq!(desk.at(0.0, 0.0), before + vec2(40.0, 70.0));
    assert_eq!(lefts(desk.drag([200.0, 130.0], [247.0, 130.0])), [150.0, 503.0]);
    assert_eq!(desk.keys("0").user.app().locate(Rect::CANVAS), fitted);
}

#[test]
fn a_line_of_the_source_pane_selects_what_it_makes() {
    let mut desk = Desk::open("Main () {\r\nText (0, 0, 1);\r\nText (0, 0, 2);\r\n}");
    let line = desk.row("source", 2);
    desk.user.click_at(line);
    assert_eq!(lefts(desk.keys("escape right")), [0.0, 1.0]);
}

//! What a screen draws.

use anglerfish_core::draw::Color;

use crate::rig::Rig;

#[test]
fn children_are_drawn_over_their_parent_and_clipped_to_it() {
    let rig = Rig::new(
        r##"Panel (10, 10, 40, 40, fill: "#0000ff") { Panel (20, 20, 99, 99, fill: "#ff0000"); }"##,
    );
    assert_eq!(rig.pixels([(20, 20), (40, 40), (50, 40), (40, 50)]), [0xFF, 0xFF_0000, 0, 0]);
}

#[test]
fn a_unit_clip_cuts_a_control_and_its_children() {
    let rig = Rig::new(
        r##"Panel (0, 0, 100, 100, fill: "#0000ff", unitClip: [0.5, 0, 0.25, 1]) { Panel (0, 50, 100, 50, fill: "#ff0000"); }"##,
    );
    assert_eq!(rig.pixels([(49, 9), (50, 9), (74, 60), (75, 60)]), [0, 0xFF, 0xFF_0000, 0]);
}

#[test]
fn alpha_multiplies_down_the_tree_and_colour_does_not() {
    let rig = Rig::new(
        r##"Group (0, 0, 99, 99, alpha: 0.5, color: [255, 0, 0]) { Panel (0, 0, 9, 9, fill: "#ffffff", alpha: 0.4); }
            Panel (20, 0, 9, 9, fill: "#ffffff", color: [0, 128, 255]);"##,
    );
    assert_eq!(rig.pixels([(4, 4), (24, 4)]), [0x33_3333, 0x00_80FF]);
}

#[test]
fn colour_tints_text_too() {
    let rig = Rig::new(
        r#"Text (0, 0, "a", color: [255, 0, 0]); Button (0, 50, 99, 40, "b", color: [0, 255, 0]);"#,
    );
    let colors: Vec<_> = rig.drawn().labels().map(|label| label.text.color).collect();
    assert_eq!(colors[0], Color::rgb(255, 0, 0));
    assert!(matches!(colors[1], Color { r: 0, g: 200.., b: 0, .. }));
}

#[test]
fn a_hidden_control_hides_what_it_holds() {
    let mut rig =
        Rig::new(r#"Panel (0, 0, 99, 99, name: "p", visible: false) { Text (0, 0, "a"); }"#);
    assert!(rig.drawn().is_empty());
    assert_eq!(rig.exec("p.visible = true;").labels(), ["a"]);
}

#[test]
fn a_meter_is_filled_as_far_as_its_value() {
    let rig = Rig::new(r##"Meter (0, 0, 204, 20, 25, max: 100, fill: "#00ff00");"##);
    assert_eq!(rig.pixels([(48, 10), (54, 10)]).map(|pixel| pixel == 0xFF00), [true, false]);
}

#[test]
fn a_button_answers_the_pointer_and_the_focus_and_then_rests() {
    let mut rig = Rig::new(r#"Button (0, 0, 200, 40, "");"#);
    let mut looks = Vec::new();
    for step in ["move 500 500", "move 9 9", "press", "release | move 500 500"] {
        let look = rig.user(step).idle(30).pixels([(100, 20)]);
        assert!(rig.is_still() && !looks.contains(&look), "{step}");
        looks.push(look);
    }
    assert!(!rig.user("move 9 9").is_still());
    assert!(rig.wait(500).is_still(), "time that passes without ticks settles it too");
}

#[test]
fn a_tooltip_shows_after_half_a_second_and_stays_on_the_canvas() {
    let mut rig = Rig::new(r#"Panel (1200, 680, 80, 40, tooltip: "A long explanation");"#);
    assert!(rig.user("move 1270 710").idle(25).labels().is_empty() && !rig.is_still());
    let list = rig.idle(10).drawn();
    let tip = list.labels().next().unwrap().text;
    assert!(
        tip.string == "A long explanation"
            && tip.rect.max().x <= 1280.0
            && tip.rect.max().y <= 720.0
    );
    assert!(rig.user("move 0 0").labels().is_empty());
}

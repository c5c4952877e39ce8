//! Sliders at their ends, drags that are cut short, and clicks on turned pictures.

use anglerfish_core::assets::Bundle;
use rstest::rstest;

use crate::rig::{Rig, png};

#[rstest]
#[case::end("0", "max: 100, step: 30", "tap end", 100.0)]
#[case::dragged_to_the_end(
    "0",
    "max: 100, step: 30",
    "move 11 15 | press | move 211 15 | release",
    100.0
)]
#[case::back_from_the_end("100", "max: 100, step: 30", "tap left", 90.0)]
#[case::on_to_the_end("90", "max: 100, step: 30", "tap right", 100.0)]
#[case::up_from_between_steps("50", "max: 100, step: 30", "tap right", 60.0)]
#[case::reversed_end("100", "min: 100, max: 0, step: 30", "tap end", 0.0)]
#[case::back_from_a_reversed_end("0", "min: 100, max: 0, step: 30", "tap left", 10.0)]
#[case::a_click_on_the_knob("50", "max: 100", "move 118 15 | click", 50.0)]
#[case::a_drag_of_the_knob("50", "max: 100", "move 118 15 | press | move 138 15", 60.0)]
#[case::a_click_on_the_track("50", "max: 100", "move 151 15 | click", 70.0)]
fn a_slider_goes_to(
    #[case] value: &str,
    #[case] range: &str,
    #[case] steps: &str,
    #[case] expected: f64,
) {
    let mut rig =
        Rig::new(&format!(r#"Slider (0, 0, 222, 30, {value}, name: "s", {range}, focus: true);"#));
    assert_eq!(rig.user(steps).info("s").value, Some(expected));
}

#[rstest]
fn a_drag_ends_when_its_control_cannot_be_used(
    #[values(
        "Panel (300, 0, 99, 99, modal: true, name: \"d\");",
        "g.visible = false;",
        "g.enabled = false;"
    )]
    cut: &str,
    #[values("", "g.visible = true; g.enabled = true; if (exists (\"d\")) { d.remove (); }")] undo: &str,
) {
    let mut rig = Rig::new(
        r#"Group (0, 0, 300, 99, name: "g") { Slider (0, 0, 222, 30, name: "s", max: 100, onMouseUp: Stopped, onClick: Click); }"#,
    );
    rig.user("move 11 15 | press").exec(cut).idle(1).exec(undo).user("move 211 15 | release");
    assert_eq!((rig.info("s").value, rig.log().as_str()), (Some(0.0), "stopped s"));
}

#[rstest]
#[case(90, "200 120", true)]
#[case(90, "120 200", false)]
#[case(45, "250 250", true)]
#[case(45, "250 150", false)]
#[case(-45, "250 150", true)]
fn a_turned_picture_is_clicked_where_it_shows(
    #[case] degrees: i32,
    #[case] at: &str,
    #[case] is_hit: bool,
) {
    let body =
        format!(r#"Bitmap (100, 190, 200, 20, "a.png", rotation: {degrees}, onClick: Click);"#);
    let mut rig = Rig::among(Bundle::new().with("a.png", png(1, &[0xFF])), &body, "");
    assert_eq!(!rig.user(&format!("move {at} | click")).log().is_empty(), is_hit);
}

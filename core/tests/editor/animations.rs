//! Animations without typing: adding them, their eases, their bars on the timeline, and their key points.

use anglerfish_core::math::{Vec2, vec2};
use rstest::rstest;

use crate::desk::Desk;

const PANEL: &str = "Panel (100, 100, 200, 100)";

fn animated(methods: &str) -> Desk {
    let mut desk = Desk::main(&format!("{PANEL}{methods};"));
    desk.keys("tab").page(1).click("tracksTab");
    desk
}

fn methods(desk: &Desk) -> &str {
    desk.body().strip_prefix(PANEL).unwrap().strip_suffix(';').unwrap()
}

/// Where a time is in a row of a timeline that spans one second.
fn on_track(desk: &Desk, row: usize, millis: f32) -> Vec2 {
    let rect = desk.user.control("tracks").rect;
    vec2(rect.x + 224.0 + (rect.w - 248.0) * millis / 1000.0, desk.row("tracks", row).y)
}

#[test]
fn every_animation_on_offer_runs_and_can_be_removed_without_a_trace() {
    let mut desk = animated("");
    for label in desk.click("animations").menu() {
        desk.keys("escape").keys("ctrl+a").animate(&label);
        assert!(
            desk.status().is_empty() && methods(&desk).contains(".animate"),
            "{label}: {}",
            desk.status()
        );
        assert_eq!(desk.user.control("tracks").items.unwrap().len(), 1);
        assert_eq!(methods(desk.click("removeTrack")), "", "{label}");
    }
}

#[test]
fn a_slide_starts_off_the_screen_and_goes_with_its_control_when_that_is_moved() {
    let mut desk = animated("");
    assert_eq!(
        methods(desk.animate("Slide in from the left")),
        r#".animateFrom (-300, 0, 0, 400, "out cubic")"#
    );
    assert_eq!(desk.rects()[0].x, 100.0, "the canvas shows it once it has arrived");
    assert_eq!(desk.fill("track.duration", "600+100").keys("shift+right").rects()[0].x, 110.0);
    let start = on_track(&desk, 3, 0.0);
    desk.user.click_at(start);
    assert_eq!(desk.rects()[0].x, -190.0);
}

#[test]
fn several_controls_come_in_one_after_another() {
    let mut desk = Desk::main("Text (0, 0, 1); Text (0, 0, 2, alpha: 0.5).setBold (true) { }");
    let expected = "Text (0, 0, 1).setAlpha (0).animateAlpha (1, 0, 300); \
        Text (0, 0, 2, alpha: 0.5).setBold (true).setAlpha (0).animateAlpha (0.5, 60, 300) { }";
    assert_eq!(desk.keys("ctrl+a").animate("Fade in").body(), expected);
}

#[test]
fn an_ease_is_chosen_by_its_curve_and_its_direction_or_typed() {
    let mut desk = animated(".animateAlpha (0, 0, 300)");
    assert_eq!(methods(desk.click("curve_bounce")), r#".animateAlpha (0, 0, 300, "in bounce")"#);
    assert_eq!(methods(desk.click("direction")), r#".animateAlpha (0, 0, 300, "out bounce")"#);
    assert_eq!(methods(desk.click("curve_back")), r#".animateAlpha (0, 0, 300, "out back")"#);
    assert_eq!(
        methods(desk.click("picker_track.ease").keys("up enter")),
        r#".animateAlpha (0, 0, 300, "in back")"#
    );
    assert!(methods(desk.fill("track.ease", "out back 3")).contains("out back 3"));
    assert!(methods(desk.fill("track.ease", "sideways")).contains("out back 3"));
}

#[rstest]
#[case::whole(350.0, 450.0, "300, 300")]
#[case::its_start(202.0, 102.0, "100, 400")]
#[case::its_end(498.0, 698.0, "200, 500")]
#[case::not_before_the_start(350.0, 0.0, "0, 300")]
fn a_bar_is_dragged_to_set_a_delay_or_a_duration(
    #[case] from: f32,
    #[case] to: f32,
    #[case] times: &str,
) {
    let mut desk = animated(".animateFrom (9, 9, 0, 100).animateAlpha (0, 200, 300)");
    let (from, to) = (on_track(&desk, 1, from), on_track(&desk, 1, to));
    desk.user.drag(from, to);
    assert_eq!(methods(&desk), format!(".animateFrom (9, 9, 0, 100).animateAlpha (0, {times})"));
    assert_eq!(desk.user.control("ownTracks").selected, Some(1));
    assert!(methods(desk.keys("ctrl+z")).ends_with("200, 300)"));
}

#[test]
fn the_timeline_has_the_tracks_of_timers_and_of_included_functions_too() {
    let parts =
        "Ms (t) { return t; } Arrive (c, delay) { c.animateFrom (9, 0, Ms (delay), Ms (200)); }";
    let source = r#"Include ("parts.gui"); Main () { Arrive (Text (0, 0, "a", name: "a"), 100); After (400, Go); }
        Go () { a.animateAlpha (0, 0, 100); }"#;
    let mut desk = Desk::with_parts(source, parts);
    assert_eq!(
        desk.click("tracksTab").user.control("tracks").items.unwrap(),
        ["Text a: slide", "Text a: fade"]
    );
    let [from, to, fading] =
        [(0, 200.0), (0, 250.0), (2, 450.0)].map(|(row, millis)| on_track(&desk, row, millis));
    desk.user.drag(from, to).click_at(fading);
    assert_eq!(
        (desk.text(), desk.controls()[0].alpha),
        (&*source.replace("), 100)", "), 150)"), 0.5)
    );
    assert!(desk.page(1).fill("track.duration", "5").text().contains("150"));
    desk.click("removeTrack");
    assert!(desk.status().contains("parts.gui"), "{}", desk.status());
}

#[test]
fn key_points_are_added_from_the_middle_of_a_stretch_and_removed_with_their_times() {
    let path = |points, times| {
        format!(".animateCenterKeyPointList (KeyPoints ([{points}], [{times}]), 0)")
    };
    let mut desk = animated(&path("[200, 150], [600, 150]", "0, 1"));
    desk.drag([400.0, 150.0], [400.0, 400.0]);
    assert_eq!(methods(&desk), path("[200, 150], [400, 400], [600, 150]", "0, 0.5, 1"));
    desk.click_at([500.0, 275.0]);
    assert_eq!(
        methods(&desk),
        path("[200, 150], [400, 400], [500, 275], [600, 150]", "0, 0.5, 0.75, 1")
    );
    desk.click_at([400.0, 400.0]).keys("delete");
    let last = desk.at(600.0, 150.0);
    assert_eq!(
        methods(desk.right_click(last).pick("Remove key point")),
        path("[200, 150], [500, 275]", "0, 0.75")
    );
    assert_eq!(desk.click_at([500.0, 275.0]).keys("delete").status(), "A path needs two points");
}

#[test]
fn a_path_that_had_no_duration_is_given_one_before_its_ease() {
    let mut desk =
        animated(r#".animateCenterKeyPointList (KeyPoints ([[0, 0], [9, 9]]), 0, "in sine")"#);
    assert_eq!(desk.user.control("property_track.duration").text.as_deref(), Some("1000"));
    assert!(methods(desk.fill("track.duration", "250")).ends_with(r#"0, 250, "in sine")"#));
}

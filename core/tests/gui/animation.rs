//! Animating controls.

use anglerfish_core::animation::Ease;
use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;

use crate::config;
use crate::rig::{Rig, assert_refused};

const PANEL: &str = r#"Panel (100, 100, 40, 20, name: "p", onAnimationStarted: Started, onAnimationStopped: Stopped);"#;

fn panel(statements: &str) -> Rig {
    Rig::new(&format!("{PANEL} {statements}"))
}

#[rstest]
#[case("animateCenter (220, 10", "[p.x, p.y, p.w]", ["[100, 100, 40]", "[125, 75, 40]", "[200, 0, 40]"])]
#[case("animateExtent (80, 100", "[p.x, p.w, p.h]", ["[100, 40, 20]", "[95, 50, 40]", "[80, 80, 100]"])]
#[case("animateBounds (0, 20, 80, 0", "[p.x, p.y, p.w, p.h]", ["[100, 100, 40, 20]", "[75, 80, 50, 15]", "[0, 20, 80, 0]"])]
#[case("animateAlpha (0", "p.getAlpha ()", ["1", "0.75", "0"])]
#[case("animateColor (55, 255, 155", "p.getColor ()", ["[255, 255, 255]", "[205, 255, 230]", "[55, 255, 155]"])]
#[case("animateUnitClipping (1, 0, 0, 1", "p.unitClip", ["[0, 0, 1, 1]", "[0.25, 0, 0.75, 1]", "[1, 0, 0, 1]"])]
fn each_method_waits_out_its_delay_moves_and_ends_exactly(
    #[case] call: &str,
    #[case] read: &str,
    #[case] expected: [&str; 3],
) {
    let mut rig = panel(&format!("p.{call}, 200, 400);"));
    assert_eq!([rig.log(), rig.eval("p.isAnimating ()")], ["started p", "true"]);
    assert_eq!([200, 100, 300].map(|time| rig.wait(time).eval(read)), expected);
    assert_eq!([rig.log(), rig.eval("p.isAnimating ()")], ["stopped p", "false"]);
    assert!(rig.is_still());
}

#[test]
fn every_ease_goes_from_exactly_0_along_its_curve_to_exactly_minus_369() {
    for text in (0..33).map(|index| format!("{} {}", index / 11, index % 11)) {
        let mut rig =
            panel(&format!(r#"p.x = 0; p.animateBounds (-369, 0, 1, 1, 0, 1000, "{text}");"#));
        let [start, middle, end] = [0, 300, 700].map(|time| rig.wait(time).rect("p")[0]);
        let expected = -369.0 * text.parse::<Ease>().unwrap().apply(0.3);
        assert!((start, end) == (0.0, -369.0) && (middle - expected).abs() < 1e-3, "{text}");
    }
}

#[test]
fn alpha_and_colour_stay_in_range_through_an_overshoot() {
    let mut rig = panel(
        r#"p.animateAlpha (-3, 0, 99, "out elastic").animateColor (999, 0, 0, 0, 99, "0 9");"#,
    );
    for _ in 0..99 {
        let info = rig.wait(1).info("p");
        assert!(
            (0.0..=1.0).contains(&info.alpha)
                && info.color.iter().all(|c| (0.0..=255.0).contains(c))
        );
    }
    assert_eq!(rig.eval("[p.alpha, p.color]"), "[0, [255, 0, 0]]");
}

#[test]
fn resizing_again_and_again_never_moves_the_centre() {
    let mut rig = panel("p.setCenter (100.1, 33.3);");
    for round in 0..200 {
        rig.exec(&format!("p.animateExtent ({round} * 7.31, 1001 / ({round} + 1), 0, 50);"))
            .wait(17);
    }
    assert_eq!(rig.eval("p.getCenter ()"), "[100.1, 33.3]");
}

const CENTER: &str = "p.animateCenter (220, 110, 0, 100);";
const EXTENT: &str = "p.animateExtent (80, 20, 0, 100);";
const BOUNDS: &str = "p.animateBounds (0, 100, 20, 20, 0, 100);";
const PATH: &str = "p.animateCenterKeyPointList (KeyPoints ([[120, 110], [320, 110]]), 0, 100);";

/// The second statement runs halfway through the first.
#[rstest]
#[case::centre_with_extent(CENTER, EXTENT, "[220, 80]")]
#[case::extent_with_path(EXTENT, PATH, "[320, 80]")]
#[case::bounds_cancels_centre(CENTER, "p.animateBounds (0, 100, 20, 20, 0, 1);", "[10, 20]")]
#[case::bounds_cancels_extent(EXTENT, "p.animateBounds (0, 100, 20, 20, 0, 1);", "[10, 20]")]
#[case::centre_cancels_bounds(BOUNDS, CENTER, "[220, 30]")]
#[case::extent_cancels_bounds(BOUNDS, EXTENT, "[65, 80]")]
#[case::centre_replaces_path(PATH, "p.animateCenter (5, 5, 0, 1);", "[5, 40]")]
#[case::setter_replaces_path(PATH, "p.setCenter (5, 5);", "[5, 40]")]
#[case::setter_replaces_centre(CENTER, "p.x = 0;", "[20, 40]")]
#[case::setter_replaces_extent(EXTENT, "p.w = 10;", "[95, 10]")]
#[case::setter_leaves_extent(EXTENT, "p.setCenter (5, 5);", "[5, 80]")]
#[case::cancel_stops_where_it_is(CENTER, "p.cancelAllAnimations ();", "[170, 40]")]
fn movements_combine_or_cancel(
    #[case] first: &str,
    #[case] second: &str,
    #[case] center_and_width: &str,
) {
    let mut rig = panel(first);
    assert_eq!(
        rig.wait(50).exec(second).wait(999).eval("[p.getCenter ()[0], p.w]"),
        center_and_width
    );
    assert_eq!(rig.log(), "started p, stopped p");
}

#[test]
fn a_setter_stops_only_its_own_property() {
    let all = "p.animateAlpha (0, 0, 99).animateColor (0, 0, 0, 0, 99).animateUnitClipping (0, 0, 0, 0, 0, 99);";
    let end = |setter| {
        panel(all).wait(9).exec(setter).wait(99).eval("[p.alpha, p.color[0], p.unitClip[2]]")
    };
    assert_eq!(end("p.setAlpha (0.5)"), "[0.5, 0, 0]");
    assert_eq!(end("p.setColor (7, 7, 7)"), "[0, 7, 0]");
    assert_eq!(end("p.setUnitClip (0, 0, 0.5, 1)"), "[0, 0, 0.5]");
}

#[test]
fn a_new_animation_starts_from_the_value_at_its_call() {
    let mut rig = panel("p.animateAlpha (0, 0, 100);");
    rig.wait(50).exec("p.animateAlpha (1, 100, 100);");
    assert_eq!([100, 50].map(|time| rig.wait(time).info("p").alpha), [0.5, 0.75]);
}

#[test]
fn the_handlers_run_once_for_each_change_between_idle_and_animating() {
    let mut rig = panel("p.animateAlpha (0, 0, 100).animateColor (0, 0, 0, 200, 100);");
    assert_eq!(rig.wait(299).log(), "started p");
    assert_eq!(rig.wait(1).log(), "stopped p");
    assert_eq!(rig.exec("p.cancelAllAnimations (); p.setAlpha (1);").wait(999).log(), "");
    assert_eq!(
        rig.exec("p.animateAlpha (0, 0, 99); p.setAlpha (1);").log(),
        "started p, stopped p"
    );
}

#[test]
fn zero_duration_reaches_the_target_at_once_and_completes_once() {
    let mut rig =
        panel(r#"p.animateAlpha (0.25, 0, 0); Action ("now", p.alpha, p.isAnimating ());"#);
    assert_eq!(rig.wait(99).log(), "now 0.25 false, started p, stopped p");
    rig.exec("p.animateAlpha (1, 10, 0);");
    assert_eq!([9, 1].map(|time| rig.wait(time).info("p").alpha), [0.25, 1.0]);
}

#[test]
fn a_loop_of_no_length_is_refused() {
    let mut rig =
        Rig::with(r#"Panel (0, 0, 1, 1, name: "p");"#, "Again (c) { c.animateAlpha (0, 0, 0); }");
    let errors = rig.run("p.onAnimationStopped = Again; Again (p);").unwrap_err();
    assert!(errors.to_string().contains("handlers set one another off"), "{errors}");
}

#[test]
fn a_hidden_control_keeps_animating() {
    assert_eq!(
        panel("p.visible = false; p.animateAlpha (0, 0, 100);").wait(50).info("p").alpha,
        0.5
    );
}

#[test]
fn three_chained_segments_advanced_at_once_give_the_value_and_events_of_single_steps() {
    let next = r#"Next (c) { Action ("at", c.x); c.animateBounds (c.x + 10, 0, 1, 1, 0, 10); }"#;
    let run = |steps: &[u64]| {
        let mut rig =
            Rig::with("Next (Panel (0, 0, 1, 1, name: \"p\", onAnimationStopped: Next));", next);
        for &step in steps {
            rig.wait(step);
        }
        (rig.rect("p")[0], rig.log())
    };
    assert_eq!(run(&[25]), (25.0, "at 0, at 10, at 20".into()));
    assert_eq!(run(&[1; 25]), run(&[25]));
}

#[test]
fn a_handler_that_cancels_and_starts_disturbs_no_other_completion() {
    let mut rig = Rig::with(
        r#"Panel (0, 0, 1, 1, name: "a", onAnimationStopped: Switch).animateAlpha (0, 0, 10);
           Panel (0, 0, 1, 1, name: "b", onAnimationStopped: Stopped).animateAlpha (0, 0, 10);
           Panel (0, 0, 1, 1, name: "c");"#,
        "Switch () { Stopped (a); a.cancelAllAnimations (); c.animateAlpha (0, 0, 100); }",
    );
    assert_eq!(rig.wait(35).log(), "stopped a, stopped b");
    assert_eq!(rig.info("c").alpha, 0.75);
}

#[test]
fn timers_run_at_their_exact_times_in_the_order_they_were_set() {
    let mut rig = Rig::with(
        &format!(
            r#"{PANEL} p.animateAlpha (0, 0, 100); After (50, Say, "b"); After (25, Say, "a"); After (50, Say, "c");"#
        ),
        "Say (word) { Action (word, p.alpha); }",
    );
    assert_eq!(rig.wait(60).log(), "started p, a 0.75, b 0.5, c 0.5");
}

#[test]
fn sixty_ticks_are_exactly_a_second() {
    let mut rig = panel("p.animateAlpha (0, 0, 2000);");
    assert_eq!(rig.idle(60).info("p").alpha, 0.5);
}

#[rstest]
#[case("0, -1, 9", "a time cannot be negative")]
#[case(r#"0, 0, 9, "out " + "wobble""#, "bad ease \"out wobble\"")]
fn bad_timing_is_an_error(#[case] arguments: &str, #[case] words: &str) {
    assert_refused(&format!("Panel (0, 0, 1, 1).animateAlpha ({arguments});"), words);
}

fn calls() -> impl Strategy<Value = String> {
    let method = select(&[
        "animateCenter (500, -30",
        "animateExtent (7, 300",
        "animateBounds (1, 2, 333, 44",
        "animateAlpha (0.1",
        "animateColor (9, 99, 199",
        "animateUnitClipping (0.3, 0, 0.1, 1",
        "animateCenterKeyPointList (KeyPoints ([[0, 0], [90, 10], [5, 70]])",
    ]);
    (select(&["outer", "inner"]), method, 0..60, 1..200, 0..3, 0..11).prop_map(
        |(control, method, delay, duration, direction, curve)| {
            format!(r#"{control}.{method}, {delay}, {duration}, "{direction} {curve}");"#)
        },
    )
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn one_big_time_step_equals_many_small_ones(
        first in prop::collection::vec(calls(), 1..5),
        [chained, timed] in [calls(), calls()],
        steps in prop::collection::vec(0..40_u64, 1..40),
    ) {
        let body = format!(
            r#"Panel (10, 10, 200, 200, name: "outer", onAnimationStopped: Chain) {{
                Bitmap (5, 5, 50, 50, "", name: "inner", horizSizing: "relative", vertSizing: "height",
                    deltaRotation: 77, onAnimationStarted: Started);
            }} After (130, Timed); {}"#,
            first.concat()
        );
        let functions = format!(r#"Chain () {{ Action ("chain", inner.x); {chained} }} Timed () {{ {timed} }}"#);
        let (mut big, mut small) = (Rig::with(&body, &functions), Rig::with(&body, &functions));
        big.wait(steps.iter().sum());
        for step in steps {
            small.wait(step);
        }
        prop_assert_eq!((big.controls(), big.log()), (small.controls(), small.log()));
        prop_assert_eq!(big.state_hash(), small.state_hash());
    }
}

#[rstest]
#[case::alone(r#"Panel (100, 0, 40, 20, name: "q").animateFrom (-80, 40, 100, 400);"#)]
#[case::in_a_box(
    r#"Row (100, 0, 0, 0) { Panel (0, 0, 40, 20, name: "q").animateFrom (-80, 40, 100, 400); }"#
)]
#[case::before_it_has_a_size(
    r#"Row (100, 0, 0, 0, name: "q").animateFrom (-80, 40, 100, 400) { Panel (0, 0, 40, 20); }"#
)]
#[case::moved_on_its_way(
    r#"Panel (0, 0, 40, 20, name: "q").animateFrom (-80, 40, 100, 400); q.x = 100;"#
)]
fn a_slide_starts_that_far_from_its_place_and_ends_there(#[case] statements: &str) {
    let mut rig = Rig::new(statements);
    let rects = [100, 100, 300].map(|millis| rig.wait(millis).rect("q"));
    assert_eq!(
        rects,
        [[20.0, 40.0, 40.0, 20.0], [40.0, 30.0, 40.0, 20.0], [100.0, 0.0, 40.0, 20.0]]
    );
    assert!(!rig.info("q").animating);
}

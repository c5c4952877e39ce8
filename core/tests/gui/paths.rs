//! Moving a control along key points.

use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;

use crate::config;
use crate::rig::{Rig, assert_refused};

/// A point that goes right to 100 and then down to 100.
fn corner(options: &str, timing: &str) -> Rig {
    Rig::new(&format!(
        r#"let path = KeyPoints (values: [[0, 0], [100, 0], [100, 100]] {options});
           Panel (7, 7, 0, 0, name: "p").animateCenterKeyPointList (path, {timing});"#
    ))
}

#[rstest]
#[case::one_second("", "0", 1000)]
#[case::the_last_time(", times: [0, 1, 3]", "0", 3000)]
#[case::the_path_s(", times: [0, 1, 3], duration: 1.5", "0", 1500)]
#[case::the_call_s(", times: [0, 1, 3], duration: 1.5", "0, 600", 600)]
#[case::after_a_delay("", "250", 1250)]
fn the_duration_is_the_first_that_is_given(
    #[case] options: &str,
    #[case] timing: &str,
    #[case] end: u64,
) {
    let mut rig = corner(options, timing);
    assert!(rig.wait(end - 1).info("p").animating);
    assert!(!rig.wait(1).info("p").animating);
    assert_eq!(rig.rect("p")[..2], [100.0, 100.0]);
}

#[rstest]
#[case::evenly_spaced("", "0", 750, [100.0, 50.0])]
#[case::timed(", times: [0, 1, 4]", "0", 2500, [100.0, 50.0])]
#[case::times_rescaled(", times: [0, 1, 4]", "0, 400", 50, [50.0, 0.0])]
#[case::the_path_s_ease(r#", ease: "in quadratic""#, "0", 500, [50.0, 0.0])]
#[case::the_call_s_ease(r#", ease: "in quadratic""#, r#"0, 1000, "2 1""#, 500, [100.0, 50.0])]
#[case::an_ease_with_no_duration(", duration: 2", r#"0, "2 1""#, 1000, [100.0, 50.0])]
#[case::clamped_before_the_start(r#", ease: "in back""#, "0", 300, [0.0, 0.0])]
#[case::clamped_past_the_end(r#", ease: "out back""#, "0", 700, [100.0, 100.0])]
#[case::waiting("", "100", 99, [7.0, 7.0])]
fn the_ease_warps_the_clock_over_straight_segments(
    #[case] options: &str,
    #[case] timing: &str,
    #[case] time: u64,
    #[case] place: [f32; 2],
) {
    assert_eq!(corner(options, timing).wait(time).rect("p")[..2], place);
}

#[rstest]
#[case("values: [[0, 0]]", "at least two points")]
#[case("values: [[0, 0], [1, 1], [2, 2]], times: [0, 2, 1]", "go backwards")]
#[case("values: [[0, 0], [1, 1]], times: [0, 0]", "must not end at 0")]
#[case("values: [[0, 0], [1, 1]], times: [0, 1, 2]", "one time for each value")]
#[case("values: [[0, 0], [1, 1, 1]]", "expected 2 numbers, found 3")]
#[case("values: [[0, 0], [1, 1]], duration: -1", "cannot be negative")]
fn a_bad_path_is_an_error(#[case] arguments: &str, #[case] words: &str) {
    assert_refused(&format!("KeyPoints ({arguments});"), words);
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_two_point_path_equals_animate_center_under_any_ease_that_stays_within_0_to_1(
        [x, y, to_x, to_y] in [-999..999, -999..999, -999..999, -999..999],
        (direction, curve) in (0..3, select(&[0, 1, 2, 3, 4, 5, 6, 7, 10])),
        (delay, duration, time) in (0..99, 0..999, 0..1100_u64),
    ) {
        let timing = format!(r#"{delay}, {duration}, "{direction} {curve}""#);
        let mut rig = Rig::new(&format!(
            r#"let path = KeyPoints (values: [[{x}, {y}], [{to_x}, {to_y}]]);
               Panel (0, 0, 9, 9, name: "a").setCenter ({x}, {y}).animateCenter ({to_x}, {to_y}, {timing});
               Panel (0, 0, 9, 9, name: "b").setCenter ({x}, {y}).animateCenterKeyPointList (path, {timing});"#
        ));
        rig.wait(time);
        prop_assert_eq!((rig.rect("a"), rig.info("a").animating), (rig.rect("b"), rig.info("b").animating));
    }
}

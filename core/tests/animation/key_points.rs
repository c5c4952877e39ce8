use anglerfish_core::animation::{KeyPoints, KeyPointsError, Motion};
use anglerfish_core::glam::vec3;
use anglerfish_core::time::Millis;
use rstest::rstest;

use crate::ease;

#[test]
fn points_without_times_share_one_second_and_keep_their_axes_apart() {
    let points = [vec3(0.0, 0.0, 0.0), vec3(2.0, 4.0, 8.0), vec3(0.0, 0.0, 0.0)];
    let path = KeyPoints::new(&points).unwrap();
    assert_eq!((path.end(), path.at(Millis(250))), (Millis(1000), vec3(1.0, 2.0, 4.0)));
}

#[test]
fn the_ease_warps_the_clock_and_not_the_key_times() {
    let path = KeyPoints::timed(&[0.0_f32, 10.0, 40.0], &[0.0, 1.0, 4.0]).unwrap();
    assert_eq!(path.ease(ease("in quad")).at(Millis(2000)), 10.0);
}

#[rstest]
fn an_overshoot_never_leaves_the_path(#[values("in back", "out elastic")] text: &str) {
    let path = KeyPoints::new(&[0.0_f32, 1.0]).unwrap().ease(ease(text));
    assert!((0..1000).all(|time| (0.0..=1.0).contains(&path.at(Millis(time)))));
}

#[test]
fn a_late_first_point_waits_and_equal_times_jump() {
    let path = KeyPoints::timed(&[1.0_f32, 3.0, 7.0, 9.0], &[1.0, 2.0, 2.0, 4.0]).unwrap();
    let path = path.delay(Millis(100));
    let values = [0, 1100, 1600, 2100, 4100].map(|time| path.at(Millis(time)));
    assert_eq!(values, [1.0, 1.0, 2.0, 7.0, 9.0]);
}

#[rstest]
#[case(1, &[1.0], KeyPointsError::TooFew(1))]
#[case(3, &[0.0, 1.0], KeyPointsError::CountMismatch { values: 3, times: 2 })]
#[case(3, &[0.0, 2.0, 1.0], KeyPointsError::Backwards(2.0, 1.0))]
#[case(2, &[-1.0, 1.0], KeyPointsError::Backwards(0.0, -1.0))]
#[case(2, &[0.0, f32::INFINITY], KeyPointsError::NotFinite(f32::INFINITY))]
#[case(2, &[0.0, 0.0], KeyPointsError::EndsAtZero)]
fn a_bad_path_is_refused(#[case] count: usize, #[case] times: &[f32], #[case] why: KeyPointsError) {
    assert_eq!(KeyPoints::timed(&vec![0.0_f32; count], times), Err(why));
}

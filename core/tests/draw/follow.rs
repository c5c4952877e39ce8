use anglerfish_core::draw::{Camera, FollowCamera, Rect};
use anglerfish_core::math::vec2;
use anglerfish_core::sim::StateHash;
use rstest::rstest;

fn on(x: f32, zoom: f32) -> Camera {
    Camera { center: vec2(x, 0.0), zoom }
}

fn after(mut camera: FollowCamera, targets: &[Camera]) -> FollowCamera {
    for target in targets {
        camera.follow(*target);
    }
    camera
}

#[test]
fn it_starts_on_its_first_target() {
    assert_eq!(FollowCamera::new().at(0.5), Camera::default());
    assert_eq!(after(FollowCamera::new(), &[on(700.0, 2.0)]).at(0.0), on(700.0, 2.0));
}

#[rstest]
#[case::half(30.0, 50.0)]
#[case::fixed(f32::INFINITY, 100.0)]
#[case::negative(-5.0, 0.0)]
#[case::not_a_number(f32::NAN, 0.0)]
fn each_tick_closes_a_share_of_the_gap(#[case] rate: f32, #[case] x: f32) {
    let camera = FollowCamera::new().pan_rate(rate).zoom_rate(15.0);
    let camera = after(camera, &[on(0.0, 1.0), on(100.0, 5.0)]);
    let frames = [0.0, 0.5, 1.0].map(|blend| camera.at(blend));
    assert_eq!(frames, [on(0.0, 1.0), on(x / 2.0, 1.5), on(x, 2.0)]);
}

#[test]
fn it_cuts_to_a_target_that_is_over_a_canvas_away() {
    let start_of_tick = |x| after(FollowCamera::new(), &[on(0.0, 2.0), on(x, 2.0)]).at(0.0);
    assert_eq!([639.0, 641.0].map(start_of_tick), [on(0.0, 2.0), on(641.0, 2.0)]);
}

#[rstest]
#[case::top_left(-9000.0, Rect::new(100.0, -30.0, 640.0, 360.0))]
#[case::bottom_right(9000.0, Rect::new(1460.0, -30.0, 640.0, 360.0))]
fn it_stays_inside_a_wide_level_and_centres_a_low_one(#[case] at: f32, #[case] view: Rect) {
    let camera = FollowCamera::new().within(Rect::new(100.0, 100.0, 2000.0, 100.0));
    let target = Camera { center: vec2(at, at), zoom: 2.0 };
    assert_eq!(after(camera, &[target]).at(1.0).view(), view);
}

#[test]
fn the_hash_is_pinned() {
    let camera = FollowCamera::new().within(Rect::new(-900.0, -900.0, 4000.0, 4000.0));
    let camera = after(camera.zoom_rate(1.0), &[on(0.0, 1.0), on(100.0, 2.0)]);
    assert_eq!(StateHash::of(&camera).to_string(), "b1c99d93778b6410");
}

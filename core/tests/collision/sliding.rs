//! Move and slide.

use std::f32::consts::FRAC_PI_4;

use anglerfish_core::collision::{ALL_LAYERS, Collider, Shape, Space};
use anglerfish_core::math::{Rng, Vec2, pow, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{block, cases, outline, place, point, scene, shape};

fn square(half: f32) -> Shape {
    Shape::rect(Vec2::splat(half))
}

#[rstest]
fn a_shape_pressed_on_flush_tiles_keeps_its_speed(
    #[values(Shape::circle(2.0), square(2.0))] shape: Shape,
    #[values(vec2(1.0, 1.0), vec2(0.37, 5.0), vec2(-2.0, 0.1), vec2(1.0, 0.0))] motion: Vec2,
    #[values(Vec2::ZERO, vec2(8000.0, -3000.0))] origin: Vec2,
    #[values(false, true)] backwards: bool,
) {
    let tile = |n: u8| {
        let n = f32::from(if backwards { 9 - n } else { n });
        Collider::new(square(8.0), origin + vec2(n * 16.0 + 8.0, 8.0))
    };
    let floor: Space = (0..10).map(tile).collect();
    let mut at = origin + vec2(if motion.x > 0.0 { 4.0 } else { 156.0 }, -2.0);
    for _ in 0..(150.0 / motion.x.abs()) as u32 {
        let slide = floor.slide(shape, at, motion, ALL_LAYERS);
        assert!((slide.position.x - at.x - motion.x).abs() < 0.002, "{at} to {slide:?}");
        assert!((slide.position.y - origin.y + 2.0).abs() < 0.01, "{at} to {slide:?}");
        assert_eq!(slide.normal, (motion.y > 0.0).then_some(-Vec2::Y), "at {at}");
        at = slide.position;
    }
}

#[test]
fn a_box_that_lands_exactly_on_a_seam_goes_on() {
    let floor = Space::from_iter([block(16.0, 0.0, 32.0, 16.0), block(0.0, 0.0, 16.0, 16.0)]);
    let slide = floor.slide(square(2.0), vec2(12.0, -4.0), vec2(8.0, 8.0), ALL_LAYERS);
    assert!(slide.position.abs_diff_eq(vec2(20.0, -2.0), 0.001), "{slide:?}");
    assert_eq!(slide.normal, Some(-Vec2::Y));
}

#[rstest]
fn a_shape_pressed_on_a_slope_of_flush_tiles_keeps_its_speed(
    #[values(Shape::circle(5.0), square(5.0))] shape: Shape,
) {
    let tile = Shape::rotated(Vec2::splat(16.0 * std::f32::consts::SQRT_2), FRAC_PI_4);
    let slope: Space =
        (0..10_u8).map(|n| Collider::new(tile, Vec2::splat(900.0 + 32.0 * f32::from(n)))).collect();
    let fall = |at| slope.slide(shape, at, vec2(0.0, 4.0), ALL_LAYERS).position;
    let mut at = (0..20).fold(vec2(920.0, 850.0), |at, _| fall(at));
    for _ in 0..100 {
        assert!((fall(at) - at).abs_diff_eq(vec2(2.0, 2.0), 0.01), "{at} to {}", fall(at));
        at = fall(at);
    }
}

#[rstest]
fn a_shape_pushed_into_a_corner_comes_to_rest_there(#[values(0.0, 0.7, -0.7, 1.3)] lean: f32) {
    let wall = Collider::new(Shape::rotated(vec2(2.0, 300.0), -lean), vec2(50.0, 0.0));
    let corner = Space::from_iter([block(-300.0, 0.0, 300.0, 10.0), wall]);
    let ball = Shape::circle(3.0);
    let push = |at| corner.slide(ball, at, vec2(3.0, 4.0), ALL_LAYERS).position;
    let rest = (0..200).fold(vec2(-60.0, -5.0), |at, _| push(at));
    assert!(push(rest).abs_diff_eq(rest, 0.002), "{rest} to {}", push(rest));
    let mut touched = 0;
    corner.overlapping(Shape::circle(3.01), rest, ALL_LAYERS, |_, _| touched += 1);
    assert_eq!(touched, 2);
}

#[rstest]
#[case::exact_fit(square(4.0))]
#[case::too_wide(Shape::circle(5.0))]
fn a_shape_moves_along_a_tight_corridor(#[case] shape: Shape) {
    let tiles = (0..10_u8).map(|n| f32::from(n) * 16.0);
    let corridor: Space = tiles
        .flat_map(|x| [block(x, -20.0, x + 16.0, -4.0), block(x, 4.0, x + 16.0, 20.0)])
        .collect();
    let swim = |at| corridor.slide(shape, at, vec2(1.0, 0.5), ALL_LAYERS).position;
    let end = (0..100).fold(vec2(20.0, 0.0), |at, _| swim(at));
    assert!(end.abs_diff_eq(vec2(120.0, 0.0), 0.5), "{end}");
}

#[rstest]
#[case::grown_into_the_floor(vec2(8.0, -1.0))]
#[case::centre_in_a_seam(vec2(16.1, 8.0))]
fn a_shape_that_starts_in_a_wall_is_freed(#[case] at: Vec2) {
    let floor = Space::from_iter([block(-99.0, 0.0, 16.0, 99.0), block(16.0, 0.0, 99.0, 99.0)]);
    let ball = Shape::circle(3.0);
    let slide = floor.slide(ball, at, Vec2::ZERO, ALL_LAYERS);
    assert!(!floor.overlaps(ball, slide.position, ALL_LAYERS));
    assert_eq!((slide.position.x, slide.normal), (at.x, Some(-Vec2::Y)));
}

#[rstest]
fn a_shape_that_starts_sunk_in_a_floor_of_tiles_rises_straight(
    #[values(
        square(4.0),
        Shape::rect(vec2(2.0, 9.0)),
        Shape::rect(vec2(20.0, 6.0)),
        Shape::circle(5.0)
    )]
    shape: Shape,
    #[values(1, 3)] rows: u8,
) {
    let tile = |x: f32, y: f32| block(x, y, x + 16.0, y + 16.0);
    let row = |y: u8| (0..9_u8).map(move |x| tile(f32::from(x) * 16.0, f32::from(y) * 16.0));
    let floor: Space = (0..rows).flat_map(row).collect();
    for (across, down) in (0..=32_u8).flat_map(|x| (0..8_u8).map(move |y| (x, y))) {
        let at = vec2(56.0 + f32::from(across) / 2.0, f32::from(down) - 1.0);
        let slide = floor.slide(shape, at, Vec2::ZERO, ALL_LAYERS);
        assert_eq!((slide.position.x, slide.normal), (at.x, Some(-Vec2::Y)), "from {at}");
        assert!(!floor.overlaps(shape, slide.position, ALL_LAYERS), "from {at}");
        assert!(floor.overlaps(shape, slide.position + Vec2::Y * 0.01, ALL_LAYERS), "from {at}");
    }
}

#[test]
fn a_box_that_starts_sunk_in_a_corner_of_tiles_ends_in_the_corner() {
    let floor = (0..4_u8).map(|x| vec2(f32::from(x) * 16.0, 0.0));
    let tiles = floor.chain([vec2(0.0, -16.0), vec2(0.0, -32.0)]);
    let room: Space = tiles.map(|at| Collider::between(at, at + 16.0)).collect();
    let slide = room.slide(square(4.0), vec2(18.0, 1.0), Vec2::ZERO, ALL_LAYERS);
    assert!(slide.position.abs_diff_eq(vec2(20.0, -4.0), 0.001), "{slide:?}");
}

#[rstest]
fn a_motion_out_of_range_goes_nowhere(#[values(f32::NAN, f32::INFINITY, 1e30)] x: f32) {
    assert_eq!(Space::new().slide(square(1.0), Vec2::ONE, vec2(x, 0.0), 1).position, Vec2::ONE);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_shape_in_a_cluttered_room_never_enters_a_wall_or_leaves(
        clutter in prop::collection::vec((outline(0.5..9.0_f32), point(40.0)), 0..30),
        mover in outline(0.5..5.0_f32), origin in prop_oneof![Just(Vec2::ZERO), point(2e4)], seed: u64,
    ) {
        let sides = [vec2(0.1, 41.0), vec2(41.0, 0.1)].into_iter().flat_map(|half| {
            let out = Vec2::splat(41.0) - half;
            [out, -out].map(|at| Collider::new(Shape::rect(half), origin + at))
        });
        let clutter = clutter.into_iter().filter(|(_, at)| at.length() > 21.0);
        let room: Space = clutter.map(|(outline, at)| outline.at(origin + at)).chain(sides).collect();
        let (mut at, mut rng) = (origin, Rng::new(seed));
        for _ in 0..20 {
            let motion = rng.direction() * pow(2.0, rng.range(-2.0, 8.0));
            for _ in 0..10 {
                let next = room.slide(mover.shape(), at, motion, ALL_LAYERS).position;
                prop_assert!(!room.overlaps(mover.shape(), next, ALL_LAYERS));
                prop_assert!((next - origin).abs().max_element() < 41.0);
                prop_assert!(next.distance(at) < motion.length() + 0.1);
                at = next;
            }
        }
    }

    #[test]
    fn a_slide_is_the_same_with_and_without_an_index(
        scene in scene(), shape in shape(), at in place(), motion in point(30.0), mask in 1..4_u32,
    ) {
        let mut space = Space::new();
        for collider in scene {
            space.insert(collider);
        }
        let without = space.slide(shape, at, motion, mask);
        space.reindex();
        prop_assert_eq!(space.slide(shape, at, motion, mask), without);
    }
}

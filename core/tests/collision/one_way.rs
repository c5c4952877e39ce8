//! Colliders that block from one side.

use anglerfish_core::collision::{ALL_LAYERS, Collider, Shape, Space};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{any_outline, block, cases, circle, point};

fn plank() -> Collider {
    block(-20.0, 0.0, 20.0, 6.0).one_way(Vec2::NEG_Y)
}

#[rstest]
#[case::from_above(vec2(0.0, -10.0), vec2(0.0, 30.0), true)]
#[case::from_below(vec2(0.0, 20.0), vec2(0.0, -40.0), false)]
#[case::from_the_side(vec2(-30.0, 3.0), vec2(60.0, 0.0), false)]
#[case::from_within(vec2(0.0, 1.0), vec2(0.0, 30.0), false)]
fn only_what_comes_from_its_side_is_stopped(
    #[case] from: Vec2,
    #[case] motion: Vec2,
    #[case] stops: bool,
) {
    let (space, shape) = (Space::from_iter([plank()]), Shape::rect(Vec2::ONE));
    assert_eq!(space.ray(from, motion, motion.length(), ALL_LAYERS).is_some(), stops);
    assert_eq!(space.sweep(shape, from, motion, ALL_LAYERS).is_some(), stops);
    assert_eq!(space.slide(shape, from, motion, ALL_LAYERS).position != from + motion, stops);
}

#[rstest]
fn only_a_contact_on_its_side_counts(
    #[values((-1.0, 1), (7.0, 0))] case: (f32, usize),
    #[values(0, 1)] turn: usize,
) {
    let mut pair = [plank(), circle(2.0, 0.0, case.0)];
    pair.rotate_left(turn);
    let mut space = Space::from_iter(pair);
    space.update();
    assert_eq!(space.contacts().len(), case.1);
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn rounding_never_lets_a_sliding_shape_fall_through(
        mover in any_outline(0.5..5.0_f32), far in point(3000.0), slope in prop_oneof![Just(0.0), -0.5..0.5_f32],
        motions in prop::collection::vec(prop_oneof![Just(Vec2::ZERO), point(1.0)], 40),
    ) {
        let end = vec2(200.0, 200.0 * slope);
        let space = Space::from_iter([Collider::segment(far - end, far + end).one_way(Vec2::NEG_Y)]);
        let mut at = far - vec2(0.0, 20.0);
        for motion in motions {
            at = space.slide(mover.shape(), at, motion + vec2(0.0, 3.0), ALL_LAYERS).position;
        }
        prop_assert!(end.normalize().perp_dot(at - far) < 8.0, "{at}");
    }
}

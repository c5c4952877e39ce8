//! The contact between two shapes.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4, SQRT_2};

use anglerfish_core::collision::{Collider, Shape, contact};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{block, cases, circle, outline, point};

fn diamond(x: f32, y: f32) -> Collider {
    Collider::new(Shape::rotated(Vec2::splat(SQRT_2), FRAC_PI_4), vec2(x, y))
}

#[rstest]
#[case::circles(circle(1.0, 3.0, 0.0), circle(3.0, 0.0, 0.0), Vec2::X, 1.0, vec2(2.5, 0.0))]
#[case::circle_on_a_side(circle(2.0, 4.0, -1.0), block(0.0, 0.0, 10.0, 10.0), -Vec2::Y, 1.0, vec2(4.0, 0.5))]
#[case::circle_on_a_corner(
    circle(7.0, 13.0, 14.0),
    block(0.0, 0.0, 10.0, 10.0),
    vec2(0.6, 0.8),
    2.0,
    vec2(9.4, 9.2)
)]
#[case::boxes(
    block(8.0, 2.0, 14.0, 6.0),
    block(0.0, 0.0, 10.0, 10.0),
    Vec2::X,
    2.0,
    vec2(9.0, 4.0)
)]
#[case::corner_into_a_side(diamond(3.0, -1.5), block(0.0, 0.0, 10.0, 10.0), -Vec2::Y, 0.5, vec2(3.0, 0.25))]
#[case::circle_on_a_slope(
    circle(SQRT_2, 1.5, 1.5),
    diamond(0.0, 0.0),
    Vec2::splat(FRAC_1_SQRT_2),
    FRAC_1_SQRT_2,
    vec2(0.75, 0.75)
)]
fn a_contact_has_the_shortest_push_and_a_point_in_the_overlap(
    #[case] a: Collider,
    #[case] b: Collider,
    #[case] normal: Vec2,
    #[case] depth: f32,
    #[case] point: Vec2,
) {
    let found = contact(&a, &b).unwrap();
    assert!(found.normal.abs_diff_eq(normal, 1e-5), "{found:?}");
    assert!((found.depth - depth).abs() < 1e-5, "{found:?}");
    assert!(found.point.abs_diff_eq(point, 1e-5), "{found:?}");
}

#[test]
fn a_circle_inside_a_box_leaves_by_the_nearest_side() {
    let found = contact(&circle(1.0, 2.0, 5.0), &block(0.0, 0.0, 10.0, 10.0)).unwrap();
    assert_eq!((found.normal, found.depth), (-Vec2::X, 3.0));
}

#[rstest]
fn circles_at_one_point_part_along_a_fixed_normal(#[values(0.0, -0.0, 7.5, -1e6)] x: f32) {
    let found = contact(&circle(1.0, x, x), &circle(1.0, x + 0.0, x + 0.0)).unwrap();
    assert_eq!((found.normal, found.depth), (Vec2::X, 2.0));
}

#[rstest]
#[case(circle(1.0, 0.0, 0.0), circle(4.0, 3.0, 4.0))]
#[case(circle(1.0, -1.0, 5.0), block(0.0, 0.0, 10.0, 10.0))]
#[case(block(10.0, 0.0, 20.0, 10.0), block(0.0, 0.0, 10.0, 10.0))]
fn shapes_that_only_touch_do_not_overlap(#[case] a: Collider, #[case] b: Collider) {
    assert_eq!(contact(&a, &b), None);
}

#[rstest]
fn a_position_out_of_range_touches_nothing(#[values(f32::NAN, f32::INFINITY, -1e13)] x: f32) {
    assert_eq!(contact(&circle(1e12, x, 0.0), &circle(1e12, x, 0.0)), None);
}

#[test]
fn sizes_and_angles_that_mean_nothing_count_as_zero() {
    assert_eq!(Shape::circle(-1.0), Shape::circle(0.0));
    assert_eq!(Shape::rotated(vec2(f32::NAN, 2.0), f32::INFINITY), Shape::rect(vec2(0.0, 2.0)));
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn the_push_parts_the_shapes_and_no_less_will(
        a in outline(0.2..6.0_f32), b in outline(0.2..6.0_f32), at in point(8.0),
    ) {
        let b = b.at(Vec2::ZERO);
        let Some(found) = contact(&a.at(at), &b) else { return Ok(()) };
        let pushed = |by: f32| contact(&a.at(at + found.normal * (found.depth + by)), &b);
        prop_assert!(found.normal.is_normalized());
        prop_assert!(pushed(1e-3).is_none());
        prop_assert!(pushed(-1e-3).is_some());
    }

    #[test]
    fn swapping_the_shapes_reverses_the_normal(
        a in outline(0.2..6.0_f32), b in outline(0.2..6.0_f32), at in point(8.0),
    ) {
        let (a, b) = (a.at(at), b.at(Vec2::ZERO));
        let push = |a, b| contact(a, b).map(|found| (found.normal, found.depth));
        prop_assert_eq!(push(&a, &b), push(&b, &a).map(|(normal, depth)| (-normal, depth)));
    }

    #[test]
    fn the_point_is_within_the_depth_of_both_shapes(
        a in outline(0.2..6.0_f32), b in outline(0.2..6.0_f32), at in point(8.0),
    ) {
        let (a, b) = (a.at(at), b.at(Vec2::ZERO));
        let Some(found) = contact(&a, &b) else { return Ok(()) };
        let around = circle(found.depth + 1e-3, found.point.x, found.point.y);
        prop_assert!(contact(&around, &a).is_some() && contact(&around, &b).is_some());
    }
}

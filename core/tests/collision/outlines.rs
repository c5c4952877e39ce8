//! Polygons, chains and what is made of any points.

use anglerfish_core::collision::{ALL_LAYERS, Collider, PolygonError, Shape, Space, contact};
use anglerfish_core::draw::Rect;
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::sim::StateHash;
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{cases, circle, point};

fn points(pairs: &[(i8, i8)]) -> Vec<Vec2> {
    pairs.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect()
}

fn ring(count: u8, turns: f32) -> Vec<Vec2> {
    let step = turns * std::f32::consts::TAU / f32::from(count);
    (0..count).map(|n| Vec2::from_angle(step * f32::from(n)) * 9.0).collect()
}

#[rstest]
#[case::clockwise(points(&[(0, 0), (4, 0), (4, 4)]), Ok(3))]
#[case::the_other_way(points(&[(4, 4), (4, 0), (0, 0)]), Ok(3))]
#[case::closed_twice(points(&[(0, 0), (4, 0), (4, 0), (4, 4), (0, 0)]), Ok(3))]
#[case::points_on_sides(points(&[(0, 0), (2, 0), (4, 0), (4, 4), (2, 2)]), Ok(3))]
#[case::octagon(ring(8, 1.0), Ok(8))]
#[case::nine(ring(9, 1.0), Err(PolygonError::TooManyCorners))]
#[case::dent(points(&[(0, 0), (9, 4), (0, 8), (3, 4)]), Err(PolygonError::NotConvex))]
#[case::bow_tie(points(&[(0, 0), (4, 4), (4, 0), (0, 4)]), Err(PolygonError::NotConvex))]
#[case::star(ring(5, 2.0), Err(PolygonError::NotConvex))]
#[case::line(points(&[(0, 0), (2, 2), (4, 4)]), Err(PolygonError::NoArea))]
#[case::none(Vec::new(), Err(PolygonError::NoArea))]
#[case::nan(vec![Vec2::ZERO, Vec2::X, Vec2::NAN], Err(PolygonError::NoArea))]
fn a_polygon_is_convex_and_small(
    #[case] points: Vec<Vec2>,
    #[case] corners: Result<usize, PolygonError>,
) {
    assert_eq!(Shape::polygon(&points).map(|shape| shape.points().len()), corners);
}

#[test]
fn an_outline_is_solid_if_it_is_convex_and_hollow_if_not() {
    let solid = Collider::outline(&points(&[(10, 10), (50, 10), (50, 30)]));
    assert_eq!(
        solid.iter().map(Collider::bounds).collect::<Vec<_>>(),
        [Rect::new(10.0, 10.0, 40.0, 20.0)]
    );
    assert!(contact(&circle(1.0, 44.0, 16.0), &solid[0]).is_some());

    let hollow =
        Space::from_iter(Collider::outline(&points(&[(0, 0), (90, 40), (0, 80), (30, 40)])));
    assert_eq!(
        (hollow.len(), hollow.overlaps(Shape::circle(1.0), vec2(60.0, 40.0), ALL_LAYERS)),
        (4, false)
    );
}

#[test]
fn a_sliver_does_not_reach_along_its_line() {
    let sliver = Shape::polygon(&[vec2(0.0, 4e-37), Vec2::ZERO, vec2(3.0, 3.0)]).unwrap();
    assert_eq!(contact(&circle(13.0, 91.0, 91.0), &Collider::new(sliver, Vec2::ZERO)), None);
}

#[rstest]
fn a_squeezed_shape_is_not_pushed_through_a_segment(#[values(93.0, 95.0, 99.0, 100.0)] edge: f32) {
    let wall = Collider::segment(vec2(100.0, -200.0), vec2(100.0, 200.0));
    let space = Space::from_iter([wall, Collider::between(vec2(60.0, -20.0), vec2(edge, 20.0))]);
    let end = space.slide(Shape::circle(5.0), vec2(95.0, 0.0), Vec2::ZERO, ALL_LAYERS).position;
    assert!(end.x < 100.0, "{end}");
}

#[test]
fn a_value_a_side_and_corners_each_change_the_hash() {
    let plain = Collider::new(Shape::rect(Vec2::ONE), Vec2::ZERO);
    let diamond = Shape::polygon(&points(&[(1, 0), (0, 1), (-1, 0), (0, -1)])).unwrap();
    let all = [plain, plain.user(1), plain.one_way(Vec2::Y), Collider::new(diamond, Vec2::ZERO)];
    let hashes: std::collections::BTreeSet<u64> =
        all.iter().map(|it| StateHash::of(it).0).collect();
    assert_eq!(hashes.len(), all.len());
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_hull_of_few_points_holds_them_all_and_has_no_other_corner(points in prop::collection::vec(point(9.0), 3..9)) {
        let hull = Collider::new(Shape::hull(&points).unwrap(), Vec2::ZERO);
        prop_assert!(hull.shape.points().iter().all(|corner| points.contains(corner)));
        prop_assert!(points.iter().all(|at| contact(&circle(0.001, at.x, at.y), &hull).is_some()));
    }

    #[test]
    fn no_ray_slips_through_a_joint(far in point(1e4), radii in prop::collection::vec(2.0..90.0_f32, 9..20), joint in 0..9_usize) {
        let ways = ring(radii.len() as u8, 1.0);
        let points: Vec<Vec2> = ways.iter().zip(&radii).map(|(way, radius)| far + *way * *radius).collect();
        let space = Space::from_iter(Collider::outline(&points));
        prop_assert!(space.ray(far, points[joint] - far, f32::INFINITY, ALL_LAYERS).is_some());
    }

    #[test]
    fn a_slide_crosses_the_joints_of_a_straight_chain(angle in -1.0..1.0_f32, half in 1.0..9.0_f32, is_round: bool) {
        let way = Vec2::from_angle(angle);
        let links: Vec<Vec2> = (-9..40_i8).map(|n| way * f32::from(n) * 7.0).collect();
        let space: Space = Collider::chain(&links).collect();
        let shape = if is_round { Shape::circle(half) } else { Shape::rect(Vec2::splat(half)) };
        let mut at = way.perp() * -20.0;
        for _ in 0..100 {
            at = space.slide(shape, at, way * 2.0 + way.perp(), ALL_LAYERS).position;
        }
        prop_assert!((at.dot(way) - 200.0).abs() < 0.1 && at.dot(way.perp()) < 0.01 - half, "{at}");
    }
}

//! Rays, sweeps and area queries.

use anglerfish_core::collision::{ALL_LAYERS, Collider, Hit, Shape, Space, contact};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{block, cases, circle, place, point, scene, shape};

#[test]
fn a_fast_circle_stops_at_a_thin_wall() {
    let space = Space::from_iter([block(50.0, -9.0, 52.0, 9.0)]);
    let (ball, motion) = (Shape::circle(1.0), vec2(100.0, 0.0));
    let hit = space.sweep(ball, Vec2::ZERO, motion, ALL_LAYERS).unwrap();
    assert_eq!((hit.fraction, hit.normal, hit.point), (0.49, -Vec2::X, vec2(50.0, 0.0)));
    assert_eq!(space.slide(ball, Vec2::ZERO, motion, ALL_LAYERS).position, vec2(49.0, 0.0));
}

#[rstest]
#[case::deeper(1.0, Some(0.0))]
#[case::out(-1.0, None)]
fn a_sweep_that_starts_in_a_wall_may_only_leave(#[case] x: f32, #[case] fraction: Option<f32>) {
    let space = Space::from_iter([block(0.0, 0.0, 10.0, 10.0)]);
    let hit = space.sweep(Shape::circle(1.0), vec2(-0.5, 5.0), vec2(x, 0.0), ALL_LAYERS);
    assert_eq!(hit.map(|hit| hit.fraction), fraction);
}

#[rstest]
#[case::any_length(vec2(-5.0, 4.0), vec2(0.01, 0.0), 9.0, Some(5.0))]
#[case::square_loses_digits(vec2(-5.0, 4.0), vec2(6e-22, 0.0), 9.0, Some(5.0))]
#[case::square_underflows(vec2(-5.0, 4.0), vec2(1e-30, 0.0), 9.0, Some(5.0))]
#[case::square_overflows(vec2(-5.0, 4.0), vec2(1e30, 0.0), 9.0, Some(5.0))]
#[case::exactly_in_reach(vec2(-5.0, 4.0), Vec2::X, 5.0, Some(5.0))]
#[case::out_of_reach(vec2(-5.0, 4.0), Vec2::X, 4.9, None)]
#[case::endless(vec2(-5.0, 4.0), Vec2::X, f32::INFINITY, Some(5.0))]
#[case::along_the_seam(vec2(-5.0, 10.0), Vec2::X, 99.0, Some(5.0))]
#[case::from_inside(vec2(5.0, 5.0), Vec2::Y, 99.0, Some(0.0))]
#[case::leaving_the_surface(vec2(0.0, 4.0), -Vec2::X, 99.0, None)]
#[case::no_direction(vec2(-5.0, 4.0), Vec2::ZERO, 99.0, None)]
#[case::no_number(vec2(-5.0, 4.0), Vec2::X, f32::NAN, None)]
fn a_ray_finds_the_distance_to_two_flush_tiles(
    #[case] from: Vec2,
    #[case] direction: Vec2,
    #[case] reach: f32,
    #[case] distance: Option<f32>,
) {
    let space = Space::from_iter([block(0.0, 0.0, 10.0, 10.0), block(0.0, 10.0, 10.0, 20.0)]);
    assert_eq!(space.ray(from, direction, reach, ALL_LAYERS).map(|hit| hit.distance), distance);
}

#[test]
fn sensors_are_found_by_area_but_block_nothing() {
    let space = Space::from_iter([circle(2.0, 5.0, 0.0).sensor()]);
    let ball = Shape::circle(1.0);
    assert!(space.overlaps(ball, vec2(5.0, 0.0), ALL_LAYERS));
    assert_eq!(space.ray(Vec2::ZERO, Vec2::X, 9.0, ALL_LAYERS), None);
    assert_eq!(space.sweep(ball, Vec2::ZERO, vec2(9.0, 0.0), ALL_LAYERS), None);
    assert_eq!(space.slide(ball, Vec2::ZERO, vec2(9.0, 0.0), ALL_LAYERS).normal, None);
}

#[test]
fn a_query_sees_changes_made_since_the_last_update() {
    let mut space = Space::new();
    let [moved, removed] = [0.0, 10.0].map(|x| space.insert(circle(1.0, x, 0.0)));
    space.update();
    space.move_to(moved, vec2(20.0, 0.0));
    space.remove(removed);
    let taken = [0.0, 10.0, 20.0].map(|x| space.overlaps(Shape::circle(1.0), vec2(x, 0.0), 1));
    assert_eq!(taken, [false, false, true]);
}

#[test]
fn an_area_with_a_crowd_in_it_is_visited_in_id_order() {
    let space: Space = (0..500_u16).map(|n| circle(1.0, -f32::from(n), 0.0)).collect();
    let mut visited = Vec::new();
    space.overlapping(Shape::circle(299.5), Vec2::ZERO, 1, |id, _| visited.push(id.index()));
    assert!(visited.into_iter().eq(0..=300));
}

/// Asks a space of each collider alone, and keeps the first of the earliest hits.
fn brute_force(
    scene: &[Collider],
    time: fn(&Hit) -> f32,
    ask: impl Fn(&Space) -> Option<Hit>,
) -> Option<(usize, Vec2, Vec2)> {
    let alone = |collider| ask(&Space::from_iter([collider]));
    let hits = scene.iter().enumerate().filter_map(|(n, &collider)| Some((n, alone(collider)?)));
    hits.min_by(|a, b| time(&a.1).total_cmp(&time(&b.1))).map(|(n, hit)| (n, hit.point, hit.normal))
}

fn summary(hit: Hit) -> (usize, Vec2, Vec2) {
    (hit.collider.index(), hit.point, hit.normal)
}

fn motion() -> impl Strategy<Value = Vec2> {
    prop_oneof![point(60.0), point(2.0).prop_map(|point| point.round() * 20.0)]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn rays_match_brute_force(
        scene in scene(), from in place(), direction in motion(), mask in 1..4_u32,
        reach in prop_oneof![0.0..99.0_f32, Just(f32::INFINITY)],
    ) {
        let ask = |space: &Space| space.ray(from, direction, reach, mask);
        let expected = brute_force(&scene, |hit| hit.distance, ask);
        prop_assert_eq!(ask(&Space::from_iter(scene)).map(summary), expected);
    }

    #[test]
    fn sweeps_match_brute_force(
        scene in scene(), shape in shape(), at in place(), motion in motion(), mask in 1..4_u32,
    ) {
        let ask = |space: &Space| space.sweep(shape, at, motion, mask);
        let expected = brute_force(&scene, |hit| hit.fraction, ask);
        prop_assert_eq!(ask(&Space::from_iter(scene)).map(summary), expected);
    }

    #[test]
    fn areas_match_brute_force(scene in scene(), shape in shape(), at in place(), mask in 1..4_u32) {
        let space = Space::from_iter(scene);
        let probe = Collider::new(shape, at);
        let on_layer = space.iter().filter(|(_, collider)| collider.layer & mask != 0);
        let expected: Vec<_> =
            on_layer.filter_map(|(id, collider)| Some((id, contact(&probe, collider)?))).collect();
        let mut found = Vec::new();
        space.overlapping(shape, at, mask, |id, contact| found.push((id, contact)));
        prop_assert_eq!(space.overlaps(shape, at, mask), !expected.is_empty());
        prop_assert_eq!(found, expected);
    }
}

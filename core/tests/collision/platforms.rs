//! A character among things that move.

use anglerfish_core::collision::{Collider, ColliderId};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{block, cases, point};
use crate::walker::{Form, Walker, assert_near};

/// A character at the origin, and the first collider of its level.
fn scene<const N: usize>(form: Form, level: [Collider; N]) -> (Walker, ColliderId) {
    let walker = Walker::new(form, Vec2::ZERO, level);
    let first = walker.space.iter().next().unwrap().0;
    (walker, first)
}

fn shift(walker: &mut Walker, platform: ColliderId, by: Vec2) {
    walker.space.move_platform(platform, walker.space.get(platform).unwrap().position + by);
}

fn raft() -> Collider {
    block(-40.0, 10.0, 40.0, 16.0)
}

#[rstest]
fn a_platform_pushes_at_any_speed_and_then_stops(
    #[values(Form::Box, Form::Capsule)] form: Form,
    #[values(0.5, 4.0, 100.0)] speed: f32,
) {
    let (mut walker, ram) =
        scene(form, [block(-22.0, -30.0, -20.0, 10.0), block(-500.0, 10.0, 500.0, 30.0)]);
    for _ in 0..(200.0 / speed) as usize {
        shift(&mut walker, ram, vec2(speed, 0.0));
        walker.tick(-0.2);
        assert!(walker.is_grounded() && !walker.hero.is_crushed());
    }
    assert_near(walker.walk(0.0, 10), 186.0, 0.0);
}

#[rstest]
fn a_rising_platform_picks_up_a_falling_character(
    #[values(false, true)] is_one_way: bool,
    #[values(3.0, 150.0)] speed: f32,
) {
    let lift = block(-40.0, 100.0, 40.0, 101.0);
    let (mut walker, lift) =
        scene(Form::Box, [if is_one_way { lift.one_way(Vec2::NEG_Y) } else { lift }]);
    for _ in 0..(300.0 / speed) as usize {
        shift(&mut walker, lift, vec2(0.0, -speed));
        walker.tick(0.0);
    }
    assert_near(walker.hero.position, 0.0, -210.0);
}

#[test]
fn a_wall_sweeps_a_rider_off() {
    let (mut walker, raft) = scene(Form::Box, [raft(), block(20.0, -30.0, 30.0, 9.0)]);
    for _ in 0..70 {
        shift(&mut walker, raft, Vec2::X);
        walker.tick(0.0);
    }
    assert!(!walker.is_grounded() && walker.hero.position.x < 14.01, "{:?}", walker.hero);
}

#[rstest]
#[case::against_a_wall(block(-60.0, -30.0, -20.0, 10.0), vec2(1.0, 0.0))]
#[case::fast(block(-60.0, -30.0, -20.0, 10.0), vec2(25.0, 0.0))]
#[case::onto_the_floor(block(-50.0, -60.0, 19.0, -20.0), vec2(0.0, 1.0))]
fn a_crushed_character_is_not_pressed_through_a_thin_wall(
    #[case] press: Collider,
    #[case] by: Vec2,
) {
    let walls = [[vec2(-99.0, 10.0), vec2(20.0, 10.0)], [vec2(20.0, 10.0), vec2(20.0, -99.0)]];
    let [floor, wall] = walls.map(|[from, to]| Collider::segment(from, to));
    let (mut walker, press) = scene(Form::Box, [press, floor, wall]);
    let mut was_crushed = false;
    for _ in 0..(75.0 / by.length()) as usize {
        shift(&mut walker, press, by);
        let at = walker.walk(0.0, 1);
        was_crushed |= walker.hero.is_crushed();
        assert!(at.x < 14.05 && at.y < 0.05, "{at}");
    }
    assert!(was_crushed);
}

#[rstest]
#[case::rising(vec2(2.0, -1.0), true, vec2(120.0, -345.0))]
#[case::sinking(vec2(2.0, 1.0), true, vec2(120.0, -285.0))]
#[case::turned_off(vec2(2.0, -1.0), false, vec2(0.0, -285.0))]
fn a_jump_keeps_the_platforms_speed(
    #[case] by: Vec2,
    #[case] inherits: bool,
    #[case] velocity: Vec2,
) {
    let (mut walker, raft) = scene(Form::Box, [raft()]);
    (walker.hero.inherits_velocity, walker.hero.velocity.y) = (inherits, -300.0);
    shift(&mut walker, raft, by);
    walker.tick(0.0);
    assert_near(walker.hero.velocity, velocity.x, velocity.y);
}

#[test]
fn a_teleport_of_either_carries_nothing() {
    let (mut walker, raft) = scene(Form::Box, [raft()]);
    walker.space.move_to(raft, vec2(20.0, 13.0));
    assert_near(walker.tick(0.0), 0.0, 0.0);
    walker.hero.position.x = 30.0;
    shift(&mut walker, raft, Vec2::X);
    assert_near(walker.tick(0.0), 0.0, 0.0);
}

#[test]
fn it_drops_through_a_platform_that_sinks_faster_than_it_starts_to_fall() {
    let (mut walker, raft) = scene(Form::Box, [raft().one_way(Vec2::NEG_Y)]);
    assert!(walker.hero.drop_through(&walker.space));
    for _ in 0..60 {
        shift(&mut walker, raft, vec2(0.0, 2.0));
        walker.tick(0.0);
        assert!(!walker.is_grounded());
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_rider_keeps_its_place_on_a_platform_of_several_parts_however_that_moves(
        form in prop::sample::select(&Form::ALL[..]), is_one_way: bool, stride in -0.3..0.3_f32,
        motions in prop::collection::vec(prop_oneof![point(3.0), point(80.0)], 60),
    ) {
        let deck = if is_one_way { raft().one_way(Vec2::NEG_Y) } else { raft() };
        let (mut walker, deck) = scene(form, [deck, block(-40.0, -30.0, -36.0, 10.0), block(-40.0, -30.0, 40.0, -26.0)]);
        let parts: Vec<ColliderId> = walker.space.iter().take(3).map(|(id, _)| id).collect();
        for (tick, by) in (1..).zip(motions) {
            for &part in &parts {
                shift(&mut walker, part, by);
            }
            walker.tick(stride);
            let place = walker.hero.position - walker.space.get(deck).unwrap().position;
            prop_assert!(walker.is_grounded() && place.abs_diff_eq(vec2(stride * tick as f32, -13.0), 0.02), "{place}");
        }
    }
}

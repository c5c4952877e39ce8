//! A character among things that stand still.

use anglerfish_core::collision::{Collider, Space};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{any_outline, block, cases, point};
use crate::walker::{Form, Walker, assert_near};

/// A floor whose top is at y = 10, so that a body rests on it at y = 0.
fn floor() -> Collider {
    block(-500.0, 10.0, 500.0, 30.0)
}

/// Ground through the origin that rises to the right at this angle.
fn slope(degrees: f32) -> Collider {
    let end = Vec2::from_angle(-degrees.to_radians()) * 900.0;
    Collider::segment(-end, end)
}

/// How ground of given heights, 16 apart, is built.
#[derive(Clone, Copy, Debug)]
enum Build {
    Chain,
    /// A polygon for each column, so there is a seam under every joint.
    Tiles,
    OneWay,
}

fn terrain(build: Build, origin: Vec2, rises: &[f32]) -> Vec<Collider> {
    let mut points = vec![origin - vec2(64.0, 0.0), origin + vec2(32.0, 0.0)];
    for rise in rises.iter().chain(&[0.0; 8]) {
        points.push(points[points.len() - 1] + vec2(16.0, -*rise));
    }
    let column =
        |&[a, b]: &[Vec2; 2]| Collider::outline(&[a, b, b + vec2(0.0, 40.0), a + vec2(0.0, 40.0)]);
    match build {
        Build::Chain => Collider::chain(&points).collect(),
        Build::Tiles => points.array_windows().flat_map(column).collect(),
        Build::OneWay => Collider::chain(&points).map(|link| link.one_way(Vec2::NEG_Y)).collect(),
    }
}

fn form() -> impl Strategy<Value = Form> {
    prop::sample::select(&Form::ALL[..])
}

#[rstest]
fn it_knows_ground_wall_and_ceiling_and_loses_its_speed_into_each(
    #[values(Form::Box, Form::Capsule, Form::Chamfered)] form: Form,
) {
    let room = [
        floor().user(1),
        block(50.0, -99.0, 60.0, 10.0).user(2),
        block(-99.0, -60.0, 50.0, -40.0).user(3),
    ];
    let mut walker = Walker::new(form, vec2(0.0, -20.0), room);
    let touches = |it: &Walker| {
        [it.hero.ground(), it.hero.wall(), it.hero.ceiling()].map(|it| it.map_or(0, |it| it.user))
    };
    assert_eq!(touches(&walker), [0, 0, 0]);

    assert_near(walker.walk(2.0, 60), 44.0, 0.0);
    assert_eq!((touches(&walker), walker.hero.velocity), ([1, 2, 0], Vec2::ZERO));
    assert_eq!(walker.hero.wall().unwrap().normal, Vec2::NEG_X);

    walker.hero.velocity.y = -3000.0;
    assert_near(walker.walk(-2.0, 1), 42.0, -30.0);
    assert_eq!((touches(&walker), walker.hero.velocity), ([0, 0, 3], vec2(-120.0, 0.0)));
}

#[rstest]
fn it_stands_exactly_still_on_a_slope(
    #[values(Form::Box, Form::Capsule, Form::Chamfered)] form: Form,
    #[values(-45.0, -10.0, 0.0, 26.6, 45.0)] degrees: f32,
) {
    let mut walker = Walker::new(form, vec2(3.3, -60.0), [slope(degrees)]);
    let landed = walker.walk(0.0, 60);
    assert_eq!((landed.x, walker.is_grounded()), (3.3, true));
    assert_eq!(walker.walk(0.0, 3600), landed);
}

#[rstest]
fn it_cannot_climb_a_steep_slope_or_stay_on_it(
    #[values(Form::Box, Form::Capsule, Form::Chamfered)] form: Form,
    #[values(0.0, 5.0)] stride: f32,
) {
    let mut walker = Walker::new(form, vec2(20.0, -90.0), [slope(55.0), floor()]);
    for _ in 0..200 {
        assert!(walker.tick(stride).y > -0.01);
    }
    assert!(walker.is_grounded() && walker.hero.position.y.abs() < 0.01, "{:?}", walker.hero);
}

#[rstest]
fn it_climbs_a_step_up_to_its_limit_at_any_speed(
    #[values(Form::Box, Form::Capsule, Form::Chamfered)] form: Form,
    #[values((1.0, true), (4.0, true), (4.2, false), (9.0, false))] step: (f32, bool),
    #[values(0.05, 1.5, 20.0)] stride: f32,
) {
    let (height, climbs) = step;
    let mut walker =
        Walker::new(form, Vec2::ZERO, [floor(), block(10.0, 10.0 - height, 400.0, 20.0)]);
    for _ in 0..(60.0 / stride).round() as usize {
        walker.tick(stride);
        assert!(walker.is_grounded());
    }
    let Vec2 { x, y } = walker.hero.position;
    let is_right = if climbs {
        (59.9..61.0).contains(&x) && (y + height).abs() < 0.01
    } else {
        x < 6.0 && y.abs() < 0.01
    };
    assert!(is_right, "{x}, {y}");
}

#[rstest]
fn it_follows_stairs_down_but_falls_off_a_cliff(
    #[values(Form::Box, Form::Capsule, Form::Chamfered)] form: Form,
) {
    let stair = |n: f32| block(-99.0, 10.0 + 4.0 * n, 20.0 + 20.0 * n, 99.0);
    let mut walker =
        Walker::new(form, Vec2::ZERO, [0.0, 1.0, 2.0].map(stair).into_iter().chain([stair(8.0)]));
    for _ in 0..55 {
        walker.tick(1.0);
        assert!(walker.is_grounded(), "{}", walker.hero.position);
    }
    assert!((0..20).any(|_| walker.tick(1.0).y > 0.0 && !walker.is_grounded()));
}

#[test]
fn it_fits_a_tunnel_and_a_shaft_of_exactly_its_size() {
    let roof = (0..9_u8)
        .map(|n| block(10.0 + 8.0 * f32::from(n), -20.0, 18.0 + 8.0 * f32::from(n), -10.0));
    let shaft = [block(-99.0, 10.0, 94.0, 99.0), block(106.0, -99.0, 120.0, 99.0)];
    let end = Walker::new(Form::Box, Vec2::ZERO, roof.chain(shaft)).walk(1.3, 100);
    assert!((end.x - 100.0).abs() < 0.02 && end.y > 50.0, "{end}");
}

#[rstest]
fn it_can_jump_out_of_a_crevice(#[values(Form::Box, Form::Capsule, Form::Chamfered)] form: Form) {
    let mut walker = Walker::new(form, vec2(4.0, -90.0), [slope(70.0), slope(-60.0)]);
    let held = walker.walk(0.0, 120);
    assert!((0..60).all(|_| walker.tick(0.0).length() < 0.001 && walker.is_grounded()));
    walker.hero.velocity.y = -300.0;
    assert!(walker.walk(0.0, 15).y < held.y - 30.0);
}

#[test]
fn a_jump_while_running_uphill_is_not_swallowed() {
    let mut walker = Walker::new(Form::Box, vec2(0.0, -16.0), [slope(45.0)]);
    walker.walk(6.0, 5);
    walker.hero.velocity.y = -300.0;
    walker.tick(6.0);
    assert_eq!((walker.is_grounded(), walker.hero.velocity.y), (false, -285.0));
}

#[rstest]
fn it_jumps_through_a_one_way_lands_on_it_and_drops_through_only_that_one(
    #[values(Form::Box, Form::Capsule, Form::Chamfered)] form: Form,
    #[values(0.0, 6.0)] thickness: f32,
) {
    let plank = |x: f32, y: f32| block(x, y, x + 50.0, y + thickness).one_way(Vec2::NEG_Y);
    let planks = [plank(-50.0, -30.0), plank(0.0, -30.0), plank(-25.0, -20.0)];
    let mut walker = Walker::new(form, Vec2::ZERO, planks.into_iter().chain([floor()]));
    assert!(!walker.hero.drop_through(&walker.space));
    walker.hero.velocity.y = -320.0;
    assert_near(walker.walk(0.0, 60), 0.0, -40.0);
    for y in [-30.0, 0.0] {
        assert!(walker.hero.drop_through(&walker.space));
        assert_near(walker.walk(0.0, 60), 0.0, y);
    }
}

#[test]
fn it_does_not_drop_with_one_foot_on_rock() {
    let level = [block(-50.0, 10.0, 2.0, 12.0).one_way(Vec2::NEG_Y), block(2.0, 10.0, 50.0, 30.0)];
    let mut walker = Walker::new(Form::Box, Vec2::ZERO, level);
    assert!(!walker.hero.drop_through(&walker.space));
    assert_near(walker.walk(0.0, 30), 0.0, 0.0);
}

#[test]
fn one_that_starts_in_a_floor_of_tiles_comes_out_on_top() {
    let tiles = (-4..4_i8).map(|n| block(8.0 * f32::from(n), 10.0, 8.0 * f32::from(n + 1), 26.0));
    assert_near(Walker::new(Form::Box, vec2(1.0, 9.0), tiles).walk(0.0, 5), 1.0, 0.0);
}

#[test]
fn up_can_point_anywhere() {
    let mut walker = Walker::new(Form::Box, Vec2::ZERO, [block(30.0, -99.0, 40.0, 99.0)]);
    walker.hero.up = Vec2::NEG_X;
    walker.hero.velocity = vec2(9000.0, 0.0);
    walker.hero.move_and_slide(&mut walker.space);
    assert_eq!((walker.hero.ground().unwrap().normal, walker.hero.wall()), (Vec2::NEG_X, None));
}

proptest! {
    #![proptest_config(cases(600))]

    /// No bounce, no snag and no loss of speed, over any hills up to 45°.
    #[test]
    fn it_keeps_its_speed_and_the_ground_over_any_hills(
        form in form(), build in prop::sample::select(&[Build::Chain, Build::Tiles, Build::OneWay][..]),
        origin in prop_oneof![Just(Vec2::ZERO), point(3000.0)],
        rises in prop::collection::vec(prop_oneof![(-2..=2_i8).prop_map(|n| f32::from(n) * 8.0), -16.0..16.0_f32], 20),
        stride in prop_oneof![0.3..3.0_f32, 3.0..14.0_f32, (1..9_u8).prop_map(f32::from)],
    ) {
        let mut walker = Walker::new(form, origin - vec2(0.0, 10.0), terrain(build, origin, &rises));
        for stride in [stride, -stride] {
            for _ in 0..(380.0 / stride.abs()) as usize {
                let moved = walker.tick(stride);
                prop_assert!(walker.is_grounded() && (moved.x - stride).abs() < 0.02, "{moved} to {:?}", walker.hero);
            }
        }
    }

    #[test]
    fn it_falls_along_a_wall_of_tiles_as_in_open_air(form in form(), far in point(3000.0), push in 0.0..9.0_f32) {
        let tile = |n: u8| Collider::between(far + vec2(6.0, 16.0 * f32::from(n) - 32.0), far + vec2(22.0, 16.0 * f32::from(n) - 16.0));
        let (mut pressed, mut free) = (Walker::new(form, far, (0..40).map(tile)), Walker::new(form, far, []));
        let (end, expected) = (pressed.walk(push, 60), free.walk(0.0, 60));
        prop_assert!(end.abs_diff_eq(expected, 0.05) && pressed.hero.wall().is_some(), "{end} {expected}");
    }

    #[test]
    fn it_never_enters_anything_or_leaves_a_thin_cage_at_any_speed(
        form in form(), clutter in prop::collection::vec((any_outline(1.0..30.0_f32), point(90.0)), 0..14),
        velocities in prop::collection::vec(prop_oneof![point(300.0), point(3e3), point(3e5)], 60),
    ) {
        let cage = [(-100.0, -100.0), (100.0, -100.0), (70.0, 0.0), (100.0, 100.0), (-100.0, 100.0)];
        let is_apart = |it: &Collider| !Space::from_iter([*it]).overlaps(form.shape(-1.0), Vec2::ZERO, 1);
        let clutter = clutter.into_iter().map(|(outline, at)| outline.at(at)).filter(is_apart);
        let mut walker = Walker::new(form, Vec2::ZERO, clutter.chain(Collider::outline(&cage.map(Vec2::from))));
        for velocity in velocities {
            walker.hero.velocity = velocity;
            walker.hero.move_and_slide(&mut walker.space);
            let at = walker.hero.position;
            prop_assert!(at.abs().max_element() < 100.0 && !walker.hero.is_crushed(), "{:?}", walker.hero);
            prop_assert!(!walker.space.overlaps(form.shape(0.1), at, 1), "{at}");
        }
    }

    #[test]
    fn no_number_causes_a_panic(form in form(), numbers in prop::array::uniform9(prop_oneof![prop::num::f32::ANY, -9.0..9.0_f32])) {
        let mut walker = Walker::new(form, Vec2::ZERO, [floor(), slope(30.0)]);
        let hero = &mut walker.hero;
        [hero.position.x, hero.position.y, hero.velocity.x, hero.velocity.y, hero.up.x, hero.up.y, hero.max_slope, hero.step_height, hero.snap] = numbers;
        for _ in 0..3 {
            hero.move_and_slide(&mut walker.space);
        }
        prop_assert!(hero.position.is_finite() || !vec2(numbers[0], numbers[1]).is_finite());
    }
}

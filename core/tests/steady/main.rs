//! Once their buffers have grown, collision, ordering and timelines allocate nothing.
//! `raster/memory.rs` shows the same of drawing.

use std::hint::black_box;

use anglerfish_core::animation::{Animator, Ease, KeyPoints, Timeline, Tween, TweenBatch};
use anglerfish_core::collision::{ALL_LAYERS, Collider, Shape, Space};
use anglerfish_core::math::{Rng, Vec2};
use anglerfish_core::time::Millis;
use anglerfish_core::transparency::{Fire, OrderTree};
use rstest::rstest;

/// Every scene repeats after this many frames.
const LAP: u32 = 32;

/// The allocations in the first lap, and in the two after the second.
fn allocations(mut frame: impl FnMut(u32)) -> (u64, u64) {
    let mut lap = || allocation_counter::measure(|| (0..LAP).for_each(&mut frame)).count_total;
    let (first, _) = (lap(), lap());
    (first, lap() + lap())
}

fn crowd() -> Vec<Collider> {
    let mut rng = Rng::new(1);
    let shapes = [
        Shape::circle(5.0),
        Shape::rect(Vec2::splat(4.0)),
        Shape::rotated(Vec2::new(6.0, 2.0), 1.0),
        Shape::capsule(Vec2::new(6.0, 2.0)).turned(2.0),
        Collider::segment(Vec2::ZERO, Vec2::splat(9.0)).shape,
    ];
    let collider = |n: usize| {
        let shape =
            if n.is_multiple_of(100) { Shape::circle(90.0) } else { shapes[n % shapes.len()] };
        let solid = Collider::new(shape, rng.direction() * rng.range(0.0, 300.0));
        if n.is_multiple_of(7) { solid.sensor() } else { solid }
    };
    (0..1000).map(collider).collect()
}

#[rstest]
#[case::many_move(|_| 2)]
#[case::few_move(|_| 20)]
#[case::by_turns(|frame| if frame % 8 == 0 { 1 } else { 20 })]
fn moving_and_replacing_colliders_allocates_nothing(#[case] one_in: fn(u32) -> usize) {
    let (crowd, mut space) = (crowd(), Space::new());
    let mut ids: Vec<_> = crowd.iter().map(|&collider| space.insert(collider)).collect();
    let (first, steady) = allocations(|frame| {
        space.remove(ids[0]);
        ids[0] = space.insert(crowd[0]);
        for (&id, collider) in ids.iter().zip(&crowd).step_by(one_in(frame)) {
            space.move_to(id, collider.position + frame as f32);
        }
        space.update();
        assert!(!space.contacts().is_empty() && !space.events().is_empty());
    });
    assert!(first > 0);
    assert_eq!(steady, 0);
}

#[test]
fn listing_overlapping_bounds_allocates_nothing() {
    let mut space: Space = crowd().into_iter().collect();
    let bodies: Vec<_> = space.iter().map(|(id, collider)| (id, collider.position)).collect();
    let (first, steady) = allocations(|frame| {
        for &(id, position) in bodies.iter().step_by(2) {
            space.move_to(id, position + frame as f32);
        }
        let mut pairs = 0;
        space.overlapping_bounds(|_, _| pairs += 1);
        assert!(pairs > 1000);
    });
    assert!(first > 0);
    assert_eq!(steady, 0);
}

#[test]
fn queries_never_allocate() {
    let (space, ball): (Space, _) = (crowd().into_iter().collect(), Shape::circle(8.0));
    let counts = allocations(|frame| {
        let from = Vec2::from_angle(frame as f32) * 500.0;
        assert!(space.ray(from, -from, 1000.0, ALL_LAYERS).is_some());
        assert!(space.sweep(ball, from, -from, ALL_LAYERS).is_some());
        assert!(space.slide(ball, from, -from, ALL_LAYERS).normal.is_some());
        space.overlapping(Shape::circle(400.0), from, ALL_LAYERS, |id, _| _ = black_box(id));
    });
    assert_eq!(counts, (0, 0));
}

#[test]
fn ordering_allocates_nothing_whatever_the_depths_and_ids() {
    let mut tree = OrderTree::new();
    let (first, steady) = allocations(|frame| {
        let mut rng = Rng::new(frame.into());
        tree.clear();
        for n in 0..2000 {
            let id = if frame % 2 == 0 { n } else { rng.below(3000) };
            let depth = [rng.range(0.0, 9.0), n as f32, -(n as f32), 1.0][frame as usize / 2 % 4];
            tree.schedule(id.into(), depth, n);
        }
        assert!(tree.walk().len() > 1000);
    });
    assert!(first > 0);
    assert_eq!(steady, 0);
}

#[test]
fn fire_never_allocates() {
    let fire = Fire::new(Vec2::ZERO, Vec2::Y * 80.0, 9.0);
    let counts =
        allocations(|frame| assert!(fire.particles(frame as f32).map(black_box).count() > 0));
    assert_eq!(counts, (0, 0));
}

#[test]
fn timelines_with_events_and_restarts_allocate_nothing() -> Result<(), Box<dyn std::error::Error>> {
    let out = Timeline::of(|at: &mut Vec2| &mut at.x, Tween::new(0.0, 8.0, Millis(64)));
    let path = KeyPoints::new(&[0.0, 3.0, 1.0])?.duration(Millis(128));
    let lap = Timeline::parallel([
        Timeline::sequence([out.clone(), Timeline::event("turn"), out.reverse()?]),
        Timeline::of(|at: &mut Vec2| &mut at.y, path),
    ]);
    let (mut animator, mut at, mut signals) = (Animator::new(), Vec2::ZERO, 0);
    animator.play(lap.clone().repeat_for_ever()?);
    let (first, steady) = allocations(|_| {
        animator.play(lap.clone());
        animator.advance(Millis(16), &mut at, |_, _| signals += 1);
    });
    assert!(first > 0 && signals > LAP);
    assert_eq!(steady, 0);
    Ok(())
}

#[test]
fn a_batch_that_replaces_its_tweens_allocates_nothing() {
    let mut batch = TweenBatch::new(Ease::LINEAR);
    let (first, steady) = allocations(|_| {
        batch.push(Vec2::ZERO, Vec2::ONE, Millis(0), Millis(100));
        if batch.advance(Millis(16)).len() > 20 {
            batch.swap_remove(0);
        }
    });
    assert!(first > 0);
    assert_eq!(steady, 0);
}

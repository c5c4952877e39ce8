//! Eases, motions and animators.

use anglerfish_core::animation::{
    Animator, Curve, Direction, Ease, KeyPoints, Signal, Timeline, Tween,
};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::sim::{StateHash, StateHasher};
use anglerfish_core::time::Millis;
use rstest::rstest;

const DIRECTIONS: [Direction; 3] = [Direction::InOut, Direction::In, Direction::Out];

const CURVES: [Curve; 11] = [
    Curve::Linear,
    Curve::Quadratic,
    Curve::Cubic,
    Curve::Quartic,
    Curve::Quintic,
    Curve::Sine,
    Curve::Exponential,
    Curve::Circular,
    Curve::Elastic,
    Curve::Back,
    Curve::Bounce,
];

fn tween() -> Tween<Vec2> {
    let ease = Ease::new(Direction::Out, Curve::Bounce);
    Tween::new(vec2(1.0, 2.0), vec2(30.0, 40.0), Millis(70)).delay(Millis(5)).ease(ease)
}

fn path() -> KeyPoints<f32> {
    let path = KeyPoints::timed(&[0.0, 8.0, 2.0], &[0.0, 0.01, 0.04]).unwrap();
    path.delay(Millis(3)).ease(Ease::new(Direction::In, Curve::Sine))
}

#[rstest]
#[case::directions(StateHash::of(&DIRECTIONS), "5f4299fc161c9cbb")]
#[case::curves(StateHash::of(&CURVES), "1cf396aa4de6198d")]
#[case::eases(StateHash::of(&DIRECTIONS.map(|way| CURVES.map(|curve| Ease::new(way, curve)))), "54228bf22c48d595")]
#[case::default_ease(StateHash::of(&Ease::default()), "539f7037b5e904c0")]
#[case::elastic(StateHash::of(&Ease::elastic(Direction::Out, 2.0, 0.4)), "c30becae87383f65")]
#[case::back(StateHash::of(&Ease::back(Direction::InOut, 3.0)), "311043eda5fafe40")]
#[case::tween(StateHash::of(&tween()), "ec682f888ac72043")]
#[case::key_points(StateHash::of(&path()), "5e080424fb622e46")]
#[case::idle_animator(StateHash::of(&Animator::<f32>::new()), "48b2c92616fc193d")]
fn a_value(#[case] hash: StateHash, #[case] pinned: &str) {
    assert_eq!(hash.to_string(), pinned);
}

/// A timeline is not hashed itself. It shows in its animator's playheads, and in what it moves.
#[test]
fn every_step_of_an_animator() {
    let slide = Timeline::of(|target: &mut (Vec2, f32)| &mut target.0, tween());
    let swell = Timeline::of(|target: &mut (Vec2, f32)| &mut target.1, path());
    let lap = Timeline::sequence([
        Timeline::event("start"),
        Timeline::parallel([slide.clone(), swell.clone().repeat(2)]),
        Timeline::wait(Millis(9)),
        Timeline::event("turn"),
        slide.reverse().unwrap(),
    ]);
    let (mut animator, mut target) = (Animator::new(), (Vec2::ZERO, 0.0));
    let looping = animator.play(lap.repeat_for_ever().unwrap());
    let once = animator.play(swell.clone());
    let mut digest = StateHasher::new();
    for step in [0, 1, 16, 17, 9, 0, 52, 400, 3, 16] {
        animator.advance(Millis(step), &mut target, |animator, signal| {
            if signal == Signal::Finished(once) {
                digest.write(&animator.play(swell.clone()));
            }
            digest.write(animator);
        });
        digest.write(&(&animator, target));
        if step == 400 {
            animator.seek(looping, Millis(90));
        }
    }
    animator.cancel(looping);
    assert_eq!(digest.write(&animator).finish().to_string(), "96a25cce510a044f");
}

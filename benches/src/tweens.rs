//! One tick of many eased 2D tweens.
//!
//! A quarter each use a quadratic, a cubic, a sine and a bounce ease. Both sides keep one array for
//! each ease, so neither chooses an ease per tween, and both write every value to an array.

use std::hint::black_box;
use std::ops::{Add, Sub};

use anglerfish_core::animation::{Curve, Direction, Ease, TweenBatch};
use anglerfish_core::math::{Rng, Vec2};
use anglerfish_core::time::Millis;
use tween::{BounceOut, CubicInOut, QuadOut, SineInOut, Tween, TweenValue, Tweener};

use crate::measure::{note, race, report};

const TWEENS: usize = 100_000;
const TICK: u16 = 16;
/// Long enough that no tween ends while it is being timed.
const SHORTEST: u32 = 2_000_000;

const EASES: [(&str, Ease); 4] = [
    ("quadratic", Ease::new(Direction::Out, Curve::Quadratic)),
    ("cubic", Ease::new(Direction::InOut, Curve::Cubic)),
    ("sine", Ease::new(Direction::InOut, Curve::Sine)),
    ("bounce", Ease::new(Direction::Out, Curve::Bounce)),
];

/// Runs `tweens`.
pub fn run() {
    let each = TWEENS / EASES.len();
    let mut batches = batches(TWEENS);
    let mut peers =
        [peer(each, QuadOut), peer(each, CubicInOut), peer(each, SineInOut), peer(each, BounceOut)];
    let mut values = vec![vec![Vec2::ZERO; each]; EASES.len()];
    for ((batch, peer), values) in batches.iter_mut().zip(&mut peers).zip(&mut values) {
        peer(values);
        let mut pairs = batch.advance(Millis(TICK.into())).iter().zip(values);
        assert!(pairs.all(|(ours, theirs)| ours.abs_diff_eq(*theirs, 0.01)), "the values differ");
    }

    let [ours, theirs] = race([&mut || tick(&mut batches), &mut || {
        peers.iter_mut().zip(&mut values).for_each(|(peer, values)| peer(black_box(values)));
    }]);
    report("tweens", "tween", ours, theirs);

    for (index, (name, _)) in EASES.iter().enumerate() {
        let [ours, theirs] = race([&mut || tick(&mut batches[index..=index]), &mut || {
            peers[index](black_box(&mut values[index]));
        }]);
        note(&format!("tweens, the {name} quarter"), "tween", ours, theirs);
    }
}

/// `count` tweens in all, each at a different stage.
pub fn batches(count: usize) -> [TweenBatch<Vec2>; 4] {
    EASES.map(|(_, ease)| {
        let mut batch = TweenBatch::new(ease);
        for Move { from, to, duration, elapsed } in moves(count / EASES.len()) {
            batch.push(from, to, Millis((SHORTEST - elapsed).into()), Millis(duration.into()));
        }
        batch.advance(Millis(SHORTEST.into()));
        batch
    })
}

/// Advances every tween by one tick.
pub fn tick(batches: &mut [TweenBatch<Vec2>]) {
    for batch in batches {
        black_box(batch.advance(Millis(TICK.into())));
    }
}

struct Move {
    from: Vec2,
    to: Vec2,
    duration: u32,
    elapsed: u32,
}

fn moves(count: usize) -> impl Iterator<Item = Move> {
    let mut rng = Rng::new(1);
    (0..count).map(move |_| Move {
        from: rng.direction() * 500.0,
        to: rng.direction() * 500.0,
        duration: SHORTEST + SHORTEST / 2 + rng.below(SHORTEST / 2),
        elapsed: rng.below(SHORTEST),
    })
}

type Peer = Box<dyn FnMut(&mut [Vec2])>;

fn peer(count: usize, ease: impl Tween<Point> + Copy + 'static) -> Peer {
    let tweener = |Move { from, to, duration, elapsed }| {
        Tweener::new_at(Point(from), Point(to), duration as f32, ease, elapsed as f32)
    };
    let mut tweeners: Vec<_> = moves(count).map(tweener).collect();
    Box::new(move |values| {
        for (value, tweener) in values.iter_mut().zip(&mut tweeners) {
            *value = tweener.move_by(TICK.into()).0;
        }
    })
}

/// A [`Vec2`] that the peer can tween.
#[derive(Clone, Copy, Debug)]
struct Point(Vec2);

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl TweenValue for Point {
    fn scale(self, scale: f32) -> Self {
        Self(self.0 * scale)
    }
}

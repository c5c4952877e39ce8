//! Many tweens in columns, so that the CPU eases several with each instruction.

use fearless_simd::Level;

use super::ease::WithEase;
use super::{Ease, Lerp};
use crate::simd::dispatch;
use crate::time::Millis;

/// Tweens that share a clock and an ease: crowds, particles, tiles. Keep one batch for each ease.
///
/// Each value is, bit for bit, what a [`Tween`](super::Tween) would give.
///
/// ```
/// use anglerfish_core::animation::{Ease, TweenBatch};
/// use anglerfish_core::time::Millis;
///
/// let mut bars = TweenBatch::new(Ease::LINEAR);
/// bars.push(0.0, 8.0, Millis(0), Millis(100));
/// bars.push(0.0, 8.0, Millis(25), Millis(100));
/// assert_eq!(bars.advance(Millis(50)), [4.0, 2.0]);
/// ```
#[derive(Clone, Debug)]
pub struct TweenBatch<T> {
    ease: Ease,
    /// Time since the moment from which `starts` count.
    clock: i32,
    starts: Vec<i32>,
    durations: Vec<f32>,
    from: Vec<T>,
    to: Vec<T>,
    values: Vec<T>,
}

/// The longest delay or duration: six days. Four of them fit in an `i32`.
const SPAN: i32 = (1 << 29) - 1;
/// How many tweens fill the widest vector.
const BLOCK: usize = 16;
/// How many blocks the mixing of values runs behind the dividing of times.
const LAG: usize = 4;

impl<T: Lerp> TweenBatch<T> {
    /// A batch with no tweens.
    pub fn new(ease: Ease) -> Self {
        let (starts, durations) = (Vec::new(), Vec::new());
        Self { ease, clock: 0, starts, durations, from: vec![], to: vec![], values: vec![] }
    }

    /// Adds a tween that starts `delay` from now, and returns its index. A delay or a duration of
    /// more than six days counts as six days.
    pub fn push(&mut self, from: T, to: T, delay: Millis, duration: Millis) -> usize {
        let [delay, duration] = [delay, duration].map(|time| time.0.min(SPAN as u64) as i32);
        // A jump is a tween of one millisecond that ends when the jump is due.
        self.starts.push(self.clock + delay - i32::from(duration == 0));
        self.durations.push(duration.max(1) as f32);
        self.from.push(from);
        self.to.push(to);
        self.values.push(if delay == 0 && duration == 0 { to } else { from });
        self.values.len() - 1
    }

    /// Removes a tween and returns its value. The last tween takes its index.
    pub fn swap_remove(&mut self, index: usize) -> Option<T> {
        (index < self.values.len()).then(|| {
            self.starts.swap_remove(index);
            self.durations.swap_remove(index);
            self.from.swap_remove(index);
            self.to.swap_remove(index);
            self.values.swap_remove(index)
        })
    }

    /// Whether the tween at `index` exists and has yet to reach its target.
    pub fn is_running(&self, index: usize) -> bool {
        let start = self.starts.get(index);
        start.is_some_and(|start| ((self.clock - start) as f32) < self.durations[index])
    }

    /// The present values, by index.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Moves the clock on and returns the new values.
    pub fn advance(&mut self, by: Millis) -> &[T] {
        self.clock += by.0.min(2 * SPAN as u64) as i32;
        if self.clock > SPAN {
            // Counting from now again keeps every time in range. Tweens older than `SPAN` are over.
            for start in &mut self.starts {
                *start = (*start - self.clock).max(-SPAN);
            }
            self.clock = 0;
        }
        let (ease, len) = (self.ease, self.values.len());
        if len >= BLOCK {
            ease.dispatch(&mut *self);
        }
        for n in len - len % BLOCK..len {
            let progress = progress(self.clock, self.starts[n], self.durations[n]);
            self.values[n] = self.from[n].lerp(self.to[n], ease.apply(progress));
        }
        &self.values
    }
}

/// Sets the values of every whole block.
///
/// Dividing, easing and mixing make one long chain of dependent steps, and the CPU stalls on it. So
/// each turn of the loop does each of the three for a different block.
impl<T: Lerp> WithEase for &mut TweenBatch<T> {
    type Output = ();

    fn run(self, ease: impl Fn(f32) -> f32) {
        let (clock, values) = (self.clock, self.values.as_chunks_mut::<BLOCK>().0);
        let times =
            self.starts.as_chunks::<BLOCK>().0.iter().zip(self.durations.as_chunks::<BLOCK>().0);
        let ends = self.from.as_chunks::<BLOCK>().0.iter().zip(self.to.as_chunks::<BLOCK>().0);
        let turns = values.len() + LAG;
        let tweens = values.iter_mut().zip(ends);
        dispatch!(Level::new(), _ => {
            // Moved here, its parameters stay in registers. Borrowed, they are gathered for each lane.
            let (ease, clock, mut times, mut tweens) = (ease, clock, times, tweens);
            let mut ring = [[0.0; BLOCK]; 2 * LAG];
            for turn in 0..turns {
                let behind = |blocks: usize| turn.wrapping_sub(blocks) % (2 * LAG);
                if let Some((starts, durations)) = times.next() {
                    for (n, share) in ring[behind(0)].iter_mut().enumerate() {
                        *share = progress(clock, starts[n], durations[n]);
                    }
                }
                for share in &mut ring[behind(1)] {
                    *share = ease(*share);
                }
                if turn >= LAG && let Some((values, (&from, &to))) = tweens.next() {
                    let shares = ring[behind(LAG)];
                    *values = std::array::from_fn(|n| from[n].lerp(to[n], shares[n]));
                }
            }
        });
    }
}

/// The fraction of its time that a tween has run for. An ease takes it past either end.
#[inline]
fn progress(clock: i32, start: i32, duration: f32) -> f32 {
    (clock - start) as f32 / duration
}

//! Random access to a replay, in bounded time per frame and bounded memory.

use crate::replay::{Playback, Replayable};
use crate::time::Tick;

/// At most this many snapshots after the first are kept, evenly spread over the replay. It is as
/// many as a session keeps for rewinding, so what fits in memory to be played fits to be watched.
const LANDMARKS: u64 = 50;

/// The most ticks played in one frame. A longer seek takes several, and the app stays responsive.
const BUDGET: usize = 600;

pub(super) struct Seeker<S: Replayable> {
    pub(super) playback: Playback<S>,
    /// The states at every `spacing` ticks, as far as they have been played.
    landmarks: Vec<S::Snapshot>,
    spacing: u64,
}

impl<S: Replayable> Seeker<S> {
    pub(super) fn new(playback: Playback<S>) -> Self {
        let spacing = playback.replay.length().0.div_ceil(LANDMARKS).max(30);
        Self { playback, landmarks: Vec::new(), spacing }
    }

    /// Reaches `goal`, or gets nearer to it.
    pub(super) fn approach(&mut self, goal: Tick) {
        self.jump_before(goal);
        for _ in (self.playback.tick().0..goal.0).take(BUDGET) {
            if self.playback.tick().0 == self.landmarks.len() as u64 * self.spacing {
                self.landmarks.extend(self.playback.sim().snapshot().ok());
            }
            self.playback.advance();
        }
    }

    /// Moves to the nearest known state that is not past `goal`.
    fn jump_before(&mut self, goal: Tick) {
        let now = self.playback.tick();
        match self.landmarks.iter().zip(0..=goal.0 / self.spacing).last() {
            Some((snapshot, index)) if now > goal || now.0 < index * self.spacing => {
                self.playback.jump(Tick(index * self.spacing), snapshot);
            }
            // A simulation that cannot be snapshotted can still be started again.
            None if now > goal => {
                if let Ok(start) = Playback::new(self.playback.replay.clone()) {
                    self.playback = start;
                }
            }
            _ => {}
        }
    }
}

//! The snapshots that make rewinding quick, in bounded memory.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Replayable;
use super::log::Log;
use crate::sim::SnapshotError;
use crate::time::{TICK_RATE, Tick};

/// How far behind the furthest tick reached a rewind can go.
const REACH: Tick = Tick(10 * TICK_RATE as u64);

/// Ticks between the snapshots taken in play. A rewind steps through one such stretch at a time and
/// keeps each of its states, so at most `REACH / STRIDE + STRIDE + 1` snapshots exist.
const STRIDE: u64 = 20;

/// Snapshots of ticks up to the present, oldest first.
pub(super) struct History<S: Replayable> {
    frames: VecDeque<(Tick, Arc<S::Snapshot>)>,
    /// The earliest tick that a rewind may reach. It never falls.
    floor: Tick,
    /// Once set, there are no frames.
    pub(super) failure: Option<SnapshotError>,
}

impl<S: Replayable> History<S> {
    pub(super) fn new(start: &S) -> Self {
        let mut history = Self { frames: VecDeque::new(), floor: Tick(0), failure: None };
        history.keep(Tick(0), start);
        history
    }

    /// How many ticks can be undone from `now`.
    pub(super) fn reach(&self, now: Tick) -> Tick {
        if self.frames.is_empty() { Tick(0) } else { now - self.floor }
    }

    /// Notes that play has moved on to `now`.
    pub(super) fn advance(&mut self, now: Tick, sim: &S) {
        self.floor = self.floor.max(now - REACH);
        if now.0.is_multiple_of(STRIDE) {
            self.frames.retain(|(tick, _)| {
                tick.0.is_multiple_of(STRIDE) && *tick + Tick(STRIDE) > self.floor
            });
            self.keep(now, sim);
        }
    }

    /// Takes `sim` back to `goal`, which must be within reach.
    pub(super) fn go_back(&mut self, goal: Tick, sim: &mut S, log: &Log<S::Input>) {
        self.frames.retain(|(tick, _)| *tick <= goal);
        let Some((from, snapshot)) = self.frames.back() else { return };
        sim.restore(snapshot);
        for tick in (from.0..goal.0).map(Tick) {
            let Some(input) = log.input(tick) else { return };
            sim.step(input);
            self.keep(tick + Tick(1), sim);
        }
    }

    fn keep(&mut self, tick: Tick, sim: &S) {
        if self.failure.is_some() {
            return;
        }
        match sim.snapshot() {
            Ok(snapshot) => self.frames.push_back((tick, Arc::new(snapshot))),
            Err(failure) => {
                self.frames.clear();
                self.failure = Some(failure);
            }
        }
    }
}

// A derived clone would demand `S: Clone`.
impl<S: Replayable> Clone for History<S> {
    fn clone(&self) -> Self {
        Self { frames: self.frames.clone(), floor: self.floor, failure: self.failure.clone() }
    }
}

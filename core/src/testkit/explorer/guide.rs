//! A known way, as the score of a second search that looks for a quicker one.
//!
//! Cutting a piece out of a script rarely works in a lively game, since all that follows is then met
//! at another moment. A search that is rewarded for getting along the old way plays it afresh.

use std::collections::BTreeMap;

use super::explore::Explore;
use crate::time::Tick;

/// In ticks of the way: what each of its high scores is worth, and how long after one a place still
/// counts for a state that lacks that score.
const HIGH_SCORE: i64 = 500;
const GRACE: i64 = 600;

pub(super) struct Guide<S: Explore> {
    /// How many ticks it is worth to save one event.
    pub event_cost: u64,
    /// For each cell on the way, the last tick of each stay in it.
    stays: BTreeMap<S::Cell, Vec<i64>>,
    /// The tick at which the way first had each new high score.
    highs: BTreeMap<i64, i64>,
}

/// A state of the second search.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub cost: u64,
    /// The game's own score.
    pub score: i64,
    pub rank: i64,
}

impl<S: Explore> Guide<S> {
    pub(super) fn new(event_cost: u64) -> Self {
        Self { event_cost, stays: BTreeMap::new(), highs: BTreeMap::new() }
    }

    /// Notes the way's next state.
    pub(super) fn add(&mut self, sim: &S, tick: Tick) {
        let (tick, stays) = (tick.0 as i64, self.stays.entry(sim.cell()).or_default());
        stays.pop_if(|last| *last + 1 == tick);
        stays.push(tick);
        if self.highs.last_key_value().is_none_or(|(&high, _)| sim.score() > high) {
            self.highs.insert(sim.score(), tick);
        }
    }

    /// How well a state is doing. That rises with its place along the way and with its own score, and
    /// falls with its cost. Off the way, it keeps the place of the state `before` it.
    pub(super) fn rank(&self, cell: &S::Cell, score: i64, cost: u64, before: Standing) -> i64 {
        let worth = |score: i64| HIGH_SCORE * self.highs.range(..=score).count() as i64;
        let next_high = self.highs.range(score.saturating_add(1)..).next();
        let counts = |tick: &&i64| next_high.is_none_or(|(_, high)| **tick <= high + GRACE);
        let place = self.stays.get(cell).into_iter().flatten().rfind(counts);
        // Any pace above half of the way's own is a gain, and so is any move at full pace.
        let charge = |cost: u64| cost as i64 / if self.event_cost == 0 { 2 } else { 4 };
        let place_before = before.rank - worth(before.score) + charge(before.cost);
        place.map_or(place_before, |&place| place.max(place_before)) + worth(score) - charge(cost)
    }
}

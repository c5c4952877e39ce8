//! The cells that have been found, each with its best state.

use std::collections::BTreeMap;

use super::explore::Explore;
use super::trail::Trail;
use crate::draw::Rect;
use crate::input::{InputCollector, Switch};
use crate::time::Tick;

/// A cell with no snapshot takes a few hundred bytes, so this many are remembered for each snapshot.
const CELLS_PER_SNAPSHOT: usize = 32;

/// A state that has been tried this often makes way for any other that is as good. It may be facing
/// the wrong way, or out of step with a moving platform.
const STALE_AFTER: u32 = 8;

/// The most ways on that are remembered from one cell.
const MOST_NEXT: usize = 64;

/// The player's keyboard and mouse.
#[derive(Clone, Default)]
pub(super) struct Hands {
    pub collector: InputCollector,
    pub held: Vec<Switch>,
}

/// All that it takes to go on from a state.
pub(super) struct Saved<S: Explore> {
    pub snapshot: S::Snapshot,
    pub hands: Hands,
}

/// A moment at which a rollout entered a cell, or changed its score.
pub(super) struct Visit<S: Explore> {
    pub cell: S::Cell,
    pub tick: Tick,
    /// What the way here has cost, in ticks.
    pub cost: u64,
    pub score: i64,
    pub body: Option<Rect>,
    pub is_goal: bool,
    /// Present if the state seemed worth keeping.
    pub saved: Option<Saved<S>>,
}

pub(super) struct Record<S: Explore> {
    pub cell: S::Cell,
    /// These six are of the cell's best state. The snapshot goes when room is short.
    pub score: i64,
    /// How promising it is. That is its score, unless the search has a guide.
    pub rank: i64,
    pub body: Option<Rect>,
    pub trail: Trail,
    pub cost: u64,
    pub saved: Option<Saved<S>>,
    /// The rollouts from here since the score last rose.
    pub tries: u32,
    /// The times that a rollout has come in with the best score.
    pub visits: u32,
    /// The value of `tries` when the best state was found.
    pub found_at_try: u32,
    /// The cells in which rollouts from here have ended. Those that only pass through do not count:
    /// a jump over a pit can share a cell with the highest jump from inside it.
    pub next: Vec<u32>,
    /// It holds the goal, or leads to more cells than are remembered.
    pub is_open: bool,
    /// The rollouts from here that were played out, less those that were lost or met a fault.
    pub survivals: i64,
}

/// How a state compares with its cell's best.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Merit {
    /// Its cell is new, or its score is higher.
    Better,
    /// As good, and either reached at less cost or a change from one that has often been tried.
    Alternative,
    Worse,
}

pub(super) struct Archive<S: Explore> {
    pub records: Vec<Record<S>>,
    index: BTreeMap<S::Cell, u32>,
    pub most_snapshots: usize,
    /// A cell was found when there was no room to remember it.
    pub is_full: bool,
}

impl<S: Explore> Archive<S> {
    pub(super) fn new(most_snapshots: usize) -> Self {
        Self { records: Vec::new(), index: BTreeMap::new(), most_snapshots, is_full: false }
    }

    pub(super) fn merit(&self, cell: &S::Cell, score: i64, cost: u64) -> Merit {
        let Some(best) = self.index.get(cell).map(|&at| &self.records[at as usize]) else {
            return if self.is_full { Merit::Worse } else { Merit::Better };
        };
        let is_stale = best.tries - best.found_at_try >= STALE_AFTER;
        if score > best.score {
            Merit::Better
        } else if score == best.score && (cost < best.cost || is_stale) {
            Merit::Alternative
        } else {
            Merit::Worse
        }
    }

    /// Notes a visit on the way along `trail`, and returns its record.
    pub(super) fn visit(&mut self, visit: Visit<S>, rank: i64, trail: &Trail) -> Option<u32> {
        let Visit { cell, tick, cost, score, body, is_goal, saved } = visit;
        let merit = self.merit(&cell, score, cost);
        let at = self.find_or_add(cell)?;
        let record = &mut self.records[at as usize];
        record.is_open |= is_goal;
        if merit != Merit::Worse && (saved.is_some() || record.saved.is_none()) {
            if merit == Merit::Better {
                (record.tries, record.visits) = (0, 0);
            }
            (record.score, record.rank, record.body, record.saved) = (score, rank, body, saved);
            (record.trail, record.cost) = (trail.until(tick), cost);
            record.found_at_try = record.tries;
        }
        record.visits = record.visits.saturating_add(u32::from(score == record.score));
        Some(at)
    }

    /// Notes where a rollout ended. That is `None` if there was no room for the cell.
    pub(super) fn link(&mut self, from: u32, to: Option<u32>, has_survived: bool) {
        let record = &mut self.records[from as usize];
        record.survivals += if has_survived { 1 } else { -1 };
        match to {
            Some(to) if record.next.contains(&to) => {}
            Some(to) if record.next.len() < MOST_NEXT => record.next.push(to),
            _ => record.is_open = true,
        }
    }

    fn find_or_add(&mut self, cell: S::Cell) -> Option<u32> {
        if let Some(&at) = self.index.get(&cell) {
            return Some(at);
        }
        self.is_full = self.records.len() / CELLS_PER_SNAPSHOT >= self.most_snapshots;
        if self.is_full {
            return None;
        }
        let at = self.records.len() as u32;
        self.index.insert(cell.clone(), at);
        self.records.push(Record {
            cell,
            score: i64::MIN,
            rank: i64::MIN,
            body: None,
            trail: Trail::default(),
            cost: 0,
            saved: None,
            tries: 0,
            visits: 0,
            found_at_try: 0,
            next: Vec::new(),
            is_open: false,
            survivals: 0,
        });
        Some(at)
    }
}

//! A search in progress: it plans rounds of rollouts, and takes in what they found.

use super::archive::{Archive, Hands, Record, Visit};
use super::coverage::Coverage;
use super::dead_ends;
use super::explore::Explore;
use super::guide::{Guide, Standing};
use super::rollout::{self, Known, Outcome, Rollout};
use super::selection::{self, Phase, Situation};
use super::trail::Trail;
use super::verdict::Verdict;
use crate::math::Rng;
use crate::time::Tick;

/// The rollouts in a round. More would keep more threads busy, and act on older knowledge.
const ROLLOUTS: u64 = 32;
const GUIDED_ROLLOUTS: u64 = 16;

/// The most ticks in one rollout.
const LONGEST: u64 = 600;

/// The most kinds of fault that are kept.
const MOST_FAULTS: usize = 16;

/// Seeking closed groups reads the whole archive, so it waits one round for each this many cells.
const CELLS_PER_ROUND: usize = 1024;

/// A win or a fault, with the shortest known way to it.
pub(super) struct Find {
    pub verdict: Verdict,
    pub trail: Trail,
    /// The ticks that the search had spent when it first came up.
    pub found_after: Tick,
}

pub(super) struct Search<S: Explore> {
    pub known: Known<S>,
    pub coverage: Coverage,
    pub finds: Vec<Find>,
    pub spent: Tick,
    guide: Option<Guide<S>>,
    rng: Rng,
    rounds_since_review: usize,
    /// The records of the closed groups, as they were then.
    shut_in: Vec<u32>,
}

impl<S: Explore> Search<S> {
    /// A search with a guide seeks no landmarks.
    pub(super) fn new(
        start: &S,
        seed: u64,
        most_snapshots: usize,
        guide: Option<Guide<S>>,
    ) -> Self {
        let mut untouched = if guide.is_some() { Vec::new() } else { start.landmarks() };
        untouched.retain(|landmark| !start.touches(landmark));
        let mut search = Self {
            known: Known { archive: Archive::new(most_snapshots), untouched },
            guide,
            coverage: Coverage::new(start.body()),
            finds: Vec::new(),
            spent: Tick(0),
            rng: Rng::new(seed),
            rounds_since_review: 0,
            shut_in: Vec::new(),
        };
        let first = || {
            rollout::visit(
                start,
                (start.cell(), start.score()),
                (Tick(0), 0),
                Some(&Hands::default()),
            )
        };
        match start.check().map_err(Verdict::Fault).and_then(|()| first()) {
            Ok(visit) => {
                let rank = if search.guide.is_some() { 0 } else { visit.score };
                search.known.archive.visit(visit, rank, &Trail::default());
            }
            Err(fault) => search.note(fault, Trail::default()),
        }
        if start.is_goal() {
            search.note(Verdict::Won, Trail::default());
        }
        search
    }

    pub(super) fn find(&self, verdict: &Verdict) -> Option<&Find> {
        self.finds.iter().find(|find| find.verdict.is_like(verdict))
    }

    /// The rollouts of the next round, which together take at most `left` ticks.
    pub(super) fn plan(&mut self, left: Tick) -> Vec<Rollout> {
        let records = &self.known.archive.records;
        self.rounds_since_review += 1;
        if self.rounds_since_review * CELLS_PER_ROUND >= records.len() {
            (self.shut_in, self.rounds_since_review) =
                (dead_ends::closed_groups(records).concat(), 0);
            self.shut_in.sort_unstable();
        }

        let most = if self.guide.is_some() { GUIDED_ROLLOUTS } else { ROLLOUTS };
        let count = left.0.div_ceil(LONGEST).min(most);
        let (untouched, shut_in, coverage) = (&self.known.untouched, &self.shut_in, &self.coverage);
        let phase = match self.find(&Verdict::Won) {
            _ if self.guide.is_some() => Phase::Shortening,
            Some(_) => Phase::Won,
            None => Phase::Seeking,
        };
        let situation = Situation { phase, untouched, shut_in, coverage };
        let chosen = selection::choose(&mut self.known.archive, &situation, count, &mut self.rng);
        let event_cost = self.guide.as_ref().map_or(0, |guide| guide.event_cost);
        let rollout = |from: u32| {
            // A cell that has often been tried may be one where the player has to wait.
            let tries = self.known.archive.records[from as usize].tries;
            let patience = 30 + event_cost + u64::from(self.rng.below(tries.saturating_mul(20)));
            let rng = Rng::new(self.rng.below(u32::MAX).into());
            Rollout { from, rng, patience, longest: LONGEST.min(left.0 / count), event_cost }
        };
        chosen.into_iter().map(rollout).collect()
    }

    /// Takes in the outcomes of a round, in the order of its rollouts.
    pub(super) fn merge(&mut self, rollouts: &[Rollout], outcomes: Vec<Outcome<S>>) {
        // An earlier outcome may replace the state that a later one started from.
        let records = &self.known.archive.records;
        let origin = |it: &Rollout| {
            let Record { trail, cost, score, rank, .. } = &records[it.from as usize];
            (trail.clone(), Standing { cost: *cost, score: *score, rank: *rank })
        };
        let origins: Vec<(Trail, Standing)> = rollouts.iter().map(origin).collect();
        let mut is_touched = vec![false; self.known.untouched.len()];

        for ((rollout, (origin, mut standing)), outcome) in
            rollouts.iter().zip(origins).zip(outcomes)
        {
            let Outcome { events, end, verdict, visits, places, touched } = outcome;
            // A state at the limit of 24 hours cannot step, and must still use up the budget.
            self.spent += (end - origin.length).max(Tick(1));
            let (trail, is_lost) = (origin.then(events, end), verdict == Some(Verdict::Lost));
            let mut at = Some(rollout.from);
            for visit in visits {
                let Visit { ref cell, score, cost, .. } = visit;
                let rank =
                    self.guide.as_ref().map_or(score, |it| it.rank(cell, score, cost, standing));
                standing = Standing { cost, score, rank };
                at = self.known.archive.visit(visit, rank, &trail);
            }
            self.known.archive.link(rollout.from, at, verdict.is_none());
            self.coverage.add(&places, is_lost);
            for index in touched {
                is_touched[index] = true;
            }
            if let Some(verdict) = verdict.filter(|_| !is_lost) {
                self.note(verdict, trail);
            }
        }
        let mut is_touched = is_touched.into_iter();
        self.known.untouched.retain(|_| is_touched.next() != Some(true));
    }

    fn note(&mut self, verdict: Verdict, trail: Trail) {
        let has_room = self.finds.len() < MOST_FAULTS || verdict == Verdict::Won;
        match self.finds.iter_mut().find(|known| known.verdict.is_like(&verdict)) {
            Some(known) if trail.length < known.trail.length => {
                (known.verdict, known.trail) = (verdict, trail);
            }
            None if has_room => self.finds.push(Find { verdict, trail, found_after: self.spent }),
            _ => {}
        }
    }
}

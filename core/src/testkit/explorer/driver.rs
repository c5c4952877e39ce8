//! Plays a search's rounds, and scripts, on whatever threads the host has given.

use std::ops::ControlFlow;

use super::explore::Explore;
use super::rollout::{Known, Outcome, Rollout};
use super::search::Search;
use super::verdict::{self, Verdict};
use crate::input::Script;
use crate::time::Tick;

/// Plays the rollouts of a round, and returns their outcomes in the same order.
pub(super) type PlayRound<'a, S> = dyn FnMut(&[Rollout], &Known<S>) -> Vec<Outcome<S>> + 'a;

/// Hears of the ticks spent so far, and may end the work.
pub(super) type Progress<'a> = dyn FnMut(Tick) -> ControlFlow<()> + 'a;

pub(super) struct Driver<'a, S: Explore> {
    start: &'a dyn Fn() -> S,
    play_round: &'a mut PlayRound<'a, S>,
    progress: &'a mut Progress<'a>,
    /// A simulation for scripts, and its start. Restoring that is far quicker than loading a level.
    spare: Option<S>,
    first: Option<S::Snapshot>,
    pub spent: Tick,
    is_stopped: bool,
}

impl<'a, S: Explore> Driver<'a, S> {
    pub(super) fn new(
        start: &'a dyn Fn() -> S,
        play_round: &'a mut PlayRound<'a, S>,
        progress: &'a mut Progress<'a>,
    ) -> Self {
        let sim = start();
        let (first, spare) = (sim.snapshot().ok(), Some(sim));
        Self { start, play_round, progress, spare, first, spent: Tick(0), is_stopped: false }
    }

    /// The ticks that may still be spent before `deadline`.
    pub(super) fn left(&self, deadline: Tick) -> Tick {
        if self.is_stopped { Tick(0) } else { deadline - self.spent }
    }

    /// Plays rounds until `is_done`, or until the ticks spent reach `deadline`.
    pub(super) fn search(
        &mut self,
        search: &mut Search<S>,
        deadline: Tick,
        is_done: impl Fn(&Search<S>) -> bool,
    ) {
        while self.left(deadline) > Tick(0) && !is_done(search) {
            let (rollouts, before) = (search.plan(self.left(deadline)), search.spent);
            if rollouts.is_empty() {
                return;
            }
            let outcomes = (self.play_round)(&rollouts, &search.known);
            search.merge(&rollouts, outcomes);
            self.spend(search.spent - before);
        }
    }

    /// Plays a script until it ends or meets a verdict, and shows each state to `watch`. Returns
    /// the ticks played.
    pub(super) fn play(
        &mut self,
        script: &Script,
        mut watch: impl FnMut(&S, Tick),
    ) -> (Tick, Option<Verdict>) {
        let (mut now, first) = (Tick(0), self.first.as_ref());
        let verdict = verdict::guard(&mut self.spare, self.start, |sim| {
            if let Some(first) = first {
                sim.restore(first);
            }
            sim.check().map_err(Verdict::Fault)?;
            watch(sim, now);
            script.snapshots().try_for_each(|keys| {
                now += Tick(1);
                let stepped = verdict::step(sim, &keys);
                if !matches!(stepped, Err(Verdict::Fault(_))) {
                    watch(sim, now);
                }
                stepped
            })
        });
        self.spend(now.max(Tick(1)));
        (now, verdict)
    }

    /// Has the next script played on a new simulation, which no earlier one can have affected.
    pub(super) fn start_afresh(&mut self) {
        self.spare = None;
    }

    fn spend(&mut self, ticks: Tick) {
        self.spent += ticks;
        self.is_stopped |= (self.progress)(self.spent).is_break();
    }
}

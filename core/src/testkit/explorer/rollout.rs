//! One burst of random play from a stored state.

use std::collections::BTreeSet;

use super::archive::{Archive, Hands, Merit, Saved, Visit};
use super::explore::Explore;
use super::landmark::Landmark;
use super::verdict::{self, Verdict};
use crate::draw::Rect;
use crate::input::Event;
use crate::math::{Rng, Vec2};
use crate::time::Tick;

/// A rollout ends once it holds this many snapshots, which bounds the memory of a round.
const MOST_SAVED: usize = 32;

/// A rollout to be played. Its outcome follows from this and the archive, whichever thread plays it.
pub(super) struct Rollout {
    /// The record to start from.
    pub from: u32,
    pub rng: Rng,
    /// It ends after this many ticks without finding anything better.
    pub patience: u64,
    pub longest: u64,
    /// How many ticks an event costs. If any, it makes longer moves.
    pub event_cost: u64,
}

/// What the rollouts of a round read. Nothing changes it until they are all done.
pub(super) struct Known<S: Explore> {
    pub archive: Archive<S>,
    pub untouched: Vec<Landmark>,
}

/// What a rollout found.
pub(super) struct Outcome<S: Explore> {
    pub events: Vec<(Tick, Event)>,
    pub end: Tick,
    pub verdict: Option<Verdict>,
    pub visits: Vec<Visit<S>>,
    /// The player's centre after each tick.
    pub places: Vec<Vec2>,
    /// The indices of the landmarks that it touched.
    pub touched: Vec<usize>,
}

/// How a rollout plays. Places differ in what they call for, so it is drawn anew for each.
struct Style {
    /// In ticks.
    longest_move: u32,
    /// It goes on tapping after its first move. In some places any tap undoes the way made.
    is_busy: bool,
}

impl Style {
    fn draw(event_cost: u64, rng: &mut Rng) -> Self {
        let paces = if event_cost == 0 { 4 } else { 7 };
        Self { longest_move: 8 << rng.below(paces), is_busy: rng.below(5) < 2 }
    }
}

impl Rollout {
    /// Plays it on the simulation in `slot`, or on a new one from `start`.
    pub(super) fn play<S: Explore>(
        &self,
        known: &Known<S>,
        slot: &mut Option<S>,
        start: &dyn Fn() -> S,
    ) -> Outcome<S> {
        let end = known.archive.records[self.from as usize].trail.length;
        let (events, visits, places, touched) = Default::default();
        let mut outcome = Outcome { events, end, verdict: None, visits, places, touched };
        let wander = |sim: &mut S| self.wander(sim, known, &mut outcome);
        outcome.verdict = verdict::guard(slot, start, wander);
        outcome
    }

    fn wander<S: Explore>(
        &self,
        sim: &mut S,
        Known { archive, untouched: landmarks }: &Known<S>,
        out: &mut Outcome<S>,
    ) -> Result<(), Verdict> {
        let origin = &archive.records[self.from as usize];
        let Some(Saved { snapshot, hands }) = &origin.saved else { return Ok(()) };
        sim.restore(snapshot);
        let (mut hands, mut rng) = (hands.clone(), self.rng.clone());
        let style = Style::draw(self.event_cost, &mut rng);
        let last = (out.end + Tick(self.longest)).min(Tick::LIMIT);
        let (mut deadline, mut next_move) = (out.end + Tick(self.patience), out.end);
        let mut untouched: Vec<usize> = (0..landmarks.len()).collect();
        let (mut kept, mut before) = (BTreeSet::new(), (sim.cell(), sim.score()));

        while out.end < deadline.min(last) && kept.len() < MOST_SAVED {
            if out.end == next_move {
                let may_act = style.is_busy || out.events.is_empty();
                for event in sim.moves().choose(&mut hands.held, may_act, &mut rng) {
                    out.events.push((out.end, event.clone()));
                    hands.collector.push(event);
                }
                next_move += Tick(1 + u64::from(rng.below(style.longest_move)));
            }
            out.end += Tick(1);
            let stepped = verdict::step(sim, &hands.collector.tick());
            if matches!(stepped, Err(Verdict::Fault(_))) {
                return stepped;
            }
            out.places.extend(sim.body().map(Rect::center));
            out.touched.extend(untouched.extract_if(.., |at| sim.touches(&landmarks[*at])));
            if stepped == Err(Verdict::Lost) {
                return stepped;
            }

            let now = (sim.cell(), sim.score());
            if now != before || stepped.is_err() {
                let ticks = (out.end - origin.trail.length).0;
                let cost = origin.cost + ticks + self.event_cost * out.events.len() as u64;
                let merit = archive.merit(&now.0, now.1, cost);
                let keeps = stepped.is_ok() && merit != Merit::Worse && kept.insert(now.clone());
                if keeps && merit == Merit::Better {
                    deadline = out.end + Tick(self.patience);
                }
                out.visits.push(visit(sim, now.clone(), (out.end, cost), keeps.then_some(&hands))?);
                before = now;
            }
            stepped?;
        }
        Ok(())
    }
}

/// The present state as a visit, with a snapshot if there are `hands` to go on with.
pub(super) fn visit<S: Explore>(
    sim: &S,
    (cell, score): (S::Cell, i64),
    (tick, cost): (Tick, u64),
    hands: Option<&Hands>,
) -> Result<Visit<S>, Verdict> {
    let save = |hands: &Hands| match sim.snapshot() {
        Ok(snapshot) => Ok(Saved { snapshot, hands: hands.clone() }),
        Err(error) => Err(Verdict::Fault(error.to_string())),
    };
    let saved = hands.map(save).transpose()?;
    Ok(Visit { cell, tick, cost, score, body: sim.body(), is_goal: sim.is_goal(), saved })
}

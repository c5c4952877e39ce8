//! One watched tick, and how it can end a run.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::explore::Explore;
use crate::input::InputSnapshot;
use crate::testkit::panics;

/// Why a run goes no further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Won,
    Lost,
    /// A broken invariant or a panic, in words.
    Fault(String),
}

impl Verdict {
    /// Whether two runs ended in the same way. A fault's message may hold a tick or a position.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fault(a), Self::Fault(b)) => words(a).eq(words(b)),
            _ => self == other,
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|it| !it.is_ascii_digit() && !matches!(it, '-' | '.'))
}

/// Steps a tick. A win is the moment of reaching the goal, so a game may start there, as menus do.
pub(super) fn step<S: Explore>(sim: &mut S, keys: &InputSnapshot) -> Result<(), Verdict> {
    let was_goal = sim.is_goal();
    let input = sim.input(keys);
    sim.step(&input);
    sim.check().map_err(Verdict::Fault)?;
    if sim.is_goal() && !was_goal {
        return Err(Verdict::Won);
    }
    if sim.is_lost() { Err(Verdict::Lost) } else { Ok(()) }
}

/// Calls `play` on the simulation in `slot`, or on a new one from `start`. A panic is a fault, and
/// leaves the slot empty, since the simulation may be half changed.
pub(super) fn guard<S>(
    slot: &mut Option<S>,
    start: &dyn Fn() -> S,
    play: impl FnOnce(&mut S) -> Result<(), Verdict>,
) -> Option<Verdict> {
    let mut sim = slot.take().unwrap_or_else(start);
    match catch_unwind(AssertUnwindSafe(|| play(&mut sim))) {
        Ok(played) => {
            *slot = Some(sim);
            played.err()
        }
        Err(panic) => Some(Verdict::Fault(format!("panic: {}", panics::message(&*panic)))),
    }
}

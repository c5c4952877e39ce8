//! One thing that the explorer came upon, with the input that leads to it.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::explore::Explore;
use crate::assets::FileError;
use crate::draw::Rect;
use crate::input::Script;
use crate::replay::{Replay, Replayable, Session};
use crate::sim::Simulation;
use crate::time::Tick;

/// A win, a fault or a suspected dead end. It prints as a script, with its description in comments.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What it is, in words. For a fault, the message of the invariant or the panic.
    pub description: String,
    /// The input from the start. Its last tick is the one that matters.
    pub script: Script,
    /// Where the player is then, or all of a dead end.
    pub area: Option<Rect>,
    /// The ticks that the search had spent when it first came upon a win or a fault. For the others, all.
    pub found_after: Tick,
}

impl Finding {
    /// The same as a replay, given the setup of the simulation that was explored. The replay of a
    /// panic ends with the input that causes it.
    ///
    /// # Errors
    /// Those of [`Replayable::start`].
    pub fn replay<S: Explore + Replayable>(&self, setup: S::Setup) -> Result<Replay<S>, FileError> {
        let mut session = Session::<S>::new(setup)?;
        _ = catch_unwind(AssertUnwindSafe(|| {
            for keys in self.script.snapshots() {
                let input = session.sim().input(&keys);
                session.step(&input);
            }
        }));
        Ok(session.replay())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.description.split(['\r', '\n']).try_for_each(|line| writeln!(f, "# {line}"))?;
        self.script.fmt(f)
    }
}

/// The script on lines of its own, ready to copy from a failed assertion.
impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

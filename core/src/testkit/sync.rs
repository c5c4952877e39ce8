//! Shows that a simulation is deterministic, and that its snapshots miss nothing.

use std::collections::VecDeque;

use crate::sim::{Simulation, SnapshotError};
use crate::time::Tick;

/// How many ticks each rollback undoes. One would miss forgotten state that acts after a delay.
const DEPTH: usize = 4;

/// How a simulation failed the [`sync_test`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyncError {
    /// A snapshot could not be taken.
    #[error(transparent)]
    Snapshot(#[from] SnapshotError),
    /// The state at this tick came back from its snapshot with another hash.
    #[error("restoring tick {} gave another hash: the snapshot misses hashed state", .0.0)]
    Restore(Tick),
    /// The same inputs led to two different states at this tick.
    #[error(
        "two runs differ at tick {}: something that is not input, or not in the snapshot, affects play",
        .0.0
    )]
    Diverged(Tick),
}

/// Plays `inputs` on two simulations from `start`. One runs straight through. At every tick the other
/// is restored to a snapshot from a few ticks before and stepped again. All hashes must agree.
///
/// ```
/// use anglerfish_core::sim::PlainState;
/// use anglerfish_core::testkit::sync_test;
///
/// #[derive(Clone, serde::Serialize)]
/// struct Sum(u32);
///
/// impl PlainState for Sum {
///     type Input = u32;
///     fn update(&mut self, input: &u32) {
///         self.0 += input;
///     }
/// }
///
/// assert_eq!(sync_test(|| Sum(0), 0..100), Ok(()));
/// ```
///
/// # Errors
/// At the first tick where they do not.
pub fn sync_test<S: Simulation>(
    mut start: impl FnMut() -> S,
    inputs: impl IntoIterator<Item = S::Input>,
) -> Result<(), SyncError> {
    let (mut straight, mut rolled) = (start(), start());
    let agree = |sim: &S, hash, error| if sim.state_hash() == hash { Ok(()) } else { Err(error) };
    let mut hash = straight.state_hash();
    agree(&rolled, hash, SyncError::Diverged(Tick(0)))?;

    let (mut starts, mut steps) = (VecDeque::new(), VecDeque::new());
    for (before, input) in (0..).map(Tick).zip(inputs) {
        let after = before + Tick(1);
        if starts.len() == DEPTH {
            starts.pop_front();
            steps.pop_front();
        }
        starts.push_back((before, hash, rolled.snapshot()?));
        straight.step(&input);
        rolled.step(&input);
        hash = straight.state_hash();
        agree(&rolled, hash, SyncError::Diverged(after))?;
        steps.push_back((after, hash, input));

        let (tick, expected, snapshot) = &starts[0];
        rolled.restore(snapshot);
        agree(&rolled, *expected, SyncError::Restore(*tick))?;
        for (tick, expected, input) in &steps {
            rolled.step(input);
            agree(&rolled, *expected, SyncError::Diverged(*tick))?;
        }
    }
    Ok(())
}

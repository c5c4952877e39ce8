//! Shows that a simulation is deterministic, and that its snapshots miss nothing.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;

use crate::sim::{self, Difference, Fields, Simulation, SnapshotError, StateHash, fields};
use crate::time::Tick;

/// How many ticks each rollback undoes. One would miss forgotten state that acts after a delay.
const DEPTH: usize = 4;

thread_local! {
    /// This thread's latest failure. The released variants of the error have no room for its fields.
    static LATEST: RefCell<Option<(SyncError, Vec<Difference>)>> = const { RefCell::new(None) };
}

/// How a simulation failed the [`sync_test`]. It prints with its [`differences`](Self::differences).
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyncError {
    /// A snapshot could not be taken.
    #[error(transparent)]
    Snapshot(#[from] SnapshotError),
    /// The state at this tick came back from its snapshot with another hash.
    #[error("restoring tick {} gave another hash: the snapshot misses hashed state{}", .0.0, List(self))]
    Restore(Tick),
    /// The same inputs led to two different states at this tick.
    #[error(
        "two runs differ at tick {}: something that is not input, or not in the snapshot, affects play{}",
        .0.0,
        List(self)
    )]
    Diverged(Tick),
}

impl SyncError {
    /// The [fields](Simulation::state_fields) that differ, each with the value that it should have
    /// and the one that it had. They are kept until the next sync test on this thread.
    pub fn differences(&self) -> Vec<Difference> {
        let latest = LATEST.with_borrow(Clone::clone).filter(|(error, _)| error == self);
        latest.map(|(_, differences)| differences).unwrap_or_default()
    }
}

/// As a derive would print it, and then the differences, since that is what `unwrap` shows.
impl fmt::Debug for SyncError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Snapshot(error) => write!(f, "Snapshot({error:?})"),
            Self::Restore(tick) => write!(f, "Restore({tick:?}){}", List(self)),
            Self::Diverged(tick) => write!(f, "Diverged({tick:?}){}", List(self)),
        }
    }
}

struct List<'a>(&'a SyncError);

impl fmt::Display for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fields::write_list(f, &self.0.differences())
    }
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
    LATEST.set(None);
    let (mut straight, mut rolled) = (start(), start());
    let fail = |error: SyncError, differences| {
        LATEST.set(Some((error.clone(), differences)));
        Err(error)
    };
    // The input and the hash of every tick so far, and snapshots of the last few.
    let (mut played, mut hashes) = (Vec::new(), vec![straight.state_hash()]);
    let mut snapshots = VecDeque::new();
    if rolled.state_hash() != hashes[0] {
        return fail(SyncError::Diverged(Tick(0)), sim::differences(&straight, &rolled));
    }

    for input in inputs {
        if snapshots.len() == DEPTH {
            snapshots.pop_front();
        }
        snapshots.push_back(rolled.snapshot()?);
        straight.step(&input);
        rolled.step(&input);
        played.push(input);
        hashes.push(straight.state_hash());
        let (now, first) = (played.len(), played.len() - snapshots.len());

        // The present, the restored past, and each tick on the way back.
        for (round, tick) in std::iter::once(now).chain(first..=now).enumerate() {
            match round {
                0 => {}
                1 => rolled.restore(&snapshots[0]),
                _ => rolled.step(&played[tick - 1]),
            }
            if rolled.state_hash() != hashes[tick] {
                let (snapshot, inputs) = (snapshots.get(tick - first), &played[..tick]);
                let differences = match state_with(hashes[tick], straight, snapshot, start, inputs)
                {
                    Some(right) => sim::differences(&right, &rolled),
                    None => Fields::of_hash(hashes[tick])
                        .differences(&Fields::of_hash(rolled.state_hash())),
                };
                let error = if round == 1 { SyncError::Restore } else { SyncError::Diverged };
                return fail(error(Tick(tick as u64)), differences);
            }
        }
    }
    Ok(())
}

/// Gets back a past state, from its snapshot or else by playing it again. Either may be the very
/// thing that is broken, so the hash decides.
fn state_with<S: Simulation>(
    hash: StateHash,
    mut sim: S,
    snapshot: Option<&S::Snapshot>,
    mut start: impl FnMut() -> S,
    inputs: &[S::Input],
) -> Option<S> {
    if let Some(snapshot) = snapshot {
        sim.restore(snapshot);
    }
    if sim.state_hash() != hash {
        sim = start();
        for input in inputs {
            sim.step(input);
        }
    }
    (sim.state_hash() == hash).then_some(sim)
}

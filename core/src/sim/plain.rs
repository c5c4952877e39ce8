//! The short way to be a simulation.

use serde::Serialize;

use super::{Fields, Simulation, SnapshotError, StateHash};

/// State that is plain data, and so a [`Simulation`] with one method to write: a clone is its
/// snapshot and its fields are its hash. Mark fields that are only for show `#[serde(skip)]`.
///
/// ```
/// use anglerfish_core::sim::{PlainState, Simulation};
///
/// #[derive(Clone, serde::Serialize)]
/// struct Counter(i32);
///
/// impl PlainState for Counter {
///     type Input = i32;
///
///     fn update(&mut self, input: &i32) {
///         self.0 += input;
///     }
/// }
///
/// let mut counter = Counter(1);
/// counter.step(&4);
/// assert_eq!(counter.state_hash(), Counter(5).state_hash());
/// ```
pub trait PlainState: Clone + Serialize {
    /// Everything that reaches the state from outside in one tick.
    type Input;

    /// Advances one tick.
    fn update(&mut self, input: &Self::Input);
}

impl<T: PlainState> Simulation for T {
    type Input = T::Input;
    type Snapshot = T;

    fn step(&mut self, input: &T::Input) {
        self.update(input);
    }

    fn state_hash(&self) -> StateHash {
        StateHash::of(self)
    }

    fn snapshot(&self) -> Result<T, SnapshotError> {
        Ok(self.clone())
    }

    fn restore(&mut self, snapshot: &T) {
        self.clone_from(snapshot);
    }

    fn state_fields(&self) -> Fields {
        Fields::of(self)
    }
}

//! The simulation trait, which stepping, hashing, replays, rewind and the test kit are generic over.

mod app;
mod components;
mod conflict;
mod entities;
mod field_writer;
pub(crate) mod fields;
mod hash;
mod plain;
mod request;
mod reservations;
mod world;

pub use app::App;
pub use components::{Components, StoredComponents};
pub use conflict::SaveConflict;
pub use entities::Entities;
pub(crate) use field_writer::Node;
pub use fields::{Difference, Fields};
pub use hash::{StateHash, StateHasher};
pub use plain::PlainState;
pub use request::Request;
pub use world::{World, WorldSnapshot};

/// State that advances one tick at a time, as a pure function of its inputs.
///
/// ```
/// use anglerfish_core::sim::{Simulation, SnapshotError, StateHash};
///
/// struct Counter(i32);
///
/// impl Simulation for Counter {
///     type Input = i32;
///     type Snapshot = i32;
///
///     fn step(&mut self, input: &i32) {
///         self.0 += input;
///     }
///     fn state_hash(&self) -> StateHash {
///         StateHash::of(&self.0)
///     }
///     fn snapshot(&self) -> Result<i32, SnapshotError> {
///         Ok(self.0)
///     }
///     fn restore(&mut self, snapshot: &i32) {
///         self.0 = *snapshot;
///     }
/// }
///
/// let mut counter = Counter(0);
/// let (start, hash) = (counter.snapshot()?, counter.state_hash());
/// counter.step(&5);
/// assert_ne!(counter.state_hash(), hash);
/// counter.restore(&start);
/// assert_eq!(counter.state_hash(), hash);
/// # Ok::<(), SnapshotError>(())
/// ```
pub trait Simulation {
    /// Everything that reaches the simulation from outside in one tick.
    type Input;

    /// A copy of the state. It lives in memory and is not a stored format.
    type Snapshot;

    /// Advances one tick.
    fn step(&mut self, input: &Self::Input);

    /// A digest of all the state that can affect later ticks. Leave out what is only for show, so
    /// that art can change without breaking replays.
    fn state_hash(&self) -> StateHash;

    /// Copies the state.
    ///
    /// # Errors
    /// If part of the state cannot be copied, such as a component that the [`World`] does not know.
    fn snapshot(&self) -> Result<Self::Snapshot, SnapshotError>;

    /// Returns to a snapshot. From there, the same inputs must lead to the same hashes as before.
    fn restore(&mut self, snapshot: &Self::Snapshot);

    /// What the hash covers, by name, for `replay diff`, the inspector and the sync test. A
    /// [`PlainState`] lists all of its own. By default there is only the hash.
    fn state_fields(&self) -> Fields {
        Fields::of_hash(self.state_hash())
    }
}

/// The fields in which two states differ, or else their hashes.
pub(crate) fn differences<S: Simulation>(a: &S, b: &S) -> Vec<Difference> {
    let found = a.state_fields().differences(&b.state_fields());
    let [a, b] = [a, b].map(|sim| Fields::of_hash(sim.state_hash()));
    if found.is_empty() { a.differences(&b) } else { found }
}

/// Why a snapshot could not be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnapshotError {
    /// The [`World`] holds a component of this type, which was never registered.
    #[error("cannot snapshot the component `{0}`: register it with `World::with`")]
    UnknownComponent(String),
    /// The [`World`] has an entity that was reserved on the `hecs::World` inside it.
    #[error(
        "cannot snapshot an entity that was reserved through `Deref`: call `World::reserve_entity`"
    )]
    UnknownReservation,
}

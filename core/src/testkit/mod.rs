//! Testing a game with no window. It needs the `testkit` feature.
//!
//! | To | Use |
//! |---|---|
//! | play a scene and assert on it | [`Harness`] |
//! | click and type into controls by name | the same, with [`HasScreen`] |
//! | make random but lifelike input | [`Player`] |
//! | find the shortest input that breaks a rule | [`Property`], or [`shrink`] alone |
//! | show that a simulation is deterministic and its snapshots complete | [`sync_test`] |

mod controls;
mod harness;
mod player;
mod property;
mod shrink;
mod sync;

pub use controls::HasScreen;
pub use harness::Harness;
pub use player::Player;
pub use property::{Failure, Property};
/// The version whose strategies a [`Player`] makes and a [`Property`] takes.
pub use proptest;
pub use shrink::shrink;
pub use sync::{SyncError, sync_test};

//! Testing a game with no window. It needs the `testkit` feature.
//!
//! | To | Use |
//! |---|---|
//! | play a scene and assert on it | [`Harness`] |
//! | make random but lifelike input | [`Player`] |
//! | find the shortest input that breaks a rule | [`Property`], or [`shrink`] alone |
//! | show that a simulation is deterministic and its snapshots complete | [`sync_test`] |

mod harness;
mod player;
mod property;
mod shrink;
mod sync;

pub use harness::Harness;
pub use player::Player;
pub use property::{Failure, Property};
pub use shrink::shrink;
pub use sync::{SyncError, sync_test};

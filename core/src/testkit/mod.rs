//! Testing a game with no window. `Player` and `Property` need the `testkit` feature, which brings proptest.
//!
//! | To | Use |
//! |---|---|
//! | play a scene and assert on it | [`Harness`] |
//! | click and type into controls by name | the same, with [`HasScreen`] |
//! | make random but lifelike input | `Player` |
//! | find the shortest input that breaks a rule | `Property`, or [`shrink`] alone |
//! | win a level with no bot, and find what is broken or out of reach | [`Explorer`], with [`Explore`] or [`Menus`] |
//! | show that a simulation is deterministic and its snapshots complete | [`sync_test`] |

mod controls;
mod explorer;
mod harness;
mod panics;
#[cfg(feature = "testkit")]
mod player;
#[cfg(feature = "testkit")]
mod property;
mod shrink;
mod sync;

pub use controls::HasScreen;
pub use explorer::{
    Exploration, Explore, Explorer, Finding, Landmark, LevelSetup, MenuCell, Menus, Moves,
};
pub use harness::Harness;
#[cfg(feature = "testkit")]
pub use player::Player;
#[cfg(feature = "testkit")]
pub use property::{Failure, Property};
/// The version whose strategies a [`Player`] makes and a [`Property`] takes.
#[cfg(feature = "testkit")]
pub use proptest;
pub use shrink::shrink;
pub use sync::{SyncError, sync_test};

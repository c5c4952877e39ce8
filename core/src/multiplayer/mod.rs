//! Two to four players, at one machine or online with rollback.
//!
//! Implement [`Multiplayer`], and play inside a [`Match`] where you had a
//! [`Session`](crate::replay::Session). The game needs no network code: a match asks its host for the
//! others' inputs with requests, and hears them as notices, so it is as pure as the rest.
//!
//! ```
//! use anglerfish_core::assets::FileError;
//! use anglerfish_core::input::{InputSnapshot, Key};
//! use anglerfish_core::multiplayer::{Match, Multiplayer, Seats};
//! use anglerfish_core::replay::Replayable;
//! use anglerfish_core::sim::PlainState;
//!
//! #[derive(Clone, serde::Serialize)]
//! struct Rope(i32);
//!
//! impl PlainState for Rope {
//!     type Input = [bool; 2];
//!     fn update(&mut self, &[left, right]: &[bool; 2]) {
//!         self.0 += i32::from(right) - i32::from(left);
//!     }
//! }
//! # impl Replayable for Rope {
//! #     const GAME: &str = "rope";
//! #     type Setup = ();
//! #     fn start((): &(), _: u32) -> Result<Self, FileError> { Ok(Rope(0)) }
//! # }
//!
//! impl Multiplayer for Rope {
//!     type PlayerInput = bool;
//!     fn combine([left, right, ..]: Seats<bool>) -> [bool; 2] {
//!         [left == Some(true), right == Some(true)]
//!     }
//! }
//!
//! // In each of the app's ticks:
//! fn update(tug: &mut Match<Rope>, input: &InputSnapshot) {
//!     tug.receive(input);
//!     tug.play(&[input.pressed(Key::A), input.pressed(Key::L)]);
//! }
//!
//! let mut tug = Match::<Rope>::new(())?;
//! for input in anglerfish_core::input::Script::parse("pull.txt", b"0 tap l")?.snapshots() {
//!     update(&mut tug, &input);
//! }
//! assert_eq!(tug.sim().0, 1);
//! # Ok::<(), FileError>(())
//! ```

mod connection;
mod effects;
mod matches;
mod offer;
mod rules;
mod status;
mod timeline;
#[doc(hidden)]
pub mod wire;

pub use connection::{Connection, Role};
pub use effects::Effect;
pub use matches::Match;
pub use rules::{Multiplayer, Seats};
pub use status::Status;

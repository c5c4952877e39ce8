//! Anglerfish is a deterministic 2D game kit: a whole game, menus included, is a pure function of
//! its seed and its inputs.
//!
//! Goals, in order:
//! 1. The same seed and inputs give the same state, bit for bit, on every CPU.
//! 2. Games are testable with no window, and get replays and rewind for free.
//! 3. One game runs in a window, in a terminal and in a browser.
//!
//! This crate is everything in `anglerfish-core`, which does no I/O, plus the [`host`] that gives an
//! [`App`](sim::App) a clock, a screen, files and sound.
//!
//! ```no_run
//! use anglerfish::draw::{Draw, DrawList, Rect, Text};
//! use anglerfish::host::{Error, Host};
//! use anglerfish::input::{InputSnapshot, Key};
//! use anglerfish::sim::{App, Simulation, SnapshotError, StateHash};
//!
//! struct Presses(u32);
//!
//! impl Simulation for Presses {
//!     type Input = InputSnapshot;
//!     type Snapshot = u32;
//!
//!     fn step(&mut self, input: &InputSnapshot) {
//!         self.0 += u32::from(input.pressed(Key::Space));
//!     }
//!     fn state_hash(&self) -> StateHash {
//!         StateHash::of(&self.0)
//!     }
//!     fn snapshot(&self) -> Result<u32, SnapshotError> {
//!         Ok(self.0)
//!     }
//!     fn restore(&mut self, snapshot: &u32) {
//!         self.0 = *snapshot;
//!     }
//! }
//!
//! impl Draw for Presses {
//!     fn draw(&self, list: &mut DrawList, _blend: f32) {
//!         list.text(Text::new(&self.0.to_string(), Rect::CANVAS));
//!     }
//! }
//!
//! impl App for Presses {}
//!
//! fn main() -> Result<(), Error> {
//!     Host::new("Presses").play(&mut Presses(0))
//! }
//! ```

#[cfg_attr(target_arch = "wasm32", path = "browser_host/mod.rs")]
pub mod host;
mod report;

pub use anglerfish_core::*;
/// For options of your own, and for [`App::report`](sim::App::report).
pub use {clap, serde_json};

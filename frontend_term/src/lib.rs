//! The terminal frontend of Anglerfish: terminal events in, cells or pixels out.
//!
//! Goals, in order:
//! 1. The terminal is left as it was found, however the program ends.
//! 2. A slow link costs frames, never ticks.
//! 3. The picture reads well at 80 × 24: up to six blocks to a cell, and labels as real text.
//!
//! Most games reach it through the `anglerfish` crate's host. On its own:
//!
//! ```no_run
//! use std::time::Duration;
//!
//! use anglerfish_core::draw::DrawList;
//! use anglerfish_term::{Colors, Status, Terminal};
//!
//! let mut terminal = Terminal::open(Colors::detect())?;
//! let (list, mut events) = (DrawList::new(), Vec::new());
//! while terminal.poll(Duration::from_millis(30), &mut events)? == Status::Open {
//!     terminal.present(&list);
//! }
//! # Ok::<(), std::io::Error>(())
//! ```

mod abilities;
mod blocks;
mod cells;
mod color;
mod encoder;
mod grid;
mod hints;
mod input;
mod labels;
mod link;
mod modes;
mod painter;
mod picture;
#[cfg(feature = "pixels")]
mod pixels;
mod signals;
mod sketch;
mod suspension;
mod terminal;
mod wrap;

pub use abilities::Graphics;
pub use color::Colors;
pub use signals::SignalGuard;
pub use terminal::{Status, Terminal};

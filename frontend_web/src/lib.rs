//! The browser frontend of the Anglerfish game kit.
//!
//! A game seldom names this crate. Built for `wasm32-unknown-unknown`, `anglerfish::host::Host` runs on
//! it, and `frontend_web/build` makes the folder to publish.
//!
//! ```text
//! page/*.js ── input, time ──▶ Player ──▶ Runner ──▶ App
//!           ◀───── news ─────┘   └──▶ WebGL2 or the rasteriser, and localStorage
//! ```
//!
//! The scripts in `page` own all that the browser calls back: events, downloads, sound and the page's
//! own controls. They call this crate, and it calls only the network's module, so nothing is entered twice.
//!
//! ```no_run
//! use anglerfish_core::game::{Dive, Game, SavedData};
//! use anglerfish_web::Page;
//! use serde_json::json;
//!
//! let mut page = Page::new("Anglerfish");
//! match Game::new(page.seed(), SavedData::default()) {
//!     Ok(game) => page.play_with_replays::<Dive, _>(game, |game, _tick| json!(game.report()).to_string()),
//!     Err(error) => anglerfish_web::fail(error),
//! }
//! ```

mod atlas;
mod batches;
mod display;
#[cfg(feature = "editor")]
mod editing;
mod exports;
mod game;
mod gamepad;
mod network;
mod news;
mod page;
mod patient;
mod player;
#[cfg(any(test, feature = "editor"))]
mod project;
mod replays;
mod software;
mod storage;
mod webgl;

pub use exports::fail;
pub use page::Page;
pub use storage::Storage;

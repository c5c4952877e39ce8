//! The pure core of Anglerfish, a 2D game kit in which a whole game, menus included, is a function
//! of its seed and its inputs.
//!
//! Goals, in order:
//! 1. **Deterministic.** The same seed and inputs give the same state, bit for bit, on x86-64,
//!    aarch64 and wasm32.
//! 2. **Pure.** No file, clock, thread or `unsafe`. Bytes come in as arguments and requests go out
//!    as data, so all of a game can be tested with no window.
//! 3. **Sturdy.** A bad file gets an error that names the place and the cause, never a panic.
//! 4. **Fast,** on one CPU core and with no GPU.
//!
//! To put a game in a window or a terminal, depend on `anglerfish`, which re-exports all of this.
//!
//! ```
//! use anglerfish_core::draw::{Color, Draw, DrawList};
//! use anglerfish_core::input::{InputSnapshot, Key, Script};
//! use anglerfish_core::math::vec2;
//! use anglerfish_core::raster::Rasterizer;
//! use anglerfish_core::sim::{PlainState, Simulation};
//!
//! #[derive(Clone, serde::Serialize)]
//! struct Diver {
//!     depth: f32,
//! }
//!
//! impl PlainState for Diver {
//!     type Input = InputSnapshot;
//!     fn update(&mut self, input: &InputSnapshot) {
//!         self.depth += 6.0 * input.axis(Key::Up, Key::Down);
//!     }
//! }
//!
//! impl Draw for Diver {
//!     fn draw(&self, list: &mut DrawList, _blend: f32) {
//!         list.disc(vec2(640.0, self.depth), 40.0, Color::hex(0xFFD166));
//!     }
//! }
//!
//! // Hold Down for a second.
//! let mut diver = Diver { depth: 0.0 };
//! for input in Script::parse("dive.txt", b"0 down Down\n60 end")?.snapshots() {
//!     diver.step(&input);
//! }
//! assert_eq!(diver.state_hash(), Diver { depth: 360.0 }.state_hash());
//!
//! // Draw the result, at any size.
//! let (mut list, mut pixels) = (DrawList::new(), vec![0; 160 * 90]);
//! diver.draw(&mut list, 1.0);
//! Rasterizer::new().render(&list, &mut pixels, 160, 90);
//! assert_eq!(pixels[45 * 160 + 80] & 0xFFFFFF, 0xFFD166);
//! # Ok::<(), anglerfish_core::assets::FileError>(())
//! ```
//!
//! | For | See |
//! |---|---|
//! | State and its input | [`sim`], [`input`], [`state_stack`], [`time`], [`math`] |
//! | Movement | [`collision`], [`animation`] |
//! | Pictures and sound | [`draw`], [`transparency`], [`raster`], [`assets`], [`audio`] |
//! | Menus | [`gui`] |
//! | Replays and rewind | [`replay`] |
//! | Several players, at one machine or online | [`multiplayer`] |
//! | Tests, and a search that plays any game | [`testkit`] |
//! | A loop or a frontend of your own | [`runner`] |
//!
//! | Feature | Adds |
//! |---|---|
//! | `game`, on by default | The module `game`: the deep-sea game and its assets. Other games turn it off |
//! | `embed`, on with `game` | The macro `embed!`, which compiles a folder of assets into the program |
//! | `save`, on with `game` | The module `save`: versioned files for settings and progress |
//! | `every-instruction-set`, on by default | Vector code for all five x86-64 sets in debug builds too. Without it they have AVX2 and SSE2, and compile sooner |
//! | `display-font`, on with `game` | The built-in font `display`, for headings, which adds 0.35 MB to the program |
//! | `more-fonts`, on by default | The built-in fonts `serif` and `mono`, which add 1.4 MB to the program |
//! | `streamed` | `assets::Streamed`, and WebP pictures. On wasm32 the built-in font and the game's assets then come from the page. `anglerfish-web` turns it on |
//! | `testkit` | `testkit::Player` and `Property`: random input and property tests, on proptest |

pub mod animation;
pub mod assets;
pub mod audio;
pub mod collision;
pub mod draw;
mod files;
#[cfg(feature = "game")]
pub mod game;
pub mod gui;
pub mod input;
mod kit_rules;
pub mod math;
pub mod multiplayer;
mod pixels;
mod radix;
pub mod raster;
pub mod replay;
pub mod runner;
#[cfg(feature = "save")]
pub mod save;
pub mod sim;
mod simd;
mod stable_hash;
pub mod state_stack;
#[cfg(feature = "streamed")]
mod streamed;
pub mod testkit;
pub mod time;
pub mod transparency;

/// Only for [`embed!`].
#[cfg(feature = "embed")]
#[doc(hidden)]
pub use include_dir as __include_dir;
pub use {glam, hecs};

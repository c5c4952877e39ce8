//! The pure core of Anglerfish: all logic, no I/O.

pub mod animation;
pub mod assets;
pub mod audio;
pub mod collision;
pub mod draw;
#[cfg(feature = "game")]
pub mod game;
pub mod gui;
pub mod input;
pub mod math;
mod radix;
pub mod raster;
pub mod replay;
pub mod sim;
pub mod state_stack;
#[cfg(feature = "testkit")]
pub mod testkit;
pub mod time;
pub mod transparency;

pub use {glam, hecs};

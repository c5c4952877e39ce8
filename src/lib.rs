//! The host: clock, files and sound device around a pure app.

pub use anglerfish_core::*;

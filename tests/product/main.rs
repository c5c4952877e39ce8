//! The whole product, as a user meets it: the executable, a real terminal and a real window.
#![expect(clippy::unwrap_used, reason = "the rig fails a test by panicking")]

mod determinism;
mod host;
mod rig;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;

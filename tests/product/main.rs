//! The whole product, as a user meets it: the executable, a real terminal and a real window.
#![expect(clippy::unwrap_used, reason = "the rig fails a test by panicking")]

mod assets;
mod commands;
mod determinism;
mod editor;
mod editor_session;
#[cfg(target_os = "linux")]
mod endings;
mod exploring;
#[cfg(unix)]
mod game_in_terminal;
#[cfg(target_os = "linux")]
mod game_in_window;
mod gamepad;
mod host;
#[cfg(feature = "lsp")]
mod language_server;
#[cfg(target_os = "linux")]
mod limits;
mod online;
mod online_menus;
mod outputs;
mod own_game;
mod refusals;
mod rig;
#[cfg(target_os = "linux")]
mod sound;
mod storage;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_graphics;
#[cfg(unix)]
mod terminal_steering;
#[cfg(target_os = "linux")]
mod window;

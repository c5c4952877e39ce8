//! The deep-sea game.
#![cfg(feature = "game")]

mod bot;
mod cave;
mod levels;
mod rules;
mod saved;

//! The deep-sea game.
#![cfg(feature = "game")]

mod bot;
mod cave;
mod levels;
mod random_play;
mod rules;
mod saved;

//! The deep-sea game.
#![cfg(test)]
#![cfg(all(feature = "game", feature = "testkit"))]

mod bot;
mod browser;
mod campaign;
mod cave;
mod levels;
mod menus;
mod pictures;
mod random_play;
mod reloading;
mod rules;
mod saved;
mod user;

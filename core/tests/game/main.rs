//! The deep-sea game.
#![cfg(test)]
#![cfg(all(feature = "game", feature = "testkit"))]

mod assists;
mod bot;
mod browser;
mod campaign;
mod cave;
mod checking;
mod descent;
mod devices;
mod eating;
mod gamepads;
mod guide;
mod keeping;
mod levels;
mod leviathan;
mod menus;
mod partners;
mod pictures;
mod random_play;
mod reloading;
mod rules;
mod saved;
mod sharing;
mod user;

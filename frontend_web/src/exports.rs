//! The functions that the page calls before it has a player.
//!
//! It supplies the first files, calls the program's `main`, and then takes the player that `main` left.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is public")]

use std::cell::RefCell;
use std::fmt::Display;

use anglerfish_core::assets::Streamed;
use wasm_bindgen::prelude::*;

use crate::player::Player;

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    static FAILURE: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(crate) fn hand_over(player: Player) {
    PLAYER.set(Some(player));
}

/// Has the page show why the game cannot start.
pub fn fail(cause: impl Display) {
    FAILURE.set(Some(cause.to_string()));
}

/// A panic stops the module with no message, so this keeps it for [`failure`].
#[wasm_bindgen(start)]
fn keep_panics() {
    std::panic::set_hook(Box::new(|panic| fail(panic)));
}

#[wasm_bindgen]
pub fn failure() -> Option<String> {
    FAILURE.take()
}

#[wasm_bindgen]
pub fn take_player() -> Option<Player> {
    PLAYER.take()
}

#[wasm_bindgen]
pub fn expect(path: &str) {
    Streamed.expect(path);
}

#[wasm_bindgen]
pub fn supply(path: &str, bytes: Vec<u8>) {
    Streamed.supply(path, bytes.leak());
}

#[wasm_bindgen]
pub fn take_missed() -> Vec<String> {
    Streamed.take_missed()
}

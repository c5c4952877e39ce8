//! Structured inputs for the targets.

mod edits;
mod gesture;
mod grammar;
mod mutator;
mod program;
mod sprite;

pub use edits::{Edit, edited};
pub use gesture::{events, gestures};
pub use grammar::{GESTURES, LAYOUTS, MAPS, SAVES};
pub use mutator::{files, mutate};
pub use program::Program;
pub use sprite::Sprite;

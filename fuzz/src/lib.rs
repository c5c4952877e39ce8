//! Structured inputs for the targets, and the checks that they share.

mod edits;
mod gesture;
mod grammar;
mod mutator;
mod program;
mod sheet;
mod sprite;

pub use edits::{Edit, edited};
pub use gesture::{events, gestures};
pub use grammar::{ASSETS, GESTURES, LAYOUTS, MAPS, SAVES};
pub use mutator::{files, mutate};
pub use program::Program;
pub use sheet::check_sheet;
pub use sprite::Sprite;

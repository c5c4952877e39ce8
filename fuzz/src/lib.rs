//! Structured inputs for the targets.

mod gesture;
mod program;

pub use gesture::{Gesture, snapshots};
pub use program::Program;

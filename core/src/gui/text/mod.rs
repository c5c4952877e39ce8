//! Text input: where typed characters come from, and the field that edits them.

mod field;
mod keyboard;

pub(crate) use field::{Field, Response};
pub use keyboard::{CharKeyboard, Feeder, RawKeyboard, TextKeyboard};

//! Text input: where typed characters come from, and the field that edits them.

mod field;
mod form;
mod history;
mod keyboard;
mod motion;
mod ruler;

pub(crate) use field::{Field, Response};
pub(crate) use form::first_offset;
pub use keyboard::{CharKeyboard, Feeder, RawKeyboard, TextKeyboard};
pub(crate) use motion::{line_at, paragraph_at};

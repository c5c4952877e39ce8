//! What the user means, as splices. Each edit is a method of the scene that it starts from.

mod reach;
mod slot;
mod structure;
mod values;

pub(super) use structure::Place;
pub(super) use values::tidy;

use super::text::Splice;

/// The splices that make an edit, or the reason that it cannot be made.
pub(super) type Edit = Result<Vec<Splice>, String>;

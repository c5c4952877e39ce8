//! Turns what the user means into splices. An edit is a pure function of the scene it starts from.

mod key_point;
mod names;
mod reach;
mod site;
mod statements;
mod structure;
mod values;

pub(crate) use key_point::move_key_point;
pub(crate) use reach::{linked_controls, source_offset};
pub(crate) use statements::can_hold_children;
pub(crate) use structure::{Reordering, add, delete, duplicate, move_in_tree, reorder};
pub(crate) use values::{align, grow_by, move_by, resize, set, spread};

//! Small changes to source text, in the style of the text around them. Nothing here runs a layout.

pub(crate) mod constant;
mod indents;
mod splice;
pub(crate) mod statement;

pub(crate) use splice::{EditResult, Pending, Splice, apply};

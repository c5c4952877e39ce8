//! Turns what the user means into splices. An edit is a pure function of the scene it starts from.

mod animations;
mod clipboard;
mod flags;
mod followers;
mod functions;
mod key_point;
mod names;
mod pages;
mod reach;
mod reparent;
mod scope;
mod site;
mod statements;
mod structure;
mod targets;
mod values;
mod wrap;

pub(crate) use animations::{PRESETS, add_animation, remove_track, set_ease, set_track_numbers};
pub(crate) use clipboard::{copy, differing_function, make_room, paste};
pub(crate) use flags::toggle_flag;
pub(crate) use functions::{add_handler, handler_name, set_sample, set_theme};
pub(crate) use key_point::{add_key_point, move_key_point, remove_key_point};
pub(crate) use reach::{call_bytes, controls_at, linked_controls, source_offset};
pub(crate) use statements::can_hold_children;
pub(crate) use structure::{Reordering, add, delete, duplicate, move_in_tree, reorder};
pub(crate) use values::{align, grow_by, move_by, resize, set, set_each, spread};
pub(crate) use wrap::{lost_by_unwrap, unwrap, wrap};

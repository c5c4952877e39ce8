//! Controls: what they all share, each kind of them, and the tree that holds them.
//!
//! A control is a [`Common`](common::Common) part and a [`Widget`](widget::Widget). All that is
//! particular to one kind of control is in its file in `kinds/`.

mod common;
mod frame;
mod gauge;
mod kinds;
mod motion;
mod node;
mod painter;
mod property;
mod scrolling;
mod style;
mod tree;
mod widget;

pub(crate) use common::{Common, Halt};
pub use kinds::Kind;
pub(crate) use motion::{Course, Tracks};
pub(crate) use node::{Control, Origin};
pub(crate) use painter::{ControlPainter, Glow, Situation};
pub(crate) use property::Property;
pub(crate) use scrolling::Scrolling;
pub(crate) use tree::{Placed, Tree};
pub(crate) use widget::{Activation, ControlInput, HeldButton, HitTest, OwnMethod};

pub(crate) use super::ids::ControlId;

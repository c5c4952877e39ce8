//! Controls: what they all share, each kind of them, and the tree that holds them.
//!
//! A control is a [`Common`](common::Common) part and a [`Widget`](widget::Widget). All that is
//! particular to one kind of control is in its file in `kinds/`.

mod arrange;
mod arrangement;
mod choices;
mod common;
mod custom_control;
mod editing;
mod extras;
mod frame;
mod gauge;
mod key_caps;
mod kinds;
mod motion;
mod node;
mod painter;
mod reel;
mod row_view;
mod rows;
mod scrolling;
mod split;
mod store;
mod surface;
mod switch;
mod tooltip;
mod tree;
mod widget;

pub(crate) use arrange::arrange;
pub(crate) use common::{Common, Halt};
pub use custom_control::{Appearance, ControlEvent, CustomControl};
pub(crate) use key_caps::paint_key_caps;
pub(crate) use kinds::Class;
pub use kinds::{CustomKind, Kind};
pub(crate) use motion::{Course, Tracks};
pub(crate) use node::{Control, Origin};
pub(crate) use painter::{ControlPainter, Glow, Situation};
pub(crate) use row_view::row_label;
pub(crate) use scrolling::Scrolling;
pub(crate) use split::{is_in_cell_of, moved_panes};
pub(crate) use tooltip::{TOOLTIP, paint_tooltip};
pub(crate) use tree::{Placed, Tree};
pub(crate) use widget::{Activation, ControlInput, HeldButton, HitTest, OwnMethod};

pub(crate) use super::ids::ControlId;
pub(crate) use super::property::Property;

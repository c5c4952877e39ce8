//! Where the viewer's controls are.

use crate::draw::{CANVAS, Rect};

pub(super) const PANEL: Rect = Rect::new(0.0, CANVAS.y - 90.0, CANVAS.x, 90.0);
pub(super) const TRACK: Rect = Rect::new(32.0, PANEL.y + 11.0, CANVAS.x - 64.0, 8.0);

//! The marks that the editor draws over the canvas and the tree.
//!
//! A terminal shows no thin lines, so each mark also has a tint or a symbol.

use crate::draw::{Color, DrawList, Hint, Rect};
use crate::math::Vec2;

/// The colour of the unselected controls that an edit would also change.
pub(super) const LINKED: Color = Color::hex(0xC9_A2FF);

/// Outlines a rectangle, and tints it with the same colour at an alpha of `tint`.
pub(super) fn highlight(list: &mut DrawList, rect: Rect, color: Color, tint: f32) {
    // A strong tint over a large control would hide its colours, and there its edge shows anyway.
    list.fill(rect, color.fade(if rect.size().min_element() > 90.0 { tint / 4.0 } else { tint }));
    list.outline(rect.inflate(1.0), 0.0, 1.5, color);
}

/// Puts a character at a point, in a terminal only.
pub(super) fn symbol(list: &mut DrawList, symbol: &str, at: Vec2, color: Color) {
    list.hint(Hint::Symbol(symbol), Rect::around(at, Vec2::splat(6.0)), color);
}

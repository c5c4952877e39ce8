//! How far a control's content is scrolled.

use crate::math::{max, min};

/// The state of a control whose own rows and whose children scroll up and down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scrolling {
    /// How far the content is moved up.
    pub offset: f32,
    pub rows: usize,
    pub row_height: f32,
}

impl Scrolling {
    /// The width of the strip at the right that drags the scroll bar.
    pub(crate) const BAR: f32 = 14.0;

    /// The row at a distance from the control's top edge.
    pub(crate) fn row_at(self, y: f32) -> Option<usize> {
        let row = ((y + self.offset) / self.row_height).floor();
        (row >= 0.0 && (row as usize) < self.rows).then_some(row as usize)
    }

    /// The nearest offset at which a stretch of the content shows in a control `view` high.
    pub(crate) fn offset_showing(self, top: f32, height: f32, view: f32) -> f32 {
        max(0.0, min(top, max(self.offset, top + height - view)))
    }
}

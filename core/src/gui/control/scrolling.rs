//! How far a control's content is scrolled.

use std::ops::Range;

use crate::draw::Rect;
use crate::input::Key;
use crate::math::{max, min};
use crate::stable_hash::hashed_struct;

/// The state of a control whose own rows and whose children scroll up and down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scrolling {
    /// How far the content is moved up.
    pub offset: f32,
    pub rows: usize,
    pub row_height: f32,
    /// The room above the first row and below the last.
    pub inset: f32,
}

hashed_struct!(Scrolling { offset, rows, row_height, inset });

impl Scrolling {
    /// The width of the strip at the right that drags the scroll bar.
    pub(crate) const BAR: f32 = 14.0;

    /// The height of all the rows.
    pub(crate) fn height(self) -> f32 {
        self.rows as f32 * self.row_height + 2.0 * self.inset
    }

    /// The row at a distance from the control's top edge.
    pub(crate) fn row_at(self, y: f32) -> Option<usize> {
        let row = ((y + self.offset - self.inset) / self.row_height).floor();
        (row >= 0.0 && (row as usize) < self.rows).then_some(row as usize)
    }

    /// The rows in a stretch that starts `y` below the control's top edge.
    pub(crate) fn rows_within(self, y: f32, height: f32) -> Range<usize> {
        let first = ((y + self.offset - self.inset) / self.row_height) as usize;
        let count = ((height / self.row_height) as usize).saturating_add(2);
        first.min(self.rows)..first.saturating_add(count).min(self.rows)
    }

    /// Where a row is, in a control at `rect`.
    pub(crate) fn row(self, index: usize, rect: Rect) -> Rect {
        Rect {
            y: rect.y + index as f32 * self.row_height - self.offset + self.inset,
            h: self.row_height,
            ..rect
        }
    }

    /// The nearest offset at which a stretch of the content shows in a control `view` high.
    pub(crate) fn offset_showing(self, top: f32, height: f32, view: f32) -> f32 {
        max(0.0, min(top, max(self.offset, top + height - view)))
    }

    pub(crate) fn offset_showing_row(self, row: usize, view: f32) -> f32 {
        self.offset_showing(row as f32 * self.row_height, self.row_height + 2.0 * self.inset, view)
    }

    /// The row that a key moves to from `row`, in a control `view` high. Past either end there is none.
    pub(crate) fn row_for(self, key: Key, row: Option<usize>, view: f32) -> Option<usize> {
        let last = self.rows.checked_sub(1)?;
        let page = ((view / self.row_height) as usize).max(1);
        Some(match (key, row) {
            (Key::Home, _) | (Key::Down | Key::PageDown | Key::PageUp, None) => 0,
            (Key::End, _) | (Key::Up, None) => last,
            (Key::Up, Some(row)) if row > 0 => row - 1,
            (Key::Down, Some(row)) if row < last => row + 1,
            (Key::PageUp, Some(row)) => row.saturating_sub(page),
            (Key::PageDown, Some(row)) => row.saturating_add(page).min(last),
            _ => return None,
        })
    }

    /// The thumb of the scroll bar of a control at `rect`, if its content is higher than it.
    pub(crate) fn thumb(self, rect: Rect, content: f32) -> Option<Rect> {
        let length = min(rect.h, max(24.0 + 2.0 * self.inset, rect.h * rect.h / content));
        let y = rect.y + (rect.h - length) * min(1.0, self.offset / (content - rect.h));
        (content > rect.h).then(|| Rect::new(rect.max().x - 12.0, y, 12.0, length))
    }

    /// The offset at which the thumb's top is at `y`.
    pub(crate) fn offset_for_thumb(self, rect: Rect, content: f32, y: f32) -> f32 {
        let travel = self.thumb(rect, content).map_or(0.0, |thumb| rect.h - thumb.h);
        if travel > 0.0 {
            ((y - rect.y) / travel).clamp(0.0, 1.0) * (content - rect.h)
        } else {
            self.offset
        }
    }
}

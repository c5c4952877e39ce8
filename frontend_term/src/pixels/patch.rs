//! A part of the picture, on its way to the terminal.

use std::ops::Range;

use crate::color::Rgb;

/// A rectangle of cells, counted from the corner of the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Area {
    pub(super) fn cells(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    /// The least that holds both.
    pub(super) fn union(self, other: Self) -> Self {
        let span = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: span(self.columns, other.columns), rows: span(self.rows, other.rows) }
    }
}

pub(super) struct Patch {
    /// Row by row.
    pub pixels: Vec<Rgb>,
    pub width: usize,
    pub height: usize,
    pub area: Area,
    /// It will soon be replaced, so few bytes matter more than true colour.
    pub is_draft: bool,
}

//! A screen of cells, and where the canvas lies on it.

use std::ops::Range;

use anglerfish_core::draw::{Canvas, Color};
use anglerfish_core::glam::Vec2;

use crate::color::Rgb;

/// How far the canvas may be stretched to fill the screen before it gets bars instead.
const MAX_STRETCH: f32 = 1.2;

/// What one cell shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    /// Two pixels, one above the other.
    Pixels(Rgb, Rgb),
    /// A block character along an edge. `halves` are its pixels, should text go over it.
    Shape { symbol: char, ink: Rgb, paper: Rgb, halves: [Rgb; 2] },
    /// A character that stands for pixels, where there is no colour.
    Mark(char),
    /// One grapheme cluster.
    Text(Glyph),
    /// The right half of the wide glyph before it.
    Covered,
}

/// A grapheme cluster, free of control characters, and its look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Glyph {
    pub(crate) symbol: String,
    pub(crate) ink: Rgb,
    pub(crate) paper: Rgb,
    pub(crate) bold: bool,
    pub(crate) inverse: bool,
}

impl Glyph {
    /// A cluster in plain type, its colour laid over `paper`.
    pub(crate) fn new(symbol: &str, color: Color, paper: Rgb) -> Self {
        Self { symbol: symbol.into(), ink: paper.under(color), paper, bold: false, inverse: false }
    }
}

impl Cell {
    pub(crate) const BLANK: Self = Self::Pixels(Rgb::BLACK, Rgb::BLACK);

    /// The colours of its upper and lower halves, behind any text.
    pub(crate) fn pixels(&self) -> [Rgb; 2] {
        match self {
            Self::Pixels(top, bottom) => [*top, *bottom],
            Self::Shape { halves, .. } => *halves,
            Self::Text(glyph) => [glyph.paper; 2],
            Self::Mark(_) | Self::Covered => [Rgb::BLACK; 2],
        }
    }
}

/// The cells of the whole screen, row by row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    pub(crate) view: View,
    pub(crate) cells: Vec<Cell>,
}

impl Grid {
    pub(crate) fn new(view: View) -> Self {
        Self { cells: vec![Cell::BLANK; view.width * view.height], view }
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [Cell] {
        &mut self.cells[row * self.view.width..][..self.view.width]
    }

    /// Sets a cell that is `width` columns wide, if it fits on the screen.
    pub(crate) fn put(&mut self, row: usize, column: usize, width: usize, cell: Cell) {
        let (row, end) = (self.row_mut(row), column + width);
        if end > row.len() {
            return;
        }
        // Half of a wide glyph cannot stay on its own.
        for edge in [column, end] {
            if let Some([Cell::Text(wide), Cell::Covered]) = row.get(edge.max(1) - 1..=edge) {
                let paper = wide.paper;
                row[edge - 1..=edge].fill(Cell::Pixels(paper, paper));
            }
        }
        row[column..end].fill(Cell::Covered);
        row[column] = cell;
    }
}

/// The size of the screen in cells, and the columns and rows that show the canvas.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// At the size that it has on this screen.
    pub(crate) canvas: Canvas,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
}

impl View {
    #[cfg(test)]
    pub(crate) fn new(width: u16, height: u16) -> Self {
        Self::of(Canvas::DEFAULT, width, height)
    }

    /// Centres the canvas on a screen whose cells are twice as tall as they are wide. One that is not
    /// fixed takes the screen's shape, with room for all of the size that the game chose.
    pub(crate) fn of(canvas: Canvas, width: u16, height: u16) -> Self {
        // One that grows keeps 16 × 30 for each cell, as on the default canvas in 80 × 24.
        let grown = canvas
            .resized(Vec2::new(
                f32::from(width.min(1024)) * 16.0,
                f32::from(height.min(512)) * 30.0,
            ))
            .size();
        let canvas = if canvas.is_growing() {
            Canvas::smooth(grown.x as u16, grown.y as u16)
        } else {
            canvas
        };
        Self::fitted(canvas, (width, height), 2.0, MAX_STRETCH)
    }

    /// The same for cells that are `tallness` times as tall as wide, with the canvas stretched by no more than `stretch`.
    pub(crate) fn fitted(
        canvas: Canvas,
        (width, height): (u16, u16),
        tallness: f32,
        stretch: f32,
    ) -> Self {
        let (width, height) = (usize::from(width.min(1024)), usize::from(height.min(512)));
        let (shape, least) =
            (Vec2::new(width as f32, tallness * height as f32).max(Vec2::ONE), canvas.size());
        let canvas = canvas.resized((shape * (least / shape).max_element()).round());
        let columns_per_row = tallness * canvas.size().x / canvas.size().y;
        let centred = |room: usize, most: f32| {
            let used = room.min(most.ceil() as usize);
            (room - used) / 2..(room - used) / 2 + used
        };
        let columns = centred(width, height as f32 * columns_per_row * stretch);
        let rows = centred(height, width as f32 / columns_per_row * stretch);
        Self { canvas, width, height, columns, rows }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.columns.is_empty() || self.rows.is_empty()
    }

    /// A canvas point in columns and rows of the screen.
    pub(crate) fn to_cells(&self, point: Vec2) -> Vec2 {
        self.origin() + point * self.size() / self.canvas.size()
    }

    /// The canvas point in the middle of a cell, unless the cell is in a bar.
    pub(crate) fn to_canvas(&self, column: u16, row: u16) -> Option<Vec2> {
        let inside = self.columns.contains(&column.into()) && self.rows.contains(&row.into());
        let middle = Vec2::new(column.into(), row.into()) + 0.5;
        inside.then(|| (middle - self.origin()) * self.canvas.size() / self.size())
    }

    fn origin(&self) -> Vec2 {
        Vec2::new(self.columns.start as f32, self.rows.start as f32)
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.columns.len() as f32, self.rows.len() as f32)
    }
}

/// The samples, out of `total`, that fall to part `index` of `parts`. Each part gets at least one.
pub(crate) fn share(index: usize, parts: usize, total: usize) -> Range<usize> {
    let start = index * total / parts;
    start..((index + 1) * total / parts).max(start + 1)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(80, 24)]
    #[case(200, 50)]
    fn common_sizes_have_no_bars(#[case] width: u16, #[case] height: u16) {
        let view = View::new(width, height);
        assert_eq!((view.columns, view.rows), (0..width.into(), 0..height.into()));
    }

    #[rstest]
    #[case::fixed(Canvas::pixels(320, 180), Vec2::new(320.0, 180.0), 23..57)]
    #[case::expanding(Canvas::pixels(320, 180).expanding(), Vec2::new(320.0, 512.0), 0..80)]
    fn another_canvas_has_its_own_bars_and_pointer(
        #[case] canvas: Canvas,
        #[case] size: Vec2,
        #[case] rows: Range<usize>,
    ) {
        let view = View::of(canvas, 100, 80);
        assert_eq!((view.canvas.size(), &view.rows), (size, &rows));
        assert!(view.to_canvas(50, 40).unwrap().abs_diff_eq(size / 2.0, 4.0));
    }

    #[test]
    fn the_pointer_is_in_the_middle_of_its_cell_and_the_bars_hit_nothing() {
        assert_eq!(View::new(80, 24).to_canvas(1, 2), Some(Vec2::new(24.0, 75.0)));
        assert_eq!(View::new(80, 80).to_canvas(40, 2), None);
    }
}

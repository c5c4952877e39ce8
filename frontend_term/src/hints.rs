//! Characters for what a frame's hints describe.

use std::ops::Range;

use anglerfish_core::draw::{Color, DrawList, Hint, Rect};
use anglerfish_core::glam::Vec2;

use crate::color::Rgb;
use crate::grid::{Cell, Glyph, Grid, View};
use crate::wrap;

/// Anything fainter is left to the picture.
const FAINTEST: u8 = 96;

/// A panel with this many rows has room for a frame.
const FRAMED: usize = 6;

/// Sets the hints of `list` in `grid`: all of them in a `sketch`, and else only the symbols.
pub(crate) fn stamp(list: &DrawList, grid: &mut Grid, sketch: bool) {
    for (hint, rect, color) in list.hints().filter(|(_, _, color)| color.a >= FAINTEST) {
        let Some(place) = Place::of(rect, grid) else { continue };
        match hint {
            Hint::Symbol(string) => place.write(grid, string, color),
            _ if !sketch => {}
            Hint::Figure(string) => {
                place.body(grid);
                place.write(grid, string, color);
            }
            Hint::Panel => place.panel(grid),
            Hint::Button => place.bar(grid, |_| ' '),
            Hint::Meter(full) => place.bar(grid, |along| if along < full { '#' } else { '-' }),
            _ => {}
        }
    }
}

/// For each cell, whether a hint touches it.
pub(crate) fn cover(list: &DrawList, view: &View) -> Vec<bool> {
    let mut covered = vec![false; view.width * view.height];
    for (_, rect, _) in list.hints().filter(|(_, _, color)| color.a >= FAINTEST) {
        let [min, max] = [view.to_cells(rect.min()).floor(), view.to_cells(rect.max()).ceil()];
        for row in covered.chunks_mut(view.width).take(max.y as usize).skip(min.y as usize) {
            row.iter_mut().take(max.x as usize).skip(min.x as usize).for_each(|cell| *cell = true);
        }
    }
    covered
}

/// Inverts the control that has the focus, label and all, where no colour can mark it.
pub(crate) fn mark_focus(list: &DrawList, grid: &mut Grid) {
    for (_, rect, _) in list.hints().filter(|(hint, ..)| *hint == Hint::Focus) {
        let Some(place) = Place::of(rect, grid) else { continue };
        for cell in &mut grid.row_mut(place.row)[place.columns] {
            if let Cell::Mark(mark) = *cell {
                *cell = Cell::Text(Glyph::new(&mark.to_string(), Color::WHITE, Rgb::BLACK));
            }
            if let Cell::Text(glyph) = cell {
                glyph.inverse = true;
            }
        }
    }
}

/// The cells of a hint, all on the screen: at least one.
struct Place {
    columns: Range<usize>,
    rows: Range<usize>,
    /// The row of its middle, where a label goes too.
    row: usize,
    center: Vec2,
    size: Vec2,
}

impl Place {
    fn of(rect: Rect, grid: &Grid) -> Option<Self> {
        let view = &grid.view;
        let [min, center, max] = [rect.min(), rect.center(), rect.max()].map(|p| view.to_cells(p));
        let span = |min: f32, middle: usize, max: f32, shown: &Range<usize>| {
            let span = (min.round() as usize).min(middle)..(max.round() as usize).max(middle + 1);
            span.start.max(shown.start)..span.end.min(shown.end)
        };
        let (column, row) = (center.x as usize, center.y as usize);
        (view.columns.contains(&column) && view.rows.contains(&row)).then(|| Self {
            columns: span(min.x, column, max.x, &view.columns),
            rows: span(min.y, row, max.y, &view.rows),
            row,
            center,
            size: max - min,
        })
    }

    /// Sets each cell to the mark that `mark` gives for its column and row, if any.
    fn fill(&self, grid: &mut Grid, mark: impl Fn(usize, usize) -> Option<char>) {
        for row in self.rows.clone() {
            for column in self.columns.clone() {
                if let Some(mark) = mark(column, row) {
                    grid.put(row, column, 1, Cell::Mark(mark));
                }
            }
        }
    }

    fn panel(&self, grid: &mut Grid) {
        let framed = self.rows.len() >= FRAMED && self.rows != grid.view.rows;
        let on_edge = |at, span: &Range<_>| framed && (at == span.start || at + 1 == span.end);
        self.fill(grid, |column, row| {
            Some(match (on_edge(column, &self.columns), on_edge(row, &self.rows)) {
                (true, true) => '+',
                (true, false) => '|',
                (false, true) => '-',
                (false, false) => ' ',
            })
        });
    }

    /// One row between brackets. `inside` gives the mark at each fraction of the way along.
    fn bar(&self, grid: &mut Grid, inside: impl Fn(f32) -> char) {
        let Range { start, end } = self.columns;
        self.fill(grid, |column, row| match column {
            _ if row != self.row => Some(' '),
            _ if column == start => Some('['),
            _ if column + 1 == end => Some(']'),
            _ => Some(inside(((column - start) as f32 - 0.5) / (end - start - 2) as f32)),
        });
    }

    /// Clears a figure's picture. One much larger than its characters keeps an outline.
    fn body(&self, grid: &mut Grid) {
        let is_within = |column: usize, row: usize, margin: Vec2| {
            let from_center = Vec2::new(column as f32, row as f32) + 0.5 - self.center;
            (from_center / (self.size / 2.0 - margin)).length() < 1.0
        };
        self.fill(grid, |column, row| {
            let is_rim = self.size.y >= 4.0
                && is_within(column, row, Vec2::ZERO)
                && !is_within(column, row, Vec2::new(1.2, 0.8));
            Some(if is_rim { 'o' } else { ' ' })
        });
    }

    /// Centres one line of characters.
    fn write(&self, grid: &mut Grid, string: &str, color: Color) {
        let line = wrap::lines(string, usize::MAX).swap_remove(0);
        let mut column = (self.center.x - wrap::width(&line) as f32 / 2.0).round() as usize;
        for cluster in line {
            if let Some(cell) = grid.row_mut(self.row).get(column) {
                let [top, bottom] = cell.pixels();
                // The mark's own pixels are in this paper, and would hide it.
                let paper = top.mix(bottom, 128).under(Color::BLACK.fade(0.6));
                let glyph = Glyph { bold: true, ..Glyph::new(cluster.symbol, color, paper) };
                grid.put(self.row, column, cluster.width, Cell::Text(glyph));
            }
            column += cluster.width;
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::color::Colors;
    use crate::encoder::Encoder;

    /// An 80 × 24 screen of dots, with a hint over ten cells of its first row.
    fn screen(hint: Hint<'_>, sketch: bool) -> vt100::Screen {
        let (mut list, mut grid) = (DrawList::new(), Grid::new(View::new(80, 24)));
        grid.cells.fill(Cell::Mark('.'));
        list.hint(hint, Rect::new(16.0, 0.0, 160.0, 30.0), Color::WHITE);
        stamp(&list, &mut grid, sketch);
        mark_focus(&list, &mut grid);
        let mut terminal = vt100::Parser::default();
        terminal.process(Encoder::new(Colors::None).encode(&grid, 0).as_bytes());
        terminal.screen().clone()
    }

    #[rstest]
    #[case(Hint::Meter(0.25), true, ".[##------].")]
    #[case(Hint::Meter(f32::NAN), true, ".[--------].")]
    #[case(Hint::Button, true, ".[        ].")]
    // The emulator leaves the cell of a U+FFFD empty.
    #[case(Hint::Figure("><>\x1b[J"), true, ".  ><> [J  .")]
    #[case(Hint::Figure("><>"), false, "............")]
    #[case(Hint::Symbol("->"), false, ".....->.....")]
    fn a_hint_becomes_characters(#[case] hint: Hint<'_>, #[case] sketch: bool, #[case] row: &str) {
        let shown = screen(hint, sketch).rows(0, 12).next().unwrap();
        assert_eq!(shown, row);
    }

    #[test]
    fn the_focus_is_inverted() {
        let screen = screen(Hint::Focus, true);
        let inverted = [0, 1, 10, 11].map(|column| screen.cell(0, column).unwrap().inverse());
        assert_eq!(inverted, [false, true, true, false]);
    }
}

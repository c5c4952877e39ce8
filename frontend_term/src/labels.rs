//! Labels as real text, set in cells over the picture.
//!
//! A cell is far larger than a small letter, so text is wrapped again to its rectangle, and moved
//! aside where rounding would put two separate labels in the same cells.

use std::ops::Range;

use anglerfish_core::draw::{Align, DrawList, Label, Rect, Text};

use crate::grid::{Cell, Glyph, Grid, View};
use crate::wrap::{self, Cluster, Line};

/// Text fainter than this would only punch holes in the picture.
const FAINTEST: u8 = 48;

/// How many earlier labels one is kept clear of, which bounds the work on a crowded screen.
const NEIGHBOURS: usize = 256;

/// A rectangle of cells, which may reach off the screen.
#[derive(Clone, Debug)]
struct Area {
    columns: Range<i64>,
    rows: Range<i64>,
}

impl Area {
    /// The cells that `rect` covers: columns by rounding, and every row that it touches.
    fn of(rect: Rect, view: &View) -> Self {
        let [min, max] = [rect.min(), rect.max()].map(|corner| view.to_cells(corner));
        Self {
            columns: whole(min.x.round())..whole(max.x.round()),
            rows: whole(min.y.floor())..whole(max.y.ceil()),
        }
    }

    fn meets(&self, other: &Self) -> bool {
        let overlap = |a: &Range<i64>, b: &Range<i64>| a.start < b.end && b.start < a.end;
        overlap(&self.columns, &other.columns) && overlap(&self.rows, &other.rows)
    }
}

/// Converts through `i32`, so that sums of the results cannot overflow.
fn whole(value: f32) -> i64 {
    (value as i32).into()
}

fn length(range: &Range<i64>) -> i64 {
    range.end - range.start
}

fn shift(range: &mut Range<i64>, by: i64) {
    *range = range.start + by..range.end + by;
}

/// Sets every label of `list` in `grid`.
pub(crate) fn stamp(list: &DrawList, grid: &mut Grid) {
    let mut placed: Vec<(Rect, Area)> = Vec::new();
    for label in list.labels().filter(|label| label.text.color.a >= FAINTEST) {
        let mut block = Block::new(&label, &grid.view);
        let bounds = label.text.bounds();
        for (other_bounds, other) in placed.iter().rev().take(NEIGHBOURS).rev() {
            block.avoid(bounds, *other_bounds, other);
        }
        block.keep_in_clip();
        block.write(grid);
        // What its clip cuts off is in no other label's way.
        block.area.columns.end = block.area.columns.end.min(block.clip.columns.end);
        placed.push((bounds, block.area));
    }
}

/// A label's lines and the cells that they take.
struct Block<'a> {
    text: &'a Text<'a>,
    lines: Vec<Line<'a>>,
    area: Area,
    clip: Area,
}

impl<'a> Block<'a> {
    fn new(label: &'a Label<'a>, view: &View) -> Self {
        let text = &label.text;
        let frame = Area::of(text.rect, view);
        let room = if text.wrap { length(&frame.columns).max(1) as usize } else { usize::MAX };
        let mut lines = wrap::lines(text.string, room);
        let at_end = text.caret.filter(|&caret| caret >= text.string.len());
        if let (Some(byte), Some(last)) = (at_end, lines.last_mut()) {
            last.push(Cluster { byte, symbol: " ", width: 1 });
        }

        let width = lines.iter().map(|line| wrap::width(line)).max().unwrap_or(0) as i64;
        let middle = view.to_cells(text.rect.center());
        let left = match text.align {
            Align::Left => frame.columns.start,
            Align::Center => whole((middle.x - width as f32 / 2.0).round()),
            Align::Right => frame.columns.end - width,
        };
        let top = whole((middle.y - lines.len() as f32 / 2.0).round());
        let area = Area { columns: left..left + width, rows: top..top + lines.len() as i64 };
        Self { text, lines, area, clip: Area::of(label.clip, view) }
    }

    /// Steps off an earlier label, to the side on which it lies in the picture.
    fn avoid(&mut self, bounds: Rect, other_bounds: Rect, other: &Area) {
        if !self.area.meets(other) || bounds.contains(other_bounds.center()) {
            return;
        }
        let away = bounds.center() - other_bounds.center();
        let (own, taken, forward, gap) = if away.y.abs() > self.text.size / 2.0 {
            (&mut self.area.rows, &other.rows, away.y > 0.0, 0)
        } else {
            (&mut self.area.columns, &other.columns, away.x > 0.0, 1)
        };
        shift(own, if forward { taken.end + gap - own.start } else { taken.start - gap - own.end });
    }

    /// Slides text that only overflows in cells back into its clip, and scrolls a field to its caret.
    fn keep_in_clip(&mut self) {
        let (columns, clip) = (&mut self.area.columns, &self.clip.columns);
        if self.text.caret.is_none() {
            shift(columns, (clip.end - columns.end).min(0));
        }
        shift(columns, (clip.start - columns.start).max(0));
        if let (Some(caret), [line]) = (self.text.caret, &self.lines[..]) {
            let before = wrap::width(&line[..line.partition_point(|c| c.byte <= caret)]);
            shift(columns, (clip.end - columns.start - before as i64).min(0));
        }
    }

    fn write(&self, grid: &mut Grid) {
        // Which pixel of a cell holds the middle of the text, and so the colour meant to be behind it.
        let upper = grid.view.to_cells(self.text.rect.center()).y.fract() < 0.5;
        let rows = self.area.rows.clone().zip(&self.lines);
        for (row, line) in rows.filter(|(row, _)| self.clip.rows.contains(row)) {
            let Some(row) = usize::try_from(row).ok().filter(|row| grid.view.rows.contains(row))
            else {
                continue;
            };
            let slack = length(&self.area.columns) - wrap::width(line) as i64;
            let mut column = self.area.columns.start
                + match self.text.align {
                    Align::Left => 0,
                    Align::Center => slack / 2,
                    Align::Right => slack,
                };
            for cluster in line {
                let end = column + cluster.width as i64;
                if column >= self.clip.columns.start.max(0) && end <= self.clip.columns.end {
                    self.put(cluster, grid, (row, column as usize), upper);
                }
                column = end;
            }
        }
    }

    fn put(
        &self,
        cluster: &Cluster<'_>,
        grid: &mut Grid,
        (row, column): (usize, usize),
        upper: bool,
    ) {
        let Some(behind) = grid.row_mut(row).get(column) else { return };
        let (text, paper) = (self.text, behind.pixels()[usize::from(!upper)]);
        let caret = text.caret == Some(cluster.byte) && text.selection.is_empty();
        let inverse = caret || text.selection.contains(&cluster.byte);
        let glyph =
            Glyph { bold: text.bold, inverse, ..Glyph::new(cluster.symbol, text.color, paper) };
        grid.put(row, column, cluster.width, Cell::Text(glyph));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::Colors;
    use crate::encoder::Encoder;

    /// What an 80 × 24 terminal shows, where a cell is 16 × 30 on the canvas.
    fn screen(draw: impl FnOnce(&mut DrawList)) -> vt100::Screen {
        let (mut list, mut grid) = (DrawList::new(), Grid::new(View::new(80, 24)));
        draw(&mut list);
        stamp(&list, &mut grid);
        let mut terminal = vt100::Parser::default();
        terminal.process(Encoder::new(Colors::True).encode(&grid, 0).as_bytes());
        terminal.screen().clone()
    }

    fn rows(screen: &vt100::Screen, count: usize) -> Vec<String> {
        screen.rows(0, 80).take(count).map(|row| row.trim_end().to_owned()).collect()
    }

    #[test]
    fn text_is_wrapped_again_to_its_rectangle() {
        let text = Text::new("Dim the light now", Rect::new(32.0, 0.0, 144.0, 60.0)).size(10.0);
        let screen = screen(|list| list.text(text.wrap(true)));
        assert_eq!(rows(&screen, 2), ["  Dim the", "  light now"]);
    }

    #[test]
    fn an_escape_character_is_shown_and_never_obeyed() {
        let name = Text::new("a\x1b[2Jb\x07", Rect::new(0.0, 0.0, 400.0, 30.0));
        let contents = Encoder::new(Colors::True).encode(
            &{
                let (mut list, mut grid) = (DrawList::new(), Grid::new(View::new(80, 24)));
                list.text(name);
                stamp(&list, &mut grid);
                grid
            },
            0,
        );
        assert_eq!(contents.matches("\x1b[2J").count(), 1, "only the first frame's own clear");
        assert!(contents.contains("[2Jb\u{fffd}") && !contents.contains('\x07'));
    }

    #[test]
    fn small_labels_do_not_overwrite_each_other() {
        let screen = screen(|list| {
            for (string, x, y) in [("Energy", 0.0, 0.0), ("71", 48.0, 0.0), ("Health", 0.0, 14.0)] {
                list.text(Text::new(string, Rect::new(x, y, 40.0, 12.0)).size(10.0));
            }
        });
        assert_eq!(rows(&screen, 2), ["Energy 71", "Health"]);
    }

    #[test]
    fn a_full_field_scrolls_to_its_caret() {
        let field = Rect::new(0.0, 0.0, 80.0, 30.0);
        let text = Text::new("abcdefgh", field).caret(Some(8));
        let screen = screen(|list| list.clipped(field, |list| list.text(text)));
        assert_eq!(rows(&screen, 1), ["efgh"]);
        assert!(screen.cell(0, 4).unwrap().inverse());
    }

    #[test]
    fn covering_half_of_a_wide_glyph_removes_it() {
        let screen = screen(|list| {
            list.text(Text::new("深海", Rect::new(0.0, 0.0, 80.0, 30.0)).size(40.0));
            list.text(Text::new("x", Rect::new(16.0, 0.0, 80.0, 30.0)).size(60.0));
        });
        assert_eq!(rows(&screen, 1), [" x海"]);
    }
}

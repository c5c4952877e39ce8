//! The bytes that turn the screen the terminal shows into the one it should show.

use std::fmt::Write;

use crate::color::{Colors, Rgb};
use crate::grid::{Cell, Glyph, Grid};

/// Encodes frames, remembering what the terminal shows so that only changes are sent.
///
/// Colours within `tolerance` count as equal, which saves both cells and colour changes. Cells are
/// remembered as they were sent, so the error never grows past the tolerance, and a later frame
/// with a finer one repairs it.
#[derive(Clone, Debug)]
pub(crate) struct Encoder {
    colors: Colors,
    /// Empty when the screen's content is unknown.
    shown: Vec<Cell>,
    pen: Pen,
    /// Whether the last frame was sent with a tolerance too fine to see.
    exact: bool,
}

/// The terminal's drawing state, where it is known.
#[derive(Clone, Copy, Debug, Default)]
struct Pen {
    cursor: Option<(usize, usize)>,
    ink: Option<Rgb>,
    paper: Option<Rgb>,
    bold: bool,
    inverse: bool,
}

impl Encoder {
    pub(crate) fn new(colors: Colors) -> Self {
        Self { colors, shown: Vec::new(), pen: Pen::default(), exact: false }
    }

    /// Whether sending the last frame again would change nothing visible.
    pub(crate) fn is_exact(&self) -> bool {
        self.exact
    }

    /// The bytes for a grid of colours that the terminal has: none if nothing has changed.
    pub(crate) fn encode(&mut self, grid: &Grid, tolerance: u8) -> String {
        self.exact = tolerance <= 1;
        let mut out = String::new();
        let redraw = self.shown.len() != grid.cells.len();
        if redraw {
            self.shown = vec![Cell::BLANK; grid.cells.len()];
            self.pen = Pen::default();
            out.push_str("\x1b[0m\x1b[2J");
        }
        for (index, cell) in grid.cells.iter().enumerate() {
            if !redraw && looks_like(&self.shown[index], cell, tolerance) {
                continue;
            }
            let at = (index % grid.view.width, index / grid.view.width);
            self.shown[index] = match cell {
                Cell::Covered => Cell::Covered,
                Cell::Mark(mark) => {
                    self.start_picture(&mut out, at);
                    out.push(*mark);
                    Cell::Mark(*mark)
                }
                &Cell::Shape { symbol, ink, paper, halves } => {
                    self.start_picture(&mut out, at);
                    let ink = usable(self.pen.ink, ink, tolerance).unwrap_or(ink);
                    let paper = usable(self.pen.paper, paper, tolerance).unwrap_or(paper);
                    self.set_colors(&mut out, Some(ink), Some(paper));
                    out.push(symbol);
                    Cell::Shape { symbol, ink, paper, halves }
                }
                Cell::Text(glyph) => self.text(&mut out, at, glyph),
                Cell::Pixels(top, bottom) => self.pixels(&mut out, at, *top, *bottom, tolerance),
            };
        }
        out
    }

    fn text(&mut self, out: &mut String, at: (usize, usize), glyph: &Glyph) -> Cell {
        self.move_to(out, at);
        self.set_style(out, glyph.bold, glyph.inverse);
        self.set_colors(out, Some(glyph.ink), Some(glyph.paper));
        out.push_str(&glyph.symbol);
        // Terminals disagree about the width of anything else.
        self.pen.cursor = glyph.symbol.is_ascii().then_some((at.0 + 1, at.1));
        Cell::Text(glyph.clone())
    }

    /// Sends two pixels as whichever glyph needs the fewest colour changes.
    fn pixels(
        &mut self,
        out: &mut String,
        at: (usize, usize),
        top: Rgb,
        bottom: Rgb,
        tolerance: u8,
    ) -> Cell {
        self.start_picture(out, at);
        let Pen { ink, paper, .. } = self.pen;
        let near = |held, wanted| usable(held, wanted, tolerance);
        let flat = near(paper, top).and(near(paper, bottom)).or(near(Some(top), bottom));
        if let Some(color) = flat {
            self.set_colors(out, None, Some(color));
            out.push(' ');
            return Cell::Pixels(color, color);
        }
        let kept = |a, b| u8::from(near(ink, a).is_some()) + u8::from(near(paper, b).is_some());
        let upper = kept(top, bottom) >= kept(bottom, top);
        let (front, back) = if upper { (top, bottom) } else { (bottom, top) };
        let (front, back) = (near(ink, front).unwrap_or(front), near(paper, back).unwrap_or(back));
        self.set_colors(out, Some(front), Some(back));
        out.push(if upper { '▀' } else { '▄' });
        if upper { Cell::Pixels(front, back) } else { Cell::Pixels(back, front) }
    }

    /// Prepares for one cell that is not text.
    fn start_picture(&mut self, out: &mut String, at: (usize, usize)) {
        self.move_to(out, at);
        self.set_style(out, false, false);
        self.pen.cursor = Some((at.0 + 1, at.1));
    }

    fn move_to(&self, out: &mut String, (column, row): (usize, usize)) {
        let _ = match self.pen.cursor {
            Some(cursor) if cursor == (column, row) => Ok(()),
            Some((x, y)) if y == row && x < column => write!(out, "\x1b[{}C", column - x),
            _ => write!(out, "\x1b[{};{}H", row + 1, column + 1),
        };
    }

    fn set_style(&mut self, out: &mut String, bold: bool, inverse: bool) {
        if std::mem::replace(&mut self.pen.bold, bold) != bold {
            out.push_str(if bold { "\x1b[1m" } else { "\x1b[22m" });
        }
        if std::mem::replace(&mut self.pen.inverse, inverse) != inverse {
            out.push_str(if inverse { "\x1b[7m" } else { "\x1b[27m" });
        }
    }

    fn set_colors(&mut self, out: &mut String, ink: Option<Rgb>, paper: Option<Rgb>) {
        let mut opening = "\x1b[";
        for (code, held, wanted) in [(38, &mut self.pen.ink, ink), (48, &mut self.pen.paper, paper)]
        {
            let Some(color @ Rgb([r, g, b])) = wanted.filter(|_| *held != wanted) else { continue };
            *held = wanted;
            let _ = match self.colors {
                Colors::True => write!(out, "{opening}{code};2;{r};{g};{b}"),
                Colors::Indexed => write!(out, "{opening}{code};5;{}", color.indexed().0),
                Colors::None => return,
            };
            opening = ";";
        }
        if opening == ";" {
            out.push('m');
        }
    }
}

/// The colour held, if it will do for the one wanted.
fn usable(held: Option<Rgb>, wanted: Rgb, tolerance: u8) -> Option<Rgb> {
    held.filter(|held| held.distance(wanted) <= tolerance)
}

fn looks_like(shown: &Cell, wanted: &Cell, tolerance: u8) -> bool {
    let near = |a: &Rgb, b: &Rgb| a.distance(*b) <= tolerance;
    match (shown, wanted) {
        (Cell::Pixels(a, b), Cell::Pixels(c, d)) => near(a, c) && near(b, d),
        (
            Cell::Shape { symbol, ink, paper, .. },
            Cell::Shape { symbol: same, ink: a, paper: b, .. },
        ) => symbol == same && near(ink, a) && near(paper, b),
        (Cell::Text(a), Cell::Text(b)) => {
            (&a.symbol, a.bold, a.inverse) == (&b.symbol, b.bold, b.inverse)
                && near(&a.ink, &b.ink)
                && near(&a.paper, &b.paper)
        }
        _ => shown == wanted,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::grid::View;

    /// Ripples that drift with `frame`.
    fn ripples(frame: usize) -> Grid {
        let mut grid = Grid::new(View::new(40, 12));
        let color = |i: usize| Rgb([(i * 3 % 256) as u8, (i * i / 90 % 256) as u8, 80]);
        for (i, cell) in grid.cells.iter_mut().enumerate() {
            *cell = Cell::Pixels(color(i + frame), color(i + frame + i % 7));
        }
        grid
    }

    #[rstest]
    fn a_terminal_ends_within_the_tolerance_of_every_frame(#[values(0, 4, 16)] tolerance: u8) {
        let (mut encoder, mut terminal) = (
            Encoder::new(Colors::True),
            vt100::Parser::new(12.try_into().unwrap(), 40.try_into().unwrap(), 0),
        );
        let rgb = |color| match color {
            vt100::Color::Rgb(r, g, b) => Rgb([r, g, b]),
            other => panic!("{other:?}"),
        };
        for grid in (0..20).map(ripples) {
            terminal.process(encoder.encode(&grid, tolerance).as_bytes());
            for (i, wanted) in (0..).zip(&grid.cells) {
                let cell = terminal.screen().cell(i / 40, i % 40).unwrap();
                let seen = match cell.contents() {
                    "▀" => Cell::Pixels(rgb(cell.fgcolor()), rgb(cell.bgcolor())),
                    "▄" => Cell::Pixels(rgb(cell.bgcolor()), rgb(cell.fgcolor())),
                    _ => Cell::Pixels(rgb(cell.bgcolor()), rgb(cell.bgcolor())),
                };
                assert!(looks_like(&seen, wanted, tolerance), "{seen:?} for {wanted:?}");
            }
        }
    }

    #[test]
    fn only_changed_cells_are_sent() {
        let (mut encoder, mut grid) = (Encoder::new(Colors::True), ripples(0));
        encoder.encode(&grid, 0);
        assert_eq!(encoder.encode(&grid, 0), "");
        grid.row_mut(2)[5] = Cell::Pixels(Rgb([255; 3]), Rgb([255; 3]));
        assert_eq!(encoder.encode(&grid, 0), "\x1b[3;6H\x1b[48;2;255;255;255m ");
    }
}

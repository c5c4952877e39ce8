//! Draws the lines of a code field that are in sight.

use std::ops::Range;

use super::marks::Mark;
use super::pieces::{Piece, Setter};
use super::sideways::{Sideways, page};
use super::source::Source;
use crate::draw::{Align, Color, Hint, Rect, Text};
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::rows::{draw_scroll_bar, draw_thumb, rows_in_sight, window};
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::surface::Surface;
use crate::gui::defaults::{self, CELL};
use crate::gui::look::Part;
use crate::math::{max, min, vec2};

pub(super) fn draw(
    painter: &mut ControlPainter<'_>,
    source: &Source,
    marks: &[Mark],
    lines: Scrolling,
    sideways: Sideways,
) {
    let rect = painter.rect;
    painter.surface(Surface::main(rect, painter.shaded(defaults::WELL)));
    painter.describe(Hint::Panel);
    // The grain is half the height of a cell.
    let cell_width = painter.list.grain() * 2.0 * CELL.x / CELL.y / painter.view.scale;
    let setter = Setter::new(source, painter.common, Some(cell_width).filter(|it| *it > 0.0));
    let (shown, length) = (rows_in_sight(painter, lines), source.text().len());
    if shown.is_empty() {
        return;
    }
    let (first, last) = (source.lines().bytes(shown.start), source.lines().bytes(shown.end - 1));
    // The offset of a line's end stands for both of its bytes.
    let is_in_sight = |it: &&Mark| {
        it.bytes.start.min(length) <= last.end + 1
            && (it.bytes.end >= first.start || shown.start == 0)
    };
    let sheet = Sheet {
        source,
        marks: marks.iter().filter(is_in_sight).collect(),
        page: page(&setter, rect),
        offset: sideways.offset(&setter),
        ink: painter.ink(),
        setter: &setter,
    };
    // The current line's tint keeps off the frame.
    let inside = window(rect, lines).intersect(rect.inflate(-max(2.0, lines.inset / 2.0)));
    painter.within(inside, |painter| {
        let rule = Rect { x: sheet.page.x - 7.0, w: 1.0, ..rect };
        painter.rounded(rule, 0.0, sheet.ink.fade(0.1));
        for line in shown {
            sheet.draw_line(painter, line, lines.row(line, rect));
        }
    });
    draw_scroll_bar(painter, lines, lines.height());
    if let Some(thumb) = sideways.thumb(&setter, source, rect) {
        draw_thumb(painter, thumb);
    }
}

/// What all the lines of one frame share.
struct Sheet<'a> {
    source: &'a Source,
    setter: &'a Setter<'a>,
    marks: Vec<&'a Mark>,
    page: Rect,
    /// How far the text is moved left.
    offset: f32,
    ink: Color,
}

impl Sheet<'_> {
    /// A stretch of a row, given by distances from the start of its line.
    fn place(&self, row: Rect, [left, right]: [f32; 2]) -> Rect {
        Rect { x: self.page.x - self.offset + left, w: right - left, ..row }
    }

    fn text<'s>(&self, string: &'s str, rect: Rect, color: Color) -> Text<'s> {
        Text { rect, color, ..self.setter.look.clone().with_string(string) }
    }

    fn draw_line(&self, painter: &mut ControlPainter<'_>, line: usize, row: Rect) {
        let (field, lines) = (self.source.field(), self.source.lines());
        let is_current = line == self.source.caret_line();
        if is_current {
            let fill = self.ink.fade(0.04 + 0.03 * painter.glow.focus);
            painter.surface(Surface::piece(Part::Highlight, row, fill, 0.0));
        }
        let starts_here = |it: &&&Mark| lines.at(it.bytes.start) == line;
        let noted = self.marks.iter().filter(starts_here).find(|it| it.message.is_some());
        self.draw_gutter(painter, line, row, is_current, noted.map(|it| it.color));

        let (bytes, edge) = (lines.bytes(line), self.offset + self.page.w + Scrolling::BAR);
        let mut pieces: Vec<_> = self.setter.pieces(line).take_while(|it| it.left < edge).collect();
        // Where the line ends, if that is not out of sight to the right.
        let end =
            pieces.last().map_or(Some(0.0), |it| (it.bytes.end == bytes.end).then_some(it.right));
        pieces.retain(|it| it.right >= self.offset);
        let clip =
            Rect { x: self.page.x - 4.0, w: self.page.w + Scrolling::BAR + 4.0, ..painter.rect };
        painter.within(clip, |painter| {
            for mark in &self.marks {
                self.draw_mark(painter, mark, line, row, &pieces, end);
            }
            let fill = painter.themed_accent().unwrap_or(Color::hex(0x40_90FF));
            // A theme's picture or border for a row would hide the letters at the ends.
            let fill = painter.fill_of(Part::Selection, fill.fade(0.2 + 0.16 * painter.glow.focus));
            for stretch in self.stretches(&pieces, &field.selection(), &bytes, end) {
                painter.rounded(self.place(row, stretch), 0.0, fill);
            }
            let is_lit =
                is_current && painter.situation.is_focused && painter.situation.caret_is_lit;
            self.draw_pieces(painter, &pieces, row, is_lit.then(|| field.caret()), end);
            if let Some((mark, end)) = noted.zip(end) {
                self.draw_message(painter, mark, row, end);
            }
        });
    }

    fn draw_gutter(
        &self,
        painter: &mut ControlPainter<'_>,
        line: usize,
        row: Rect,
        is_current: bool,
        dot: Option<Color>,
    ) {
        let (number, margin) = ((line + 1).to_string(), self.setter.margin());
        let rect = Rect { w: self.page.x - margin - row.x, ..row };
        let ink = self.ink.fade(if is_current { 0.85 } else { 0.36 });
        painter.text(self.text(&number, rect, ink).align(Align::Right));
        if let Some(color) = dot {
            let room = Rect { w: margin, ..row };
            painter.rounded(
                Rect::around(room.center() + vec2(1.0, 0.0), vec2(7.0, 7.0)),
                3.5,
                color,
            );
            painter.hint(Hint::Symbol("●"), room, color);
        }
    }

    /// The stretches that some bytes take on a line. Its line end counts as a space after it.
    fn stretches(
        &self,
        pieces: &[Piece<'_>],
        bytes: &Range<usize>,
        line: &Range<usize>,
        end: Option<f32>,
    ) -> Vec<[f32; 2]> {
        let mut all = self.setter.stretches(pieces, bytes);
        if let Some(end) = end.filter(|_| bytes.contains(&line.end)) {
            let left = all.pop_if(|last| end - last[1] < 0.5).map_or(end, |last| last[0]);
            all.push([left, end + self.setter.unit()]);
        }
        all
    }

    fn draw_mark(
        &self,
        painter: &mut ControlPainter<'_>,
        mark: &Mark,
        line: usize,
        row: Rect,
        pieces: &[Piece<'_>],
        end: Option<f32>,
    ) {
        let (text, line) = (self.source.text(), self.source.lines().bytes(line));
        let mut bytes = mark.bytes.clone();
        if mark.message.is_some() {
            // What is missing is marked where it belongs, even past the end of the text.
            bytes.start = text.floor_char_boundary(bytes.start);
            bytes.end = bytes.end.min(text.len()).max(bytes.start + 1);
        }
        for stretch in self.stretches(pieces, &bytes, &line, end) {
            let rect = self.place(row, stretch).intersect(painter.rect.union(row));
            if mark.message.is_none() {
                // An opaque colour would hide the text.
                let strength = if mark.color.a == u8::MAX { 0.22 } else { 1.0 };
                painter.rounded(rect, 0.0, mark.color.fade(strength));
            } else if self.setter.cell_width.is_none() {
                let y = min(row.center().y + 0.62 * self.setter.look.size, row.max().y - 2.0);
                let steps = max(1.0, (rect.w / 3.0).round());
                let corner =
                    |n: usize| vec2(rect.x + rect.w * n as f32 / steps, y + [1.0, -1.0][n % 2]);
                painter.polyline((0..=steps as usize).map(corner), 1.2, mark.color);
            } else {
                painter.rounded(rect, 0.0, mark.color.fade(0.35));
            }
        }
    }

    fn draw_pieces(
        &self,
        painter: &mut ControlPainter<'_>,
        pieces: &[Piece<'_>],
        row: Rect,
        caret: Option<usize>,
        end: Option<f32>,
    ) {
        let (selection, mut caret_x) = (self.source.field().selection(), end);
        for piece in pieces {
            let (color, start) = (piece.class.color(self.ink), piece.bytes.start);
            let caret = caret.filter(|it| (start..piece.bytes.end).contains(it));
            if self.setter.cell_width.is_none() {
                painter.text(self.text(
                    &piece.text,
                    self.place(row, [piece.left, piece.right]),
                    color,
                ));
                caret_x = caret.map(|it| self.setter.caret_in(piece, it)).or(caret_x);
                continue;
            }
            // A terminal slides text into its clip, so it gets only what fits. It marks the caret and the
            // selection itself.
            let (bytes, left) =
                self.setter.cells_between(piece, self.offset, self.offset + self.page.w);
            let within = |offset: usize| offset.clamp(bytes.start, bytes.end) - bytes.start;
            let string = &piece.text[bytes.start - start..bytes.end - start];
            let text = self.text(string, self.place(row, [left, piece.right]), color);
            let text = text.selection(within(selection.start)..within(selection.end));
            painter.text(text.caret(caret.filter(|it| bytes.contains(it)).map(within)));
            caret_x = caret_x.filter(|_| caret.is_none());
        }
        let line_end = self.source.lines().bytes(self.source.caret_line()).end;
        let is_placed =
            |it: &usize| *it == line_end || pieces.iter().any(|piece| piece.bytes.contains(it));
        if let Some(x) = caret.filter(is_placed).and(caret_x) {
            let rect = self.place(row, [x, x + self.setter.unit()]);
            painter.text(self.text("", rect, self.ink).caret(Some(0)));
        }
    }

    /// `end` is where the line ends.
    fn draw_message(&self, painter: &mut ControlPainter<'_>, mark: &Mark, row: Rect, end: f32) {
        /// More than fits after any line.
        const MOST_BYTES: usize = 400;
        let left = max(end + 3.0 * self.setter.unit(), self.offset);
        let rect = self.place(row, [left, self.offset + self.page.w]);
        let message = mark.message.as_deref().and_then(|it| it.lines().next()).unwrap_or_default();
        let room = self.setter.cell_width.map_or(MOST_BYTES, |cell| (rect.w / cell) as usize);
        let text = self.text(&message[..message.floor_char_boundary(room)], rect, mark.color);
        // It is prose, and in the default font it cannot be taken for code.
        painter.text(Text { font: None, size: 0.9 * text.size, ..text });
    }
}

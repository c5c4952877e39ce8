//! Sets one line of source as pieces of one colour each.
//!
//! Each piece is shaped by itself, both to be drawn and to be measured, so carets agree with the letters in
//! any font, and text that is read from the right never reorders the code around it.

use std::borrow::Cow;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::highlight::Class;
use super::source::Source;
use crate::draw::{Align, Font, Rect, Text, typeset};
use crate::gui::control::common::Common;
use crate::gui::defaults::CELL;
use crate::math::{max, min};

/// A long token is cut into pieces of about this many bytes, so that its far end need not be shaped.
const PIECE_BYTES: usize = 256;

const TAB_CELLS: f32 = 4.0;

pub(super) struct Piece<'a> {
    pub bytes: Range<usize>,
    /// What is drawn. It has as many bytes as the source.
    pub text: Cow<'a, str>,
    pub class: Class,
    /// From the start of the line.
    pub left: f32,
    pub right: f32,
}

/// How source is set: in type, or in the cells of a terminal.
pub(super) struct Setter<'a> {
    source: &'a Source,
    pub look: Text<'static>,
    pub cell_width: Option<f32>,
}

impl<'a> Setter<'a> {
    pub(super) fn new(source: &'a Source, common: &Common, cell_width: Option<f32>) -> Self {
        let mut look = common.style.text("", Rect::default()).align(Align::Left);
        look.font = look.font.or_else(|| Font::built_in("mono"));
        Self { source, look, cell_width }
    }

    /// The width of a digit.
    pub(super) fn unit(&self) -> f32 {
        self.width("0")
    }

    /// The width of the room for a mark's dot, a line's number and a gap.
    pub(super) fn gutter(&self) -> f32 {
        let digits = (self.source.lines().count().ilog10() + 1).max(2);
        let width = digits as f32 * self.unit() + 2.0 * self.margin();
        if self.cell_width.is_some() { width } else { width.round() }
    }

    /// The room on each side of a line's number.
    pub(super) fn margin(&self) -> f32 {
        self.cell_width.unwrap_or(CELL.x)
    }

    fn width(&self, text: &str) -> f32 {
        match self.cell_width {
            Some(cell) if text == "\t" => TAB_CELLS * cell,
            Some(cell) => text.graphemes(true).count() as f32 * cell,
            None => typeset::line(text, self.look.faces()).width * self.look.size,
        }
    }

    /// Calls `visit` with the offset and the two edges of each grapheme of a piece.
    fn graphemes(&self, piece: &Piece<'_>, mut visit: impl FnMut(usize, [f32; 2])) {
        let (start, mut left) = (piece.bytes.start, piece.left);
        if self.cell_width.is_some() {
            for (at, grapheme) in piece.text.grapheme_indices(true) {
                let right = left + self.width(grapheme);
                visit(start + at, [std::mem::replace(&mut left, right), right]);
            }
        } else {
            typeset::line(&piece.text, self.look.faces()).cells(
                |glyph| glyph.advance * self.look.size,
                |cell| visit(start + cell.start, [left + cell.left, left + cell.right]),
            );
        }
    }

    /// The length of the next piece of some source that is all of one class.
    fn cut(&self, rest: &str) -> usize {
        // A terminal gives a tab one cell, so each is placed by itself.
        let is_alone = |it: &str| it == "\t" && self.cell_width.is_some();
        if rest.len() <= PIECE_BYTES && self.cell_width.is_none() {
            return rest.len();
        }
        let mut graphemes = rest.grapheme_indices(true);
        match graphemes.next() {
            Some((_, first)) if is_alone(first) => first.len(),
            _ => graphemes
                .find(|&(at, it)| at >= PIECE_BYTES || is_alone(it))
                .map_or(rest.len(), |it| it.0),
        }
    }

    /// The pieces of a line from the left. Each is lexed and shaped only when it is asked for.
    pub(super) fn pieces(&self, line: usize) -> impl Iterator<Item = Piece<'a>> {
        let (source, mut tokens) = (self.source, self.source.tokens(line).peekable());
        let (mut start, mut left) = (source.lines().bytes(line).start, 0.0);
        let (mut run_end, mut class) = (start, Class::Plain);
        std::iter::from_fn(move || {
            while run_end <= start {
                let (end, first) = tokens.next()?;
                (run_end, class) = (end, first.unwrap_or(Class::Plain));
                while run_end - start < PIECE_BYTES
                    && let Some((end, _)) = tokens.next_if(|it| it.1.is_none_or(|it| it == class))
                {
                    run_end = end;
                }
            }
            let bytes = start..start + self.cut(&source.text()[start..run_end]);
            let mut text = Cow::from(&source.text()[bytes.clone()]);
            // These would break the line where the language does not.
            if !text.is_ascii() {
                text = text.replace(['\u{2028}', '\u{2029}'], "\u{fffd}").into();
            }
            let right = left + self.width(&text);
            start = bytes.end;
            Some(Piece { bytes, text, class, left: std::mem::replace(&mut left, right), right })
        })
    }

    /// How far from the start of its line a caret stands.
    pub(super) fn caret_x(&self, offset: usize) -> f32 {
        let pieces = self.pieces(self.source.lines().at(offset));
        let mut end = 0.0;
        for piece in pieces {
            if offset < piece.bytes.end {
                return self.caret_in(&piece, offset);
            }
            end = piece.right;
        }
        end
    }

    pub(super) fn caret_in(&self, piece: &Piece<'_>, offset: usize) -> f32 {
        let within = offset.saturating_sub(piece.bytes.start);
        piece.left
            + match self.cell_width {
                Some(_) => self.width(&piece.text[..within]),
                None => typeset::line(&piece.text, self.look.faces())
                    .caret(within, |glyph| glyph.advance * self.look.size),
            }
    }

    /// The start of the grapheme at `x` on a line, and the offset of the caret nearest to there.
    pub(super) fn offsets_at(&self, line: usize, x: f32) -> [usize; 2] {
        let Some(piece) = self.pieces(line).find(|piece| x < piece.right) else {
            return [self.source.lines().bytes(line).end; 2];
        };
        let mut pointed = piece.bytes.start;
        self.graphemes(&piece, |offset, [left, _]| {
            if left <= x {
                pointed = offset;
            }
        });
        if self.cell_width.is_some() {
            return [pointed; 2];
        }
        let shaped = typeset::line(&piece.text, self.look.faces());
        [pointed, piece.bytes.start + shaped.offset_at((x - piece.left) / self.look.size)]
    }

    /// The left and the right of each stretch that some bytes take among `pieces`.
    pub(super) fn stretches(&self, pieces: &[Piece<'_>], bytes: &Range<usize>) -> Vec<[f32; 2]> {
        let mut all: Vec<[f32; 2]> = Vec::new();
        let mut add = |[left, right]: [f32; 2]| match all.last_mut() {
            Some(last) if left - last[1] < 0.5 => *last = [min(last[0], left), max(last[1], right)],
            _ => all.push([left, right]),
        };
        for piece in
            pieces.iter().filter(|it| it.bytes.start < bytes.end && bytes.start < it.bytes.end)
        {
            if bytes.start <= piece.bytes.start && piece.bytes.end <= bytes.end {
                add([piece.left, piece.right]);
            } else {
                self.graphemes(piece, |offset, edges| {
                    if bytes.contains(&offset) {
                        add(edges);
                    }
                });
            }
        }
        all
    }

    /// The bytes of a piece whose cells lie wholly between two places, and where the first of them is.
    pub(super) fn cells_between(
        &self,
        piece: &Piece<'_>,
        from: f32,
        to: f32,
    ) -> (Range<usize>, f32) {
        let (mut first, mut end) = (None, piece.bytes.end);
        self.graphemes(piece, |offset, [left, right]| {
            if right > to + 0.5 {
                end = end.min(offset);
            } else if left > from - 0.5 {
                first.get_or_insert((offset, left));
            }
        });
        let (start, left) = first.unwrap_or((end, piece.left));
        (start..end, left)
    }
}

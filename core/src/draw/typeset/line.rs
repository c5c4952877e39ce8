//! A line of glyphs, and where carets and selections stand on it.

use std::ops::Range;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::cache;
use super::glyph::Glyph;
use super::paragraph::Paragraph;
use crate::draw::font::{Faces, PlainFace};
use crate::math::Vec2;

pub(crate) struct Line<'a> {
    /// The whole text, which every offset here is into.
    string: &'a str,
    pub bytes: Range<usize>,
    pub width: f32,
    pub is_right_to_left: bool,
    source: Source,
}

enum Source {
    Plain(&'static PlainFace),
    /// Some glyphs of a paragraph that begins at the byte `start`.
    Shaped {
        paragraph: Arc<Paragraph>,
        glyphs: Range<usize>,
        start: usize,
    },
}

/// The lines of one shaped paragraph.
pub(super) struct Lines<'a> {
    string: &'a str,
    paragraph: Arc<Paragraph>,
    start: usize,
    next: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let (row, start) = (self.paragraph.rows.get(self.next)?, self.start);
        self.next += 1;
        Some(Line {
            string: self.string,
            bytes: start + row.bytes.start..start + row.bytes.end,
            width: row.width,
            is_right_to_left: self.paragraph.is_right_to_left,
            source: Source::Shaped {
                paragraph: Arc::clone(&self.paragraph),
                glyphs: row.glyphs.clone(),
                start,
            },
        })
    }
}

/// The stretch of a line that one grapheme takes.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub start: usize,
    end: usize,
    pub left: f32,
    pub right: f32,
    level: u8,
}

impl Cell {
    /// The edge at which it is begun, and that at which it is left.
    fn edges(self) -> [f32; 2] {
        if self.level % 2 == 1 { [self.right, self.left] } else { [self.left, self.right] }
    }
}

impl<'a> Line<'a> {
    pub(super) fn plain(string: &'a str, bytes: Range<usize>, face: &'static PlainFace) -> Self {
        let width = face.width(&string[bytes.clone()]);
        Self { string, bytes, width, is_right_to_left: false, source: Source::Plain(face) }
    }

    pub(super) fn shaped(
        string: &'a str,
        bytes: Range<usize>,
        faces: Faces<'_>,
        room: Option<f32>,
    ) -> Lines<'a> {
        let paragraph = cache::paragraph(&string[bytes.clone()], faces, room);
        Lines { string, paragraph, start: bytes.start, next: 0 }
    }

    /// From left to right.
    pub(crate) fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        let (plain, shaped, start) = match &self.source {
            Source::Plain(face) => (Some(*face), &[][..], self.bytes.start),
            Source::Shaped { paragraph, glyphs, start } => {
                (None, &paragraph.glyphs[glyphs.clone()], *start)
            }
        };
        let plain = plain.into_iter().flat_map(|face| {
            self.string[self.bytes.clone()].char_indices().map(move |(at, character)| {
                let (id, cluster) =
                    (face.glyph(character), [at as u32, (at + character.len_utf8()) as u32]);
                Glyph {
                    face: 0,
                    id,
                    level: 0,
                    cluster,
                    advance: face.advance(id),
                    offset: Vec2::ZERO,
                }
            })
        });
        let moved = move |glyph: Glyph| Glyph {
            cluster: glyph.cluster.map(|at| at + start as u32),
            ..glyph
        };
        plain.chain(shaped.iter().copied()).map(moved)
    }

    /// Visits each grapheme from left to right, when glyphs are as wide as `advance` says, and returns
    /// the line's width. The graphemes of a ligature share its width evenly.
    pub(crate) fn cells(
        &self,
        mut advance: impl FnMut(&Glyph) -> f32,
        mut visit: impl FnMut(Cell),
    ) -> f32 {
        let (mut glyphs, mut right) = (self.glyphs().peekable(), 0.0);
        while let Some(first) = glyphs.next() {
            let left = right;
            right += advance(&first);
            while let Some(glyph) = glyphs.next_if(|it| it.cluster == first.cluster) {
                right += advance(&glyph);
            }
            let [start, end] = first.cluster.map(|at| at as usize);
            let graphemes = self.string[start..end].grapheme_indices(true);
            let count = graphemes.clone().count();
            let edge = |n: usize| {
                if n == count { right } else { left + (right - left) * n as f32 / count as f32 }
            };
            for (n, (at, grapheme)) in graphemes.enumerate() {
                let n = if first.level % 2 == 1 { count - 1 - n } else { n };
                let (start, end) = (start + at, start + at + grapheme.len());
                visit(Cell { start, end, left: edge(n), right: edge(n + 1), level: first.level });
            }
        }
        right
    }

    /// How far from the line's left end a caret before a byte stands.
    pub(crate) fn caret(&self, offset: usize, advance: impl FnMut(&Glyph) -> f32) -> f32 {
        let (mut previous, mut next) = (None::<Cell>, None::<Cell>);
        let width = self.cells(advance, |cell| {
            if cell.end <= offset {
                previous = previous.filter(|it| it.start > cell.start).or(Some(cell));
            } else {
                next = next.filter(|it| it.start < cell.start).or(Some(cell));
            }
        });
        self.between(previous, next, width)
    }

    /// Where two directions meet, the caret keeps to the grapheme that is less deeply embedded. So each
    /// offset has a place of its own, and each place between graphemes has an offset.
    fn between(&self, previous: Option<Cell>, next: Option<Cell>, width: f32) -> f32 {
        let whole =
            Cell { start: 0, end: 0, left: 0.0, right: width, level: self.is_right_to_left.into() };
        let [begins, ends] = whole.edges();
        let before = previous.map_or((whole.level, begins), |cell| (cell.level, cell.edges()[1]));
        let after = next.map_or((whole.level, ends), |cell| (cell.level, cell.edges()[0]));
        if before.0 < after.0 { before.1 } else { after.1 }
    }

    /// Each offset at which a caret can stand, with its place, from left to right.
    pub(crate) fn stops(&self) -> Vec<(usize, f32)> {
        let mut cells = Vec::new();
        let width = self.cells(|glyph| glyph.advance, |cell| cells.push(cell));
        cells.sort_by_key(|cell| cell.start);
        let stop = |n: usize| {
            let (previous, next) = (n.checked_sub(1).map(|n| cells[n]), cells.get(n).copied());
            (next.map_or(self.bytes.end, |cell| cell.start), self.between(previous, next, width))
        };
        let mut stops: Vec<_> = (0..=cells.len()).map(stop).collect();
        if self.is_right_to_left {
            stops.reverse();
        }
        stops.sort_by(|a, b| a.1.total_cmp(&b.1));
        stops
    }

    /// The offset of the caret nearest to `x`.
    pub(crate) fn offset_at(&self, x: f32) -> usize {
        let stops = self.stops();
        let passed = stops.windows(2).take_while(|pair| x >= pair[0].1.midpoint(pair[1].1)).count();
        stops[passed].0
    }

    /// The start of the grapheme at `x`, or of the nearest.
    pub(crate) fn grapheme_at(&self, x: f32) -> usize {
        let mut found: Option<Cell> = None;
        self.cells(
            |glyph| glyph.advance,
            |cell| {
                if found.is_none_or(|it| (it.left..=x).contains(&cell.left)) {
                    found = Some(cell);
                }
            },
        );
        found.map_or(self.bytes.start, |cell| cell.start)
    }
}

//! A paragraph, shaped and broken into lines.

use std::ops::Range;

use unicode_bidi::ParagraphBidiInfo;

use super::breaks::{self, SLACK};
use super::glyph::Glyph;
use super::runs::{self, Run};
use super::shaping::{SOFT_HYPHEN, Shaper};
use crate::draw::font::Faces;

pub(super) struct Paragraph {
    /// Those of each line in turn, from left to right.
    pub glyphs: Vec<Glyph>,
    /// There is at least one.
    pub rows: Vec<Row>,
    pub is_right_to_left: bool,
}

/// One line of a paragraph.
pub(super) struct Row {
    pub bytes: Range<usize>,
    pub glyphs: Range<usize>,
    pub width: f32,
}

impl Paragraph {
    pub(super) fn new(text: &str, faces: Faces<'_>, room: Option<f32>) -> Self {
        let (runs, is_right_to_left) = runs::of(text, faces);
        let mut shaper = Shaper::new(text, faces);
        let mut whole = Self { glyphs: Vec::new(), rows: Vec::new(), is_right_to_left };
        whole.add_row(&mut shaper, &runs, 0..text.len(), None);
        let Some(room) = room.filter(|room| whole.rows[0].width > room + SLACK) else {
            return whole;
        };

        let hyphen = if text.contains(SOFT_HYPHEN) {
            Self::new("-", faces, None).rows[0].width
        } else {
            0.0
        };
        let mut wrapped = Self { glyphs: Vec::new(), rows: Vec::new(), is_right_to_left };
        // Each line is shaped by itself, since a break can part a ligature or a kerned pair.
        for bytes in breaks::fill(text, &whole.glyphs, hyphen, room) {
            let is_in_word = text[bytes.end..].starts_with(|next: char| !next.is_whitespace());
            let hyphen =
                text[..bytes.end].strip_suffix(SOFT_HYPHEN).filter(|_| is_in_word).map(str::len);
            wrapped.add_row(&mut shaper, &runs, bytes, hyphen);
        }
        wrapped
    }

    /// About the bytes that it takes.
    pub(super) fn size(&self) -> usize {
        size_of_val(&self.glyphs[..]) + size_of_val(&self.rows[..])
    }

    fn add_row(
        &mut self,
        shaper: &mut Shaper<'_>,
        runs: &[Run],
        bytes: Range<usize>,
        hyphen: Option<usize>,
    ) {
        let runs = &runs[runs.partition_point(|run| run.bytes.end <= bytes.start)..];
        let runs = &runs[..runs.partition_point(|run| run.bytes.start < bytes.end)];
        let (levels, first): (Vec<_>, _) =
            (runs.iter().map(|run| run.level).collect(), self.glyphs.len());
        for run in ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(|index| &runs[index])
        {
            let part = run.bytes.start.max(bytes.start)..run.bytes.end.min(bytes.end);
            shaper.shape(&Run { bytes: part, ..*run }, hyphen, &mut self.glyphs);
        }
        let width = self.glyphs[first..].iter().fold(0.0, |width, glyph| width + glyph.advance);
        self.rows.push(Row { bytes, glyphs: first..self.glyphs.len(), width });
    }
}

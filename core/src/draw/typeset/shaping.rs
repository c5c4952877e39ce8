//! Turns a run of characters into glyphs.

use harfrust::{Buffer, Direction};
use unicode_segmentation::UnicodeSegmentation;

use super::glyph::Glyph;
use super::runs::{Run, composed, shown};
use crate::draw::font::{BitmapFace, Faces, OutlineFace, Shapes};
use crate::math::{Vec2, vec2};

pub(super) const SOFT_HYPHEN: char = '\u{AD}';

/// A tab is as wide as this many spaces.
const TAB: f32 = 4.0;

/// Shapes the runs of one paragraph.
pub(super) struct Shaper<'a> {
    text: &'a str,
    faces: Faces<'a>,
    buffer: Buffer,
}

impl<'a> Shaper<'a> {
    pub(super) fn new(text: &'a str, faces: Faces<'a>) -> Self {
        Self { text, faces, buffer: Buffer::new() }
    }

    /// Adds the glyphs of a run, from left to right. A soft hyphen shows if it is at the byte `hyphen`.
    pub(super) fn shape(&mut self, run: &Run, hyphen: Option<usize>, glyphs: &mut Vec<Glyph>) {
        let first = glyphs.len();
        match &self.faces.get(run.face).shapes {
            Shapes::Outlines(face) => self.outlines(face, run, hyphen, glyphs),
            Shapes::Pixels(face) => self.pixels(face, run, hyphen, glyphs),
        }
        // A cluster ends where the next in reading order starts.
        let mut last = [run.bytes.end as u32; 2];
        let mut close = |glyph: &mut Glyph| {
            if glyph.cluster[0] != last[0] {
                last = [glyph.cluster[0], last[0]];
            }
            glyph.cluster = last;
            if self.text.as_bytes()[last[0] as usize] == b'\t' {
                glyph.advance *= TAB;
            }
        };
        if run.level.is_rtl() {
            glyphs[first..].iter_mut().for_each(close);
        } else {
            glyphs[first..].iter_mut().rev().for_each(&mut close);
        }
    }

    fn outlines(
        &mut self,
        face: &OutlineFace,
        run: &Run,
        hyphen: Option<usize>,
        glyphs: &mut Vec<Glyph>,
    ) {
        let Self { text, buffer, .. } = self;
        buffer.clear();
        // The shaper's own clusters can be smaller than graphemes, between which carets stand.
        for (at, grapheme) in text[run.bytes.clone()].grapheme_indices(true) {
            let at = run.bytes.start + at;
            for character in if hyphen == Some(at) { "-" } else { grapheme }.chars() {
                buffer.push(shown(character).into(), at as u32);
            }
        }
        // Letters join their neighbours in other runs too.
        buffer.set_pre_context(&text[..run.bytes.start]);
        buffer.set_post_context(&text[run.bytes.end..]);
        buffer.set_script(run.script);
        buffer.set_direction(if run.level.is_rtl() {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let Some(unit) = face.shape(buffer) else { return };
        glyphs.extend(buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(
            |(info, place)| {
                let offset = vec2(place.x_offset as f32, 0.0 - place.y_offset as f32) * unit;
                glyph(
                    run,
                    info.glyph_id as u16,
                    info.cluster,
                    place.x_advance as f32 * unit,
                    offset,
                )
            },
        ));
    }

    fn pixels(&self, face: &BitmapFace, run: &Run, hyphen: Option<usize>, glyphs: &mut Vec<Glyph>) {
        let mut graphemes: Vec<_> = self.text[run.bytes.clone()].grapheme_indices(true).collect();
        if run.level.is_rtl() {
            graphemes.reverse();
        }
        let mut previous = None;
        for (at, grapheme) in graphemes {
            let at = run.bytes.start + at;
            let grapheme = if hyphen == Some(at) { "-" } else { grapheme };
            let has = |character| face.find(character).is_some();
            for id in composed(grapheme, &has).filter_map(|character| face.find(character)) {
                let letter = face.letters[usize::from(id)];
                let pair = previous.replace(letter.character).map(|left| (left, letter.character));
                if let (Some(&amount), Some(left)) =
                    (pair.and_then(|it| face.kerning.get(&it)), glyphs.last_mut())
                {
                    left.advance += f32::from(amount) / face.size;
                }
                glyphs.push(glyph(run, id, at as u32, letter.advance / face.size, Vec2::ZERO));
            }
        }
    }
}

fn glyph(run: &Run, id: u16, start: u32, advance: f32, offset: Vec2) -> Glyph {
    Glyph { face: run.face, id, level: run.level.number(), cluster: [start; 2], advance, offset }
}

//! Measures a line that is being edited, without starting from its beginning at every key.

use crate::draw::font::PlainFace;
use crate::draw::typeset::plain;
use crate::kit_rules;

/// The bytes between marks.
const SPACING: usize = 64;

/// The widths of some beginnings of a line, at a size of 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Ruler {
    bold: bool,
    /// Offsets in rising order, each with the width before it.
    marks: Vec<(usize, f32)>,
    /// The bytes before this are known to need no shaping.
    plain_until: usize,
}

impl Ruler {
    /// The line has changed at this byte.
    pub(super) fn forget_from(&mut self, offset: usize) {
        self.marks.truncate(self.marks.partition_point(|&(at, _)| at <= offset));
        self.plain_until = self.plain_until.min(offset);
    }

    /// Whether the default font sets the line one character after another, so that this can measure it.
    pub(super) fn suits(&mut self, line: &str) -> bool {
        let rest = &line[self.plain_until..];
        self.plain_until +=
            rest.find(|character| !plain::stands_alone(character)).unwrap_or(rest.len());
        self.plain_until == line.len() || kit_rules::has_first_screens()
    }

    /// The width before `offset`, then that after each later character. They are summed in the order
    /// of [`PlainFace::width`], so they round as it does.
    pub(super) fn widths_from<'a>(
        &mut self,
        line: &'a str,
        bold: bool,
        offset: usize,
    ) -> impl Iterator<Item = f32> + use<'a> {
        if std::mem::replace(&mut self.bold, bold) != bold {
            self.marks.clear();
        }
        let font = PlainFace::of(bold);
        let known = self.marks.partition_point(|&(at, _)| at <= offset);
        let (start, mut width) = self.marks[..known].last().copied().unwrap_or_default();
        for (at, character) in line[start..offset].char_indices() {
            if start + at >= self.marks.last().map_or(0, |&(last, _)| last) + SPACING {
                self.marks.push((start + at, width));
            }
            width += font.advance(font.glyph(character));
        }
        let mut later = line[offset..].chars();
        std::iter::successors(Some(width), move |width| {
            Some(width + font.advance(font.glyph(later.next()?)))
        })
    }
}

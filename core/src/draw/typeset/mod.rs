//! Turns a string into lines of glyphs. Lengths here are in ems.
//!
//! ```text
//! paragraph -> runs of one direction, script and face -> glyphs -> breaks -> lines, left to right
//! ```
//!
//! Invariant: the result depends on the string and the fonts alone, and is the same on every CPU.
//! Most text needs none of this, and is set by `plain` with the same result and no allocation.

mod breaks;
mod cache;
mod glyph;
mod line;
mod paragraph;
pub(crate) mod plain;
mod runs;
mod shaping;

use std::iter;

pub(crate) use self::glyph::Glyph;
pub(crate) use self::line::Line;
use super::font::{Faces, Font, PlainFace};
use crate::kit_rules;

/// The lines of `string`, which wrap if there is a `room` to fit.
pub(crate) fn lines<'a>(
    string: &'a str,
    faces: Faces<'_>,
    room: Option<f32>,
) -> impl Iterator<Item = Line<'a>> + use<'a> {
    let (font, bold): (Option<Font>, _) = (faces.font.cloned(), faces.bold);
    let is_first_rules = kit_rules::has_first_screens() && font.is_none();
    let (mut next, mut wrapped) = (Some(0), None::<line::Lines<'a>>);
    iter::from_fn(move || {
        if let Some(line) = wrapped.as_mut().and_then(Iterator::next) {
            return Some(line);
        }
        let (start, face) = (next?, PlainFace::of(bold));
        if is_first_rules {
            let (length, skip) = plain::first_line(&string[start..], face, room);
            next = skip.map(|skip| start + length + skip);
            return Some(Line::plain(string, start..start + length, face));
        }
        let (length, skip) = first_paragraph(&string[start..]);
        next = skip.map(|skip| start + length + skip);
        let (bytes, faces) = (start..start + length, Faces { font: font.as_ref(), bold });
        if plain::suits(&string[bytes.clone()], faces) {
            let line = Line::plain(string, bytes.clone(), face);
            if room.is_none_or(|room| line.width <= room) {
                return Some(line);
            }
        }
        wrapped.insert(Line::shaped(string, bytes, faces, room)).next()
    })
}

/// All of `string` as one line, even if it has line feeds.
pub(crate) fn line<'a>(string: &'a str, faces: Faces<'_>) -> Line<'a> {
    let plain = || Line::plain(string, 0..string.len(), PlainFace::of(faces.bold));
    if plain::suits(string, faces) {
        return plain();
    }
    Line::shaped(string, 0..string.len(), faces, None).next().unwrap_or_else(plain)
}

/// Whether the first letter of `string` is one that is read from right to left.
pub(crate) fn is_right_to_left(string: &str) -> bool {
    unicode_bidi::get_base_direction_full(string) == unicode_bidi::Direction::Rtl
}

/// The length of the first paragraph, and the bytes to skip if another follows.
fn first_paragraph(string: &str) -> (usize, Option<usize>) {
    let Some((at, end)) = string.match_indices(['\n', '\u{2028}', '\u{2029}']).next() else {
        return (string.len(), None);
    };
    let length = at - usize::from(end == "\n" && string[..at].ends_with('\r'));
    (length, Some(at + end.len() - length))
}

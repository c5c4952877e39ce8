//! Text in the default font that is set one character after another, from the left.

use unicode_segmentation::UnicodeSegmentation;

use super::breaks::SLACK;
use super::shaping::SOFT_HYPHEN;
use crate::draw::font::{Faces, PlainFace};
use crate::kit_rules;

/// Whether shaping would change nothing. A replay from before shaping has all its text set so.
pub(crate) fn suits(string: &str, faces: Faces<'_>) -> bool {
    faces.font.is_none() && (kit_rules::has_first_screens() || string.chars().all(stands_alone))
}

/// Latin, Greek, Cyrillic and Armenian letters, and symbols, without marks, tone letters or invisible characters.
pub(crate) fn stands_alone(character: char) -> bool {
    character != SOFT_HYPHEN
        && matches!(
            u32::from(character),
            0x20..0x7F | 0xA0..0x2E5 | 0x2EA..0x300 | 0x370..0x483 | 0x48A..0x590 | 0x1E00..0x2000
                | 0x2010..0x2028 | 0x2030..0x205F | 0x2070..0x20D0 | 0x2100..0x2C00
        )
}

/// The offset of the caret nearest to `x`, in type of that `size`.
pub(crate) fn caret_offset(line: &str, face: &PlainFace, size: f32, x: f32) -> usize {
    let mut left = 0.0;
    for (at, cluster) in line.grapheme_indices(true) {
        let width = face.width(cluster) * size;
        if x < left + width / 2.0 {
            return at;
        }
        left += width;
    }
    line.len()
}

/// The length of the first line that fits in `room`, and the bytes to skip if another follows. This is
/// how lines break in a replay from before Unicode's rules: only at spaces.
pub(super) fn first_line(
    string: &str,
    face: &PlainFace,
    room: Option<f32>,
) -> (usize, Option<usize>) {
    let Some(room) = room else {
        let Some((line, _)) = string.split_once('\n') else { return (string.len(), None) };
        let length = line.strip_suffix('\r').unwrap_or(line).len();
        return (length, Some(line.len() + 1 - length));
    };
    let (mut width, mut space) = (0.0, None);
    for (at, cluster) in string.grapheme_indices(true) {
        width += face.width(cluster);
        match cluster {
            "\n" | "\r\n" => return (at, Some(cluster.len())),
            " " => space = Some(at),
            _ if at > 0 && width > room + SLACK => {
                return space.map_or((at, Some(0)), |space| (space, Some(1)));
            }
            _ => {}
        }
    }
    (string.len(), None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::typeset::paragraph::Paragraph;

    #[test]
    fn the_shaper_gives_the_same_glyphs_and_widths() {
        for bold in [false, true] {
            let (faces, face) = (Faces { font: None, bold }, PlainFace::of(bold));
            let known = ('\0'..'\u{3000}').filter(|&it| stands_alone(it) && face.glyph(it) != 0);
            let text: String = "AV To fi ffl ".chars().chain(known).collect();
            let shaped = Paragraph::new(&text, faces, None);
            assert_eq!(shaped.rows.len(), 1);
            for (glyph, character) in shaped.glyphs.iter().zip(text.chars()) {
                let id = face.glyph(character);
                assert_eq!((glyph.id, glyph.advance), (id, face.advance(id)), "{character:?}");
            }
        }
    }
}

//! Chooses where a paragraph's lines end, among the places that Unicode allows.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::glyph::Glyph;
use super::shaping::SOFT_HYPHEN;

/// Keeps rounding from wrapping text in a rectangle that was measured for it.
pub(super) const SLACK: f32 = 1e-3;

/// The bytes of each line, filled in turn, without the spaces at which it breaks. `glyphs` are those of
/// the whole paragraph, and `hyphen` is the width that a soft hyphen takes at the end of a line.
pub(super) fn fill(text: &str, glyphs: &[Glyph], hyphen: f32, room: f32) -> Vec<Range<usize>> {
    // The width of the text before each byte.
    let mut before = vec![0.0; text.len() + 1];
    for glyph in glyphs {
        before[glyph.cluster[0] as usize + 1] += f64::from(glyph.advance);
    }
    for at in 1..before.len() {
        before[at] += before[at - 1];
    }
    let fits = |bytes: Range<usize>, more: f32| {
        (before[bytes.end] - before[bytes.start]) as f32 + more <= room + SLACK
    };

    let mut allowed = unicode_linebreak::linebreaks(text).map(|(at, _)| at).peekable();
    let (mut lines, mut start, mut ink_end) = (Vec::new(), 0, 0);
    // The last place at which this line could end, and where the next would then start.
    let mut chance: Option<(usize, usize)> = None;
    // A later one at which the hyphen would not fit. It may do for the next line.
    let mut tight = None;
    for (at, grapheme) in text.grapheme_indices(true) {
        let end = at + grapheme.len();
        while allowed.next_if(|&place| place < at).is_some() {}
        if allowed.peek() == Some(&at) && ink_end > start {
            let is_hyphenated = text[..at].ends_with(SOFT_HYPHEN);
            if !is_hyphenated || chance.is_none() || fits(start..at, hyphen) {
                (chance, tight) = (Some((ink_end, at)), None);
            } else {
                tight = Some((ink_end, at));
            }
        }
        if grapheme.chars().all(is_breaking_space) {
            continue;
        }
        while at > start && before[end] > before[at] && !fits(start..end, 0.0) {
            // A word that is wider than the room breaks anywhere.
            let (last, next) = chance.take().unwrap_or((ink_end.max(start), at));
            lines.push(start..last);
            (start, chance) = (next, tight.take());
        }
        ink_end = end;
    }
    lines.push(start..text.len());
    lines
}

fn is_breaking_space(character: char) -> bool {
    character == '\u{200B}'
        || (character.is_whitespace()
            && (character == '\t' || !character.is_control())
            && !matches!(character, '\u{A0}' | '\u{2007}' | '\u{202F}'))
}

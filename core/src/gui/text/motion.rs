//! Where a caret goes from where it is. It only ever stands between grapheme clusters.
//!
//! No word runs over a line feed, so the search for one starts with its paragraph.

use std::ops::Range;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use crate::draw::Text;
use crate::draw::typeset::Line;

fn cursor(text: &str, offset: usize) -> GraphemeCursor {
    GraphemeCursor::new(offset, text.len(), true)
}

/// `offset`, or one `step` from it if it is inside a cluster. Even the end of a word can be.
pub(super) fn snap(text: &str, offset: usize, step: fn(&str, usize, bool) -> usize) -> usize {
    let whole = cursor(text, offset).is_boundary(text, 0).unwrap_or(true);
    if whole { offset } else { step(text, offset, false) }
}

/// One grapheme back, or the start of the word there.
pub(super) fn previous(text: &str, offset: usize, by_word: bool) -> usize {
    let found = if by_word {
        let before = |bytes: &Range<usize>| Some(paragraph_at(text, bytes.start.checked_sub(1)?));
        std::iter::successors(Some(paragraph_at(text, offset)), before).find_map(|bytes| {
            let starts = text[bytes.clone()].unicode_word_indices().map(|(at, _)| bytes.start + at);
            starts.take_while(|at| *at < offset).last()
        })
    } else {
        cursor(text, offset).prev_boundary(text, 0).ok().flatten()
    };
    found.map_or(0, |at| snap(text, at, previous))
}

/// One grapheme on, or the end of the word there.
pub(super) fn next(text: &str, offset: usize, by_word: bool) -> usize {
    let found = if by_word {
        let from = paragraph_at(text, offset).start;
        let mut ends = text[from..].unicode_word_indices().map(|(at, word)| from + at + word.len());
        ends.find(|end| *end > offset)
    } else {
        cursor(text, offset).next_boundary(text, 0).ok().flatten()
    };
    found.map_or(text.len(), |at| snap(text, at, next))
}

/// The word, or the gap, that holds a byte. The end of the text counts as in the last.
pub(super) fn word_at(text: &str, offset: usize) -> Option<Range<usize>> {
    let from = paragraph_at(text, text.floor_char_boundary(offset.saturating_sub(1))).start;
    let words = text[from..].split_word_bound_indices().map(|(at, word)| (from + at, word));
    let (start, word) = words.take_while(|(start, _)| *start <= offset).last()?;
    Some(snap(text, start, previous)..snap(text, start + word.len(), next))
}

/// The bytes between the line feeds around an offset.
pub(crate) fn paragraph_at(text: &str, offset: usize) -> Range<usize> {
    let (before, after) = text.split_at(offset);
    before.rfind('\n').map_or(0, |at| at + 1)..offset + after.find('\n').unwrap_or(after.len())
}

/// The line on which a caret stands: its number in its paragraph, and where that paragraph starts, from
/// which the line counts its bytes.
pub(crate) fn line_at<'a>(text: &Text<'a>, offset: usize) -> Option<(usize, Line<'a>, usize)> {
    let bytes = paragraph_at(text.string, offset);
    let lines = text.clone().with_string(&text.string[bytes.clone()]).set_lines().enumerate();
    let (number, line) =
        lines.take_while(|(_, line)| bytes.start + line.bytes.start <= offset).last()?;
    Some((number, line, bytes.start))
}

/// Where the left or the right arrow takes a caret: to the next place that way on the screen, whichever
/// way the letters there run.
pub(super) fn sideways(text: &Text<'_>, offset: usize, rightwards: bool, by_word: bool) -> usize {
    let Some((_, line, start)) = line_at(text, offset) else { return offset };
    let stops = if by_word { Vec::new() } else { line.stops() };
    let here = stops.iter().position(|stop| start + stop.0 == offset);
    let beside = here
        .and_then(|here| stops.get(here.checked_add_signed(if rightwards { 1 } else { -1 })?));
    let step = if rightwards == line.is_right_to_left { previous } else { next };
    beside.map_or_else(|| step(text.string, offset, by_word), |stop| start + stop.0)
}

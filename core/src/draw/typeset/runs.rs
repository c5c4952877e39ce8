//! Cuts a paragraph into runs, each with one direction, one script and one face.

use std::ops::Range;

use harfrust::{Script, unicode};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use crate::draw::font::{Face, Faces, is_invisible};

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub bytes: Range<usize>,
    pub level: Level,
    /// `None` for digits and punctuation with no letter near them.
    pub script: Option<Script>,
    pub face: u8,
}

/// The runs in reading order, and whether the paragraph is read from right to left.
pub(super) fn of(text: &str, faces: Faces<'_>) -> (Vec<Run>, bool) {
    let bidi = text.chars().any(|it| it >= '\u{590}').then(|| ParagraphBidiInfo::new(text, None));
    let maps: Vec<_> = faces.iter().map(Face::characters).collect();
    let mut runs: Vec<Run> = Vec::new();
    for (at, grapheme) in text.grapheme_indices(true) {
        let level = bidi.as_ref().map_or(Level::ltr(), |bidi| bidi.levels[at]);
        let script = grapheme.chars().find_map(own_script);
        let has_all = |has: &dyn Fn(char) -> bool| composed(grapheme, has).all(has);
        let has_base = |has: &dyn Fn(char) -> bool| composed(grapheme, has).take(1).all(has);
        // A joiner or a soft hyphen must not part a word from its face.
        let kept =
            runs.last().filter(|_| grapheme.chars().all(is_invisible)).map(|run| run.face.into());
        let face = kept
            .or_else(|| maps.iter().position(|has| has_all(has)))
            .or_else(|| maps.iter().position(|has| has_base(has)))
            .unwrap_or(maps.len() - 1) as u8;
        match runs.last_mut() {
            Some(run)
                if (run.level, run.face) == (level, face)
                    && run.script.zip(script).is_none_or(|(a, b)| a == b) =>
            {
                (run.bytes.end, run.script) = (at + grapheme.len(), run.script.or(script));
            }
            _ => runs.push(Run { bytes: at..at + grapheme.len(), level, script, face }),
        }
    }
    (runs, bidi.is_some_and(|bidi| bidi.paragraph_level.is_rtl()))
}

fn own_script(character: char) -> Option<Script> {
    Some(unicode::script(character.into()))
        .filter(|it| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(it))
}

/// The character that is drawn for one of a text.
pub(super) fn shown(character: char) -> char {
    match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// The visible characters of a grapheme, with each accent joined to its letter if a face `has` the result.
pub(super) fn composed(grapheme: &str, has: &dyn Fn(char) -> bool) -> impl Iterator<Item = char> {
    let mut rest = grapheme.chars().filter(|&it| !is_invisible(it)).map(shown).peekable();
    std::iter::from_fn(move || {
        let join = |a: char, b: char| char::from_u32(unicode::compose(a.into(), b.into())?);
        let mut letter = rest.next()?;
        while let Some(joined) =
            rest.peek().and_then(|&mark| join(letter, mark)).filter(|&it| has(it))
        {
            letter = joined;
            rest.next();
        }
        Some(letter)
    })
}

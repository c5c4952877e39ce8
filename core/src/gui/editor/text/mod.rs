//! Small changes to source text, in the style of the text around them. Nothing here runs a layout.

pub(super) mod constant;
pub(super) mod statement;

use std::ops::Range;

/// Bytes to replace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Splice {
    pub range: Range<usize>,
    pub text: String,
    /// Whether the controls that the new text makes become the selection.
    pub selects: bool,
}

impl Splice {
    pub(super) fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into(), selects: false }
    }

    pub(super) fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }

    pub(super) fn remove(range: Range<usize>) -> Self {
        Self::replace(range, "")
    }
}

/// Whether all of `inner` lies in `outer`.
pub(super) fn encloses(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The bytes `part` of `text` with the splices made, and where those that select ended up.
///
/// Insertions at one place keep their order. Removals may overlap.
pub(super) fn apply(
    text: &str,
    part: Range<usize>,
    mut splices: Vec<Splice>,
) -> (String, Vec<Range<usize>>) {
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let (mut result, mut selected, mut done) = (String::new(), Vec::new(), part.start);
    for splice in splices {
        result += &text[done..splice.range.start.max(done)];
        let start = result.len();
        result += &splice.text;
        selected.extend(splice.selects.then_some(start..result.len()));
        done = done.max(splice.range.end);
    }
    (result + &text[done..part.end], selected)
}

/// The bytes of `old` and of `new` that lie between what they share at either end.
pub(super) fn difference(old: &str, new: &str) -> (Range<usize>, Range<usize>) {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    }
    let start = shared(old.chars().zip(new.chars()));
    let end = shared(old[start..].chars().rev().zip(new[start..].chars().rev()));
    (start..old.len() - end, start..new.len() - end)
}

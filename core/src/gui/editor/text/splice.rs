//! Replacing ranges of bytes in a text.

use std::collections::BTreeMap;
use std::ops::Range;

/// The splices that make an edit, or the reason that it cannot be made.
pub(crate) type EditResult = Result<Vec<Splice>, String>;

/// Bytes of a text, and what to put in their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Splice {
    pub range: Range<usize>,
    pub text: String,
    /// Whether the controls that the new text makes become the selection.
    pub selects: bool,
}

impl Splice {
    pub(crate) fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into(), selects: false }
    }

    pub(crate) fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }

    pub(crate) fn remove(range: Range<usize>) -> Self {
        Self::replace(range, "")
    }
}

/// Splices that are handed out by the statements that they lie in.
pub(crate) struct Pending(BTreeMap<(usize, usize), Splice>);

impl Pending {
    pub(crate) fn new(splices: Vec<Splice>) -> Self {
        Self(splices.into_iter().enumerate().map(|(n, it)| ((it.range.start, n), it)).collect())
    }

    /// Takes out those that lie wholly in `outer`.
    pub(crate) fn take_within(&mut self, outer: &Range<usize>) -> Vec<Splice> {
        let starts = (outer.start, 0)..=(outer.end, usize::MAX);
        self.0.extract_if(starts, |_, it| it.range.end <= outer.end).map(|(_, it)| it).collect()
    }

    pub(crate) fn into_rest(self) -> Vec<Splice> {
        self.0.into_values().collect()
    }
}

/// Makes the splices in the bytes `part` of `text`. Returns the new text of that part, and the bytes
/// in it of each splice that `selects`.
///
/// Insertions at one place keep their order. Removals may overlap.
pub(crate) fn apply(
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

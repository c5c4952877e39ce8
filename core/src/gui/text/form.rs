//! What a field may hold.

use crate::gui::limits;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// Breaks and tabs become spaces.
    #[default]
    Line,
    /// Every break becomes a line feed.
    Paragraphs,
    /// Any bytes at all. The arrows go through them in order, whichever way the letters run.
    Source,
}

impl Form {
    pub(super) fn clean(self, text: &str) -> String {
        if self == Self::Source {
            return text.to_owned();
        }
        let mut clean = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
        if self == Self::Line {
            clean = clean.replace(['\n', '\t'], " ");
        }
        clean.retain(|character| !character.is_control() || "\n\t".contains(character));
        clean
    }

    pub(super) fn most_bytes(self) -> usize {
        if self == Self::Source { limits::SOURCE_BYTES } else { limits::STRING_BYTES }
    }

    /// The first place in a text where a caret can stand.
    pub(super) fn start_of(self, text: &str) -> usize {
        if self == Self::Source { first_offset(text) } else { 0 }
    }
}

/// Where a source text starts: after its byte order mark, which no key may delete or displace.
pub(crate) fn first_offset(source: &str) -> usize {
    if source.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 }
}

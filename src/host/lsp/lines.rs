//! Byte offsets to the protocol's lines and UTF-16 columns, and back.

use std::ops::Range;
use std::sync::Arc;

use lsp_types::Position;

/// A text, and where its lines start. They end with LF, CRLF or CR.
#[derive(Clone)]
pub(super) struct Lines {
    text: Arc<str>,
    starts: Arc<[usize]>,
}

impl Lines {
    /// The text as the editor has it, in which every character has a column.
    pub(super) fn of_document(text: &str) -> Self {
        Self::from_offset(text, 0)
    }

    /// The text of a file on disk. An editor that opens it hides its byte order mark.
    pub(super) fn of_file(text: &str) -> Self {
        Self::from_offset(text, text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len())
    }

    fn from_offset(text: &str, first: usize) -> Self {
        let breaks = text.match_indices(['\n', '\r']).map(|(at, _)| at);
        let ends = breaks.filter(|&at| !text[at..].starts_with("\r\n"));
        Self {
            text: text.into(),
            starts: [first].into_iter().chain(ends.map(|at| at + 1)).collect(),
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// A position past the end of its line or of the text stands for that end.
    pub(super) fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let mut column = 0;
        let end = self.text[start..].find(|character: char| {
            column += character.len_utf16();
            column > position.character as usize || matches!(character, '\n' | '\r')
        });
        end.map_or(self.text.len(), |end| start + end)
    }

    pub(super) fn range(&self, bytes: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset).max(self.starts[0]);
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let column = self.text[self.starts[line]..offset].encode_utf16().count();
        Position::new(line as u32, column as u32)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("a\nb\r\nc\rd|", 3, 1)]
    #[case("é🐟|x", 0, 3)]
    #[case("a\r\n|", 1, 0)]
    #[case("\u{feff}a|", 0, 2)]
    fn an_offset_and_its_position_give_one_another(
        #[case] marked: &str,
        #[case] line: u32,
        #[case] column: u32,
    ) {
        let (offset, position) = (marked.find('|').unwrap(), Position::new(line, column));
        let lines = Lines::of_document(&marked.replace('|', ""));
        assert_eq!((lines.position(offset), lines.offset(position)), (position, offset));
    }

    #[rstest]
    #[case::inside_a_surrogate_pair(0, 2, 1)]
    #[case::past_the_line(0, u32::MAX, 5)]
    #[case::past_the_text(u32::MAX, 0, 8)]
    fn a_position_that_is_not_there_moves_back(
        #[case] line: u32,
        #[case] column: u32,
        #[case] offset: usize,
    ) {
        assert_eq!(Lines::of_document("a🐟\r\nb").offset(Position::new(line, column)), offset);
    }

    #[test]
    fn the_byte_order_mark_of_a_file_has_no_column() {
        let range = Lines::of_file("\u{feff}ab").range(&(0..4));
        assert_eq!((range.start, range.end), (Position::new(0, 0), Position::new(0, 1)));
    }
}

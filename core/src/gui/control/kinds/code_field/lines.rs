//! Where the lines of a source text are. A line feed, a carriage return, or the two together end one.

use std::ops::Range;
use std::sync::Arc;

use crate::gui::text::first_offset;

#[derive(Clone, Debug)]
pub(super) struct Lines {
    /// The bytes of each line, without its end. There is at least one.
    ranges: Arc<[Range<u32>]>,
    /// About how many characters wide the longest is.
    pub columns: usize,
}

impl Lines {
    pub(super) fn of(text: &str) -> Self {
        let (bytes, mut start, mut ranges) = (text.as_bytes(), first_offset(text), Vec::new());
        let mut end = start;
        while end < bytes.len() {
            if matches!(bytes[end], b'\n' | b'\r') {
                ranges.push(start as u32..end as u32);
                start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
                end = start;
            } else {
                end += 1;
            }
        }
        ranges.push(start as u32..text.len() as u32);
        let longest = ranges.iter().max_by_key(|it| it.end - it.start).cloned().unwrap_or_default();
        let longest = &text[longest.start as usize..longest.end as usize];
        let columns = longest.chars().count() + 3 * longest.matches('\t').count();
        Self { ranges: ranges.into(), columns }
    }

    pub(super) fn count(&self) -> usize {
        self.ranges.len()
    }

    pub(super) fn bytes(&self, line: usize) -> Range<usize> {
        self.ranges[line].start as usize..self.ranges[line].end as usize
    }

    /// The line that holds an offset.
    pub(super) fn at(&self, offset: usize) -> usize {
        self.ranges.partition_point(|it| it.start as usize <= offset).saturating_sub(1)
    }

    /// The text's own line end: that of its first line.
    pub(super) fn ending<'a>(&self, text: &'a str) -> &'a str {
        if self.count() == 1 { "\n" } else { &text[self.bytes(0).end..self.bytes(1).start] }
    }
}

//! A place in a file.

use std::ops::Range;

/// Some bytes of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The path by which the file was read.
    pub path: String,
    /// Counted from the start of the file, its byte order mark included. `0..0` stands for the whole file.
    pub range: Range<usize>,
}

impl Location {
    pub(super) fn new(path: &str, range: Range<usize>) -> Self {
        Self { path: path.to_owned(), range }
    }
}

//! Named runs of frames.

use std::ops::Range;

/// A named run of a sheet's frames, such as `swim` or `bite`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag {
    /// Its name in the editor.
    pub name: String,
    /// Its frames. There is at least one.
    pub frames: Range<usize>,
    /// Whether it starts from its last frame.
    pub reverse: bool,
    /// Whether it runs back to its start, instead of jumping there.
    pub ping_pong: bool,
}

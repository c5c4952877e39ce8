//! One shape on a line.

use crate::math::Vec2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    /// Its face, as an index of [`Faces`](crate::draw::font::Faces).
    pub face: u8,
    pub id: u16,
    /// Its bidirectional level, which is odd for right to left.
    pub(super) level: u8,
    /// The bytes that it shows, which it may share with its neighbours.
    pub(super) cluster: [u32; 2],
    pub advance: f32,
    /// From the pen, with y down.
    pub offset: Vec2,
}

//! The working memory of the kernels for images. It is too large to clear for each sprite.

use super::lanes::MAX_LANES;

/// The most rows of pixels in a [`Column`].
pub(super) const TALLEST: i32 = 64;

/// The pixels that a [`Queue`] holds.
pub(super) const QUEUED: usize = 16 * MAX_LANES;

pub(super) struct Scratch {
    pub(super) column: Column,
    pub(super) queue: Queue,
}

/// One vector-wide column of an upright image.
#[repr(C, align(64))]
pub(super) struct Column {
    /// Rows of texels, filtered across and tinted: a vector of blue and red, then one of green and alpha.
    /// No byte can index past them.
    pub(super) filtered: [[u32; 2 * MAX_LANES]; 257],
    /// For each row of pixels, which of those is above it, and the weight of the lower in both halves.
    pub(super) slots: [u32; TALLEST as usize + MAX_LANES],
    pub(super) weights: [u32; TALLEST as usize + MAX_LANES],
}

/// Vectors of a turned image's pixels on their way to the surface.
#[repr(C, align(64))]
pub(super) struct Queue {
    /// For each pixel, the index of the top left texel of its four.
    pub(super) corners: [u32; QUEUED],
    /// Its place between them: the fraction across in the low half, and down in the high.
    pub(super) fractions: [u32; QUEUED],
    pub(super) upper: [[u32; 2]; QUEUED],
    pub(super) lower: [[u32; 2]; QUEUED],
    /// For each vector, its index in the surface and how many pixels its row has left.
    pub(super) places: [(u32, i32); QUEUED / 4],
}

impl Default for Scratch {
    #[expect(clippy::large_stack_arrays, reason = "it is made once, and goes straight into a box")]
    fn default() -> Self {
        let (words, pairs) = ([0; QUEUED], [[0; 2]; QUEUED]);
        Self {
            column: Column { filtered: [[0; _]; _], slots: [0; _], weights: [0; _] },
            queue: Queue {
                corners: words,
                fractions: words,
                upper: pairs,
                lower: pairs,
                places: [(0, 0); _],
            },
        }
    }
}

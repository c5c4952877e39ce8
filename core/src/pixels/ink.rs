//! Where an image is not transparent, so that the rasteriser can skip the rest unread.

/// A cell is `1 << SHIFT` pixels wide and high.
const SHIFT: u32 = 3;

/// A summed-area table over an image's cells.
pub(crate) struct Ink {
    /// For each corner of a cell, how many cells above and left of it have a visible pixel.
    sums: Box<[u32]>,
    stride: usize,
}

impl Ink {
    pub(super) fn of(pixels: &[u32], width: usize, height: usize) -> Self {
        const SIDE: usize = 1 << SHIFT;
        // The spare cell on each side holds the padding, which filters read.
        let stride = width / SIDE + 2;
        let mut sums = vec![0; stride * (height / SIDE + 2)];
        for (y, row) in pixels.chunks(width.max(1)).enumerate() {
            for (cell, pixels) in
                sums[(y / SIDE + 1) * stride + 1..].iter_mut().zip(row.chunks(SIDE))
            {
                *cell |= pixels.iter().fold(0, |bits, pixel| bits | pixel);
            }
        }
        for above in (0..sums.len() - stride).step_by(stride) {
            let mut count = 0;
            for at in above..above + stride {
                count += u32::from(sums[at + stride] != 0);
                sums[at + stride] = sums[at] + count;
            }
        }
        Self { sums: sums.into(), stride }
    }

    /// Whether every pixel is known to be transparent, from the first column and row to the last.
    /// The last may be one past the image.
    #[inline]
    pub(crate) fn is_blank(&self, [left, right]: [usize; 2], [top, bottom]: [usize; 2]) -> bool {
        let (left, right) = (left >> SHIFT, (right >> SHIFT) + 1);
        let (top, bottom) = ((top >> SHIFT) * self.stride, ((bottom >> SHIFT) + 1) * self.stride);
        self.sums[bottom + right] + self.sums[top + left]
            == self.sums[bottom + left] + self.sums[top + right]
    }
}

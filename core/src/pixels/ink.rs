//! Where an image is transparent and where it is opaque, so that the rasteriser can skip work unread.

/// A cell is `1 << SHIFT` pixels wide and high.
const SHIFT: u32 = 3;

/// What is known of all the pixels in a part of an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opacity {
    Blank,
    Mixed,
    Solid,
}

/// A summed-area table over an image's cells.
pub(crate) struct Ink {
    /// For each corner of a cell, two counts of the cells above and left of it. The low half counts
    /// those with a visible pixel, and the high half those with a pixel that is not opaque.
    sums: Box<[u64]>,
    stride: usize,
    /// Whether any cell is solid.
    pub(crate) has_solid: bool,
    /// Whether enough cells are blank to repay looking for them.
    pub(crate) has_blank: bool,
}

impl Ink {
    pub(super) fn of(pixels: &[u32], width: usize, height: usize) -> Self {
        const SIDE: usize = 1 << SHIFT;
        let (columns, rows) = (width.div_ceil(SIDE), height.div_ceil(SIDE));
        let stride = columns + 1;
        let mut sums = vec![0_u64; stride * (rows + 1)];
        // For each column of a row of cells, the bits that any pixel has, and that all have.
        let (mut any, mut all) = (vec![0; width], vec![0; width]);
        for (row, band) in pixels.chunks(width.max(1) * SIDE).enumerate() {
            any.fill(0);
            all.fill(u32::MAX);
            for line in band.chunks(width) {
                for ((any, all), pixel) in any.iter_mut().zip(&mut all).zip(line) {
                    (*any, *all) = (*any | pixel, *all & pixel);
                }
            }
            let mut counts = 0;
            for (column, (any, all)) in any.chunks(SIDE).zip(all.chunks(SIDE)).enumerate() {
                let shows = any.iter().fold(0, |bits, it| bits | it) != 0;
                let is_open = all.iter().fold(u32::MAX, |bits, it| bits & it) >> 24 != 0xFF;
                counts += u64::from(shows) | u64::from(is_open) << 32;
                let above = row * stride + column + 1;
                sums[above + stride] = sums[above] + counts;
            }
        }
        let (cells, total) = ((columns * rows) as u64, sums[sums.len() - 1]);
        let (visible, open) = (total & 0xFFFF_FFFF, total >> 32);
        Self {
            sums: sums.into(),
            stride,
            has_solid: open < cells,
            has_blank: 8 * visible <= 7 * cells,
        }
    }

    /// What is known of the pixels from the first column and row to the last.
    #[inline]
    pub(crate) fn opacity(&self, [left, right]: [usize; 2], [top, bottom]: [usize; 2]) -> Opacity {
        let (left, right) = (left >> SHIFT, (right >> SHIFT) + 1);
        let (top, bottom) = ((top >> SHIFT) * self.stride, ((bottom >> SHIFT) + 1) * self.stride);
        let counts = (self.sums[bottom + right] + self.sums[top + left])
            - (self.sums[bottom + left] + self.sums[top + right]);
        match (counts as u32, counts >> 32) {
            (0, _) => Opacity::Blank,
            (_, 0) => Opacity::Solid,
            _ => Opacity::Mixed,
        }
    }
}

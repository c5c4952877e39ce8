//! Pixel art that was painted at its own size, stretched to the target with no mixing.

use std::ops::Range;

/// How the pixels along one side of a target map to those of the art.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub art: usize,
    pub target: usize,
}

impl Side {
    /// The pixel of the art under the centre of a pixel of the target.
    fn source(self, pixel: usize) -> usize {
        (2 * pixel + 1) * self.art / (2 * self.target)
    }

    /// Those under some pixels, of which there is at least one.
    pub(super) fn sources(self, pixels: &Range<usize>) -> Range<usize> {
        self.source(pixels.start)..self.source(pixels.end - 1) + 1
    }
}

/// Fills `band`, which holds `rows` of the target. `art` holds the [`Side::sources`] of those rows.
pub(super) fn enlarge(
    art: &[u32],
    band: &mut [u32],
    rows: Range<usize>,
    [across, down]: [Side; 2],
) {
    let (first, width, mut previous) = (down.source(rows.start), across.target, None);
    for (start, source) in (0..).step_by(width).zip(rows.map(|y| down.source(y))) {
        if previous.replace(source) == Some(source) {
            band.copy_within(start - width..start, start);
            continue;
        }
        let (from, to) = (&art[(source - first) * across.art..], &mut band[start..start + width]);
        if width.is_multiple_of(across.art) {
            let blocks = to.chunks_exact_mut(width / across.art);
            blocks.zip(from).for_each(|(block, &pixel)| block.fill(pixel));
        } else {
            to.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = from[across.source(x)]);
        }
    }
}

//! Pictures at half the size.

/// The first column of a part of an image and the one after its last; then the same for its rows.
pub(super) type Part = [[u32; 2]; 2];

/// Writes the mean of each block of 2 × 2 pixels in `part`, by rows. An odd last row or column counts twice.
pub(super) fn halve(
    pixels: &[u32],
    stride: u32,
    [[left, right], [top, bottom]]: Part,
    half: &mut [u32],
) {
    let row =
        |y: u32| &pixels[(y.min(bottom - 1) * stride) as usize..][left as usize..right as usize];
    let width = (right - left).div_ceil(2).max(1) as usize;
    for (y, half) in (top..bottom).step_by(2).zip(half.chunks_mut(width)) {
        let ((upper, last_upper), (lower, last_lower)) =
            (row(y).as_chunks(), row(y + 1).as_chunks());
        for ((pixel, &[a, b]), &[c, d]) in half.iter_mut().zip(upper).zip(lower) {
            *pixel = mean([a, b, c, d]);
        }
        if let (&[a], &[c]) = (last_upper, last_lower) {
            half[width - 1] = mean([a, a, c, c]);
        }
    }
}

/// The mean of four pixels, two channels at a time.
#[inline]
fn mean(pixels: [u32; 4]) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let pair = |shift: u32| {
        let sum: u32 = pixels.iter().map(|pixel| (pixel >> shift) & PAIR).sum();
        (((sum + 0x0002_0002) >> 2) & PAIR) << shift
    };
    pair(0) | pair(8)
}

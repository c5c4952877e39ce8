//! Pictures at half the size.

/// The first column of a part of an image and the one after its last; then the same for its rows.
pub(super) type Part = [[u32; 2]; 2];

/// The mean of each block of 2 × 2 pixels in `part`, by rows. An odd last row or column counts twice.
pub(super) fn halve(
    pixels: &[u32],
    stride: u32,
    [[left, right], [top, bottom]]: Part,
) -> impl Iterator<Item = u32> {
    let at = move |x: u32, y: u32| pixels[(y.min(bottom - 1) * stride + x.min(right - 1)) as usize];
    (top..bottom).step_by(2).flat_map(move |y| {
        let block = move |x| [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
        (left..right).step_by(2).map(block).map(mean)
    })
}

/// The mean of four pixels, two channels at a time.
fn mean(pixels: [u32; 4]) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let pair = |shift: u32| {
        let sum: u32 = pixels.iter().map(|pixel| (pixel >> shift) & PAIR).sum();
        (((sum + 0x0002_0002) >> 2) & PAIR) << shift
    };
    pair(0) | pair(8)
}

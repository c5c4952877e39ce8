//! Grows a letter, for its outline and its shadow.

use super::glyph::{Glyph, white};
use crate::math::{max, vec2};

/// The white silhouette of a glyph, `by` pixels larger all round. Its corners are round, or else square
/// and on whole pixels.
pub(super) fn grown(glyph: &Glyph, by: f32, is_square: bool) -> Glyph {
    let by = if is_square && by > 0.0 { max(1.0, by.round()) } else { by };
    let (reach, [w, h]) =
        (by.ceil() as i32, [glyph.image.width(), glyph.image.height()].map(|it| it as i32));
    let cover = |x: i32, y: i32| {
        let is_inside = (0..w).contains(&x) && (0..h).contains(&y);
        if is_inside { (glyph.image.pixels()[(y * w + x) as usize] >> 24) as i32 } else { 0 }
    };
    // How much of a pixel's cover is lost at each place around it. An edge that covers half a pixel
    // lies half a pixel further in, and so does the edge that is grown from it.
    let side = 2 * reach + 1;
    let loss = |n: i32| {
        let distance = vec2((n % side - reach) as f32, (n / side - reach) as f32).length();
        if is_square { 0 } else { ((distance - by) * 255.0) as i32 }
    };
    let losses: Vec<i32> = (0..side * side).map(loss).collect();
    let width = w + 2 * reach;
    let mut covers = vec![0_u8; (width * (h + 2 * reach)) as usize];
    for (x, y) in (0..h).flat_map(|y| (0..w).map(move |x| (x, y))).filter(|&(x, y)| cover(x, y) > 0)
    {
        // Its neighbours reach further than it does.
        let own = cover(x, y);
        if [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().all(|(dx, dy)| cover(x + dx, y + dy) >= own) {
            let cover = &mut covers[((y + reach) * width + x + reach) as usize];
            *cover = (*cover).max(own as u8);
            continue;
        }
        for (row, losses) in (y..).zip(losses.chunks(side as usize)) {
            for (cover, loss) in covers[(row * width + x) as usize..].iter_mut().zip(losses) {
                *cover = (*cover).max((own - loss).clamp(0, 255) as u8);
            }
        }
    }
    let image = white(width as u32, (h + 2 * reach) as u32, covers);
    Glyph { image, offset: glyph.offset - reach as f32, ..*glyph }
}

//! [`Color::premultiplied`](super::Color::premultiplied) for whole pictures.

use fearless_simd::Level;

use crate::simd::dispatch;

/// Turns pixels whose bytes are red, green, blue and straight alpha into premultiplied `0xAARRGGBB`.
pub(super) fn premultiply(pixels: &mut [u32]) {
    // The compiler makes vector code of the loop, with the instructions that the dispatch allows.
    dispatch!(Level::new(), _ => for pixel in pixels {
        *pixel = premultiplied(u32::from_le(*pixel));
    });
}

/// It works on two channels at a time.
#[inline]
fn premultiplied(abgr: u32) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let product = |pair: u32| {
        // For a product of bytes, adding a 256th of it makes a division by 256 one by 255.
        let sum = pair * (abgr >> 24) + 0x0080_0080;
        (sum + (sum >> 8 & PAIR)) >> 8 & PAIR
    };
    product((abgr & PAIR).rotate_left(16)) | product(abgr >> 8 & 0xFF | 0xFF << 16) << 8
}

#[cfg(test)]
mod tests {
    use super::premultiply;
    use crate::pixels::Color;

    #[test]
    fn every_channel_at_every_opacity_is_as_for_one_colour() {
        let colors = (0..=u16::MAX).map(u16::to_le_bytes).map(|[c, a]| [c, !c, c ^ 0x5A, a]);
        let mut pixels: Vec<u32> = colors.clone().map(u32::from_ne_bytes).collect();
        premultiply(&mut pixels);
        assert!(colors.map(|[r, g, b, a]| Color::rgba(r, g, b, a).premultiplied()).eq(pixels));
    }
}

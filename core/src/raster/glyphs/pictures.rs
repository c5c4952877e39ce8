//! Renders the letters of pixel fonts.

use super::glyph::{Glyph, Key, LARGEST, pixels};
use crate::assets::Image;
use crate::draw::font::BitmapFace;
use crate::math::{Vec2, vec2};

/// A letter at any size. At a whole multiple of its own, each of its pixels is an exact block.
pub(super) fn scaled(face: &BitmapFace, key: Key) -> Glyph {
    let letter = face.letters[usize::from(key.glyph)];
    let (page, [x, y, w, h]) = (&face.pages[letter.page], letter.source.map(u32::from));
    let (scale, size) = (Vec2::from(key.em.map(pixels)) / face.size, vec2(w as f32, h as f32));
    let fits = size.max_element() <= LARGEST * face.size && w * h > 0;
    let [width, height] =
        if fits { (size * scale).round().max(Vec2::ONE).as_uvec2().to_array() } else { [0; 2] };
    // Each pixel is the mean of this many samples each way.
    let samples = if key.is_hard { 1 } else { 4 };
    let source = |at: u32, from: u32, to: u32| (2 * at + 1) * from / (2 * to * samples);
    let pixel = |n: u32| {
        let mut sum = [0; 4];
        for sample in 0..samples * samples {
            let column = x + source(n % width * samples + sample % samples, w, width);
            let row = y + source(n / width * samples + sample / samples, h, height);
            let channels = page.pixels()[(row * page.width() + column) as usize].to_le_bytes();
            sum.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += u32::from(channel));
        }
        u32::from_le_bytes(sum.map(|sum| (sum / (samples * samples)) as u8))
    };
    Glyph {
        image: Image::from_pixels(width, height, (0..width * height).map(pixel)),
        offset: (Vec2::from(letter.offset) * scale).round(),
        advance: (letter.advance * scale.x).round(),
        natural: letter.advance / face.size,
    }
}

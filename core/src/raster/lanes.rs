//! Colour arithmetic on a vector of pixels.
//!
//! Weights run from 0 to 256, not 255. Dividing is then a shift, a product fits in 16 bits, and both
//! ends are exact: weight 256 changes nothing.

use fearless_simd::prelude::*;

use super::surface::RGB;
use crate::draw::{Blend, Color};

/// The most pixels that any instruction set holds in a vector.
pub(super) const MAX_LANES: usize = 16;

/// The pixels in a vector of `S`.
#[inline(always)]
pub(super) fn count<S: Simd>() -> usize {
    S::u32s::LEN
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub(super) fn indices<S: Simd>(simd: S) -> S::i32s {
    const INDICES: [i32; MAX_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    S::i32s::from_slice(simd, &INDICES[..count::<S>()])
}

/// The vector that starts at `pixels[at]`.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, pixels: &[u32], at: usize) -> S::u32s {
    // From 32 bits the end of the range cannot overflow, which halves the bounds checks.
    let at = at as u32 as usize;
    S::u32s::from_slice(simd, &pixels[at..at + count::<S>()])
}

/// The place of the vector that starts at `pixels[at]`.
#[inline(always)]
pub(super) fn vector_mut<S: Simd>(pixels: &mut [u32], at: usize) -> &mut [u32] {
    let at = at as u32 as usize;
    &mut pixels[at..at + count::<S>()]
}

/// The shuffle of bytes that brings pixel `offsets[i]` to lane `i`.
#[inline(always)]
pub(super) fn shuffle<S: Simd>(offsets: S::i32s) -> S::u8s {
    (offsets * 0x0404_0404 + 0x0302_0100).bitcast()
}

/// A weight for each pixel, repeated for both of the channels that share its lane.
#[derive(Clone, Copy)]
pub(super) struct Weights<S: Simd>(S::u16s);

impl<S: Simd> Weights<S> {
    /// From lanes of 0 to 256.
    #[inline(always)]
    pub(super) fn new(weights: S::i32s) -> Self {
        Self((weights | (weights << 16)).bitcast())
    }

    /// From lanes of 0 to 1.
    #[inline(always)]
    pub(super) fn from_unit(fractions: S::f32s) -> Self {
        Self::new((fractions * 256.0 + 0.5).to_int())
    }

    #[inline(always)]
    pub(super) fn splat(simd: S, weight: u16) -> Self {
        Self(S::u16s::splat(simd, weight))
    }

    #[inline(always)]
    fn complement(self) -> Self {
        Self(S::u16s::splat(self.0.token(), 256) - self.0)
    }
}

/// Pixels with 16 bits to a channel, split in place so that widening needs no shuffle.
#[derive(Clone, Copy)]
pub(super) struct Wide<S: Simd> {
    pub(super) blue_red: S::u16s,
    pub(super) green_alpha: S::u16s,
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub(super) fn new(pixels: S::u32s) -> Self {
        let pairs: S::u16s = pixels.bitcast();
        Self { blue_red: pairs & 0xFF, green_alpha: pairs >> 8 }
    }

    #[inline(always)]
    pub(super) fn splat(simd: S, pixel: u32) -> Self {
        Self::new(S::u32s::splat(simd, pixel))
    }

    #[inline(always)]
    pub(super) fn pack(self) -> S::u32s {
        (self.blue_red | (self.green_alpha << 8)).bitcast()
    }

    /// Channels of 0 to 255 as weights of 0 to 256.
    #[inline(always)]
    pub(super) fn to_weights(self) -> Self {
        let Self { blue_red, green_alpha } = self;
        Self { blue_red: blue_red + (blue_red >> 7), green_alpha: green_alpha + (green_alpha >> 7) }
    }

    /// Multiplies each channel by its own weight.
    #[inline(always)]
    pub(super) fn modulate(self, weights: Self) -> Self {
        Self {
            blue_red: (self.blue_red * weights.blue_red + 128) >> 8,
            green_alpha: (self.green_alpha * weights.green_alpha + 128) >> 8,
        }
    }

    /// Multiplies each pixel by its weight.
    #[inline(always)]
    pub(super) fn scale(self, Weights(weights): Weights<S>) -> Self {
        self.modulate(Self { blue_red: weights, green_alpha: weights })
    }

    /// `self` at weight 0 and `other` at 256.
    #[inline(always)]
    pub(super) fn lerp(self, other: Self, weights: Weights<S>) -> Self {
        let (Weights(keep), Weights(take)) = (weights.complement(), weights);
        Self {
            blue_red: (self.blue_red * keep + other.blue_red * take + 128) >> 8,
            green_alpha: (self.green_alpha * keep + other.green_alpha * take + 128) >> 8,
        }
    }

    /// How much of what is behind each pixel shows through it.
    #[inline(always)]
    fn transparency(self) -> Weights<S> {
        let alpha = self.green_alpha.bitcast::<S::u32s>() >> 16;
        Weights::new((alpha + (alpha >> 7)).bitcast()).complement()
    }
}

/// What to do with the pixels that a kernel makes: tint them, then combine them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Paint {
    /// Premultiplied.
    tint: u32,
    blend: Blend,
}

impl Paint {
    const WHITE: u32 = u32::MAX;

    pub(super) const fn plain(blend: Blend) -> Self {
        Self { tint: Self::WHITE, blend }
    }

    #[inline]
    pub(super) fn new(tint: Color, blend: Blend) -> Self {
        let tint = if tint == Color::WHITE { Self::WHITE } else { tint.premultiplied() };
        Self { tint, blend }
    }

    #[inline(always)]
    pub(super) fn brush<S: Simd>(self, simd: S) -> Brush<S> {
        Brush { simd, paint: self, tint: Wide::splat(simd, self.tint).to_weights() }
    }
}

/// A [`Paint`] loaded into vectors.
#[derive(Clone, Copy)]
pub(super) struct Brush<S: Simd> {
    simd: S,
    paint: Paint,
    tint: Wide<S>,
}

impl<S: Simd> Brush<S> {
    /// Paints `source` on the vector that starts at `pixels[at]`, in the lanes of `mask`.
    #[inline(always)]
    pub(super) fn paint(self, pixels: &mut [u32], at: usize, mask: S::mask32s, source: Wide<S>) {
        let source =
            if self.paint.tint == Paint::WHITE { source } else { source.modulate(self.tint) };
        let target = vector_mut::<S>(pixels, at);
        let old = S::u32s::from_slice(self.simd, target);
        let behind = match self.paint.blend {
            Blend::Alpha => Wide::new(old).scale(source.transparency()).pack(),
            Blend::Add => old,
        };
        mask.select(add::<S>(source.pack() & RGB, behind), old).store_slice(target);
    }

    /// [`paint`](Self::paint), for pixels that are not widened yet and may not need to be.
    #[inline(always)]
    pub(super) fn paint_packed(
        self,
        pixels: &mut [u32],
        at: usize,
        mask: S::mask32s,
        source: S::u32s,
    ) {
        if self.paint == Paint::plain(Blend::Add) {
            let target = vector_mut::<S>(pixels, at);
            let keep = mask.to_vector().bitcast::<S::u32s>() & RGB;
            add::<S>(source & keep, S::u32s::from_slice(self.simd, target)).store_slice(target);
        } else {
            self.paint(pixels, at, mask, Wide::new(source));
        }
    }
}

#[inline(always)]
fn add<S: Simd>(a: S::u32s, b: S::u32s) -> S::u32s {
    a.bitcast::<S::u8s>().saturating_add(b.bitcast::<S::u8s>()).bitcast()
}

//! Colour arithmetic on a vector of pixels.
//!
//! A weight has 15 fractional bits, so applying it is one rounding [`product`]. Both ends are exact:
//! 0 gives nothing, and 32,767 changes nothing.

use fearless_simd::prelude::*;

use super::intrinsics::{product, shuffle_blocks, shuffles_bytes};
use crate::draw::{Blend, Color};

/// The most pixels that any instruction set holds in a vector.
pub(super) const MAX_LANES: usize = 16;

/// The bits of a pixel that an opaque surface keeps.
pub(super) const RGB: u32 = 0x00FF_FFFF;

/// The bits that a clear one keeps.
pub(super) const ARGB: u32 = u32::MAX;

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

/// The low half of each lane, in both its halves.
#[inline(always)]
pub(super) fn low_halves<S: Simd>(lanes: S::i32s) -> S::u16s {
    ((lanes & 0xFFFF) | (lanes << 16)).bitcast()
}

/// A weight for each pixel, repeated for both of the channels that share its lane.
#[derive(Clone, Copy)]
pub(super) struct Weights<S: Simd>(S::i16s);

impl<S: Simd> Weights<S> {
    /// From the low 16 bits of each lane, read as a fraction.
    #[inline(always)]
    pub(super) fn new(fixed: S::i32s) -> Self {
        Self((low_halves::<S>(fixed) >> 1).bitcast())
    }

    /// From lanes of 0 to 1.
    #[inline(always)]
    pub(super) fn from_unit(fractions: S::f32s) -> Self {
        Self::new((fractions * 65_535.0).to_int())
    }

    #[inline(always)]
    pub(super) fn to_bits(self) -> S::u32s {
        self.0.bitcast()
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: S::u32s) -> Self {
        Self(bits.bitcast())
    }
}

/// Pixels with 16 bits to a channel, split in place so that widening needs no shuffle.
#[derive(Clone, Copy)]
pub(super) struct Wide<S: Simd> {
    pub(super) blue_red: S::i16s,
    pub(super) green_alpha: S::i16s,
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub(super) fn new(pixels: S::u32s) -> Self {
        let pairs: S::u16s = pixels.bitcast();
        Self { blue_red: (pairs & 0xFF).bitcast(), green_alpha: (pairs >> 8).bitcast() }
    }

    #[inline(always)]
    pub(super) fn splat(simd: S, pixel: u32) -> Self {
        Self::new(S::u32s::splat(simd, pixel))
    }

    /// From the two vectors that [`store`](Self::store) left.
    #[inline(always)]
    pub(super) fn load(simd: S, memory: &[u32; 2 * MAX_LANES]) -> Self {
        let (first, second) = (load(simd, memory, 0), load(simd, memory, count::<S>()));
        Self { blue_red: first.bitcast(), green_alpha: second.bitcast() }
    }

    #[inline(always)]
    pub(super) fn store(self, memory: &mut [u32; 2 * MAX_LANES]) {
        self.blue_red.bitcast::<S::u32s>().store_slice(vector_mut::<S>(memory, 0));
        self.green_alpha.bitcast::<S::u32s>().store_slice(vector_mut::<S>(memory, count::<S>()));
    }

    /// These pixels in front of `old`, on a surface that keeps the bits `kept`.
    #[inline(always)]
    pub(super) fn over(self, old: S::u32s, kept: S::u32s) -> S::u32s {
        add::<S>(self.pack() & kept, Self::new(old).scale(self.transparency()).pack())
    }

    #[inline(always)]
    pub(super) fn pack(self) -> S::u32s {
        (self.blue_red | (self.green_alpha << 8)).bitcast()
    }

    /// Channels of 0 to 255 as weights.
    #[inline(always)]
    pub(super) fn to_weights(self) -> Self {
        Self { blue_red: weight::<S>(self.blue_red), green_alpha: weight::<S>(self.green_alpha) }
    }

    /// Multiplies each channel by its own weight.
    #[inline(always)]
    pub(super) fn modulate(self, weights: Self) -> Self {
        Self {
            blue_red: product::<S>(self.blue_red, weights.blue_red),
            green_alpha: product::<S>(self.green_alpha, weights.green_alpha),
        }
    }

    /// Multiplies each pixel by its weight.
    #[inline(always)]
    pub(super) fn scale(self, Weights(weights): Weights<S>) -> Self {
        self.modulate(Self { blue_red: weights, green_alpha: weights })
    }

    /// `self` at no weight and `other` at full weight.
    #[inline(always)]
    pub(super) fn lerp(self, other: Self, weights: Weights<S>) -> Self {
        self.plus(other.minus(self).scale(weights))
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            blue_red: self.blue_red + other.blue_red,
            green_alpha: self.green_alpha + other.green_alpha,
        }
    }

    #[inline(always)]
    pub(super) fn minus(self, other: Self) -> Self {
        Self {
            blue_red: self.blue_red - other.blue_red,
            green_alpha: self.green_alpha - other.green_alpha,
        }
    }

    /// How much of what is behind each pixel shows through it.
    #[inline(always)]
    pub(super) fn transparency(self) -> Weights<S> {
        const ALPHAS: [u8; 16] = [2, 2, 2, 2, 6, 6, 6, 6, 10, 10, 10, 10, 14, 14, 14, 14];
        let lanes: S::u32s = self.green_alpha.bitcast();
        let opacity = if shuffles_bytes(lanes.token()) {
            (shuffle_blocks::<S>(lanes, &ALPHAS).bitcast::<S::u16s>() >> 1).bitcast()
        } else {
            weight::<S>(((lanes >> 16) | (lanes & 0xFFFF_0000)).bitcast())
        };
        Weights(opacity ^ i16::MAX)
    }
}

/// Repeating a byte stretches 255 to 65,535.
#[inline(always)]
fn weight<S: Simd>(channels: S::i16s) -> S::i16s {
    ((channels.bitcast::<S::u16s>() * 0x0101) >> 1).bitcast()
}

/// What to do with the pixels that a kernel makes: tint them, then combine them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Paint {
    /// Premultiplied.
    pub(super) tint: u32,
    pub(super) blend: Blend,
}

impl Paint {
    const WHITE: u32 = u32::MAX;

    pub(super) const fn plain(blend: Blend) -> Self {
        Self { tint: Self::WHITE, blend }
    }

    #[inline]
    pub(super) fn new(tint: Color, blend: Blend) -> Self {
        let tint = if tint.is_white() { Self::WHITE } else { tint.premultiplied() };
        Self { tint, blend }
    }

    /// Whether an opaque pixel replaces what is behind it.
    #[inline]
    pub(super) fn is_opaque(self) -> bool {
        self.blend != Blend::Add && self.tint >> 24 == 0xFF
    }

    /// A brush for a surface that keeps these bits of a pixel.
    #[inline(always)]
    pub(super) fn brush<S: Simd>(self, simd: S, kept: u32) -> Brush<S> {
        let (tint, kept) = (Wide::splat(simd, self.tint).to_weights(), S::u32s::splat(simd, kept));
        Brush { simd, paint: self, tint, kept }
    }
}

/// A [`Paint`] loaded into vectors.
#[derive(Clone, Copy)]
pub(super) struct Brush<S: Simd> {
    simd: S,
    paint: Paint,
    tint: Wide<S>,
    kept: S::u32s,
}

impl<S: Simd> Brush<S> {
    /// `source` painted over `old`.
    #[inline(always)]
    pub(super) fn over(self, old: S::u32s, source: Wide<S>) -> S::u32s {
        let source =
            if self.paint.tint == Paint::WHITE { source } else { source.modulate(self.tint) };
        match self.paint.blend {
            Blend::Add => add::<S>(source.pack() & self.kept, old),
            // The other modes have a pass of their own, in `blended`.
            _ => source.over(old, self.kept),
        }
    }

    /// Paints `source` on the vector that starts at `pixels[at]`, in the lanes of `mask`.
    #[inline(always)]
    pub(super) fn paint(self, pixels: &mut [u32], at: usize, mask: S::mask32s, source: Wide<S>) {
        let target = vector_mut::<S>(pixels, at);
        let old = S::u32s::from_slice(self.simd, target);
        mask.select(self.over(old, source), old).store_slice(target);
    }
}

/// The sum of each channel, up to 255.
#[inline(always)]
pub(super) fn add<S: Simd>(a: S::u32s, b: S::u32s) -> S::u32s {
    a.bitcast::<S::u8s>().saturating_add(b.bitcast::<S::u8s>()).bitcast()
}

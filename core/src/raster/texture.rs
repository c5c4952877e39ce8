//! Reading an image between its pixels.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::intrinsics::prefetch;
use super::lanes::{self, Weights};
use crate::pixels::{Ink, Opacity};

/// One texel in fixed point. Coordinates have 16 fractional bits, and texel centres are whole.
pub(super) const ONE: i32 = 1 << 16;

/// `texels` in fixed point, to the nearest step. It rounds as [`nearest`](super::geometry::nearest)
/// does, and so wraps if it does not fit.
#[inline]
pub(super) fn fixed(texels: f32) -> i32 {
    const SHIFT: f64 = (3_u64 << 35) as f64;
    (f64::from(texels) + SHIFT).to_bits() as i32
}

/// A texture coordinate that changes steadily along one side of the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    /// The value at pixel 0. It wraps, and is right again by the pixels that are painted.
    pub(super) origin: i32,
    pub(super) step: i32,
}

impl Ramp {
    /// The ramp that is `value` at `pixel`, and changes by `step` a pixel.
    #[inline]
    pub(super) fn new(pixel: i32, value: i32, step: i32) -> Self {
        Self { origin: value.wrapping_sub(pixel.wrapping_mul(step)), step }
    }

    #[inline]
    pub(super) fn plus(self, offset: i32) -> Self {
        Self { origin: self.origin.wrapping_add(offset), ..self }
    }

    /// Two values that all those of `pixels` lie between, even if it wraps there.
    #[inline]
    pub(super) fn ends(self, pixels: Range<i32>) -> [i32; 2] {
        let first = self.origin.wrapping_add(pixels.start.wrapping_mul(self.step));
        let change = self.step.checked_mul(pixels.end - 1 - pixels.start);
        let last = change.and_then(|change| first.checked_add(change));
        last.map_or([i32::MIN, i32::MAX], |last| [first, last])
    }
}

/// The texels that a sprite may read along one side of its image.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// The centre of the first, in fixed point.
    pub(super) low: i32,
    /// The centre of the last.
    pub(super) high: i32,
}

impl Limits {
    #[inline]
    pub(super) fn new(first: i32, last: i32) -> Self {
        Self { low: first * ONE, high: last * ONE }
    }

    #[inline(always)]
    pub(super) fn clamp<S: Simd>(self, coordinates: S::i32s) -> S::i32s {
        coordinates.max(self.low).min(self.high)
    }

    /// The texel at or before each coordinate, and the weight of the one after it.
    ///
    /// At `high` that weight is 0, so the texel outside the limits is loaded but has no effect.
    #[inline(always)]
    pub(super) fn locate<S: Simd>(self, coordinates: S::i32s) -> (S::i32s, Weights<S>) {
        let inside = self.clamp::<S>(coordinates);
        (inside >> 16, Weights::new(inside))
    }

    /// The first and last texel that have any weight in samples between two coordinates.
    #[inline(always)]
    pub(super) fn read(self, [a, b]: [i32; 2]) -> [usize; 2] {
        let inside = |coordinate: i32| coordinate.max(self.low).min(self.high) as u32;
        [(inside(a.min(b)) >> 16) as usize, ((inside(a.max(b)) + 0xFFFF) >> 16) as usize]
    }
}

/// A rectangle of premultiplied texels, with the padding of an [`Image`](crate::assets::Image).
#[derive(Clone, Copy)]
pub(super) struct Texture<'a> {
    pub(super) ink: Option<&'a Ink>,
    pub(super) texels: &'a [u32],
    pub(super) stride: usize,
    pub(super) columns: Limits,
    pub(super) rows: Limits,
}

impl Texture<'_> {
    /// What is known of the texels from the first column and row to the last.
    #[inline(always)]
    pub(super) fn opacity(&self, columns: [usize; 2], rows: [usize; 2]) -> Opacity {
        self.ink.map_or(Opacity::Mixed, |ink| ink.opacity(columns, rows))
    }

    /// Starts bringing the texels around a point into the cache.
    #[inline(always)]
    pub(super) fn prefetch<S: Simd>(&self, simd: S, u: i32, v: i32) {
        let stride = self.stride as isize;
        let at = (v >> 16) as isize * stride + (u >> 16) as isize;
        prefetch(simd, self.texels, at);
        prefetch(simd, self.texels, at + stride);
    }
}

/// `values[i]` and `values[i + 1]` for each lane `i` of `at`, by one 64-bit load a lane.
#[inline(always)]
pub(super) fn gather_pairs<S: Simd>(simd: S, values: &[u32], at: S::i32s) -> (S::u32s, S::u32s) {
    let mut pairs = [[0_u32; 2]; lanes::MAX_LANES];
    for (pair, &at) in pairs.iter_mut().zip(at.as_slice()) {
        let at = at as u32 as usize;
        pair.copy_from_slice(&values[at..at + 2]);
    }
    let pairs = pairs.as_flattened();
    lanes::load(simd, pairs, 0).deinterleave(lanes::load(simd, pairs, lanes::count::<S>()))
}

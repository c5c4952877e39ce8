//! Reading an image between its pixels.

use fearless_simd::prelude::*;

use super::intrinsics::prefetch;
use super::lanes::{self, Weights};
use crate::assets::Image;

/// One texel in fixed point. Coordinates have 16 fractional bits, and texel centres are whole.
pub(super) const ONE: i32 = 1 << 16;

/// `texels` in fixed point, to the nearest step. It rounds as [`nearest`](super::geometry::nearest)
/// does, and so wraps if it does not fit.
#[inline]
pub(super) fn fixed(texels: f32) -> i32 {
    const SHIFT: f64 = (3_u64 << 35) as f64;
    (f64::from(texels) + SHIFT).to_bits() as i32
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

    /// The first and last texel that samples between two coordinates read.
    #[inline(always)]
    fn read(self, [a, b]: [i32; 2]) -> [usize; 2] {
        [self.locate_one(a.min(b)).0, self.locate_one(a.max(b)).0 + 1]
    }

    /// [`locate`](Self::locate) for one coordinate.
    #[inline(always)]
    pub(super) fn locate_one(self, coordinate: i32) -> (usize, u16) {
        let inside = coordinate.max(self.low).min(self.high);
        ((inside >> 16) as usize, inside as u16)
    }
}

/// A rectangle of premultiplied texels, with the padding of an [`Image`].
#[derive(Clone, Copy)]
pub(super) struct Texture<'a> {
    pub(super) image: &'a Image,
    pub(super) texels: &'a [u32],
    pub(super) stride: usize,
    pub(super) columns: Limits,
    pub(super) rows: Limits,
}

impl Texture<'_> {
    /// Whether all samples are known to be transparent between two values of each coordinate.
    #[inline(always)]
    pub(super) fn is_blank(&self, u: [i32; 2], v: [i32; 2]) -> bool {
        self.image.ink().is_blank(self.columns.read(u), self.rows.read(v))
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

//! Sixteen points at a time.
//!
//! The width is the same on every CPU, so that nothing that depends on it differs between them.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

pub(super) const WIDE: usize = 16;

/// The `x`s and the `y`s of the [`WIDE`] points from `n`.
#[inline(always)]
pub(super) fn unzip<S: Simd>(simd: S, points: &[[f32; 2]], n: usize) -> [f32x16<S>; 2] {
    let (low, high) = points[n..n + WIDE].as_flattened().split_at(WIDE);
    f32x16::from_slice(simd, low).deinterleave(f32x16::from_slice(simd, high)).into()
}

/// [`math::min`](crate::math::min) in each lane. The CPUs' own differ on zeros and NaNs.
#[inline(always)]
pub(super) fn min<S: Simd>(a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
    b.simd_lt(a).select(b, a)
}

/// [`math::max`](crate::math::max) in each lane.
#[inline(always)]
pub(super) fn max<S: Simd>(a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
    b.simd_gt(a).select(b, a)
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

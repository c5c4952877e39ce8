//! Many numbers or points at a time, one to each lane of a vector.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use std::ops::{Add, Mul, Neg, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{mask32x16, u32x16, u64x8};

pub(super) const WIDE: usize = 16;

/// A point in each lane. Each operation takes the steps of glam's, and so gives the same bits.
#[derive(Clone, Copy)]
pub(super) struct Points<V> {
    pub(super) x: V,
    pub(super) y: V,
}

#[inline(always)]
pub(super) fn points<V>(x: V, y: V) -> Points<V> {
    Points { x, y }
}

impl<V: Copy + Add<Output = V> + Sub<Output = V> + Mul<Output = V> + Neg<Output = V>> Points<V> {
    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> V {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub(super) fn perp(self) -> Self {
        points(-self.y, self.x)
    }

    #[inline(always)]
    pub(super) fn perp_dot(self, other: Self) -> V {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub(super) fn rotate(self, other: Self) -> Self {
        points(self.x * other.x - self.y * other.y, self.y * other.x + self.x * other.y)
    }

    /// As seen from a frame whose x axis is `axis`.
    #[inline(always)]
    pub(super) fn into_frame(self, axis: Self) -> Self {
        points(axis.dot(self), axis.perp_dot(self))
    }
}

impl<V: Add<Output = V>> Add for Points<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        points(self.x + other.x, self.y + other.y)
    }
}

impl<V: Sub<Output = V>> Sub for Points<V> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        points(self.x - other.x, self.y - other.y)
    }
}

impl<V: Copy + Mul<Output = V>> Mul<V> for Points<V> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: V) -> Self {
        points(self.x * factor, self.y * factor)
    }
}

impl<V: Neg<Output = V>> Neg for Points<V> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        points(-self.x, -self.y)
    }
}

/// `a` in the lanes of `mask`, and `b` in the rest.
#[inline(always)]
pub(super) fn select<S: Simd, V: SimdBase<S>>(
    mask: V::Mask,
    a: Points<V>,
    b: Points<V>,
) -> Points<V> {
    points(mask.select(a.x, b.x), mask.select(a.y, b.y))
}

/// [`math::min`](crate::math::min) in each lane. The CPUs' own differ on zeros and NaNs.
#[inline(always)]
pub(super) fn min<S: Simd, V: SimdBase<S>>(a: V, b: V) -> V {
    b.simd_lt(a).select(b, a)
}

/// [`math::max`](crate::math::max) in each lane.
#[inline(always)]
pub(super) fn max<S: Simd, V: SimdBase<S>>(a: V, b: V) -> V {
    b.simd_gt(a).select(b, a)
}

/// Each of the four fields of [`WIDE`] records, as a vector.
#[inline(always)]
pub(super) fn fields<S: Simd, V: SimdBase<S>>(
    simd: S,
    records: &[[V::Element; 4]; WIDE],
) -> [V; 4] {
    let all = records.as_flattened();
    let (a, b) = V::from_slice(simd, &all[..16]).deinterleave(V::from_slice(simd, &all[16..32]));
    let (c, d) = V::from_slice(simd, &all[32..48]).deinterleave(V::from_slice(simd, &all[48..]));
    let ((first, third), (second, fourth)) = (a.deinterleave(c), b.deinterleave(d));
    [first, second, third, fourth]
}

/// A chunk as an array. One that is short is copied over the start of `spare`.
#[inline(always)]
pub(super) fn whole<'a, T: Copy, const N: usize>(
    chunk: &'a [T],
    spare: &'a mut [T; N],
) -> &'a [T; N] {
    chunk.first_chunk().unwrap_or_else(|| {
        spare[..chunk.len()].copy_from_slice(chunk);
        spare
    })
}

/// The high halves and the low halves of [`WIDE`] words.
#[inline(always)]
pub(super) fn halves<S: Simd>(simd: S, words: &[u64; WIDE]) -> [u32x16<S>; 2] {
    let (a, b) = (u64x8::from_slice(simd, &words[..8]), u64x8::from_slice(simd, &words[8..]));
    [(a >> 32).narrow(b >> 32), a.narrow(b)]
}

/// The numbers from `start` on.
#[inline(always)]
pub(super) fn counting<S: Simd>(simd: S, start: usize) -> u32x16<S> {
    u32x16::from_fn(simd, |lane| lane as u32) + start as u32
}

/// Puts the lanes of `mask` side by side at the start of `room`, and may overwrite [`WIDE`] places.
/// It takes no branch on the mask, since that cannot be predicted.
#[inline(always)]
pub(super) fn pack<S: Simd>(values: u32x16<S>, mask: mask32x16<S>, room: &mut [u32]) {
    if S::u32s::LEN == WIDE {
        return values.compress(mask).store_slice(&mut room[..WIDE]);
    }
    let ((low, high), (in_low, in_high)) = (values.split(), values.simd.split_mask32x16(mask));
    low.compress(in_low).store_slice(&mut room[..WIDE / 2]);
    let count = in_low.to_bitmask().count_ones() as usize;
    high.compress(in_high).store_slice(&mut room[count..count + WIDE / 2]);
}

/// How many lanes `mask` has.
#[inline(always)]
pub(super) fn count<S: Simd>(mask: mask32x16<S>) -> usize {
    mask.to_bitmask().count_ones() as usize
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

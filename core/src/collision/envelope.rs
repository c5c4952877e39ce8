//! A cheap test that rules out most of the pairs whose bounds overlap but whose shapes do not.
//!
//! Each shape is enclosed by a side that faces each of [`WIDE`] fixed directions. If a pair has a gap
//! along one of those, it is apart. One vector tests them all.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::Shape;
use super::bounds::tolerance;
use super::lanes::{WIDE, max};
use crate::math::Vec2;

/// The cosines of a sixteenth of a turn, two sixteenths and three.
const C: [f32; 3] = [0.923_879_5, std::f32::consts::FRAC_1_SQRT_2, 0.382_683_43];
/// The `x`s and the `y`s of the directions. Those of the second half are opposite to the first.
const XS: [f32; WIDE] = [
    1.0, C[0], C[1], C[2], 0.0, -C[2], -C[1], -C[0], -1.0, -C[0], -C[1], -C[2], 0.0, C[2], C[1],
    C[0],
];
const YS: [f32; WIDE] = [
    0.0, C[2], C[1], C[0], 1.0, C[0], C[1], C[2], 0.0, -C[2], -C[1], -C[0], -1.0, -C[0], -C[1],
    -C[2],
];

/// How far a shape reaches in each direction. It fills one cache line.
///
/// Invariant: like bounds, it is padded by more than the exact tests can err.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Envelope([f32; WIDE]);

impl Envelope {
    pub(super) const UNKNOWN: Self = Self([f32::NAN; WIDE]);

    #[inline(always)]
    pub(super) fn is_known(&self) -> bool {
        !self.0[0].is_nan()
    }

    #[inline(always)]
    pub(super) fn around<S: Simd>(simd: S, shape: &Shape) -> Self {
        let mut reach = f32x16::splat(simd, f32::NEG_INFINITY);
        if shape.polygon.is_none() {
            reach = along(simd, shape.axis).abs() * shape.half.x
                + along(simd, shape.axis.perp()).abs() * shape.half.y;
        }
        for &corner in shape.polygon.corners() {
            reach = max(reach, along(simd, corner));
        }
        Self((reach + (shape.radius + 2.0 * tolerance(shape.extent()))).to_array())
    }

    /// Whether it may overlap `other`, which is at `offset` from it.
    #[inline(always)]
    pub(super) fn may_overlap<S: Simd>(&self, simd: S, other: &Self, offset: Vec2) -> bool {
        let (ahead, behind) = f32x16::from_slice(simd, &other.0).split();
        let reach = f32x16::from_slice(simd, &self.0) + behind.combine(ahead);
        along(simd, offset).simd_le(reach).all_true()
    }
}

/// How far `vector` goes in each direction.
#[inline(always)]
fn along<S: Simd>(simd: S, vector: Vec2) -> f32x16<S> {
    f32x16::from_slice(simd, &XS) * vector.x + f32x16::from_slice(simd, &YS) * vector.y
}

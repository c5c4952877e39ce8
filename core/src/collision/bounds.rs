//! Upright boxes that are sure to hold a shape or a path.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::lanes::{Points, WIDE, fields, points};
use super::{Collider, MAX_COORDINATE};
use crate::math::Vec2;

/// A bound on the rounding error of any one test, relative to the numbers that go into it.
const ROUNDING: f32 = 16.0 * f32::EPSILON;
/// Squares of smaller lengths lose digits to underflow, so the error stops shrinking here.
const SMALLEST_SCALE: f32 = 1e-6;

/// A position, and how far the shape reaches from it along each axis.
pub(super) type Extent = [f32; 4];

/// How far rounding can move a result computed from coordinates and sizes up to `scale`.
#[inline]
pub(super) fn tolerance(scale: Vec2) -> f32 {
    (scale.x + scale.y + SMALLEST_SCALE) * ROUNDING
}

/// An upright box that includes its edges.
///
/// Invariant: bounds are padded by more than the exact tests can err. So the broad phase never
/// discards a pair that those would accept, and has no effect on any result.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    pub(super) min: Vec2,
    pub(super) max: Vec2,
}

impl Bounds {
    #[inline]
    pub(super) fn around(center: Vec2, extent: Vec2) -> Self {
        let extent = extent + tolerance(center.abs() + extent);
        Self { min: center - extent, max: center + extent }
    }

    #[inline]
    pub(super) fn of(collider: &Collider) -> Self {
        Self::around(collider.position, collider.shape.extent())
    }

    /// The bounds of all that `collider` passes over as it moves by `motion`.
    #[inline]
    pub(super) fn swept(collider: &Collider, motion: Vec2) -> Self {
        let halfway = motion * 0.5;
        Self::around(collider.position + halfway, collider.shape.extent() + halfway.abs())
    }

    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    #[inline]
    pub(super) fn contains(&self, other: &Self) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }
}

/// [`WIDE`] bounds, one to a lane.
pub(super) struct WideBounds<S: Simd> {
    pub(super) min: Points<f32x16<S>>,
    pub(super) max: Points<f32x16<S>>,
    /// A bit for each whose position is in range.
    pub(super) present: u64,
}

impl<S: Simd> WideBounds<S> {
    /// It takes the steps of [`Bounds::around`].
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]
    pub(super) fn of(simd: S, extents: &[Extent; WIDE]) -> Self {
        let [x, y, w, h]: [f32x16<S>; 4] = fields(simd, extents);
        let tolerance = ((x.abs() + w) + (y.abs() + h) + SMALLEST_SCALE) * ROUNDING;
        let (center, extent) = (points(x, y), points(w + tolerance, h + tolerance));
        let present = x.abs().simd_le(MAX_COORDINATE) & y.abs().simd_le(MAX_COORDINATE);
        Self { min: center - extent, max: center + extent, present: present.to_bitmask() }
    }
}

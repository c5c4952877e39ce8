//! Cuts the plane into high bands and thin columns, at a scale chosen from the data.
//!
//! Cells are only numbered, never stored, so a huge sparse world costs no memory.

use std::ops::{BitOr, Shl};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, u32x16};

use super::bounds::{Bounds, Extent};
use super::lanes;
use super::shape::in_range;
use crate::math::{Vec2, max, min, vec2};
use crate::radix::DIGIT_BITS;

/// How many colliders are looked at to choose the scale.
const SAMPLES: usize = 64;
/// A cell's size in typical boxes. Lower bands hold fewer boxes that are far apart, but more copies of each box.
const CELL: Vec2 = vec2(1.0 / 16.0, 12.0);
/// Adding this to a smaller number leaves the nearest whole number in the low bits of the sum.
const ROUNDER: f32 = (1 << 23) as f32;
const MAX_AXIS_BITS: u32 = 22;
/// Keys of this many bits save the sort a pass, which is worth somewhat wider columns.
const TWO_PASSES: u32 = 2 * DIGIT_BITS;

/// The outermost bands and columns go on for ever, so every point is in a cell.
///
/// Invariant: a band or column number never falls as its coordinate rises. Correctness needs no
/// more than that; the scale affects only speed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grid {
    origin: Vec2,
    cells_per_unit: Vec2,
    /// The numbers of the last column and the last band.
    last: Vec2,
    column_bits: u32,
}

/// The columns and bands that a box reaches into, both ends included.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub(super) left: u32,
    pub(super) top: u32,
    pub(super) right: u32,
    pub(super) bottom: u32,
}

impl Grid {
    /// A grid to suit most of the colliders. Giants and strays have no say.
    pub(super) fn fit(extents: &[Extent]) -> Self {
        let mut sample = [Bounds::default(); SAMPLES];
        let stretches = extents.chunks(extents.len().div_ceil(SAMPLES).max(1));
        let is_present = |&&[x, y, ..]: &&Extent| in_range(vec2(x, y));
        let mut count = 0;
        for &[x, y, w, h] in stretches.filter_map(|stretch| stretch.iter().find(is_present)) {
            sample[count] = Bounds::around(vec2(x, y), vec2(w, h));
            count += 1;
        }
        if count == 0 {
            return Self::default();
        }
        // The three figures for one axis. The extremes are left out, as they may be strays.
        let survey = |axis: usize| {
            let mut starts = sample.map(|bounds| bounds.min[axis]);
            let mut sizes = sample.map(|bounds| bounds.max[axis] - bounds.min[axis]);
            starts[..count].sort_unstable_by(f32::total_cmp);
            sizes[..count].sort_unstable_by(f32::total_cmp);
            [starts[count / 32], starts[count - 1 - count / 32], sizes[count / 2]]
        };
        let (x, y) = (survey(0), survey(1));
        let [first, last, typical] = [0, 1, 2].map(|figure| vec2(x[figure], y[figure]));

        let margin = (last - first) / 8.0 + typical;
        let span = last - first + 2.0 * margin;
        let mut cell = (typical * CELL).max(span / (1 << MAX_AXIS_BITS) as f32);
        let key_bits = |cell: Vec2| bits(span.x / cell.x) + bits(span.y / cell.y);
        while key_bits(cell) > TWO_PASSES && cell.x * 3.0 < typical.x {
            cell.x *= 2.0;
        }
        while key_bits(cell) > u32::BITS {
            cell *= if cell.x * 32.0 < cell.y { vec2(2.0, 1.0) } else { vec2(1.0, 2.0) };
        }
        // Columns may as well be thin enough to use every number that their bits can hold.
        let columns = (1 << bits(span.x / cell.x).min(MAX_AXIS_BITS)) as f32;
        let last = vec2(columns - 1.0, (span.y / cell.y).floor());
        cell.x = span.x / columns;
        Self { origin: first - margin, cells_per_unit: 1.0 / cell, last, column_bits: bits(last.x) }
    }

    /// Half as many bands, twice as high.
    pub(super) fn coarser(self) -> Self {
        let halve = vec2(1.0, 0.5);
        Self {
            cells_per_unit: self.cells_per_unit * halve,
            last: (self.last * halve).floor(),
            ..self
        }
    }

    #[inline]
    pub(super) fn cells(&self, bounds: &Bounds) -> Cells {
        let corners = [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y];
        let [left, top, right, bottom] = std::array::from_fn(|n| {
            let place = (corners[n] - self.origin[n % 2]) * self.cells_per_unit[n % 2];
            (min(self.last[n % 2], max(0.0, place)) + ROUNDER).to_bits() - ROUNDER.to_bits()
        });
        Cells { left, top, right, bottom }
    }

    /// The same for the edges of many boxes along one axis: their columns for 0, their bands for 1.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]
    pub(super) fn lines<S: Simd>(&self, simd: S, axis: usize, edges: f32x16<S>) -> u32x16<S> {
        let place = (edges - self.origin[axis]) * self.cells_per_unit[axis];
        let (first, last) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, self.last[axis]));
        (lanes::min(last, lanes::max(first, place)) + ROUNDER).to_bits() - ROUNDER.to_bits()
    }

    /// A cell's number. Cells count along each band in turn, like words on a page.
    #[inline]
    pub(super) fn key<T: Shl<u32, Output = T> + BitOr<Output = T>>(&self, band: T, column: T) -> T {
        band << self.column_bits | column
    }

    #[inline]
    pub(super) fn band_of(&self, key: u32) -> u32 {
        key >> self.column_bits
    }

    /// The bits of a key that hold its column.
    #[inline]
    pub(super) fn column_mask(&self) -> u32 {
        (1 << self.column_bits) - 1
    }

    /// The key of the last cell.
    pub(super) fn last_key(&self) -> u32 {
        self.key(self.last.y as u32, self.column_mask())
    }
}

fn bits(greatest: f32) -> u32 {
    u32::BITS - (greatest as u32).leading_zeros()
}

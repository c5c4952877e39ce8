//! Which pixels a shape covers.
//!
//! A shape covers the pixels whose centres it contains. Two shapes that share an edge compute it by
//! different roundings, so each reaches [`OVERLAP`] further: they may both take a pixel, but cannot
//! both miss it.

use std::ops::Range;

use crate::draw::Rect;
use crate::math::{Vec2, max, min, vec2};

/// Where a pixel is tested for cover. It is just off the centre, since edges so often fall exactly
/// there and would then always overlap.
pub(super) const PROBE: f32 = 0.5 + 1.0 / 128.0;

/// Several times the rounding error in a coordinate, in pixels.
const OVERLAP: f32 = 1.0 / 1024.0;

/// The integer nearest to `number`, if that is within ±2²², and some other integer if not.
///
/// Floats near 1.5 × 2²³ are one apart, so the addition rounds. A cast would take several times as
/// long, since it has to saturate.
#[inline]
pub(super) fn nearest(number: f32) -> i32 {
    const SHIFT: f32 = 12_582_912.0;
    (number + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32
}

/// The first pixel after `edge`. Far edges stop well outside any target, and NaN is 0.
#[inline]
fn pixel_after(edge: f32) -> i32 {
    nearest(min(max(0.0, edge + (0.5 - PROBE)), 65_536.0))
}

/// A rectangle of whole pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Area {
    /// The pixels between two corners, but none at a negative position.
    #[inline]
    pub(super) fn between(low: Vec2, high: Vec2) -> Self {
        // A NaN in `low` must not read as the edge of the target.
        if !low.cmplt(high).all() {
            return Self::default();
        }
        Self {
            left: pixel_after(low.x - OVERLAP),
            top: pixel_after(low.y - OVERLAP),
            right: pixel_after(high.x + OVERLAP),
            bottom: pixel_after(high.y + OVERLAP),
        }
    }

    /// The pixels of a rectangle on the canvas.
    pub(super) fn of(rect: Rect, scale: Vec2) -> Self {
        Self::between(rect.min() * scale, rect.max() * scale)
    }

    /// The pixels in both areas, if there are any.
    #[inline]
    pub(super) fn intersect(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    #[inline]
    pub(super) fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }
}

/// A rectangle at any angle on the canvas, as the target's pixels see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quad {
    /// In pixels.
    center: Vec2,
    /// How far one pixel to the right moves a point along the rectangle's own axes.
    pub(super) per_column: Vec2,
    /// The same for one pixel down.
    pub(super) per_row: Vec2,
    /// How many columns one unit along each axis takes: the reciprocal of `per_column`, kept finite.
    columns_per_unit: Vec2,
    pub(super) half: Vec2,
    pub(super) bounds: Area,
}

impl Quad {
    /// Past this size an `f32` cannot tell neighbouring pixels apart.
    const LIMIT: f32 = 1e9;

    /// The rectangle whose width runs along the unit vector `axis`, unless its numbers are absurd.
    pub(super) fn new(center: Vec2, size: Vec2, axis: Vec2, scale: Vec2) -> Option<Self> {
        let sane = |v: Vec2| v.abs().cmplt(Vec2::splat(Self::LIMIT)).all();
        if !(sane(center) && sane(size) && sane(axis) && size.cmpgt(Vec2::ZERO).all()) {
            return None;
        }
        let half = size / 2.0 + OVERLAP / scale;
        let extent = (axis * half.x).abs() + (axis.perp() * half.y).abs();
        let per_column = vec2(axis.x, -axis.y) / scale.x;
        Some(Self {
            center: center * scale,
            per_column,
            per_row: vec2(axis.y, axis.x) / scale.y,
            columns_per_unit: per_column.map(|step| 1.0 / max(step.abs(), 1e-12).copysign(step)),
            half,
            bounds: Area::between((center - extent) * scale, (center + extent) * scale),
        })
    }

    /// The centre of a pixel, measured from the rectangle's centre along its own axes.
    #[inline]
    pub(super) fn local(&self, x: i32, y: i32) -> Vec2 {
        let offset = vec2(x as f32, y as f32) + 0.5 - self.center;
        self.per_column * offset.x + self.per_row * offset.y
    }

    /// The same for the point at which the pixel is tested for cover. What has hard edges is sampled
    /// there, so that an edge through the centres of pixels falls to one side of them all.
    #[inline]
    pub(super) fn probed(&self, x: i32, y: i32) -> Vec2 {
        self.local(x, y) + (self.per_column + self.per_row) * (PROBE - 0.5)
    }

    /// The starts and the ends of the [`span`](Self::span)s of `N` rows from `top`.
    #[inline(always)]
    pub(super) fn spans<const N: usize>(&self, top: i32, area: Area) -> [[i32; N]; 2] {
        let (mut starts, mut ends) = ([0; N], [0; N]);
        for (row, (start, end)) in starts.iter_mut().zip(&mut ends).enumerate() {
            Range { start: *start, end: *end } = self.span(top + row as i32, area);
        }
        [starts, ends]
    }

    /// The pixels of row `y` that the rectangle covers within `area`.
    #[inline(always)]
    pub(super) fn span(&self, y: i32, area: Area) -> Range<i32> {
        // Each pair of opposite sides leaves an interval of the row. The span is where they overlap.
        let at_center = self.per_row * (y as f32 + PROBE - self.center.y);
        let middle = -at_center * self.columns_per_unit;
        let reach = self.half * self.columns_per_unit.abs();
        let (low, high) = (middle - reach, middle + reach);
        let left = pixel_after(self.center.x + max(low.x, low.y));
        let right = pixel_after(self.center.x + min(high.x, high.y));
        left.max(area.left)..right.min(area.right)
    }
}

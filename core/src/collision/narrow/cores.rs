//! The cores of [`LANES`] shapes at a time. Each step is that of `Core` in `sum.rs`.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, f64x8, mask64x8};

use crate::collision::Collider;
use crate::collision::lanes::{Points, max, points, select};
use crate::collision::polygon::MAX_CORNERS;
use crate::collision::sum::FLUSH;

pub(super) const LANES: usize = 8;

pub(super) type Point<S> = Points<f64x8<S>>;

/// Colliders on their way into lanes, as pairs of numbers.
#[derive(Default)]
pub(super) struct Gathered {
    corners: [[[f32; 2]; LANES]; MAX_CORNERS],
    positions: [[f32; 2]; LANES],
    halves: [[f32; 2]; LANES],
    axes: [[f32; 2]; LANES],
    /// The radius, and the number of a polygon's corners.
    forms: [[f32; 2]; LANES],
}

impl Gathered {
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, Collider { shape, position, .. }: &Collider) {
        for (corners, corner) in self.corners.iter_mut().zip(shape.polygon.room()) {
            corners[lane] = corner.to_array();
        }
        self.positions[lane] = position.to_array();
        (self.halves[lane], self.axes[lane]) = (shape.half.to_array(), shape.axis.to_array());
        self.forms[lane] = [shape.radius, shape.polygon.len() as f32];
    }
}

#[inline(always)]
fn widen<S: Simd>(simd: S, pairs: &[[f32; 2]; LANES]) -> Point<S> {
    let (low, high) = f32x16::from_slice(simd, pairs.as_flattened()).widen();
    let (x, y) = low.deinterleave(high);
    points(x, y)
}

/// A shape without its radius, in each lane.
pub(super) struct Cores<S: Simd> {
    /// A lane with fewer than `most` repeats its first corner.
    corners: [Point<S>; MAX_CORNERS],
    /// The greatest `count` of any lane.
    most: usize,
    pub(super) count: f64x8<S>,
    /// The place of the top left corner.
    pub(super) first: f64x8<S>,
    pub(super) position: Point<S>,
    pub(super) radius: f64x8<S>,
    /// The lanes in which two corners of a polygon coincide. Their cores are wrong.
    pub(super) degenerate: mask64x8<S>,
}

impl<S: Simd> Cores<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = f64x8::splat(simd, 0.0);
        let (position, degenerate) = (points(zero, zero), mask64x8::splat(simd, false));
        let corners = [position; MAX_CORNERS];
        Self { corners, most: 0, count: zero, first: zero, position, radius: zero, degenerate }
    }

    /// Becomes the cores of `shapes`. A `sign` of −1 turns them half way round.
    #[inline(always)]
    pub(super) fn load(&mut self, simd: S, shapes: &Gathered, sign: f64) {
        let (zero, sign) = (f64x8::splat(simd, 0.0), f64x8::splat(simd, sign));
        let Points { x: radius, y: mut count } = widen(simd, &shapes.forms);
        let (corners, is_box) = (&mut self.corners, count.simd_eq(0.0));
        for (corner, pairs) in
            corners.iter_mut().zip(&shapes.corners).take(count.reduce_max() as usize)
        {
            *corner = widen(simd, pairs) * sign;
        }
        if is_box.any_true() {
            let (half, axis) = (widen(simd, &shapes.halves), widen(simd, &shapes.axes));
            let [a, b, c, d] = [-half, points(half.x, -half.y), half, points(-half.x, half.y)];
            let [a, b, c, d] = [
                axis.rotate(a) * sign,
                axis.rotate(b) * sign,
                axis.rotate(c) * sign,
                axis.rotate(d) * sign,
            ];
            // Opposite corners mirror each other, so those that coincide leave a segment or a point.
            let (no_width, no_height) = (same(a, b), same(b, c));
            let sides =
                no_width.select(zero + 1.0, zero + 2.0) * no_height.select(zero + 1.0, zero + 2.0);
            count = is_box.select(sides, count);
            for (corner, own) in corners.iter_mut().zip([a, select(no_width, c, b), c, d]) {
                *corner = select(is_box, own, *corner);
            }
        }
        let most = (count.reduce_max() as usize).min(MAX_CORNERS);
        let (mut first, mut top_left, mut place) = (zero, corners[0], zero);
        let mut degenerate = mask64x8::splat(simd, false);
        for n in 1..most {
            place += 1.0;
            let is_there = place.simd_lt(count);
            let corner = select(is_there, corners[n], corners[0]);
            corners[n] = corner;
            for &earlier in &corners[..n] {
                degenerate |= is_there & same(corner, earlier);
            }
            let is_level = corner.y.simd_eq(top_left.y);
            let is_before = corner.y.simd_lt(top_left.y) | is_level & corner.x.simd_lt(top_left.x);
            (first, top_left) =
                (is_before.select(place, first), select(is_before, corner, top_left));
        }
        (self.most, self.count, self.first, self.degenerate) = (most, count, first, degenerate);
        (self.position, self.radius) = (widen(simd, &shapes.positions), radius);
    }

    /// The corner at `place`, which differs from lane to lane.
    #[inline(always)]
    pub(super) fn corner(&self, place: f64x8<S>) -> Point<S> {
        let mut found = self.corners[0];
        // Loops of a fixed length are unrolled, and leave one branch to predict.
        for n in 1..MAX_CORNERS / 2 {
            found = select(place.simd_eq(n as f64), self.corners[n], found);
        }
        if self.most > MAX_CORNERS / 2 {
            for n in MAX_CORNERS / 2..MAX_CORNERS {
                found = select(place.simd_eq(n as f64), self.corners[n], found);
            }
        }
        found
    }

    /// The place of the corner after the one at `place`.
    #[inline(always)]
    pub(super) fn after(&self, place: f64x8<S>) -> f64x8<S> {
        let next = place + 1.0;
        next.simd_lt(self.count).select(next, f64x8::splat(place.simd, 0.0))
    }

    /// How far it reaches along `normal`, and from where to where along `across` it is that far out.
    #[inline(always)]
    pub(super) fn side(&self, normal: Point<S>, across: Point<S>) -> (f64x8<S>, [f64x8<S>; 2]) {
        let infinity = f64x8::splat(self.count.simd, f64::INFINITY);
        let (mut reach, mut size, mut low, mut high) = (-infinity, -infinity, infinity, -infinity);
        for corner in &self.corners[..self.most] {
            reach = max(reach, corner.dot(normal));
            size = max(size, corner.x.abs() + corner.y.abs());
        }
        let outermost = reach - size * FLUSH;
        for corner in &self.corners[..self.most] {
            let (is_outermost, aside) = (corner.dot(normal).simd_ge(outermost), corner.dot(across));
            low = (is_outermost & aside.simd_lt(low)).select(aside, low);
            high = (is_outermost & aside.simd_gt(high)).select(aside, high);
        }
        (reach, [low, high])
    }
}

#[inline(always)]
fn same<S: Simd>(a: Point<S>, b: Point<S>) -> mask64x8<S> {
    a.x.simd_eq(b.x) & a.y.simd_eq(b.y)
}

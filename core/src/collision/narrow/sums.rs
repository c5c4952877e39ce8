//! Contacts between any shapes, [`LANES`] pairs at a time.
//!
//! Each step is that of `Sum` in `sum.rs`, which explains the geometry. The lanes walk round their
//! sums together, an edge at a time, and those with fewer edges wait for the rest.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, mask64x8};

use super::cores::{Cores, Gathered, LANES, Point};
use super::results::Contacts;
use crate::collision::lanes::{max, min, points, select};
use crate::collision::polygon::MAX_CORNERS;

/// Room for the work, which would take long to clear for each set of lanes.
pub(super) struct Sums<S: Simd> {
    cores: [Cores<S>; 2],
    edges: [Edge<S>; 2 * MAX_CORNERS],
}

impl<S: Simd> Sums<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = f64x8::splat(simd, 0.0);
        let edge = Edge { from: points(zero, zero), along: points(zero, zero), length: zero };
        Self { cores: [Cores::new(simd), Cores::new(simd)], edges: [edge; 2 * MAX_CORNERS] }
    }

    /// The [`fields`](Contacts::fields) of the contacts, and a bit for each lane that is unsolved.
    #[inline(always)]
    pub(super) fn contacts(&mut self, simd: S, shapes: &[Gathered; 2]) -> ([[f32; LANES]; 5], u64) {
        for ((core, shapes), sign) in self.cores.iter_mut().zip(shapes).zip([-1.0, 1.0]) {
            core.load(simd, shapes, sign);
        }
        let [a, b] = &self.cores;
        let (depth, normal) = depth(simd, a, b, &mut self.edges);
        let contacts = Contacts { normal, depth, point: meeting_point(a, b, normal) };
        let mut fields = [[0.0; LANES]; 5];
        for (narrow, wide) in fields.iter_mut().zip(contacts.fields()) {
            *narrow = wide.narrow(wide).split().0.to_array();
        }
        let two_points = (a.count + b.count).simd_eq(2.0);
        (fields, (a.degenerate | b.degenerate | two_points).to_bitmask())
    }
}

/// One side of each sum.
#[derive(Clone, Copy)]
struct Edge<S: Simd> {
    from: Point<S>,
    along: Point<S>,
    length: f64x8<S>,
}

impl<S: Simd> Edge<S> {
    #[inline(always)]
    fn normal(&self) -> Point<S> {
        -self.along.perp()
    }

    #[inline(always)]
    fn height(&self) -> f64x8<S> {
        -self.from.dot(self.normal())
    }
}

/// A way round a core, from its top left corner.
struct Walk<S: Simd> {
    corner: Point<S>,
    /// The place of the next corner.
    next: f64x8<S>,
    edges_left: f64x8<S>,
}

impl<S: Simd> Walk<S> {
    #[inline(always)]
    fn round(core: &Cores<S>) -> Self {
        let edges_left = core.count.simd_gt(1.0).select(core.count, core.count - 1.0);
        Self { corner: core.corner(core.first), next: core.after(core.first), edges_left }
    }

    /// Goes on to the corner `to` in the lanes of `mask`.
    #[inline(always)]
    fn advance(&mut self, mask: mask64x8<S>, core: &Cores<S>, to: Point<S>) {
        self.corner = select(mask, to, self.corner);
        self.next = mask.select(core.after(self.next), self.next);
        self.edges_left = mask.select(self.edges_left - 1.0, self.edges_left);
    }
}

/// Where there is no overlap, the depth is only known not to be positive.
#[inline(always)]
fn depth<S: Simd>(
    simd: S,
    a: &Cores<S>,
    b: &Cores<S>,
    edges: &mut [Edge<S>],
) -> (f64x8<S>, Point<S>) {
    let (zero, infinity) = (f64x8::splat(simd, 0.0), f64x8::splat(simd, f64::INFINITY));
    let (offset, radius) = (b.position - a.position, a.radius + b.radius);
    let (mut one, mut other) = (Walk::round(a), Walk::round(b));
    let counts = one.edges_left + other.edges_left;
    let origin = points(zero, zero);
    let edges = &mut edges[..counts.reduce_max() as usize];
    let (mut highest, mut normal) = (-infinity, origin);
    let (mut low, mut high) = (points(infinity, infinity), points(-infinity, -infinity));
    for edge in &mut *edges {
        let is_there = (one.edges_left + other.edges_left).simd_gt(0.0);
        let ends = [a.corner(one.next), b.corner(other.next)];
        let (this, that) = (ends[0] - one.corner, ends[1] - other.corner);
        let (is_up, also) = (is_upward(this), is_upward(that));
        let comes_first = !(is_up ^ also) & this.perp_dot(that).simd_ge(0.0) | !is_up & also;
        let is_first = one.edges_left.simd_gt(0.0) & (comes_first | other.edges_left.simd_le(0.0));
        (edge.from, edge.along) =
            (one.corner + other.corner + offset, select(is_first, this, that));
        one.advance(is_first, a, ends[0]);
        other.advance(!is_first, b, ends[1]);
        edge.length = edge.along.dot(edge.along).sqrt();
        edge.along = points(edge.along.x / edge.length, edge.along.y / edge.length);

        let height = edge.height();
        let is_higher = is_there & height.simd_gt(highest);
        (highest, normal) =
            (is_higher.select(height, highest), select(is_higher, edge.normal(), normal));
        low = select(is_there, points(min(low.x, edge.from.x), min(low.y, edge.from.y)), low);
        high = select(is_there, points(max(high.x, edge.from.x), max(high.y, edge.from.y)), high);
    }

    let is_within =
        highest.simd_le(0.0) & max(low.x, low.y).simd_le(0.0) & min(high.x, high.y).simd_ge(0.0);
    // From outside the core, only a radius can reach the point.
    let (distance, way) = if (!is_within & radius.simd_gt(0.0)).any_true() {
        nearest(simd, edges, counts)
    } else {
        (infinity, origin)
    };
    (radius - is_within.select(highest, distance), select(is_within, normal, way))
}

#[inline(always)]
fn is_upward<S: Simd>(edge: Point<S>) -> mask64x8<S> {
    edge.y.simd_lt(0.0) | edge.y.simd_eq(0.0) & edge.x.simd_lt(0.0)
}

/// How far the point is from the nearest of the first `counts` edges, and the way from there to it.
#[inline(always)]
fn nearest<S: Simd>(simd: S, edges: &[Edge<S>], mut counts: f64x8<S>) -> (f64x8<S>, Point<S>) {
    let one = f64x8::splat(simd, 1.0);
    let (mut least, mut way, mut length) = (one * f64::INFINITY, points(one, one), one);
    for edge in edges {
        let (along, height) = (-edge.from.dot(edge.along), edge.height());
        let is_beside = along.simd_ge(0.0) & along.simd_le(edge.length);
        let distance = is_beside.select(height.abs(), edge.from.dot(edge.from).sqrt());
        let normal = select(height.simd_lt(0.0), -edge.normal(), edge.normal());
        let is_nearer = counts.simd_gt(0.0) & distance.simd_lt(least);
        least = is_nearer.select(distance, least);
        way = select(is_nearer, select(is_beside, normal, -edge.from), way);
        length = is_nearer.select(is_beside.select(one, distance), length);
        counts -= 1.0;
    }
    // A point on a corner is beside that corner's edge, so no length is zero.
    (least, way * (one / length))
}

#[inline(always)]
fn meeting_point<S: Simd>(a: &Cores<S>, b: &Cores<S>, normal: Point<S>) -> Point<S> {
    let (offset, across) = (a.position - b.position, normal.perp());
    let (reach_a, [high_a, low_a]) = a.side(normal, across);
    let (reach_b, [low_b, high_b]) = b.side(normal, across);
    let surface_a = offset.dot(normal) - reach_a - a.radius;
    let height = (surface_a + (reach_b + b.radius)) * 0.5;
    let low = max(offset.dot(across) - low_a, low_b);
    let high = min(offset.dot(across) - high_a, high_b);
    b.position + normal * height + across * ((low + high) * 0.5)
}

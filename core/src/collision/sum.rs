//! Any two shapes, as a point and one convex outline.
//!
//! Every shape is a convex core grown by a radius. Shrink the first shape to its origin, and the
//! second grows to their Minkowski sum: the edges of both cores in order of direction, grown by both
//! radii. A contact is then that point's distance from the sum, and a cast is a ray against it.
//!
//! It is worked out in `f64`, which holds the differences of `f32`s exactly. So a small body meets a
//! long slope as precisely as a short one.

use glam::DVec2;

use super::polygon::MAX_CORNERS;
use super::{Collider, Shape};
use crate::math::Vec2;

/// Corners this close to a shape's furthest, relative to its size, make one side with it.
pub(super) const FLUSH: f64 = 1e-6;

/// A ray reaches this far past the ends of a segment, relative to its size. That is more than the
/// ends are rounded by, so no ray slips through the joint of two.
const JOINT: f64 = 4.0 * f32::EPSILON as f64;

/// A shape without its radius: a point, a segment or a polygon, in order from +x towards +y.
struct Core {
    corners: [DVec2; MAX_CORNERS],
    count: usize,
}

impl Core {
    /// The core of `shape`. A `sign` of −1 turns it half way round.
    fn of(shape: &Shape, sign: f64) -> Self {
        let mut core = Self { corners: [DVec2::ZERO; MAX_CORNERS], count: 0 };
        let mut add = |corner: DVec2| {
            let is_new = !core.corners[..core.count].contains(&(corner * sign));
            core.corners[core.count] = corner * sign;
            core.count += usize::from(is_new);
        };
        if shape.polygon.is_none() {
            let (axis, half) = (shape.axis.as_dvec2(), shape.half.as_dvec2());
            let signs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            for sign in signs {
                add(axis.rotate(half * DVec2::from(sign)));
            }
        } else {
            shape.polygon.corners().iter().for_each(|corner| add(corner.as_dvec2()));
        }
        // From the top left corner on, the edges' angles rise from 0 to a whole turn.
        let corners = &mut core.corners[..core.count];
        let is_before = |a: DVec2, b: DVec2| (a.y, a.x) < (b.y, b.x);
        let earlier = |best: usize, n| if is_before(corners[n], corners[best]) { n } else { best };
        let first = (1..corners.len()).fold(0, earlier);
        corners.rotate_left(first);
        core
    }

    fn corner(&self, n: usize) -> DVec2 {
        self.corners[if n < self.count { n } else { 0 }]
    }

    /// The edge that leaves corner `n`, if there is one.
    fn edge(&self, n: usize) -> Option<DVec2> {
        (self.count > 1 && n < self.count).then(|| self.corner(n + 1) - self.corner(n))
    }

    /// How far it reaches along `normal`, and from where to where along `across` it is that far out.
    fn side(&self, normal: DVec2, across: DVec2) -> (f64, [f64; 2]) {
        let corners = self.corners[..self.count].iter();
        let [_, reach] = span(corners.clone().map(|corner| corner.dot(normal)));
        let [_, size] = span(corners.clone().map(|corner| corner.abs().element_sum()));
        let outermost = corners.filter(|corner| corner.dot(normal) >= reach - size * FLUSH);
        (reach, span(outermost.map(|corner| corner.dot(across))))
    }
}

/// The least and the greatest of some numbers.
fn span(numbers: impl IntoIterator<Item = f64>) -> [f64; 2] {
    numbers.into_iter().fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], number| {
        [if number < low { number } else { low }, if number > high { number } else { high }]
    })
}

/// One side of a sum.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// Where it starts, as seen from the point.
    from: DVec2,
    /// A unit vector. It is taken from the core, where the edge has all its digits.
    along: DVec2,
    length: f64,
}

impl Edge {
    fn normal(&self) -> DVec2 {
        -self.along.perp()
    }

    /// How far outside this side the point is.
    fn height(&self) -> f64 {
        -self.from.dot(self.normal())
    }
}

/// The positions of one collider at which it overlaps another, as seen from where it is.
pub(super) struct Sum<'a> {
    pair: [&'a Collider; 2],
    cores: [Core; 2],
    edges: [Edge; 2 * MAX_CORNERS],
    count: usize,
    radius: f64,
}

impl<'a> Sum<'a> {
    pub(super) fn new(a: &'a Collider, b: &'a Collider) -> Self {
        let cores = [Core::of(&a.shape, -1.0), Core::of(&b.shape, 1.0)];
        let offset = b.position.as_dvec2() - a.position.as_dvec2();
        let (mut edges, mut count, mut at) = ([Edge::default(); 2 * MAX_CORNERS], 0, [0, 0]);
        let is_upward = |edge: DVec2| edge.y < 0.0 || edge.y == 0.0 && edge.x < 0.0;
        let comes_first = |one: DVec2, other: DVec2| match (is_upward(one), is_upward(other)) {
            (up, also) if up == also => one.perp_dot(other) >= 0.0,
            (up, _) => !up,
        };
        loop {
            let from = cores[0].corner(at[0]) + cores[1].corner(at[1]) + offset;
            let (which, edge) = match [cores[0].edge(at[0]), cores[1].edge(at[1])] {
                [Some(one), Some(other)] if comes_first(one, other) => (0, one),
                [_, Some(other)] => (1, other),
                [Some(one), None] => (0, one),
                [None, None] if count > 0 => break,
                [None, None] => {
                    // Two points. An edge of no length gives their sum a corner.
                    (edges[0], count) = (Edge { from, along: DVec2::X, length: 0.0 }, 1);
                    break;
                }
            };
            let length = edge.length();
            edges[count] = Edge { from, along: edge / length, length };
            (count, at[which]) = (count + 1, at[which] + 1);
        }
        let radius = f64::from(a.shape.radius) + f64::from(b.shape.radius);
        Self { pair: [a, b], cores, edges, count, radius }
    }

    fn edges(&self) -> &[Edge] {
        &self.edges[..self.count]
    }

    /// The length of the shortest push out, which is negative if they are apart, and its direction.
    pub(super) fn depth(&self) -> (f64, DVec2) {
        let edges = self.edges();
        let highest = (edges.iter())
            .fold(&edges[0], |best, edge| if edge.height() > best.height() { edge } else { best });
        // A sliver's long sides may be parallel after rounding, and then they alone would hold a whole line.
        let is_around = |axis: usize| {
            let [low, high] = span(edges.iter().map(|edge| edge.from[axis]));
            (low..=high).contains(&0.0)
        };
        if highest.height() <= 0.0 && is_around(0) && is_around(1) {
            // Within the core: out through the nearest side.
            return (self.radius - highest.height(), highest.normal());
        }
        // Beyond a side or a corner: away from the nearest point of the core.
        let mut nearest = (f64::INFINITY, DVec2::X);
        for edge in edges {
            let (distance, normal) = if (0.0..=edge.length).contains(&-edge.from.dot(edge.along)) {
                let height = edge.height();
                (height.abs(), if height < 0.0 { -edge.normal() } else { edge.normal() })
            } else {
                (edge.from.length(), (-edge.from).normalize_or(edge.normal()))
            };
            if distance < nearest.0 {
                nearest = (distance, normal);
            }
        }
        (self.radius - nearest.0, nearest.1)
    }

    /// Midway between the two surfaces that face each other along `normal`, in the middle of the
    /// span that they share.
    pub(super) fn meeting_point(&self, normal: DVec2) -> Vec2 {
        let ([a, b], across) = (self.pair, normal.perp());
        let offset = a.position.as_dvec2() - b.position.as_dvec2();
        // The first core is held turned round, so what it says counts backwards.
        let (reach_a, [high_a, low_a]) = self.cores[0].side(normal, across);
        let (reach_b, [low_b, high_b]) = self.cores[1].side(normal, across);
        let surface_a = offset.dot(normal) - reach_a - f64::from(a.shape.radius);
        let height = f64::midpoint(surface_a, reach_b + f64::from(b.shape.radius));
        let [_, low] = span([offset.dot(across) - low_a, low_b]);
        let [high, _] = span([offset.dot(across) - high_a, high_b]);
        (b.position.as_dvec2() + normal * height + across * f64::midpoint(low, high)).as_vec2()
    }

    /// After how many times `velocity` the first collider enters the second from outside, and the
    /// normal there. One that only grazes it passes, unless it is a point.
    pub(super) fn entry(&self, velocity: Vec2) -> Option<(f64, DVec2)> {
        let (edges, radius) = (self.edges(), self.radius);
        let (way, speed) = (velocity.as_dvec2().try_normalize()?, velocity.as_dvec2().length());
        let aside = |point: DVec2| way.perp_dot(point);
        let [mover, target] = self.pair.map(|collider| &collider.shape);
        let slack = JOINT * f64::from(target.extent().element_sum());
        let slack = if mover.is_point() { slack } else { 0.0 };
        let [left, right] = span(edges.iter().map(|edge| aside(edge.from)));
        if left - radius - slack >= 0.0 || right + radius + slack <= 0.0 {
            return None;
        }

        let mut first: Option<(f64, DVec2)> = None;
        let mut offer = |distance: f64, normal| {
            if first.is_none_or(|(least, _)| distance < least) {
                first = Some((distance, normal));
            }
        };
        for (n, edge) in edges.iter().enumerate() {
            // A side that faces the path, moved out by the radius.
            let (normal, gap) = (edge.normal(), edge.height() - radius);
            let ends =
                [edge.from, edges[(n + 1) % edges.len()].from].map(|end| end + normal * radius);
            let ([left, right], closing) = (span(ends.map(aside)), -normal.dot(way));
            let [near, far] = span(ends.map(|end| end.dot(way)));
            if closing > 0.0 && gap >= 0.0 && left <= slack && right >= -slack && far >= 0.0 {
                offer((gap / closing).clamp(near, far), normal);
            }
            // The circle around a corner. The path passes its centre at a distance `miss`.
            let (closest, miss) = (edge.from.dot(way), aside(edge.from));
            if closest > 0.0 && miss.abs() < radius {
                let [_, distance] =
                    span([0.0, closest - ((radius - miss) * (radius + miss)).sqrt()]);
                offer(distance, (way * distance - edge.from).normalize_or(-way));
            }
        }
        first.map(|(distance, normal)| (distance.abs() / speed, normal))
    }
}

//! The corners of a convex polygon, held in place so that a shape stays `Copy`.

use glam::DVec2;
use serde::{Serialize, Serializer};

use crate::math::Vec2;

/// The most corners of a polygon.
pub(super) const MAX_CORNERS: usize = 8;

/// A corner that turns by less than this many radians is on a straight side.
const STRAIGHT: f64 = 1e-6;

/// Why some points are not a [`Shape::polygon`](super::Shape::polygon).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PolygonError {
    /// They lie on one line, or a number is NaN or out of range.
    #[error("the points enclose no area")]
    NoArea,
    /// The outline has a dent, or crosses itself.
    #[error("the polygon is not convex; use its hull, or a chain, which is hollow")]
    NotConvex,
    /// There are too many.
    #[error(
        "a polygon has at most {MAX_CORNERS} corners; use its hull, or a chain, which is hollow"
    )]
    TooManyCorners,
}

/// No corners for a shape that is not a polygon, two for a segment, and otherwise up to
/// [`MAX_CORNERS`] in order from +x towards +y.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub(super) struct Polygon {
    corners: [Vec2; MAX_CORNERS],
    count: u32,
}

impl Polygon {
    pub(super) const NONE: Self = Self { corners: [Vec2::ZERO; MAX_CORNERS], count: 0 };

    pub(super) fn segment(from: Vec2, to: Vec2) -> Self {
        Self::NONE.with(from).with(to)
    }

    /// The polygon with this outline, which may run either way round, repeat a point, or have some
    /// on its sides.
    pub(super) fn convex(points: &[Vec2]) -> Result<Self, PolygonError> {
        let mut points = points.to_vec();
        points.dedup();
        if points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        let count = points.len();
        let side = |n: usize| -> DVec2 {
            (points[(n + 1) % count].as_dvec2() - points[n % count].as_dvec2()).normalize()
        };
        // The angle by which the outline turns at each point. A convex one turns once round.
        let turn = |n: usize| {
            let (before, after) = (side(n + count - 1), side(n));
            libm::atan2(before.perp_dot(after), before.dot(after))
        };
        if count < 3 || (0..count).all(|n| side(0).perp_dot(side(n)).abs() < STRAIGHT) {
            return Err(PolygonError::NoArea);
        }
        let total: f64 = (0..count).map(turn).sum();
        let is_convex = (total.abs() - std::f64::consts::TAU).abs() < 0.1
            && (0..count).all(|n| turn(n) * total.signum() > -STRAIGHT);
        let mut corners: Vec<Vec2> =
            (0..count).filter(|&n| turn(n).abs() >= STRAIGHT).map(|n| points[n]).collect();
        if total < 0.0 {
            corners.reverse();
        }
        match corners.len() {
            _ if !is_convex => Err(PolygonError::NotConvex),
            ..3 => Err(PolygonError::NoArea),
            3..=MAX_CORNERS => Ok(corners.into_iter().fold(Self::NONE, Self::with)),
            _ => Err(PolygonError::TooManyCorners),
        }
    }

    fn with(mut self, corner: Vec2) -> Self {
        self.corners[self.count as usize] = corner;
        self.count += 1;
        self
    }

    #[inline]
    pub(super) fn is_none(&self) -> bool {
        self.count == 0
    }

    #[inline]
    pub(super) fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count as usize]
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.count as usize
    }

    /// Its corners, and then zeros.
    #[inline]
    pub(super) fn room(&self) -> &[Vec2; MAX_CORNERS] {
        &self.corners
    }

    /// The polygon with each corner moved, by a change that keeps it convex and does not mirror it.
    pub(super) fn map(&self, change: impl Fn(Vec2) -> Vec2) -> Self {
        self.corners().iter().fold(Self::NONE, |polygon, &corner| polygon.with(change(corner)))
    }
}

/// The corners of the convex hull of some points, cut down to [`MAX_CORNERS`].
pub(super) fn hull(points: &[Vec2]) -> Vec<Vec2> {
    let area =
        |[a, b, c]: [Vec2; 3]| (b.as_dvec2() - a.as_dvec2()).perp_dot(c.as_dvec2() - b.as_dvec2());
    let mut points: Vec<Vec2> = points.iter().map(|&point| point + 0.0).collect();
    points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    // Andrew's monotone chain: one side from left to right, and the other back.
    let mut hull = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while matches!(hull[start..], [.., a, b] if area([a, b, point]) <= 0.0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    while hull.len() > MAX_CORNERS {
        let added = |n: usize| area([n + hull.len() - 1, n, n + 1].map(|n| hull[n % hull.len()]));
        let least = (0..hull.len()).min_by(|&a, &b| added(a).total_cmp(&added(b)));
        hull.remove(least.unwrap_or(0));
    }
    hull
}

impl Serialize for Polygon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.corners().serialize(serializer)
    }
}

impl std::fmt::Debug for Polygon {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.corners().fmt(f)
    }
}

//! The forms that a collider can have.

use super::polygon::{self, Polygon, PolygonError};
use crate::math::{Vec2, max, min, vec2};
use crate::stable_hash::hashed_struct;

/// The greatest coordinate, size or motion. Products of two such numbers still fit in an `f32`.
pub const MAX_COORDINATE: f32 = 1e12;

/// A circle, a rectangle or a capsule that is centred on the origin, or a convex polygon.
///
/// A size that is negative or NaN counts as zero, and none exceeds [`MAX_COORDINATE`].
///
/// ```
/// use anglerfish_core::collision::Shape;
/// use anglerfish_core::math::vec2;
///
/// assert_eq!(Shape::circle(3.0).extent(), vec2(3.0, 3.0));
/// let plank = Shape::rotated(vec2(8.0, 1.0), std::f32::consts::FRAC_PI_2);
/// assert!(plank.extent().abs_diff_eq(vec2(1.0, 8.0), 0.001));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Shape {
    pub(super) polygon: Polygon,
    // Most shapes are a box grown by a radius. The sum of two such shapes with one axis is again a
    // rounded box, so a single formula serves most pairs. A polygon's box only bounds it.
    pub(super) half: Vec2,
    pub(super) radius: f32,
    /// The box's own x axis, a unit vector.
    pub(super) axis: Vec2,
}

hashed_struct!(Shape { half, radius, axis } added { 1 => polygon = Polygon::NONE });

impl Shape {
    /// The most corners of a [`polygon`](Self::polygon).
    pub const MAX_CORNERS: usize = polygon::MAX_CORNERS;

    pub(super) const POINT: Self =
        Self { half: Vec2::ZERO, radius: 0.0, axis: Vec2::X, polygon: Polygon::NONE };

    /// A circle.
    #[inline]
    pub fn circle(radius: f32) -> Self {
        Self { radius: size(radius), ..Self::POINT }
    }

    /// An upright rectangle that reaches `half` from its centre along each axis.
    #[inline]
    pub fn rect(half: Vec2) -> Self {
        Self { half: half.map(size), ..Self::POINT }
    }

    /// A rectangle turned by `angle` radians, from +x towards +y. An angle that is not finite is 0.
    pub fn rotated(half: Vec2, angle: f32) -> Self {
        let axis = if angle.is_finite() { Vec2::from_angle(angle) } else { Vec2::X };
        Self { axis, ..Self::rect(half) }
    }

    /// An upright rectangle that reaches `half` from its centre, with half circles for its shorter sides.
    pub fn capsule(half: Vec2) -> Self {
        let half = half.map(size);
        let radius = min(half.x, half.y);
        Self { half: half - radius, radius, ..Self::POINT }
    }

    /// A convex polygon, from its corners in either order. They count from the collider's position.
    ///
    /// ```
    /// # use anglerfish_core::{collision::*, math::vec2};
    /// let ramp = Shape::polygon(&[vec2(-8.0, 8.0), vec2(8.0, 8.0), vec2(8.0, -8.0)])?;
    /// let ball = Collider::new(Shape::circle(2.0), vec2(-1.0, -1.0));
    /// let push = contact(&ball, &Collider::new(ramp, vec2(0.0, 0.0))).unwrap();
    /// assert!(push.normal.abs_diff_eq(vec2(-1.0, -1.0).normalize(), 0.001));
    /// # Ok::<(), PolygonError>(())
    /// ```
    ///
    /// # Errors
    /// If it has no area, has a dent, or has over [`MAX_CORNERS`](Self::MAX_CORNERS) corners.
    /// [`Collider::outline`](super::Collider::outline) takes any points.
    pub fn polygon(points: &[Vec2]) -> Result<Self, PolygonError> {
        if !points.iter().all(|&point| in_range(point)) {
            return Err(PolygonError::NoArea);
        }
        Polygon::convex(points).map(Self::of_polygon)
    }

    /// The least convex polygon around any points, such as a jagged rock's. Past
    /// [`MAX_CORNERS`](Self::MAX_CORNERS), the corners that add the least area are cut off.
    ///
    /// ```
    /// # use anglerfish_core::{collision::Shape, math::{Vec2, noise}};
    /// let corner = |n: u32| Vec2::from_angle(n as f32 * 0.3) * (20.0 + 9.0 * noise(n, 0));
    /// let rock = Shape::hull(&(0..21).map(corner).collect::<Vec<_>>())?;
    /// assert_eq!(rock.points().len(), Shape::MAX_CORNERS);
    /// # Ok::<(), anglerfish_core::collision::PolygonError>(())
    /// ```
    ///
    /// # Errors
    /// If the points enclose no area.
    pub fn hull(points: &[Vec2]) -> Result<Self, PolygonError> {
        if !points.iter().all(|&point| in_range(point)) {
            return Err(PolygonError::NoArea);
        }
        Self::polygon(&polygon::hull(points))
    }

    /// A line with no thickness. Both ends must be in range.
    pub(super) fn segment(from: Vec2, to: Vec2) -> Self {
        Self::of_polygon(Polygon::segment(from, to))
    }

    fn of_polygon(polygon: Polygon) -> Self {
        let corners = polygon.corners().iter();
        let half = corners.fold(Vec2::ZERO, |half, corner| half.max(corner.abs()));
        Self { polygon, half, ..Self::POINT }
    }

    /// The shape turned about the origin by a further `angle`, as for [`rotated`](Self::rotated).
    /// Each call rounds, so to spin a shape, keep the first one and its whole angle.
    #[must_use]
    pub fn turned(self, angle: f32) -> Self {
        let turn = Self::rotated(Vec2::ZERO, angle).axis;
        if !self.polygon.is_none() {
            Self::of_polygon(self.polygon.map(|corner| turn.rotate(corner)))
        } else if self.half == Vec2::ZERO {
            self
        } else {
            Self { axis: turn.rotate(self.axis).normalize(), ..self }
        }
    }

    /// The corners of a rectangle, in order around its centre; `None` for any other shape.
    pub fn corners(&self) -> Option<[Vec2; 4]> {
        let signs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        self.is_rect().then(|| signs.map(|sign| self.axis.rotate(self.half * Vec2::from(sign))))
    }

    /// The corners of a polygon, in order, or the ends of a segment. Any other shape has none.
    pub fn points(&self) -> &[Vec2] {
        self.polygon.corners()
    }

    /// Half the size of the least upright rectangle around the shape that is centred on the origin.
    #[inline]
    pub fn extent(&self) -> Vec2 {
        let Vec2 { x: cos, y: sin } = self.axis.abs();
        vec2(cos, sin) * self.half.x + vec2(sin, cos) * self.half.y + self.radius
    }

    /// Whether it is a box, grown by a radius or not, that was never turned. A circle never is.
    #[inline]
    pub(super) fn is_upright_box(&self) -> bool {
        (self.axis.x == 1.0) & (self.axis.y.to_bits() == 0) & self.polygon.is_none()
    }

    /// Whether it is a rectangle with sharp corners.
    #[inline]
    pub(super) fn is_rect(&self) -> bool {
        self.radius == 0.0 && self.polygon.is_none()
    }

    #[inline]
    pub(super) fn is_point(&self) -> bool {
        self.half == Vec2::ZERO && self.radius == 0.0
    }

    /// How far it reaches from the origin along the unit vector `direction`, without its radius.
    pub(super) fn reach(&self, direction: Vec2) -> f32 {
        let corners = self.polygon.corners().iter().map(|corner| corner.dot(direction));
        corners.reduce(max).unwrap_or_else(|| into_frame(self.axis, direction).abs().dot(self.half))
    }

    /// The same with its radius.
    pub(super) fn span(&self, direction: Vec2) -> f32 {
        self.reach(direction) + self.radius
    }

    /// A point well inside it. For a polygon, the origin need not be one.
    pub(super) fn middle(&self) -> Vec2 {
        let corners = self.polygon.corners();
        corners.iter().sum::<Vec2>() / corners.len().max(1) as f32
    }

    /// The shape shrunk towards its middle.
    pub(super) fn scaled(self, factor: f32) -> Self {
        let corners = self.polygon.corners();
        if corners.is_empty() {
            return Self { half: self.half * factor, radius: self.radius * factor, ..self };
        }
        let middle = self.middle();
        let shrink = |corner: Vec2| corner + (middle - corner) * (1.0 - factor);
        Self::of_polygon(self.polygon.map(shrink))
    }

    /// An axis along which both boxes lie, if there is one. A circle fits any, and a polygon none.
    #[inline]
    pub(super) fn shared_axis(&self, other: &Self) -> Option<Vec2> {
        if !(self.polygon.is_none() & other.polygon.is_none()) {
            None
        } else if self.axis == other.axis || other.half == Vec2::ZERO {
            Some(self.axis)
        } else {
            (self.half == Vec2::ZERO).then_some(other.axis)
        }
    }
}

#[inline]
fn size(length: f32) -> f32 {
    min(max(0.0, length), MAX_COORDINATE)
}

/// `vector` as seen from a frame whose x axis is `axis`. The inverse is `axis.rotate(vector)`.
#[inline]
pub(super) fn into_frame(axis: Vec2, vector: Vec2) -> Vec2 {
    vec2(axis.dot(vector), axis.perp_dot(vector))
}

/// Whether both coordinates are numbers no greater than [`MAX_COORDINATE`].
#[inline]
pub(super) fn in_range(vector: Vec2) -> bool {
    vector.abs().cmple(Vec2::splat(MAX_COORDINATE)).all()
}

/// −1 for a negative number, otherwise 1. Unlike `signum`, it treats −0 as 0.
#[inline]
pub(super) fn side(value: f32) -> f32 {
    1.0_f32.copysign(value + 0.0)
}

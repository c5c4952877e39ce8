//! Circles and rectangles.

use crate::math::{Vec2, max, min, vec2};
use crate::stable_hash::hashed_struct;

/// The greatest coordinate, size or motion. Products of two such numbers still fit in an `f32`.
pub const MAX_COORDINATE: f32 = 1e12;

/// A circle or a rectangle, centred on the origin.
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
pub struct Shape {
    // Each shape is a box grown by a radius, with one of the two zero. The sum of two such shapes
    // with one axis is again a rounded box, so a single formula serves most pairs.
    pub(super) half: Vec2,
    pub(super) radius: f32,
    /// The box's own x axis, a unit vector.
    pub(super) axis: Vec2,
}

hashed_struct!(Shape { half, radius, axis });

impl Shape {
    pub(super) const POINT: Self = Self { half: Vec2::ZERO, radius: 0.0, axis: Vec2::X };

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

    /// The corners of a rectangle, in order around its centre; `None` for a circle.
    pub fn corners(&self) -> Option<[Vec2; 4]> {
        let signs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        (self.radius == 0.0)
            .then(|| signs.map(|sign| self.axis.rotate(self.half * Vec2::from(sign))))
    }

    /// Half the size of the least upright rectangle around the shape.
    #[inline]
    pub fn extent(&self) -> Vec2 {
        let Vec2 { x: cos, y: sin } = self.axis.abs();
        vec2(cos, sin) * self.half.x + vec2(sin, cos) * self.half.y + self.radius
    }

    /// Whether it was never turned. A circle never is.
    #[inline]
    pub(super) fn is_upright(&self) -> bool {
        self.axis.y.to_bits() == 0
    }

    /// How far the box reaches from its centre along the unit vector `direction`.
    pub(super) fn reach(&self, direction: Vec2) -> f32 {
        into_frame(self.axis, direction).abs().dot(self.half)
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { half: self.half * factor, radius: self.radius * factor, ..self }
    }

    /// An axis along which both boxes lie, if there is one. A circle fits any.
    #[inline]
    pub(super) fn shared_axis(&self, other: &Self) -> Option<Vec2> {
        if self.axis == other.axis || other.half == Vec2::ZERO {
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

//! How two shapes overlap.

use super::Collider;
use super::shape::{in_range, into_frame, side};
use super::sum::Sum;
use crate::math::{Vec2, max, min, vec2};

/// The square of a shorter length loses its digits.
pub(super) const TINY: f32 = 1e-18;

/// The overlap of two shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The direction of the shortest push that takes the first shape out of the second.
    pub normal: Vec2,
    /// The length of that push.
    pub depth: f32,
    /// Where the shapes meet, between their two surfaces.
    pub point: Vec2,
}

/// How `a` overlaps `b`, if it does. Layers, sensors and one-way sides play no part.
///
/// Where several pushes are equally short, as for two circles at one point, the choice is fixed.
///
/// ```
/// use anglerfish_core::collision::{Collider, Shape, contact};
/// use anglerfish_core::math::vec2;
///
/// let ball = Collider::new(Shape::circle(2.0), vec2(0.0, -1.5));
/// let floor = Collider::new(Shape::rect(vec2(50.0, 5.0)), vec2(0.0, 5.0));
/// let contact = contact(&ball, &floor).unwrap();
/// assert_eq!(contact.normal * contact.depth, vec2(0.0, -0.5));
/// ```
#[inline]
pub fn contact(a: &Collider, b: &Collider) -> Option<Contact> {
    if in_range(a.position) && in_range(b.position) { overlap(a, b) } else { None }
}

/// [`contact`] for positions known to be in range.
#[inline]
pub(super) fn overlap(a: &Collider, b: &Collider) -> Option<Contact> {
    Some(approach(a, b)).filter(|contact| contact.depth > 0.0)
}

/// Where two shapes overlap or nearly do. The depth is negative if they are apart.
#[inline]
pub(super) fn approach(a: &Collider, b: &Collider) -> Contact {
    match a.shape.shared_axis(&b.shape) {
        Some(axis) => aligned(a, b, axis),
        None if a.shape.is_rect() && b.shape.is_rect() => crossed(a, b),
        None => general(a, b),
    }
}

/// A pair with a polygon, a segment or a turned capsule in it.
fn general(a: &Collider, b: &Collider) -> Contact {
    let sum = Sum::new(a, b);
    let (depth, normal) = sum.depth();
    Contact { normal: normal.as_vec2(), depth: depth as f32, point: sum.meeting_point(normal) }
}

/// Circles, and boxes or capsules along one axis.
///
/// Shrink the first shape to its centre and grow the second to match: it becomes a box with the
/// sum of the half sizes, rounded by the sum of the radii. The depth is that radius less the
/// centre's signed distance from the box. The narrow phase has a vector copy of these steps.
#[inline]
fn aligned(a: &Collider, b: &Collider, axis: Vec2) -> Contact {
    let (half_a, radius_a) = (a.shape.half, a.shape.radius);
    let (half_b, radius_b) = (b.shape.half, b.shape.radius);
    let offset = into_frame(axis, a.position - b.position);
    let gap = offset.abs() - (half_a + half_b);
    let outside = gap.map(|gap| max(0.0, gap));
    let length = outside.length();
    let (distance, direction) = if length > TINY {
        // Beyond a side or a corner: away from the nearest point of the box.
        (length, outside / length)
    } else if gap.x >= gap.y {
        // Within the box, or too close for a square to measure: out through the nearest side.
        (gap.x, Vec2::X)
    } else {
        (gap.y, Vec2::Y)
    };
    let normal = direction * offset.map(side);

    // Along each axis, take the middle of the span that the boxes share, or of the gap between
    // them. The radii then move the two surfaces, and their middle by half the difference.
    let low = (offset - half_a).max(-half_b);
    let high = (offset + half_a).min(half_b);
    let point = (low + high + normal * (radius_b - radius_a)) * 0.5;
    Contact {
        normal: axis.rotate(normal),
        depth: radius_a + radius_b - distance,
        point: b.position + axis.rotate(point),
    }
}

/// Two boxes at an angle. By the separating axis theorem, the shortest push is square to a side of
/// one of them.
fn crossed(a: &Collider, b: &Collider) -> Contact {
    let (out_of_b, out_of_a) = (through_side(a, b), through_side(b, a));
    if out_of_b.depth <= out_of_a.depth {
        out_of_b
    } else {
        Contact { normal: -out_of_a.normal, ..out_of_a }
    }
}

/// The shortest push of the box `guest` out through a side of the box `host`.
fn through_side(guest: &Collider, host: &Collider) -> Contact {
    let offset = guest.position - host.position;
    let face = |axis: Vec2, height: f32, width: f32| {
        let along = offset.dot(axis);
        (height + guest.shape.reach(axis) - along.abs(), axis * side(along), height, width)
    };
    let (axis, half) = (host.shape.axis, host.shape.half);
    let (x, y) = (face(axis, half.x, half.y), face(axis.perp(), half.y, half.x));
    let (depth, normal, height, width) = if x.0 <= y.0 { x } else { y };

    // Seen with x along the normal, two edges rise from the guest's deepest corner. Take the middle
    // of the span that they cover while they are under the side and within its ends.
    let rising = |axis: Vec2, half: f32| axis * side(axis.x) * (2.0 * half);
    let guest_axis = into_frame(normal, guest.shape.axis);
    let u = rising(guest_axis, guest.shape.half.x);
    let v = rising(guest_axis.perp(), guest.shape.half.y);
    let corner = normal.perp_dot(offset) - (u.y + v.y) * 0.5;
    let end = |edge: Vec2| {
        let sunk =
            if edge.x < 1e-6 * edge.y.abs() { 1.0 } else { min(1.0, max(0.0, depth) / edge.x) };
        max(-width, min(width, corner + edge.y * sunk))
    };
    let middle = (end(u) + end(v)) * 0.5;
    let point = host.position + normal.rotate(vec2(height - depth * 0.5, middle));
    Contact { normal, depth, point }
}

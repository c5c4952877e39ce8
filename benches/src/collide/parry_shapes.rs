//! parry2d's fastest correct test for each pair of shapes, called with no dynamic dispatch.
//!
//! Its general `contact` iterates with GJK and EPA, which makes a frame of turned bodies three times
//! as slow. So these tests are separating axes, put together from its support functions.

use anglerfish_core::math::Vec2;
use parry2d::bounding_volume::Aabb;
use parry2d::math::{Pose, Rotation, Vector};
use parry2d::query::gjk::{GJKResult, VoronoiSimplex};
use parry2d::query::{ClosestPoints, Contact, details, sat};
use parry2d::shape::{Ball, Capsule, ConvexPolygon, Cuboid, SupportMap};

use super::crowd::Body;

/// The shapes of one kind of crowd. An `offset` leads from this body to the other.
pub(super) trait Form {
    /// The least that tells a body's bounds from its position.
    type Bounds;

    fn of(body: Body) -> Self;

    fn bounds(&self) -> Self::Bounds;

    fn place(bounds: &Self::Bounds, position: Vec2) -> Aabb;

    fn contact(&self, other: &Self, offset: Vec2) -> Option<Contact>;

    fn intersects(&self, other: &Self, offset: Vec2) -> bool;
}

pub(super) enum Upright {
    Ball(Ball),
    Box(Cuboid),
}

impl Form for Upright {
    type Bounds = Vector;

    fn of(body: Body) -> Self {
        match body {
            Body::Circle(radius) => Self::Ball(Ball::new(radius)),
            Body::Box(half) => Self::Box(Cuboid::new(vector(half))),
            _ => panic!("the crowd has a turned body"),
        }
    }

    fn bounds(&self) -> Vector {
        match self {
            Self::Ball(ball) => Vector::splat(ball.radius),
            Self::Box(cuboid) => cuboid.half_extents,
        }
    }

    fn place(&extent: &Vector, position: Vec2) -> Aabb {
        Aabb::from_half_extents(vector(position), extent)
    }

    #[inline(always)]
    fn contact(&self, other: &Self, offset: Vec2) -> Option<Contact> {
        let pose = &Pose::from_translation(vector(offset));
        match (self, other) {
            (Self::Ball(a), Self::Ball(b)) => details::contact_ball_ball(pose, a, b, 0.0),
            (Self::Ball(a), Self::Box(b)) => {
                details::contact_ball_convex_polyhedron(pose, a, b, 0.0)
            }
            (Self::Box(a), Self::Ball(b)) => {
                details::contact_convex_polyhedron_ball(pose, a, b, 0.0)
            }
            (Self::Box(a), Self::Box(b)) => upright_boxes(pose, a, b),
        }
    }

    fn intersects(&self, _: &Self, _: Vec2) -> bool {
        panic!("the crowd has a sensor")
    }
}

/// Capsules and polygons are turned in advance, so only a box needs a rotation.
pub(super) enum Turned {
    Box(Cuboid, Rotation),
    /// With the normal of its segment.
    Capsule(Capsule, Vector),
    Polygon(ConvexPolygon),
}

impl Form for Turned {
    type Bounds = Aabb;

    fn of(body: Body) -> Self {
        match body {
            Body::TurnedBox(half, angle) => {
                Self::Box(Cuboid::new(vector(half)), Rotation::new(angle))
            }
            Body::Capsule(half, angle) => {
                let axis = vector(Vec2::from_angle(angle));
                let end = axis * (half.x - half.y);
                Self::Capsule(Capsule::new(-end, end, half.y), axis.perp())
            }
            Body::Polygon(..) => {
                let corners = body.shape().points().iter().copied().map(vector).collect();
                Self::Polygon(ConvexPolygon::from_convex_polyline(corners).expect("it has an area"))
            }
            _ => panic!("the crowd has an upright body"),
        }
    }

    fn bounds(&self) -> Aabb {
        match self {
            Self::Box(cuboid, turn) => cuboid.aabb(&Pose::from_parts(Vector::ZERO, *turn)),
            Self::Capsule(capsule, _) => capsule.local_aabb(),
            Self::Polygon(polygon) => polygon.local_aabb(),
        }
    }

    fn place(bounds: &Aabb, position: Vec2) -> Aabb {
        bounds.translated(vector(position))
    }

    fn contact(&self, other: &Self, offset: Vec2) -> Option<Contact> {
        let pose = &self.pose(other, offset);
        match (self, other) {
            (Self::Box(a, _), Self::Box(b, _)) => boxes(pose, a, b),
            (Self::Box(a, _), Self::Polygon(b)) => sharp(pose, a, b),
            (Self::Polygon(a), Self::Polygon(b)) => sharp(pose, a, b),
            (Self::Box(a, _), Self::Capsule(b, normal)) => rounded(pose, a, b, *normal),
            (Self::Polygon(a), Self::Capsule(b, normal)) => rounded(pose, a, b, *normal),
            (Self::Capsule(a, one), Self::Capsule(b, other)) => {
                capsules(pose, (a, *one), (b, *other))
            }
            _ => other.contact(self, -offset).map(Contact::flipped),
        }
    }

    /// Other pairs have no test that is quicker than their contact, which stops at the first gap.
    fn intersects(&self, other: &Self, offset: Vec2) -> bool {
        let pose = &self.pose(other, offset);
        match (self, other) {
            (Self::Box(a, _), Self::Box(b, _)) => {
                details::intersection_test_cuboid_cuboid(pose, a, b)
            }
            (Self::Polygon(a), Self::Polygon(b)) => {
                details::intersection_test_support_map_support_map(pose, a, b)
            }
            _ => self.contact(other, offset).is_some(),
        }
    }
}

impl Turned {
    /// Where `other` is, in this one's frame.
    fn pose(&self, other: &Self, offset: Vec2) -> Pose {
        let place = |form: &Self, at| match form {
            Self::Box(_, turn) => Pose::from_parts(at, *turn),
            _ => Pose::from_translation(at),
        };
        place(self, Vector::ZERO).inv_mul(&place(other, vector(offset)))
    }
}

/// How far apart two shapes are along a direction, and that direction.
type Gap = (f32, Vector);

/// A shape with straight sides.
trait Sides: SupportMap + Sized {
    /// The widest gap between a side and `other`, or any that is wider than `enough`.
    fn gap(&self, other: &impl SupportMap, pose: &Pose, enough: f32) -> Gap;
}

impl Sides for Cuboid {
    fn gap(&self, other: &impl SupportMap, pose: &Pose, _: f32) -> Gap {
        sat::cuboid_support_map_find_local_separating_normal_oneway(self, other, pose)
    }
}

impl Sides for ConvexPolygon {
    fn gap(&self, other: &impl SupportMap, pose: &Pose, enough: f32) -> Gap {
        let mut widest = (f32::MIN, Vector::X);
        for (&corner, &normal) in self.points().iter().zip(self.normals()) {
            let gap = (other.support_point(pose, -normal) - corner).dot(normal);
            if gap > enough {
                return (gap, normal);
            }
            widest = wider(widest, (gap, normal));
        }
        widest
    }
}

/// The gap beside a segment through the origin.
fn beside(normal: Vector, other: &impl SupportMap, pose: &Pose) -> Gap {
    let [one, two] = [normal, -normal].map(|way| (other.support_point(pose, -way).dot(way), way));
    wider(one, two)
}

fn wider(a: Gap, b: Gap) -> Gap {
    if a.0 >= b.0 { a } else { b }
}

/// The wider of a gap from the first shape and one from the second, unless either reaches `limit`.
fn within(limit: f32, pose: &Pose, first: Gap, second: impl FnOnce(&Pose) -> Gap) -> Option<Gap> {
    if first.0 >= limit {
        return None;
    }
    let (gap, normal) = second(&pose.inverse());
    (gap < limit).then(|| wider(first, (gap, pose.rotation * -normal)))
}

/// The contact at the point of `b` that is deepest along a gap.
fn across((gap, normal): Gap, b: &impl SupportMap, pose: &Pose) -> Contact {
    let point = b.support_point_toward(pose, -normal);
    Contact::new(point - normal * gap, point, normal, -normal, gap)
}

/// Their bounds overlap, so it does not pay to stop at a first gap.
#[inline]
fn upright_boxes(pose: &Pose, a: &Cuboid, b: &Cuboid) -> Option<Contact> {
    let ab = sat::cuboid_cuboid_find_local_separating_normal_oneway(a, b, pose);
    let ba = sat::cuboid_cuboid_find_local_separating_normal_oneway(b, a, &pose.inverse());
    let (gap, normal) = wider(ab, (ba.0, -ba.1));
    (gap < 0.0).then(|| {
        let point = b.support_point(pose, -normal);
        Contact::new(point - normal * gap, point, normal, -normal, gap)
    })
}

fn boxes(pose: &Pose, a: &Cuboid, b: &Cuboid) -> Option<Contact> {
    let gap = sat::cuboid_cuboid_find_local_separating_normal_oneway;
    Some(across(within(0.0, pose, gap(a, b, pose), |back| gap(b, a, back))?, b, pose))
}

fn sharp(pose: &Pose, a: &impl Sides, b: &impl Sides) -> Option<Contact> {
    Some(across(within(0.0, pose, a.gap(b, pose, 0.0), |back| b.gap(a, back, 0.0))?, b, pose))
}

/// Separating axes settle it unless the segment is just outside, where a corner may be nearest.
fn rounded(pose: &Pose, a: &impl Sides, b: &Capsule, normal: Vector) -> Option<Contact> {
    let Capsule { segment, radius } = b;
    let first = a.gap(segment, pose, *radius);
    let (gap, normal) = within(*radius, pose, first, |back| beside(normal, a, back))?;
    if gap <= 0.0 {
        return Some(across((gap - radius, normal), b, pose));
    }
    let simplex = &mut VoronoiSimplex::new();
    let found = details::contact_support_map_support_map_with_params(
        pose,
        a,
        segment,
        *radius,
        simplex,
        Some(normal),
    );
    let GJKResult::ClosestPoints(one, other, normal) = found else { return None };
    let depth = (other - one).dot(normal) - radius;
    (depth < 0.0).then(|| Contact::new(one, other - normal * *radius, normal, -normal, depth))
}

fn capsules(pose: &Pose, a: (&Capsule, Vector), b: (&Capsule, Vector)) -> Option<Contact> {
    let (radius, one, other) = (a.0.radius + b.0.radius, &a.0.segment, &b.0.segment);
    let (gap, normal) =
        within(radius, pose, beside(a.1, other, pose), |back| beside(b.1, one, back))?;
    if gap <= 0.0 {
        return Some(across((gap - radius, normal), b.0, pose));
    }
    let ClosestPoints::WithinMargin(one, other) =
        details::closest_points_segment_segment(pose, one, other, radius)
    else {
        return None;
    };
    let (normal, distance) = (pose * other - one).normalize_and_length();
    Some(Contact::new(
        one + normal * a.0.radius,
        other - normal * b.0.radius,
        normal,
        -normal,
        distance - radius,
    ))
}

fn vector(ours: Vec2) -> Vector {
    Vector::new(ours.x, ours.y)
}

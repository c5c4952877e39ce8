//! Shapes and scenes, by hand and at random.

use anglerfish_core::collision::{Collider, Shape};
use anglerfish_core::math::{Vec2, noise, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn circle(radius: f32, x: f32, y: f32) -> Collider {
    Collider::new(Shape::circle(radius), vec2(x, y))
}

/// The upright rectangle between two corners.
pub(crate) fn block(left: f32, top: f32, right: f32, bottom: f32) -> Collider {
    let (min, max) = (vec2(left, top), vec2(right, bottom));
    Collider::new(Shape::rect((max - min) / 2.0), (min + max) / 2.0)
}

/// A shape's measurements, from which both ours and parry's can be made.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Outline {
    Circle(f32),
    Rect(Vec2, f32),
    Capsule(Vec2, f32),
    /// Corners on an ellipse: its radii, their count, their spacing and its centre.
    Polygon(Vec2, u8, f32, Vec2),
    Segment(Vec2),
}

impl Outline {
    pub(crate) fn shape(self) -> Shape {
        match self {
            Self::Circle(radius) => Shape::circle(radius),
            Self::Rect(half, angle) => Shape::rotated(half, angle),
            Self::Capsule(half, angle) => Shape::capsule(half).turned(angle),
            Self::Polygon(half, ..) => Shape::polygon(&self.points()).unwrap_or(Shape::rect(half)),
            Self::Segment(end) => Collider::segment(-end, end).shape,
        }
    }

    /// The corners of a polygon, either way round.
    pub(crate) fn points(self) -> Vec<Vec2> {
        let Self::Polygon(radii, count, phase, center) = self else { return Vec::new() };
        let step = std::f32::consts::TAU.copysign(phase) / f32::from(count);
        let angle = |n: u8| phase + step * (f32::from(n) + 0.4 * noise(n.into(), phase.to_bits()));
        (0..count).map(|n| center + Vec2::from_angle(angle(n)) * radii).collect()
    }

    pub(crate) fn at(self, position: Vec2) -> Collider {
        Collider::new(self.shape(), position)
    }
}

pub(crate) fn outline(size: impl Strategy<Value = f32> + Clone) -> impl Strategy<Value = Outline> {
    let angle = prop_oneof![Just(0.0), -4.0..4.0_f32];
    prop_oneof![
        1 => size.clone().prop_map(Outline::Circle),
        2 => (size.clone(), size, angle).prop_map(|(x, y, angle)| Outline::Rect(vec2(x, y), angle)),
    ]
}

pub(crate) fn point(reach: f32) -> impl Strategy<Value = Vec2> + Clone {
    (-reach..reach, -reach..reach).prop_map(Vec2::from)
}

/// Any kind of shape.
pub(crate) fn any_outline(
    size: impl Strategy<Value = f32> + Clone,
) -> impl Strategy<Value = Outline> {
    let half = (size.clone(), size.clone()).prop_map(Vec2::from);
    let angle = prop_oneof![Just(0.0), -4.0..4.0_f32];
    let polygon = (half.clone(), 3..=8_u8, angle.clone(), point(1.0));
    prop_oneof![
        3 => outline(size),
        2 => (half.clone(), angle.clone()).prop_map(|(half, angle)| Outline::Capsule(half, angle)),
        3 => polygon.prop_map(|(half, count, phase, at)| Outline::Polygon(half, count, phase, at * half)),
        1 => (half, angle).prop_map(|(half, angle)| Outline::Segment(Vec2::from_angle(angle) * half.x)),
    ]
}

/// Often whole numbers, so that edges meet exactly, and now and then far away.
pub(crate) fn place() -> impl Strategy<Value = Vec2> + Clone {
    prop_oneof![
        8 => point(40.0),
        8 => point(40.0).prop_map(Vec2::round),
        2 => point(20.0).prop_map(|point| point + vec2(-3e5, 1e6)),
        1 => point(1e9),
    ]
}

/// Often whole numbers, and now and then giant.
pub(crate) fn shape() -> impl Strategy<Value = Shape> {
    let size =
        prop_oneof![20 => 0.1..4.0_f32, 20 => (0..5_u8).prop_map(f32::from), 1 => 1.0..500.0_f32];
    prop_oneof![outline(size.clone()), any_outline(size)].prop_map(Outline::shape)
}

pub(crate) fn collider() -> impl Strategy<Value = Collider> {
    (shape(), place(), 1..4_u32, 0..8_u32, 0..6).prop_map(|(shape, place, layer, mask, kind)| {
        let collider = Collider::new(shape, place).layer(layer).mask(mask);
        if kind == 0 { collider.sensor() } else { collider }
    })
}

pub(crate) fn scene() -> impl Strategy<Value = Vec<Collider>> {
    prop::collection::vec(collider(), 0..200)
}

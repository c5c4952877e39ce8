//! The bodies that every contestant is given.

use anglerfish_core::collision::{Collider, Shape};
use anglerfish_core::math::{Rng, Vec2, vec2};

/// The area per body at which each is in about one contact, without and with giants.
const ROOM: f32 = 230.0;
const MIXED_ROOM: f32 = 3200.0;
const GIANT: f32 = 50.0;
const SCHOOLS: usize = 20;
const HUGE_WORLD: f32 = 1e6;
/// Bodies turn back after this many frames, so that the density stays the same.
const LAP: u32 = 64;

/// A body's shape.
#[derive(Clone, Copy)]
pub(super) enum Body {
    Circle(f32),
    Box(Vec2),
}

/// Circles and upright boxes, half of each, 4 to 12 units across, each moving a unit a frame.
#[derive(Clone)]
pub struct Crowd {
    pub(super) bodies: Vec<Body>,
    pub(super) positions: Vec<Vec2>,
    velocities: Vec<Vec2>,
    frame: u32,
}

impl Crowd {
    /// Spread evenly over a square.
    pub fn even(count: usize) -> Self {
        Self::new(count, ROOM, 0, &[Vec2::ZERO])
    }

    /// With one body in a hundred 50 times as wide and high, in a square that is larger to match.
    pub fn mixed(count: usize) -> Self {
        Self::new(count, MIXED_ROOM, 1, &[Vec2::ZERO])
    }

    /// The same bodies in the square of [`Self::even`], which the giants cover several times over.
    pub fn packed(count: usize) -> Self {
        Self::new(count, ROOM, 1, &[Vec2::ZERO])
    }

    /// In 20 schools of the same density, scattered over a square a million units wide.
    pub fn clustered(count: usize) -> Self {
        let mut rng = Rng::new(2);
        let schools: [_; SCHOOLS] = std::array::from_fn(|_| within(&mut rng, HUGE_WORLD));
        Self::new(count, ROOM, 0, &schools)
    }

    fn new(count: usize, room: f32, percent_giants: u32, schools: &[Vec2]) -> Self {
        let rng = &mut Rng::new(1);
        let side = (room * (count / schools.len()) as f32).sqrt();
        let mut crowd = Self { bodies: vec![], positions: vec![], velocities: vec![], frame: 0 };
        for _ in 0..count {
            let scale = if rng.below(100) < percent_giants { GIANT } else { 1.0 };
            let half = (within(rng, 4.0) + 2.0) * scale;
            let school = schools[rng.below(schools.len() as u32) as usize];
            crowd.bodies.push([Body::Circle(half.x), Body::Box(half)][rng.below(2) as usize]);
            crowd.positions.push(school + within(rng, side));
            crowd.velocities.push(rng.direction());
        }
        crowd
    }

    /// Moves every body, and returns where they are.
    pub(super) fn step(&mut self) -> &[Vec2] {
        let way = if self.frame % LAP < LAP / 2 { 1.0 } else { -1.0 };
        self.frame += 1;
        for (position, &velocity) in self.positions.iter_mut().zip(&self.velocities) {
            *position += velocity * way;
        }
        &self.positions
    }

    pub(super) fn colliders(&self) -> impl Iterator<Item = Collider> {
        self.bodies.iter().zip(&self.positions).map(|(&body, &position)| match body {
            Body::Circle(radius) => Collider::new(Shape::circle(radius), position),
            Body::Box(half) => Collider::new(Shape::rect(half), position),
        })
    }
}

impl Body {
    pub(super) fn extent(self) -> Vec2 {
        match self {
            Self::Circle(radius) => Vec2::splat(radius),
            Self::Box(half) => half,
        }
    }
}

fn within(rng: &mut Rng, side: f32) -> Vec2 {
    vec2(rng.range(0.0, side), rng.range(0.0, side))
}

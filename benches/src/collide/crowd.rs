//! The bodies that every contestant is given.

use std::f32::consts::TAU;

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

/// The layers of bodies that move, and of those that do not.
const MOVING: u32 = 1;
const STILL: u32 = 2;

/// A body's shape, with any angle by which it is turned.
#[derive(Clone, Copy)]
pub(super) enum Body {
    Circle(f32),
    Box(Vec2),
    TurnedBox(Vec2, f32),
    /// It is at least as wide as it is high.
    Capsule(Vec2, f32),
    /// The radii of an ellipse, and how many corners lie on it.
    Polygon(Vec2, u32, f32),
}

/// Bodies 4 to 12 units across. Unless a constructor says otherwise, they are circles and upright
/// boxes, half of each, and each moves a unit a frame.
#[derive(Clone)]
pub struct Crowd {
    pub(super) bodies: Vec<Body>,
    pub(super) positions: Vec<Vec2>,
    /// How many of the first bodies are sensors.
    pub(super) sensors: usize,
    /// Whether still bodies have contacts with each other.
    pub(super) still_meet: bool,
    /// Those of the first bodies. The rest are still.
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

    /// Turned boxes, capsules and polygons of 3 to 8 corners, a third of each. A tenth are sensors.
    pub fn turned(count: usize) -> Self {
        let rng = &mut Rng::new(3);
        let body = |_| {
            let (half, angle) = (within(rng, 4.0) + 2.0, rng.range(0.0, TAU));
            match rng.below(3) {
                0 => Body::TurnedBox(half, angle),
                1 => Body::Capsule(vec2(half.max_element(), half.min_element()), angle),
                _ => Body::Polygon(half, 3 + rng.below(6), angle),
            }
        };
        Self { bodies: (0..count).map(body).collect(), sensors: count / 10, ..Self::even(count) }
    }

    /// `count` moving bodies among a hundred times as many still ones, which like a level's walls
    /// have no contacts with each other.
    pub fn among_still(count: usize) -> Self {
        let mut crowd = Self::even(101 * count);
        crowd.velocities.truncate(count);
        crowd
    }

    /// The same, but the contacts of the still bodies with each other are listed too.
    pub fn among_heaps(count: usize) -> Self {
        Self { still_meet: true, ..Self::among_still(count) }
    }

    fn new(count: usize, room: f32, percent_giants: u32, schools: &[Vec2]) -> Self {
        let rng = &mut Rng::new(1);
        let side = (room * (count / schools.len()) as f32).sqrt();
        let (bodies, positions, velocities) = (vec![], vec![], vec![]);
        let mut crowd =
            Self { bodies, positions, velocities, sensors: 0, still_meet: false, frame: 0 };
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

    /// How many bodies move.
    pub(super) fn moving(&self) -> usize {
        self.velocities.len()
    }

    /// Moves the bodies that move, and returns where they are.
    pub(super) fn step(&mut self) -> &[Vec2] {
        let way = if self.frame % LAP < LAP / 2 { 1.0 } else { -1.0 };
        self.frame += 1;
        for (position, &velocity) in self.positions.iter_mut().zip(&self.velocities) {
            *position += velocity * way;
        }
        &self.positions[..self.moving()]
    }

    pub(super) fn colliders(&self) -> impl Iterator<Item = Collider> {
        self.bodies.iter().zip(&self.positions).enumerate().map(|(n, (body, &position))| {
            let mut collider = Collider::new(body.shape(), position).layer(MOVING);
            collider.sensor = n < self.sensors;
            if n >= self.moving() && !self.still_meet {
                (collider.layer, collider.mask) = (STILL, MOVING);
            }
            collider
        })
    }
}

impl Body {
    pub(super) fn shape(self) -> Shape {
        match self {
            Self::Circle(radius) => Shape::circle(radius),
            Self::Box(half) => Shape::rect(half),
            Self::TurnedBox(half, angle) => Shape::rotated(half, angle),
            Self::Capsule(half, angle) => Shape::capsule(half).turned(angle),
            Self::Polygon(radii, count, angle) => {
                let corner = |n| Vec2::from_angle(TAU * n as f32 / count as f32) * radii;
                let corners: Vec<_> = (0..count).map(corner).collect();
                Shape::polygon(&corners).expect("an ellipse is convex").turned(angle)
            }
        }
    }
}

fn within(rng: &mut Rng, side: f32) -> Vec2 {
    vec2(rng.range(0.0, side), rng.range(0.0, side))
}

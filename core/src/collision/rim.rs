//! A shape's outline as points, to draw it.

use std::f32::consts::FRAC_PI_2;

use super::Shape;
use crate::math::Vec2;

/// The points on each quarter of a circle.
const ARC: usize = 9;

pub(super) struct Rim {
    points: [Vec2; 4 * ARC],
    count: usize,
}

impl Rim {
    pub(super) fn of(shape: &Shape, position: Vec2) -> Self {
        let mut rim = Self { points: [Vec2::ZERO; 4 * ARC], count: 0 };
        let mut add = |point: Vec2| {
            rim.points[rim.count] = position + point;
            rim.count += 1;
        };
        let way = |quarters: f32| Vec2::from_angle(quarters * FRAC_PI_2);
        let on_arc = |n: usize| {
            let (quarter, share) = ((n / ARC) as f32, (n % ARC) as f32 / (ARC - 1) as f32);
            let corner = shape.half * way(quarter + 0.5).signum();
            shape.axis.rotate(corner + way(quarter + share) * shape.radius)
        };
        match (shape.corners(), shape.points()) {
            (Some(corners), _) => corners.into_iter().for_each(add),
            (None, []) => (0..4 * ARC).for_each(|n| add(on_arc(n))),
            (None, corners) => corners.iter().copied().for_each(add),
        }
        rim
    }

    pub(super) fn points(&self) -> &[Vec2] {
        &self.points[..self.count]
    }
}

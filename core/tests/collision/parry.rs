//! The same questions put to parry2d, which shares no code or method with us.

use anglerfish_core::collision::{ALL_LAYERS, Space, contact};
use anglerfish_core::math::Vec2;
use parry2d::math::{Pose, Vector};
use parry2d::query::{self, Ray, ShapeCastOptions};
use parry2d::shape::SharedShape;
use proptest::prelude::*;

use crate::scenes::{Outline, cases, outline, point};

/// parry iterates towards its answers, and stops about this close.
const TOLERANCE: f32 = 5e-3;

fn vector(ours: Vec2) -> Vector {
    Vector::new(ours.x, ours.y)
}

fn theirs(outline: Outline, at: Vec2) -> (Pose, SharedShape) {
    match outline {
        Outline::Circle(radius) => (Pose::new(vector(at), 0.0), SharedShape::ball(radius)),
        Outline::Rect(half, angle) => {
            (Pose::new(vector(at), angle), SharedShape::cuboid(half.x, half.y))
        }
    }
}

/// The gap between two shapes, negative where they overlap.
fn gap(a: &(Pose, SharedShape), b: &(Pose, SharedShape)) -> f32 {
    query::contact(&a.0, &*a.1, &b.0, &*b.1, 1e3).unwrap().unwrap().dist
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn contacts_agree(a in outline(0.2..6.0_f32), b in outline(0.2..6.0_f32), at in point(8.0)) {
        let (ta, tb) = (theirs(a, at), theirs(b, Vec2::ZERO));
        match contact(&a.at(at), &b.at(Vec2::ZERO)) {
            Some(found) => {
                prop_assert!((found.depth + gap(&ta, &tb)).abs() < TOLERANCE);
                let parted = theirs(a, at + found.normal * (found.depth + 0.1));
                prop_assert!((gap(&parted, &tb) - 0.1).abs() < TOLERANCE);
            }
            None => prop_assert!(gap(&ta, &tb) > -TOLERANCE),
        }
    }

    #[test]
    fn rays_agree(wall in outline(0.2..6.0_f32), from in point(15.0), through in point(6.0)) {
        let direction = (through - from).normalize();
        let ours = Space::from_iter([wall.at(Vec2::ZERO)]).ray(from, direction, 15.0, ALL_LAYERS);
        let (pose, shape) = theirs(wall, Vec2::ZERO);
        let ray = Ray::new(vector(from), vector(direction));
        let expected = shape.cast_ray_and_get_normal(&pose, &ray, 15.0, true);
        prop_assert_eq!(ours.is_some(), expected.is_some());
        if let (Some(ours), Some(expected)) = (ours, expected) {
            prop_assert!((ours.distance - expected.time_of_impact).abs() < TOLERANCE);
            let normal = vector(ours.normal);
            prop_assert!(ours.distance == 0.0 || normal.abs_diff_eq(expected.normal, TOLERANCE));
        }
    }

    #[test]
    fn sweeps_agree(
        mover in outline(0.2..3.0_f32), wall in outline(0.2..6.0_f32),
        from in point(20.0), to in point(8.0),
    ) {
        let (a, b) = (theirs(mover, from), theirs(wall, Vec2::ZERO));
        if gap(&a, &b) < TOLERANCE {
            return Ok(());
        }
        let motion = to - from;
        let space = Space::from_iter([wall.at(Vec2::ZERO)]);
        let ours = space.sweep(mover.shape(), from, motion, ALL_LAYERS);
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let expected =
            query::cast_shapes(&a.0, vector(motion), &*a.1, &b.0, Vector::ZERO, &*b.1, options).unwrap();
        prop_assert_eq!(ours.is_some(), expected.is_some());
        if let (Some(ours), Some(expected)) = (ours, expected) {
            prop_assert!((ours.fraction - expected.time_of_impact).abs() < TOLERANCE);
            let stop = from + motion * ours.fraction;
            prop_assert!((gap(&theirs(mover, stop + ours.normal), &b) - 1.0).abs() < TOLERANCE);
            let touch = theirs(Outline::Circle(0.1), ours.point);
            prop_assert!((gap(&touch, &b) + 0.1).abs() < TOLERANCE);
            prop_assert!((gap(&touch, &theirs(mover, stop)) + 0.1).abs() < TOLERANCE);
        }
    }
}

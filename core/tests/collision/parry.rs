//! The same questions put to parry2d, which shares no code or method with us.

use anglerfish_core::collision::{ALL_LAYERS, Collider, Space, contact};
use anglerfish_core::math::Vec2;
use parry2d::math::{Pose, Vector};
use parry2d::query::{self, Ray, ShapeCastOptions};
use parry2d::shape::SharedShape;
use proptest::prelude::*;

use crate::scenes::{Outline, any_outline, cases, point};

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
        Outline::Capsule(half, angle) => {
            let end = vector(half - half.min_element());
            (Pose::new(vector(at), angle), SharedShape::capsule(-end, end, half.min_element()))
        }
        Outline::Polygon(..) => {
            let points: Vec<Vector> = outline.points().into_iter().map(vector).collect();
            (Pose::new(vector(at), 0.0), SharedShape::convex_hull(&points).unwrap())
        }
        Outline::Segment(end) => {
            (Pose::new(vector(at), 0.0), SharedShape::segment(vector(-end), vector(end)))
        }
    }
}

/// The gap between two shapes, negative where they overlap.
fn gap(a: &(Pose, SharedShape), b: &(Pose, SharedShape)) -> f32 {
    // parry only approximates a curve that is deep in another shape, so it is given a capsule's axis.
    let [(core_a, radius_a), (core_b, radius_b)] =
        [a, b].map(|(_, shape)| match shape.as_capsule() {
            Some(capsule) => (SharedShape::new(capsule.segment), capsule.radius),
            None => (shape.clone(), 0.0),
        });
    query::contact(&a.0, &*core_a, &b.0, &*core_b, 1e3).unwrap().unwrap().dist - radius_a - radius_b
}

proptest! {
    #![proptest_config(cases(12_000))]

    #[test]
    fn contacts_agree(a in any_outline(0.2..6.0_f32), b in any_outline(0.2..6.0_f32), at in point(8.0)) {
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
    fn rays_agree(wall in any_outline(0.2..6.0_f32), from in point(15.0), through in point(6.0)) {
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
        mover in any_outline(0.2..3.0_f32), wall in any_outline(0.2..6.0_f32),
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
        prop_assert!(ours.is_some() || expected.is_none());
        if let Some(ours) = ours {
            let stop = from + motion * ours.fraction;
            match expected {
                Some(expected) => prop_assert!((ours.fraction - expected.time_of_impact).abs() < TOLERANCE),
                // parry's cast now and then misses a hit that its own contacts show.
                None => prop_assert!(gap(&theirs(mover, stop + motion.normalize() * 0.05), &b) < 0.0),
            }
            prop_assert!((gap(&theirs(mover, stop + ours.normal), &b) - 1.0).abs() < TOLERANCE);
            for (pose, shape) in [b, theirs(mover, stop)] {
                prop_assert!(shape.distance_to_point(&pose, vector(ours.point), true) < TOLERANCE);
            }
        }
    }

    #[test]
    fn sensors_agree(a in any_outline(0.2..6.0_f32), b in any_outline(0.2..6.0_f32), at in point(8.0)) {
        let mut space = Space::new();
        let (sensor, other) = (space.insert(b.at(Vec2::ZERO).sensor().user(9)), space.insert(a.at(at)));
        space.update();
        let gap = gap(&theirs(a, at), &theirs(b, Vec2::ZERO));
        let expected = if gap < 0.0 { vec![(sensor, 9)] } else { Vec::new() };
        prop_assert!(gap.abs() < TOLERANCE || space.entered(other) == expected);
    }

    #[test]
    fn chains_agree(
        points in prop::collection::vec(point(8.0), 2..12), mover in any_outline(0.2..3.0_f32),
        from in point(20.0), to in point(8.0),
    ) {
        let space: Space = Collider::chain(&points).collect();
        let line = SharedShape::polyline(points.into_iter().map(vector).collect(), None);
        let (a, b, motion) = (theirs(mover, from), (Pose::IDENTITY, line), to - from);
        let ray = Ray::new(vector(from), vector(motion.normalize()));
        let (ours, expected) = (space.ray(from, motion, 15.0, ALL_LAYERS), b.1.cast_ray(&b.0, &ray, 15.0, true));
        // At a shallow angle parry's error lies along the surface, so only the error across it counts.
        let across = |distance: f32| distance * ours.map_or(1.0, |hit| hit.normal.dot(motion.normalize()));
        prop_assert!(are_close(ours.map(|hit| across(hit.distance)), expected.map(across)));

        let gap = gap(&a, &b);
        prop_assert!(gap.abs() < TOLERANCE || space.overlaps(mover.shape(), from, ALL_LAYERS) == (gap < 0.0));
        let ours = space.sweep(mover.shape(), from, motion, ALL_LAYERS).map(|hit| hit.fraction);
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let expected =
            query::cast_shapes(&a.0, vector(motion), &*a.1, &b.0, Vector::ZERO, &*b.1, options).unwrap();
        prop_assert!(gap < TOLERANCE || are_close(ours, expected.map(|hit| hit.time_of_impact)));
    }
}

fn are_close(ours: Option<f32>, theirs: Option<f32>) -> bool {
    ours.zip(theirs).map_or(ours == theirs, |(ours, theirs)| (ours - theirs).abs() < TOLERANCE)
}

//! Many colliders: contacts, layers, sensors and ids.

use anglerfish_core::collision::SensorEvent::{Enter, Leave};
use anglerfish_core::collision::{Collider, ColliderId, Contact, Shape, Space, contact};
use anglerfish_core::math::{Rng, Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{block, cases, circle, collider, place, scene};

type Pairs = Vec<(ColliderId, ColliderId, Contact)>;

fn found(space: &Space) -> Pairs {
    let mut pairs: Pairs =
        space.contacts().iter().map(|pair| (pair.a, pair.b, pair.contact)).collect();
    pairs.sort_by_key(|&(a, b, _)| (a, b));
    pairs
}

/// Tests every collider against every other, and keeps the ordered pairs that `wanted` accepts.
fn brute_force(
    space: &Space,
    wanted: impl Fn((ColliderId, &Collider), (ColliderId, &Collider)) -> bool,
) -> Pairs {
    let pairs = space.iter().flat_map(|a| space.iter().map(move |b| (a, b)));
    pairs
        .filter(|&(a, b)| a.0 != b.0 && a.1.meets(b.1) && wanted(a, b))
        .filter_map(|(a, b)| Some((a.0, b.0, contact(a.1, b.1)?)))
        .collect()
}

fn solid_pairs(space: &Space) -> Pairs {
    brute_force(space, |a, b| a.0 < b.0 && !a.1.sensor && !b.1.sensor)
}

#[test]
fn a_space_gives_the_same_bits_as_single_tests_even_for_zeros() {
    let places = [-2.0, -0.0, 0.0, 1e-20, 1.0];
    let shapes = [0.0, 1.0, 2.0].map(|size| [Shape::circle(size), Shape::rect(vec2(size, 1.0))]);
    let mut space = Space::new();
    for (x, y) in places.into_iter().flat_map(|x| places.map(|y| (x, y))) {
        for &shape in shapes.as_flattened() {
            space.insert(Collider::new(shape, vec2(x, y)));
        }
    }
    space.update();
    let (found, expected) = (found(&space), solid_pairs(&space));
    assert!(found.len() == expected.len() && found.len() > 5000);
    for (found, expected) in found.iter().zip(&expected) {
        assert_eq!(format!("{found:?}"), format!("{expected:?}"));
    }
}

#[test]
fn a_pair_meets_only_if_both_masks_accept_it() {
    let mut space = Space::new();
    let a = space.insert(circle(1.0, 0.0, 0.0).layer(0b01).mask(0b10));
    space.insert(circle(1.0, 0.0, 0.0).layer(0b10).mask(0b10));
    let c = space.insert(circle(1.0, 0.0, 0.0).layer(0b10).mask(0b01));
    space.update();
    assert!(space.contacts().iter().map(|pair| (pair.a, pair.b)).eq([(a, c)]));
}

#[test]
fn a_sensor_reports_an_arrival_once_and_a_departure_once() {
    let mut space = Space::new();
    let sensor = space.insert(block(0.0, 0.0, 10.0, 10.0).sensor());
    let other = space.insert(circle(1.0, -5.0, 5.0));
    let events = [-5.0, 0.0, 5.0, 15.0, 20.0].map(|x| {
        space.move_to(other, vec2(x, 5.0));
        space.update();
        assert!(space.contacts().is_empty());
        space.events().to_vec()
    });
    let (enter, leave) = (Enter { sensor, other }, Leave { sensor, other });
    assert_eq!(events, [vec![], vec![enter], vec![], vec![leave], vec![]]);
}

#[test]
fn a_collider_replaced_inside_a_sensor_leaves_before_its_successor_enters() {
    let mut space = Space::new();
    let sensor = space.insert(circle(5.0, 0.0, 0.0).sensor());
    let old = space.insert(circle(1.0, 0.0, 0.0));
    space.update();
    space.remove(old);
    let new = space.insert(circle(1.0, 0.0, 0.0));
    space.update();
    assert_eq!(space.events(), [Leave { sensor, other: old }, Enter { sensor, other: new }]);
}

#[test]
fn a_removed_id_never_names_the_collider_that_takes_its_place() {
    let mut space = Space::new();
    let old = space.insert(circle(1.0, 0.0, 0.0));
    assert_eq!(space.remove(old), Some(circle(1.0, 0.0, 0.0)));
    let new = space.insert(circle(2.0, 0.0, 0.0));
    space.move_to(old, Vec2::ONE);
    assert_eq!((space.remove(old), space.get(old)), (None, None));
    assert_eq!((new.index(), space.len()), (old.index(), 1));
    assert_eq!(space.get(new), Some(&circle(2.0, 0.0, 0.0)));
}

#[rstest]
#[case::even(|rng: &mut Rng, _| circle(1.0, rng.range(0.0, 90.0), rng.range(0.0, 90.0)))]
#[case::one_row(|rng: &mut Rng, _| circle(1.0, rng.range(0.0, 900.0), 0.0))]
#[case::one_column(|rng: &mut Rng, _| circle(1.0, 0.0, rng.range(0.0, 900.0)))]
#[case::a_third_are_poles(|rng: &mut Rng, n| {
    let (x, y) = (rng.range(0.0, 900.0), rng.range(0.0, 900.0));
    block(x, y, x + 1.0, y + if n % 3 == 0 { 1e5 } else { 1.0 })
})]
#[case::far_schools(|rng: &mut Rng, n| {
    circle(1.0, rng.range(0.0, 30.0), (n % 7) as f32 * 1e6 + rng.range(0.0, 30.0))
})]
#[case::strays(|rng: &mut Rng, n| match n % 100 {
    0 => circle(1.0, f32::NAN, 0.0),
    1 => circle(1.0, -1e12, 1e12),
    2 => circle(f32::INFINITY, 0.0, 0.0),
    _ => circle(1.0, rng.range(0.0, 90.0), rng.range(0.0, 90.0)),
})]
fn crowds_of_any_kind_have_the_contacts_of_brute_force(
    #[case] body: fn(&mut Rng, u32) -> Collider,
) {
    let mut rng = Rng::new(1);
    let mut space: Space = (0..1200).map(|n| body(&mut rng, n)).collect();
    space.update();
    assert!(space.contacts().len() > 100);
    assert!(found(&space) == solid_pairs(&space));
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn contacts_and_events_follow_brute_force_through_changes(
        scene in scene(),
        frames in prop::collection::vec(prop::collection::vec((0..3, 0..200_usize, collider(), place()), 0..30), 1..4),
    ) {
        let mut space = Space::new();
        let mut ids: Vec<_> = scene.into_iter().map(|collider| space.insert(collider)).collect();
        let mut inside = std::collections::BTreeSet::new();
        for changes in frames {
            for (kind, index, collider, place) in changes {
                match (kind, ids.get(index)) {
                    (0, Some(&id)) => _ = space.remove(id),
                    (1, Some(&id)) => space.move_to(id, place),
                    _ => ids.push(space.insert(collider)),
                }
            }
            space.update();
            prop_assert_eq!(found(&space), solid_pairs(&space));
            for &event in space.events() {
                match event {
                    Enter { sensor, other } => prop_assert!(inside.insert((sensor, other))),
                    Leave { sensor, other } => prop_assert!(inside.remove(&(sensor, other))),
                }
            }
            let sensed = brute_force(&space, |a, _| a.1.sensor);
            prop_assert!(sensed.iter().map(|pair| (pair.0, pair.1)).eq(inside.iter().copied()));
        }
    }
}

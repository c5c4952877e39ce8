//! `Space::update` takes several routes, by the shapes and by how many colliders have changed.
//! Each must give what brute force gives with `contact`, bit for bit and in id order.

use std::collections::BTreeSet;

use anglerfish_core::collision::SensorEvent::{Enter, Leave};
use anglerfish_core::collision::{
    ALL_LAYERS, Collider, ColliderId, Contact, Shape, Space, contact,
};
use anglerfish_core::math::{Rng, Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::{Outline, any_outline, block, cases, circle, collider, place, point};

type Pair = (ColliderId, ColliderId);
/// Bits tell 0.0 from −0.0, as a state hash does.
type Exact = (Pair, [u32; 5]);

fn exact(pair: Pair, Contact { normal, depth, point, .. }: Contact) -> Exact {
    (pair, [normal.x, normal.y, depth, point.x, point.y].map(f32::to_bits))
}

/// Every pair of colliders that meet, in id order.
fn pairs(space: &Space) -> impl Iterator<Item = (Pair, [&Collider; 2])> {
    let after = |(n, a)| space.iter().skip(n + 1).map(move |b| (a, b));
    let pairs = space.iter().enumerate().flat_map(after);
    pairs.map(|((a, one), (b, other))| ((a, b), [one, other])).filter(|(_, [a, b])| a.meets(b))
}

fn faces(collider: &Collider, normal: Vec2) -> bool {
    collider.one_way.is_none_or(|side| side.normalize_or_zero().dot(normal) > 1e-3)
}

/// A space, and what its sensors overlapped at its last update.
#[derive(Clone, Default)]
struct Checked {
    space: Space,
    sensed: BTreeSet<Pair>,
}

impl Checked {
    fn of(colliders: impl IntoIterator<Item = Collider>) -> Self {
        Self { space: colliders.into_iter().collect(), sensed: BTreeSet::new() }
    }

    fn ids(&self) -> Vec<ColliderId> {
        self.space.iter().map(|(id, _)| id).collect()
    }

    /// Updates the space and checks it. Returns how many contacts it has.
    fn update(&mut self) -> usize {
        self.space.update();
        let (mut contacts, mut sensed) = (Vec::new(), BTreeSet::new());
        for ((a, b), [one, other]) in pairs(&self.space) {
            let Some(found) = contact(one, other) else { continue };
            sensed.extend(one.sensor.then_some((a, b)));
            sensed.extend(other.sensor.then_some((b, a)));
            if !one.sensor
                && !other.sensor
                && faces(other, found.normal)
                && faces(one, -found.normal)
            {
                contacts.push(exact((a, b), found));
            }
        }
        let found = self.space.contacts().iter().map(|it| exact((it.a, it.b), it.contact));
        for (found, expected) in found.zip(&contacts) {
            let (a, b) = expected.0;
            assert_eq!(found, *expected, "{:?} and {:?}", self.space.get(a), self.space.get(b));
        }
        assert_eq!(self.space.contacts().len(), contacts.len());

        let left = self.sensed.difference(&sensed).map(|&(sensor, other)| Leave { sensor, other });
        let entered =
            sensed.difference(&self.sensed).map(|&(sensor, other)| Enter { sensor, other });
        assert_eq!(self.space.events(), left.chain(entered).collect::<Vec<_>>());
        self.sensed = sensed;
        contacts.len()
    }

    fn check_bounds(&mut self) {
        let (mut found, contacts) = (Vec::new(), self.space.contacts().to_vec());
        self.space.overlapping_bounds(|a, b| found.push((a, b)));
        let overlap = |[a, b]: [&Collider; 2]| {
            (a.position - b.position).abs().cmplt(a.shape.extent() + b.shape.extent()).all()
        };
        let expected = pairs(&self.space).filter(|it| overlap(it.1)).map(|it| it.0);
        assert_eq!(found, expected.collect::<Vec<_>>());
        assert_eq!(self.space.contacts(), contacts);
    }

    fn check_query(&self, probe: &Collider) {
        let mut found = Vec::new();
        self.space.overlapping(probe.shape, probe.position, ALL_LAYERS, |id, _| found.push(id));
        let expected = self.space.iter().filter(|(_, other)| contact(probe, other).is_some());
        assert_eq!(found, expected.map(|(id, _)| id).collect::<Vec<_>>());
    }
}

/// Shapes with parallel sides, no area, or corners that rounding has brought together.
fn awkward_shapes() -> Vec<Shape> {
    let polygon = |points: &[(f32, f32)]| {
        Shape::polygon(&points.iter().copied().map(Vec2::from).collect::<Vec<_>>()).unwrap()
    };
    let upright = [
        Shape::circle(0.0),
        Shape::circle(1.0),
        Shape::rect(vec2(1.0, 1.0)),
        Shape::rect(vec2(2.0, 0.0)),
        Shape::rect(vec2(1e-30, 2.0)),
        Shape::capsule(vec2(2.0, 1.0)),
        Shape::capsule(vec2(0.1, 1.7)),
        Collider::segment(Vec2::ZERO, Vec2::ZERO).shape,
        Collider::segment(Vec2::NEG_X, Vec2::X).shape,
        polygon(&[(0.0, 0.0), (2.0, 0.0), (-0.0, 2.0)]),
        polygon(&[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]),
        polygon(&[(0.0, -1.0), (1.0, 0.0), (1.0, 1e-12), (0.0, 1.0)]),
    ];
    let quarter = std::f32::consts::FRAC_PI_2;
    let turns = |shape: Shape| [shape, shape.turned(0.7), shape.turned(quarter).turned(quarter)];
    upright.into_iter().flat_map(turns).collect()
}

#[rstest]
fn awkward_shapes_meet_exactly_even_at_ties_and_zeros(#[values(false, true)] reversed: bool) {
    let places = [(0.0, 0.0), (-0.0, -0.0), (1.0, 0.0), (-0.0, -2.0), (1.0, 1.0), (1e-20, 1.5)];
    let mut shapes = awkward_shapes();
    if reversed {
        shapes.reverse();
    }
    let at = |shape| places.map(|place| Collider::new(shape, place.into()));
    assert!(Checked::of(shapes.into_iter().flat_map(at)).update() > 5000);
}

#[test]
fn no_shortcut_loses_a_pair_that_overlaps_only_by_rounding() {
    let (rng, mut touching) = (&mut Rng::new(4), 0);
    for n in 0..2000 {
        // These are the directions along which pairs are ruled out early.
        let angle = (n % 16) as f32 * std::f32::consts::TAU / 16.0;
        let half = vec2(rng.range(2.0, 9.0), rng.range(1.0, 2.0));
        let shapes = [Shape::rotated(half, angle), Shape::capsule(half).turned(angle)];
        let offset = Vec2::from_angle(angle) * 2.0 * half.x;
        let pair =
            [Collider::new(shapes[0], Vec2::ZERO), Collider::new(shapes[n / 16 % 2], offset)];
        touching += Checked::of(pair).update();
    }
    assert!((200..1800).contains(&touching));
}

/// Circles that are spread over a square, each in about one contact.
fn field(count: usize, rng: &mut Rng) -> Vec<Collider> {
    let side = (12.0 * count as f32).sqrt();
    (0..count).map(|_| circle(1.0, rng.range(0.0, side), rng.range(0.0, side))).collect()
}

#[test]
fn a_wanderer_meets_still_bodies_inside_and_outside_their_field() {
    let rng = &mut Rng::new(1);
    let mut checked = Checked::of(field(300, rng));
    // Far more bands than the still ones fill lie between these and the rest.
    checked.space.extend([circle(1.0, 30.0, 1e5), circle(1.0, 30.0, -1e7)]);
    let pole = checked.space.insert(block(0.0, -1e8, 1.0, 1e8));
    let beam = checked.space.insert(block(-1e8, 0.0, 1e8, 1.0).sensor());
    checked.update();
    for place in [-1e9, -3.0, 0.0, 30.0, f32::NAN, 31.0, 60.0, 1e5, 1e13] {
        checked.space.move_to(pole, vec2(place, 0.0));
        checked.space.move_to(beam, vec2(0.0, place));
        checked.update();
    }
}

#[test]
fn bodies_that_move_in_turn_and_then_rest_keep_their_contacts() {
    let rng = &mut Rng::new(2);
    let mut checked = Checked::of(field(120, rng));
    let ids = checked.ids();
    for frame in 0..160 {
        if frame % 80 < 28 {
            checked.space.get_mut(ids[frame % 80]).unwrap().position += rng.direction();
        }
        assert!(checked.update() > 20);
    }
}

#[test]
fn a_few_hundred_movers_among_thousands_meet_what_a_new_space_finds() {
    let rng = &mut Rng::new(3);
    let mut space: Space = field(8000, rng).into_iter().collect();
    let movers: Vec<_> = space.iter().map(|(id, _)| id).step_by(13).collect();
    for _ in 0..4 {
        for &id in &movers {
            space.move_to(id, space.get(id).unwrap().position + rng.direction() * 3.0);
        }
        space.update();
        let mut new: Space = space.iter().map(|(_, collider)| *collider).collect();
        new.update();
        assert!(space.contacts().len() > 3000 && space.contacts() == new.contacts());
    }
}

#[derive(Clone, Debug)]
enum Step {
    Insert(Collider),
    Remove(usize),
    Move(usize, Vec2),
    Replace(usize, Collider),
    /// Nudges one collider in every so many.
    Stir(usize),
    Query(Collider),
    Update,
    Reindex,
    Bounds,
    /// Goes on with a clone, as after a rewind.
    Restore,
}

fn any_collider() -> impl Strategy<Value = Collider> {
    (collider(), prop::option::weighted(0.1, point(1.0)))
        .prop_map(|(collider, facing)| facing.map_or(collider, |facing| collider.one_way(facing)))
}

/// A shape near the origin. Sizes and places are often whole numbers, so that edges meet exactly.
fn piece() -> impl Strategy<Value = (Outline, Vec2)> {
    let offset = prop_oneof![point(4.0), point(4.0).prop_map(Vec2::round)];
    (any_outline(prop_oneof![0.1..4.0_f32, Just(2.0)]), offset)
}

fn step() -> impl Strategy<Value = Step> {
    let index = || 0..250_usize;
    prop_oneof![
        3 => any_collider().prop_map(Step::Insert),
        3 => index().prop_map(Step::Remove),
        6 => (index(), place()).prop_map(|(n, to)| Step::Move(n, to)),
        3 => (index(), any_collider()).prop_map(|(n, new)| Step::Replace(n, new)),
        1 => (1..30_usize).prop_map(Step::Stir),
        4 => collider().prop_map(Step::Query),
        6 => Just(Step::Update),
        1 => prop_oneof![Just(Step::Reindex), Just(Step::Bounds)],
        1 => Just(Step::Restore),
    ]
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_heap_of_any_shapes_has_the_bits_of_single_tests(
        heap in prop::collection::vec(piece(), 0..60),
        center in place(),
    ) {
        let at = |(outline, offset): (Outline, Vec2)| outline.at(center + offset);
        Checked::of(heap.into_iter().map(at)).update();
    }

    #[test]
    fn no_history_shows_in_contacts_events_or_queries(
        scene in prop::collection::vec(any_collider(), 0..250),
        steps in prop::collection::vec(step(), 0..60),
    ) {
        let mut checked = Checked::of(scene);
        // Those of removed colliders stay in the list.
        let mut ids = checked.ids();
        for step in steps {
            let (space, id) = (&mut checked.space, |n: usize| ids.get(n % ids.len().max(1)).copied());
            match step {
                Step::Insert(collider) => ids.push(space.insert(collider)),
                Step::Remove(n) => _ = id(n).map(|id| space.remove(id)),
                Step::Move(n, to) => _ = id(n).map(|id| space.move_to(id, to)),
                Step::Replace(n, new) => if let Some(old) = id(n).and_then(|id| space.get_mut(id)) {
                    *old = new;
                },
                Step::Stir(stride) => for &id in ids.iter().step_by(stride) {
                    space.move_to(id, space.get(id).map_or(Vec2::ZERO, |it| it.position + 0.7));
                },
                Step::Query(probe) => {
                    checked.check_query(&probe);
                    checked.check_query(&circle(15.0, probe.position.x, probe.position.y));
                }
                Step::Update => _ = checked.update(),
                Step::Reindex => space.reindex(),
                Step::Bounds => checked.check_bounds(),
                Step::Restore => checked = checked.clone(),
            }
        }
        checked.update();
        checked.check_bounds();
    }
}

//! All contacts among many bodies.
//!
//! A frame moves the bodies, updates the broad phase, and lists each contact's normal and depth.

mod broccoli;
mod crowd;
mod parry;
mod parry_shapes;

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;
use std::time::Duration;

use anglerfish_core::collision::{Collider, ColliderId, ContactPair, SensorEvent, Space, contact};
use anglerfish_core::math::Vec2;

use self::broccoli::Broccoli;
pub use self::crowd::Crowd;
use self::parry::{Parry, Upkeep};
use self::parry_shapes::{Form, Turned, Upright};
use crate::measure::{note, race, report};

const BODIES: usize = 10_000;
/// How far the two sides may differ on a depth. A pair that only one finds must overlap by less.
const TOLERANCE: f32 = 0.01;

/// Two bodies in ascending order.
type Pair = (usize, usize);
/// The depth of each contact.
type Depths = BTreeMap<Pair, f32>;

/// Runs the rows whose names start with `collide`.
pub fn run() {
    for (name, crowd, broccoli_row) in [
        ("collide-even", Crowd::even(BODIES), report as Row),
        ("collide-mixed", Crowd::mixed(BODIES), note),
        ("collide-clustered", Crowd::clustered(BODIES), note),
    ] {
        against_parry::<Upright>(name, &crowd, report);
        against_broccoli(name, &crowd, broccoli_row);
    }
    pairs(&Crowd::even(BODIES));
    against_parry::<Turned>("collide-turned", &Crowd::turned(BODIES), report);
    against_parry::<Upright>("collide-still", &Crowd::among_still(BODIES / 10), report);

    let heaps = Crowd::among_heaps(BODIES / 10);
    against_parry::<Upright>("collide, still bodies in contact", &heaps, note);
    against_parry::<Upright>("collide, giants packed", &Crowd::packed(BODIES), note);
    against_broccoli("collide, giants packed", &Crowd::packed(BODIES), note);
}

/// [`report`] or [`note`].
type Row = fn(&str, &str, Duration, Duration);

fn against_parry<F: Form>(name: &str, crowd: &Crowd, row: Row) {
    let mut ours = Ours::new(crowd);
    let [mut refit, mut rebuilt] =
        [Upkeep::Refit, Upkeep::Rebuild].map(|way| Parry::<F>::new(crowd, way));
    let mut sensed = BTreeSet::new();
    for _ in 0..3 {
        let expected = depths(ours.frame());
        follow(ours.space.events(), &mut sensed);
        for parry in [&mut refit, &mut rebuilt] {
            parry.frame();
            assert_same(&expected, &parry.depths());
            for &pair in sensed.symmetric_difference(&parry.sensed()) {
                assert!(barely_touch(ours.colliders(pair)), "only one side senses {pair:?}");
            }
        }
    }
    let (contacts, sensed) = (ours.space.contacts().len(), sensed.len());
    eprintln!("    {name}: {contacts} contacts, {sensed} overlaps with sensors");
    let [ours, refit, rebuilt] =
        race([&mut || _ = black_box(ours.frame()), &mut || refit.frame(), &mut || rebuilt.frame()]);
    row(name, "parry2d", ours, refit.min(rebuilt));
}

fn against_broccoli(name: &str, crowd: &Crowd, row: Row) {
    let (mut ours, mut broccoli) = (Ours::new(crowd), Broccoli::new(crowd));
    for _ in 0..3 {
        broccoli.frame();
        assert_same(&depths(ours.frame()), &broccoli.depths());
    }
    let [ours, broccoli] = race([&mut || _ = black_box(ours.frame()), &mut || broccoli.frame()]);
    row(name, "broccoli", ours, broccoli);
}

/// The broad phase alone.
fn pairs(crowd: &Crowd) {
    let (mut ours, mut broccoli) = (Ours::new(crowd), Broccoli::new(crowd));
    for _ in 0..3 {
        let [found, expected] = [ours.pairs(), broccoli.pairs()]
            .map(|pairs| pairs.iter().map(|&(a, b)| pair(a, b)).collect::<BTreeSet<_>>());
        for &pair in found.symmetric_difference(&expected) {
            let [a, b] = ours.colliders(pair);
            let gap = (a.position - b.position).abs() - (a.shape.extent() + b.shape.extent());
            assert!(gap.max_element().abs() < TOLERANCE, "only one side finds {pair:?}");
        }
    }
    eprintln!("    collide-pairs: {} pairs", ours.pairs.len());
    let [ours, broccoli] =
        race([&mut || _ = black_box(ours.pairs()), &mut || _ = black_box(broccoli.pairs())]);
    report("collide-pairs", "broccoli", ours, broccoli);
}

fn pair(a: u32, b: u32) -> Pair {
    (a.min(b) as usize, a.max(b) as usize)
}

fn depths(contacts: &[ContactPair]) -> Depths {
    contacts.iter().map(|pair| ((pair.a.index(), pair.b.index()), pair.contact.depth)).collect()
}

/// Brings the pairs in which a sensor overlaps something up to date.
fn follow(events: &[SensorEvent], sensed: &mut BTreeSet<Pair>) {
    let pair = |a: ColliderId, b: ColliderId| pair(a.index() as u32, b.index() as u32);
    for &event in events {
        match event {
            SensorEvent::Enter { sensor, other } => sensed.insert(pair(sensor, other)),
            SensorEvent::Leave { sensor, other } => sensed.remove(&pair(sensor, other)),
        };
    }
}

/// Whether a nudge can bring two colliders together, and another part them.
fn barely_touch([a, b]: [Collider; 2]) -> bool {
    let overlap = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .map(|way| contact(&Collider::new(a.shape, a.position + way * TOLERANCE), &b).is_some());
    overlap.contains(&true) && overlap.contains(&false)
}

fn assert_same(ours: &Depths, theirs: &Depths) {
    for pair in ours.keys().chain(theirs.keys()) {
        let [a, b] = [ours, theirs].map(|side| side.get(pair).copied().unwrap_or(0.0));
        assert!((a - b).abs() <= TOLERANCE, "{pair:?} overlap by {a} for us, {b} for the peer");
    }
}

/// A crowd in a [`Space`].
pub struct Ours {
    crowd: Crowd,
    space: Space,
    ids: Vec<ColliderId>,
    pairs: Vec<(u32, u32)>,
}

impl Ours {
    /// Inserts the crowd.
    pub fn new(crowd: &Crowd) -> Self {
        let mut space = Space::new();
        let ids = crowd.colliders().map(|collider| space.insert(collider)).collect();
        Self { crowd: crowd.clone(), space, ids, pairs: Vec::new() }
    }

    /// Moves the bodies and finds the contacts.
    pub fn frame(&mut self) -> &[ContactPair] {
        self.step();
        self.space.update();
        self.space.contacts()
    }

    /// Moves the bodies and lists those whose bounds overlap.
    fn pairs(&mut self) -> &[(u32, u32)] {
        self.step();
        self.pairs.clear();
        self.space.overlapping_bounds(|a, b| self.pairs.push((a.index() as u32, b.index() as u32)));
        &self.pairs
    }

    fn step(&mut self) {
        for (&id, &position) in self.ids.iter().zip(self.crowd.step()) {
            self.space.move_to(id, position);
        }
    }

    fn colliders(&self, (a, b): Pair) -> [Collider; 2] {
        [a, b].map(|body| *self.space.get(self.ids[body]).expect("no body is removed"))
    }
}

//! All contacts among moving circles and boxes.
//!
//! A frame moves every body, updates the broad phase, and lists each contact's normal and depth.

mod broccoli;
mod crowd;
mod parry;

use std::collections::BTreeMap;
use std::hint::black_box;

use anglerfish_core::collision::{ColliderId, ContactPair, Space};

use self::broccoli::Broccoli;
pub use self::crowd::Crowd;
use self::parry::{Parry, Upkeep};
use crate::measure::{note, race, report};

const BODIES: usize = 10_000;

/// The depth of each contact, by its two bodies in ascending order.
type Depths = BTreeMap<(usize, usize), f32>;

/// Runs `collide-even`, `collide-mixed` and `collide-clustered`.
pub fn run() {
    let even = times("collide-even", &Crowd::even(BODIES));
    report("collide-even", "parry2d", even.ours, even.parry);
    report("collide-even", "broccoli", even.ours, even.broccoli);
    for (name, crowd) in
        [("collide-mixed", Crowd::mixed(BODIES)), ("collide-clustered", Crowd::clustered(BODIES))]
    {
        let times = times(name, &crowd);
        report(name, "parry2d", times.ours, times.parry);
        note(name, "broccoli", times.ours, times.broccoli);
    }
    let packed = times("collide, giants packed", &Crowd::packed(BODIES));
    note("collide, giants packed", "parry2d", packed.ours, packed.parry);
    note("collide, giants packed", "broccoli", packed.ours, packed.broccoli);
}

struct Times {
    ours: std::time::Duration,
    parry: std::time::Duration,
    broccoli: std::time::Duration,
}

fn times(name: &str, crowd: &Crowd) -> Times {
    let (mut ours, mut broccoli) = (Ours::new(crowd), Broccoli::new(crowd));
    let [mut refit, mut rebuilt] =
        [Upkeep::Refit, Upkeep::Rebuild].map(|way| Parry::new(crowd, way));
    for _ in 0..3 {
        let expected = depths(ours.frame());
        refit.frame();
        rebuilt.frame();
        assert_same(&expected, &refit.depths());
        assert_same(&expected, &rebuilt.depths());
        broccoli.frame();
        assert_same(&expected, &broccoli.depths());
    }
    eprintln!("    {name}: {} contacts", ours.space.contacts().len());
    let [ours, refit, rebuilt, broccoli] = race([
        &mut || _ = black_box(ours.frame()),
        &mut || refit.frame(),
        &mut || rebuilt.frame(),
        &mut || broccoli.frame(),
    ]);
    Times { ours, parry: refit.min(rebuilt), broccoli }
}

fn depths(contacts: &[ContactPair]) -> Depths {
    contacts.iter().map(|pair| ((pair.a.index(), pair.b.index()), pair.contact.depth)).collect()
}

/// A pair that only one side found must be one that barely touches.
fn assert_same(ours: &Depths, theirs: &Depths) {
    for pair in ours.keys().chain(theirs.keys()) {
        let [a, b] = [ours, theirs].map(|side| side.get(pair).copied().unwrap_or(0.0));
        assert!((a - b).abs() <= 0.01, "bodies {pair:?} overlap by {a} for us, {b} for the peer");
    }
}

/// A crowd in a [`Space`].
pub struct Ours {
    crowd: Crowd,
    space: Space,
    ids: Vec<ColliderId>,
}

impl Ours {
    /// Inserts the crowd.
    pub fn new(crowd: &Crowd) -> Self {
        let mut space = Space::new();
        let ids = crowd.colliders().map(|collider| space.insert(collider)).collect();
        Self { crowd: crowd.clone(), space, ids }
    }

    /// Moves every body and finds the contacts.
    pub fn frame(&mut self) -> &[ContactPair] {
        for (&id, &position) in self.ids.iter().zip(self.crowd.step()) {
            self.space.move_to(id, position);
        }
        self.space.update();
        self.space.contacts()
    }
}

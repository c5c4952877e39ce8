//! A set of colliders, and the contacts among them.

use super::broad::{BroadPhase, Scope};
use super::narrow;
use super::platforms::Platforms;
use super::query::Colliders;
use super::scratch::Scratch;
use super::sensor::Sensors;
use super::shape::in_range;
use super::slide::slide;
use super::{Collider, ColliderId, Contact, ContactPair, Hit, SensorEvent, Shape, Slide};
use crate::math::Vec2;
use crate::radix::{index_of, key_of};
use crate::stable_hash::hashed_struct;

/// Many colliders, indexed so that contacts and queries are fast at any mix of sizes and distances.
///
/// Change the colliders, call [`update`](Self::update), then read the contacts and sensor events.
/// Queries always see the colliders as they are now, but test each one that changed since the last
/// `update` or [`reindex`](Self::reindex) on its own, and all of them once a quarter have changed.
/// So call one of those after many changes.
/// Queries never allocate, and an update does so only when it has more to hold than any before.
/// A clone leaves that memory behind, so its first updates allocate.
///
/// ```
/// use anglerfish_core::collision::{Collider, SensorEvent, Shape, Space};
/// use anglerfish_core::math::vec2;
///
/// let mut space = Space::new();
/// let ball = space.insert(Collider::new(Shape::circle(1.0), vec2(0.0, 0.0)));
/// let post = space.insert(Collider::new(Shape::circle(1.0), vec2(1.5, 0.0)));
/// let goal = space.insert(Collider::new(Shape::rect(vec2(2.0, 5.0)), vec2(20.0, 0.0)).sensor());
/// space.update();
/// assert_eq!((space.contacts()[0].a, space.contacts()[0].b), (ball, post));
///
/// space.move_to(ball, vec2(19.0, 0.0));
/// space.update();
/// assert!(space.contacts().is_empty());
/// assert_eq!(space.events(), [SensorEvent::Enter { sensor: goal, other: ball }]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Space {
    pub(super) colliders: Colliders,
    contacts: Vec<ContactPair>,
    sensors: Sensors,
    pub(super) platforms: Platforms,
    broad: BroadPhase,
    /// The contacts of the colliders that have moved, before they join the rest.
    fresh: Scratch<Vec<ContactPair>>,
}

// The order of contacts may change between releases, so they are no part of a hash.
hashed_struct!(Space { colliders, sensors, platforms } skipped { contacts, broad, fresh });

impl Space {
    /// An empty space.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a collider.
    pub fn insert(&mut self, collider: Collider) -> ColliderId {
        let id = self.colliders.slots.insert(collider);
        self.broad.compact.outdate(id);
        id
    }

    /// Takes a collider out, if it is still there.
    pub fn remove(&mut self, id: ColliderId) -> Option<Collider> {
        self.platforms.forget(id);
        self.broad.compact.outdate(id);
        self.colliders.slots.remove(id)
    }

    /// Puts a collider at `position`. Does nothing if it has been removed.
    #[inline]
    pub fn move_to(&mut self, id: ColliderId, position: Vec2) {
        if let Some(slot) = self.colliders.slots.change(id) {
            slot.collider.position = position;
            self.broad.compact.move_to(id, position);
        }
    }

    /// Moves a collider to `position` as a platform: at their next move, it carries the
    /// [characters](super::Character) that stand on it and pushes those in its way. Call it once a tick.
    ///
    /// ```
    /// # use anglerfish_core::{collision::*, math::vec2};
    /// let mut space = Space::new();
    /// let raft = space.insert(Collider::new(Shape::rect(vec2(20.0, 4.0)), vec2(0.0, 14.0)));
    /// let mut hero = Character::new(&mut space, Collider::new(Shape::circle(10.0), vec2(0.0, 0.0)));
    /// hero.move_and_slide(&mut space);
    ///
    /// space.move_platform(raft, vec2(100.0, 64.0));
    /// hero.move_and_slide(&mut space);
    /// assert_eq!(hero.position, vec2(100.0, 50.0));
    /// ```
    pub fn move_platform(&mut self, id: ColliderId, position: Vec2) {
        let Some(collider) = self.get_mut(id) else { return };
        let from = std::mem::replace(&mut collider.position, position);
        let is_sane = in_range(from) && in_range(position);
        self.platforms.note(id, if is_sane { position - from } else { Vec2::ZERO });
    }

    /// A collider, if it is still there.
    #[inline]
    pub fn get(&self, id: ColliderId) -> Option<&Collider> {
        self.colliders.slots.get(id).map(|slot| &slot.collider)
    }

    /// A collider to change, if it is still there.
    #[inline]
    pub fn get_mut(&mut self, id: ColliderId) -> Option<&mut Collider> {
        self.broad.compact.outdate(id);
        self.colliders.slots.change(id).map(|slot| &mut slot.collider)
    }

    /// Every collider, in id order.
    pub fn iter(&self) -> impl Iterator<Item = (ColliderId, &Collider)> {
        self.colliders
            .slots
            .all()
            .iter()
            .filter(|slot| slot.is_live)
            .map(|slot| (slot.id, &slot.collider))
    }

    /// How many colliders there are.
    pub fn len(&self) -> usize {
        self.colliders.slots.len()
    }

    /// Whether there are no colliders.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Makes queries fast again after changes, without looking for contacts. Walls need only this.
    pub fn reindex(&mut self) {
        if !self.colliders.slots.stale().is_empty() {
            self.broad.index_all(&mut self.colliders);
        }
    }

    /// Reindexes, then finds the [`contacts`](Self::contacts) and sensor [`events`](Self::events)
    /// among colliders that [meet](Collider::meets).
    ///
    /// While no more than an eighth of the colliders keep changing, the rest cost next to nothing
    /// unless they touch each other. So give walls a mask that leaves out their own layer, and do not
    /// call [`reindex`](Self::reindex) as well, which indexes every collider again.
    pub fn update(&mut self) {
        let Self { colliders, contacts, sensors, broad, fresh, .. } = self;
        let scope = broad.find_changed_pairs(colliders);
        let (slots, BroadPhase { compact, pairs, movers, .. }) = (colliders.slots.all(), broad);
        match scope {
            Scope::All => {
                contacts.clear();
                narrow::test(slots, compact, pairs, contacts, sensors);
            }
            Scope::Movers => {
                fresh.clear();
                narrow::test(slots, compact, pairs, fresh, sensors);
                let are_still = |a, b| !(movers.contains(a) | movers.contains(b));
                contacts.retain(|pair| are_still(pair.a.index(), pair.b.index()));
                merge(contacts, fresh);
                sensors.keep(are_still);
            }
        }
        sensors.finish(compact);
    }

    /// The broad phase alone, for a game with its own exact test: reindexes, then visits each pair
    /// of colliders that [meet](Collider::meets) and whose boxes overlap. A collider's box reaches
    /// its shape's [`extent`](Shape::extent) from its position.
    ///
    /// Pairs come in id order, with the lower id first. Contacts and sensor events are left as they
    /// are. Unlike in an [`update`](Self::update), still colliders cost as much as moving ones.
    ///
    /// ```
    /// # use anglerfish_core::{collision::*, math::vec2};
    /// let mut space = Space::new();
    /// let places = [vec2(0.0, 0.0), vec2(1.9, 1.9), vec2(9.0, 0.0)];
    /// let [a, b, _] = places.map(|at| space.insert(Collider::new(Shape::circle(1.0), at)));
    ///
    /// // The first two circles are apart, but their boxes are not.
    /// let mut pairs = Vec::new();
    /// space.overlapping_bounds(|a, b| pairs.push((a, b)));
    /// assert_eq!(pairs, [(a, b)]);
    /// ```
    pub fn overlapping_bounds(&mut self, mut visit: impl FnMut(ColliderId, ColliderId)) {
        self.broad.find_all_pairs(&mut self.colliders);
        let BroadPhase { compact, pairs, .. } = &self.broad;
        for &pair in pairs.iter() {
            let (a, b) = (key_of(pair) as usize, index_of(pair));
            if compact.boxes_meet(a, b) {
                visit(compact.id(a), compact.id(b));
            }
        }
    }

    /// The solid pairs that overlapped at the last update.
    ///
    /// Their order follows from the colliders and their ids alone, so it is the same on every run
    /// and CPU. It is id order, but may change between releases: sort if your replays must outlive one.
    pub fn contacts(&self) -> &[ContactPair] {
        &self.contacts
    }

    /// What left and then what entered sensors at the last update, each in id order.
    pub fn events(&self) -> &[SensorEvent] {
        self.sensors.events()
    }

    /// The sensors that the collider `id` entered at the last update, each with its
    /// [`user`](Collider::user) value. It is a list, so that a loop over it can remove them.
    ///
    /// ```
    /// # use anglerfish_core::{collision::*, math::vec2};
    /// let mut space = Space::new();
    /// let hero = space.insert(Collider::new(Shape::capsule(vec2(5.0, 10.0)), vec2(0.0, 0.0)));
    /// let coin = space.insert(Collider::new(Shape::circle(4.0), vec2(6.0, 0.0)).sensor().user(50));
    /// space.update();
    /// assert_eq!(space.entered(hero), [(coin, 50)]);
    /// ```
    pub fn entered(&self, id: ColliderId) -> Vec<(ColliderId, u64)> {
        let sensors = self.events().iter().filter_map(|event| match *event {
            SensorEvent::Enter { sensor, other } if other == id => Some(sensor),
            _ => None,
        });
        sensors.filter_map(|sensor| Some((sensor, self.get(sensor)?.user))).collect()
    }

    /// The first solid collider on a layer in `mask` that a ray meets within `max_distance`.
    ///
    /// `direction` may have any length but zero, and `max_distance` may be infinite. A ray that
    /// starts inside a collider hits it at once, with a normal that faces the ray.
    #[inline]
    pub fn ray(&self, from: Vec2, direction: Vec2, max_distance: f32, mask: u32) -> Option<Hit> {
        self.colliders.ray(from, direction, max_distance, mask)
    }

    /// The first solid collider on a layer in `mask` that `shape` meets as it moves by `motion`.
    ///
    /// A collider that the shape starts in stops it at once if the motion leads deeper, and is
    /// passed over otherwise.
    #[inline]
    pub fn sweep(&self, shape: Shape, at: Vec2, motion: Vec2, mask: u32) -> Option<Hit> {
        self.colliders.sweep(shape, at, motion, mask)
    }

    /// Moves `shape` by `motion`, sliding along the solid colliders on a layer in `mask`.
    ///
    /// A shape that starts clear of them ends clear of them, and passes through none at any speed.
    /// One that starts in a collider is pushed out first, and never along a seam between two. If it
    /// has grown too big for its gap, it moves as the largest copy of itself that fits. If it is buried
    /// deep, it stays where it is.
    #[inline]
    pub fn slide(&self, shape: Shape, at: Vec2, motion: Vec2, mask: u32) -> Slide {
        slide(&self.colliders, shape, at, motion, mask, None)
    }

    /// Whether `shape` overlaps any collider or sensor on a layer in `mask`.
    #[inline]
    pub fn overlaps(&self, shape: Shape, at: Vec2, mask: u32) -> bool {
        self.colliders.overlaps(shape, at, mask)
    }

    /// Visits, in id order, each collider or sensor on a layer in `mask` that `shape` overlaps.
    /// The contact's normal pushes `shape` out.
    #[inline]
    pub fn overlapping(
        &self,
        shape: Shape,
        at: Vec2,
        mask: u32,
        visit: impl FnMut(ColliderId, Contact),
    ) {
        self.colliders.overlapping(shape, at, mask, visit);
    }
}

/// Adds `fresh` to `contacts`. Both are in id order, and so is the result.
fn merge(contacts: &mut Vec<ContactPair>, fresh: &[ContactPair]) {
    let mut end = contacts.len();
    contacts.extend_from_slice(fresh);
    for (earlier, pair) in fresh.iter().enumerate().rev() {
        while end > 0 && (contacts[end - 1].a, contacts[end - 1].b) > (pair.a, pair.b) {
            contacts[end + earlier] = contacts[end - 1];
            end -= 1;
        }
        contacts[end + earlier] = *pair;
    }
}

impl FromIterator<Collider> for Space {
    /// A space of these colliders, indexed and ready for queries.
    fn from_iter<I: IntoIterator<Item = Collider>>(colliders: I) -> Self {
        let mut space = Self::new();
        space.extend(colliders);
        space.reindex();
        // Walls are often never indexed again.
        space.broad = BroadPhase::default();
        space
    }
}

impl Extend<Collider> for Space {
    fn extend<I: IntoIterator<Item = Collider>>(&mut self, colliders: I) {
        for collider in colliders {
            self.insert(collider);
        }
    }
}

//! Storage for colliders, with ids that stay valid and are never mistaken for a later collider's.

use super::Collider;
use crate::stable_hash::hashed_struct;

/// Names a collider in a [`Space`](super::Space). Until one is removed, ids rise in insertion order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ColliderId {
    index: u32,
    generation: u32,
}

hashed_struct!(ColliderId { index, generation });

impl ColliderId {
    #[inline]
    pub(super) fn new(index: u32, generation: u32) -> Self {
        Self { index, generation }
    }

    #[inline]
    pub(super) fn generation(self) -> u32 {
        self.generation
    }

    /// A small number that no other collider in the space has, for keeping your own data in a `Vec`.
    /// It counts up from 0, and is given out again after a removal.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }
}

/// Its fields, and those of all that it holds, keep their order in memory. A polygon's corners come
/// first, so that all that is read of every collider lies together.
#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Slot {
    pub(super) collider: Collider,
    pub(super) id: ColliderId,
    /// The epoch of its last change. What an index from an earlier epoch says of it is wrong.
    pub(super) changed: Epoch,
    pub(super) is_live: bool,
}

hashed_struct!(Slot { id, is_live, collider } skipped { changed });

/// A stretch of time that ends when an index is built.
pub(super) type Epoch = u32;

#[derive(Clone, Debug)]
pub(super) struct Slots {
    all: Vec<Slot>,
    free: Vec<u32>,
    epoch: Epoch,
    /// The indices of exactly the slots that have changed in this epoch, and so are in no index.
    stale: Vec<u32>,
    /// So many have changed that further changes go unmarked, and every index counts as wrong.
    is_overrun: bool,
}

hashed_struct!(Slots { all, free } skipped { epoch, stale, is_overrun });

impl Default for Slots {
    fn default() -> Self {
        Self { all: Vec::new(), free: Vec::new(), epoch: 1, stale: Vec::new(), is_overrun: false }
    }
}

impl Slots {
    pub(super) fn insert(&mut self, collider: Collider) -> ColliderId {
        let id = if let Some(index) = self.free.pop() {
            let slot = &mut self.all[index as usize];
            slot.id.generation = slot.id.generation.wrapping_add(1);
            (slot.collider, slot.is_live) = (collider, true);
            slot.id
        } else {
            let id = ColliderId { index: self.all.len() as u32, generation: 0 };
            self.all.push(Slot { collider, id, changed: 0, is_live: true });
            id
        };
        self.change(id);
        id
    }

    pub(super) fn remove(&mut self, id: ColliderId) -> Option<Collider> {
        let slot = self.change(id)?;
        slot.is_live = false;
        let collider = slot.collider;
        self.free.push(id.index);
        Some(collider)
    }

    #[inline]
    pub(super) fn get(&self, id: ColliderId) -> Option<&Slot> {
        self.all.get(id.index()).filter(|slot| slot.is(id))
    }

    /// The slot of `id`, marked as stale.
    #[inline]
    pub(super) fn change(&mut self, id: ColliderId) -> Option<&mut Slot> {
        let most = self.all.len() / 4;
        let slot = self.all.get_mut(id.index()).filter(|slot| slot.is(id))?;
        if !self.is_overrun && std::mem::replace(&mut slot.changed, self.epoch) != self.epoch {
            self.stale.push(id.index);
            self.is_overrun = self.stale.len() > most;
        }
        Some(slot)
    }

    pub(super) fn len(&self) -> usize {
        self.all.len() - self.free.len()
    }

    /// Every slot, live or not, by index.
    #[inline]
    pub(super) fn all(&self) -> &[Slot] {
        &self.all
    }

    #[inline]
    pub(super) fn stale(&self) -> &[u32] {
        &self.stale
    }

    #[inline]
    pub(super) fn is_overrun(&self) -> bool {
        self.is_overrun
    }

    /// Whether the epochs have run out, so that the next index must hold every slot.
    pub(super) fn is_last_epoch(&self) -> bool {
        self.epoch == Epoch::MAX
    }

    /// Ends the epoch, and returns the one that an index which was just built belongs to.
    pub(super) fn mark_indexed(&mut self) -> Epoch {
        if self.is_last_epoch() {
            self.all.iter_mut().for_each(|slot| slot.changed = 0);
            self.epoch = 0;
        }
        self.is_overrun = false;
        self.stale.clear();
        self.epoch += 1;
        self.epoch - 1
    }
}

impl Slot {
    /// Whether it still holds the collider `id`, whose index is its own.
    #[inline]
    fn is(&self, id: ColliderId) -> bool {
        self.is_live && self.id.generation == id.generation
    }

    /// Whether it holds a collider that can touch anything at all.
    #[inline]
    pub(super) fn is_present(&self) -> bool {
        self.is_live && super::shape::in_range(self.collider.position)
    }
}

#[cfg(test)]
mod tests {
    use super::Epoch;
    use crate::collision::{ALL_LAYERS, Collider, Shape, Space};
    use crate::math::vec2;

    #[test]
    fn a_space_outlives_its_epochs() {
        let (ball, place) = (Shape::circle(1.0), |n: usize| vec2(n as f32 * 10.0, 0.0));
        let mut space: Space = (0..40).map(|n| Collider::new(ball, place(n))).collect();
        let ids: Vec<_> = space.iter().map(|(id, _)| id).collect();
        space.colliders.slots.epoch = Epoch::MAX - 3;
        for n in 1..8 {
            space.move_to(ids[0], place(n));
            space.update();
            assert!(space.contacts().iter().map(|pair| pair.b).eq([ids[n]]));
            let mut found = Vec::new();
            space.overlapping(ball, place(n), ALL_LAYERS, |id, _| found.push(id));
            assert_eq!(found, [ids[0], ids[n]]);
        }
    }
}

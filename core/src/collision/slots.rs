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
    pub(super) const FIRST: Self = Self { index: 0, generation: 0 };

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
    pub(super) is_live: bool,
    /// It has changed since the index was built, so what the index says of it is wrong.
    pub(super) is_stale: bool,
}

hashed_struct!(Slot { id, is_live, collider } skipped { is_stale });

#[derive(Clone, Debug, Default)]
pub(super) struct Slots {
    all: Vec<Slot>,
    free: Vec<u32>,
    /// The indices of exactly the stale slots.
    stale: Vec<u32>,
    /// So many have changed that further changes go unmarked, and the whole index counts as wrong.
    is_overrun: bool,
}

hashed_struct!(Slots { all, free } skipped { stale, is_overrun });

impl Slots {
    pub(super) fn insert(&mut self, collider: Collider) -> ColliderId {
        let id = if let Some(index) = self.free.pop() {
            let slot = &mut self.all[index as usize];
            slot.id.generation = slot.id.generation.wrapping_add(1);
            (slot.collider, slot.is_live) = (collider, true);
            slot.id
        } else {
            let id = ColliderId { index: self.all.len() as u32, generation: 0 };
            self.all.push(Slot { collider, id, is_live: true, is_stale: false });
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
        self.all.get(id.index()).filter(|slot| slot.is_live && slot.id == id)
    }

    /// The slot of `id`, marked as stale.
    #[inline]
    pub(super) fn change(&mut self, id: ColliderId) -> Option<&mut Slot> {
        let most = self.all.len() / 4;
        let slot = self.all.get_mut(id.index()).filter(|slot| slot.is_live && slot.id == id)?;
        if !self.is_overrun && !std::mem::replace(&mut slot.is_stale, true) {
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
    pub(super) fn stale(&self) -> impl ExactSizeIterator<Item = &Slot> {
        self.stale.iter().map(|&index| &self.all[index as usize])
    }

    #[inline]
    pub(super) fn is_overrun(&self) -> bool {
        self.is_overrun
    }

    pub(super) fn mark_indexed(&mut self) {
        self.is_overrun = false;
        for index in self.stale.drain(..) {
            self.all[index as usize].is_stale = false;
        }
    }
}

impl Slot {
    /// Whether it holds a collider that can touch anything at all.
    #[inline]
    pub(super) fn is_present(&self) -> bool {
        self.is_live && super::shape::in_range(self.collider.position)
    }
}

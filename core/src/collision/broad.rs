//! Keeps the indexes of a space up to date, and finds the pairs of colliders that may touch.
//!
//! While few colliders change, those few get an index of their own. The rest stay where they are in
//! the index of all, and what the last update found among them still holds.
//!
//! Invariant: pairs come in id order, so nothing shows which way they were found.

use fearless_simd::Level;

use super::ContactPair;
use super::compact::{Compact, Extent};
use super::pairs::sort_pairs;
use super::probe::Probes;
use super::query::Colliders;
use super::rows::Rows;
use super::sweep::sweep;
use crate::radix::{Radix, index_of, key_of};
use crate::simd::dispatch;

/// It is quicker to index all the slots when more than one in this many has moved.
const MAX_SHARE: usize = 8;
/// How many times for each slot a mover may be searched for in vain, before all count as still again.
const PATIENCE: usize = 4;

/// The slots that have changed since all were indexed together.
#[derive(Clone, Debug, Default)]
pub(super) struct Movers {
    slots: Vec<u32>,
    /// How many times one of them has been through an update unchanged.
    rests: usize,
    /// Whether there has been an update since, so that the overlaps among the other slots are known.
    knows_the_rest: bool,
}

/// A bit for each slot.
#[derive(Debug, Default)]
pub(super) struct SlotSet(Vec<u64>);

impl SlotSet {
    /// Whether the slot is new to the set.
    fn insert(&mut self, slot: usize) -> bool {
        let is_new = !self.contains(slot);
        self.0[slot / 64] |= 1 << (slot % 64);
        is_new
    }

    #[inline]
    pub(super) fn contains(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }
}

/// Working memory. It can all be made again from the colliders, so a clone starts with none.
#[derive(Debug, Default)]
pub(super) struct BroadPhase {
    pub(super) compact: Compact,
    /// Words whose key is the lower slot and whose index is the higher, in order. The rows of
/// an index are sorted here first, so that the memory is still in the cache.
    pub(super) pairs: Vec<u64>,
    /// The [`Movers`], as a set and as boxes.
    pub(super) moving: SlotSet,
    extents: Vec<Extent>,
    pub(super) fresh: Vec<ContactPair>,
    pub(super) sensor_radix: Radix,
    probes: Probes,
    radix: Radix,
}

impl Clone for BroadPhase {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl BroadPhase {
    /// Puts every slot in the still index.
    pub(super) fn index_all(&mut self, colliders: &mut Colliders, movers: &mut Movers) {
        self.compact.refresh(colliders.slots.all());
        let epoch = colliders.slots.mark_indexed();
        colliders.still.rebuild(self.compact.extents(), epoch, Rows { order: &mut self.pairs, radix: &mut self.radix });
        colliders.moving.columns.clear();
self.probes.forget_index();
        movers.slots.clear();
        (movers.rests, movers.knows_the_rest) = (0, false);
    }

    /// Reindexes, and fills `pairs`.
    pub(super) fn find_all_pairs(&mut self, colliders: &mut Colliders, movers: &mut Movers) {
        if !colliders.slots.stale().is_empty() || !movers.slots.is_empty() {
            self.index_all(colliders, movers);
        }
        self.compact.refresh(colliders.slots.all());
        self.pairs.clear();
        self.add_pairs_within(&colliders.still);
    }

    /// Reindexes for an update, and fills `pairs`. Returns whether those are only the pairs that
    /// have a slot in `moving`.
    pub(super) fn find_new_pairs(
        &mut self,
        colliders: &mut Colliders,
        movers: &mut Movers,
    ) -> bool {
        if !self.admit(colliders, movers) {
            self.find_all_pairs(colliders, movers);
            movers.knows_the_rest = true;
            return false;
        }
        self.compact.refresh(colliders.slots.all());
        self.extents.clear();
        self.extents.extend(movers.slots.iter().map(|&slot| self.compact.extents()[slot as usize]));
        let Colliders { slots, still, moving } = colliders;
        moving.rebuild(&self.extents, slots.mark_indexed(), Rows { order: &mut self.pairs, radix: &mut self.radix });
        moving.columns.rename(&movers.slots);

        self.pairs.clear();
        if !still.columns.is_empty() {
            dispatch!(Level::new(), simd => self.probes.search(simd, still, &movers.slots, &self.extents, &mut self.pairs));
        }
        // The still index has the movers too, where they once were.
        let set = &self.moving;
        keep(&mut self.pairs, |&pair| set.contains(key_of(pair) as usize) != set.contains(index_of(pair)));
        self.add_pairs_within(moving);
        true
    }

    /// Adds the stale slots to the movers, and tells whether those are worth an index of their own.
    fn admit(&mut self, colliders: &Colliders, movers: &mut Movers) -> bool {
        let (slots, count) = (&colliders.slots, colliders.slots.all().len());
        if !movers.knows_the_rest || slots.is_overrun() || slots.is_last_epoch() {
            return false;
        }
        self.moving.0.clear();
        self.moving.0.resize(count.div_ceil(64), 0);
        for &slot in &movers.slots {
            self.moving.insert(slot as usize);
        }
        movers.slots.extend(slots.stale().iter().filter(|&&slot| self.moving.insert(slot as usize)));
        movers.rests += movers.slots.len() - slots.stale().len();
        movers.slots.len() <= count / MAX_SHARE && movers.rests <= count * PATIENCE
    }

    /// Adds the pairs within an index, and puts them all in order.
    fn add_pairs_within(&mut self, index: &super::index::Index) {
        dispatch!(Level::new(), simd => sweep(simd, &index.columns.view(), &mut self.pairs));
        sort_pairs(&mut self.pairs, self.compact.extents().len(), &mut self.radix);
    }
}

/// `Vec::retain`, for a test that cannot be predicted.
fn keep(words: &mut Vec<u64>, is_kept: impl Fn(&u64) -> bool) {
    let (all, mut kept) = (&mut words[..], 0);
    for n in 0..all.len() {
        all[kept] = all[n];
        kept += usize::from(is_kept(&all[n]));
    }
    words.truncate(kept);
}

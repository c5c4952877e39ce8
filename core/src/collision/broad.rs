//! The broad phase: keeps the indexes of a space up to date, and finds the pairs that may touch.
//!
//! While few colliders change, those few get an index of their own. The rest stay where they are in
//! the index of all, and what the last update found among them still holds.
//!
//! Invariant: pairs come in id order, so nothing shows which way they were found.

use fearless_simd::Level;

use super::bounds::Extent;
use super::compact::Compact;
use super::index::Index;
use super::movers::Movers;
use super::pairs::sort_pairs;
use super::probe::Probes;
use super::query::Colliders;
use super::rows::Rows;
use super::scratch::Scratch;
use super::sweep::sweep;
use crate::radix::{Radix, index_of, key_of};
use crate::simd::dispatch;

#[derive(Clone, Debug, Default)]
pub(super) struct BroadPhase {
    pub(super) compact: Scratch<Compact>,
    /// Words whose key is the lower slot and whose index is the higher, in order. The rows of an
    /// index are sorted here first, so that the memory is still in the cache.
    pub(super) pairs: Scratch<Vec<u64>>,
    pub(super) movers: Movers,
    /// Whether there has been an update since the still index was built.
    is_updated: bool,
    /// Those of the movers.
    extents: Scratch<Vec<Extent>>,
    probes: Scratch<Probes>,
    radix: Scratch<Radix>,
}

/// Which pairs an update has to test.
pub(super) enum Scope {
    All,
    /// Those with one of the [`Movers`].
    Movers,
}

impl BroadPhase {
    /// Puts every slot in the still index.
    pub(super) fn index_all(&mut self, Colliders { slots, still, moving }: &mut Colliders) {
        self.compact.refresh(slots.all());
        let rows = Rows { order: &mut self.pairs, radix: &mut self.radix };
        still.rebuild(self.compact.extents(), slots.mark_indexed(), rows);
        moving.columns.clear();
        self.probes.forget_index();
        self.movers.clear();
        self.is_updated = false;
    }

    /// Reindexes, and fills `pairs`.
    pub(super) fn find_all_pairs(&mut self, colliders: &mut Colliders) {
        if !colliders.slots.stale().is_empty() || !self.movers.slots().is_empty() {
            self.index_all(colliders);
        }
        self.compact.refresh(colliders.slots.all());
        self.pairs.clear();
        self.add_pairs_within(&colliders.still);
    }

    /// Reindexes for an update, and fills `pairs` with those that it has to test.
    pub(super) fn find_changed_pairs(&mut self, colliders: &mut Colliders) -> Scope {
        if !(self.is_updated && self.movers.admit(&colliders.slots)) {
            self.find_all_pairs(colliders);
            self.is_updated = true;
            return Scope::All;
        }
        let Self { compact, pairs, movers, extents, probes, radix, .. } = self;
        let Colliders { slots, still, moving } = colliders;
        compact.refresh(slots.all());
        extents.clear();
        extents.extend(movers.slots().iter().map(|&slot| compact.extents()[slot as usize]));
        moving.rebuild(extents, slots.mark_indexed(), Rows { order: pairs, radix });
        moving.columns.rename(movers.slots());

        pairs.clear();
        if !still.columns.is_empty() {
            dispatch!(Level::new(), simd => probes.search(simd, still, movers.slots(), extents, pairs));
        }
        // The still index has the movers too, where they once were.
        keep(pairs, |pair| {
            movers.contains(key_of(pair) as usize) != movers.contains(index_of(pair))
        });
        self.add_pairs_within(moving);
        Scope::Movers
    }

    /// Adds the pairs within an index, and puts them all in order.
    fn add_pairs_within(&mut self, index: &Index) {
        dispatch!(Level::new(), simd => sweep(simd, &index.columns.view(), &mut self.pairs));
        sort_pairs(&mut self.pairs, self.compact.extents().len(), &mut self.radix);
    }
}

/// `Vec::retain`, for a test that cannot be predicted.
fn keep(words: &mut Vec<u64>, is_kept: impl Fn(u64) -> bool) {
    let (all, mut kept) = (&mut words[..], 0);
    for n in 0..all.len() {
        let word = all[n];
        all[kept] = word;
        kept += usize::from(is_kept(word));
    }
    words.truncate(kept);
}

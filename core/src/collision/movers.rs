//! The slots that have changed since all were indexed together, and when to do that again.

use super::scratch::Scratch;
use super::slots::Slots;

/// It is quicker to index all the slots once more than one in this many has moved.
const MAX_SHARE: usize = 8;
/// Movers that have come to rest count as still again once they have cost this many needless searches
/// for each slot. By then they have taken several times as long as indexing all the slots does.
const MAX_RESTS: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Movers {
    slots: Vec<u32>,
    /// A bit for each slot, as of the last call of [`admit`](Self::admit).
    bits: Scratch<Vec<u64>>,
    /// How many times one of them has been through an update unchanged.
    rests: usize,
}

impl Movers {
    /// Adds the stale slots, and tells whether the movers are still worth an index of their own.
    pub(super) fn admit(&mut self, slots: &Slots) -> bool {
        if slots.is_overrun() || slots.is_last_epoch() {
            return false;
        }
        let (count, bits) = (slots.all().len(), &mut *self.bits);
        bits.clear();
        bits.resize(count.div_ceil(64), 0);
        let mut is_new = |slot: u32| {
            let (word, bit) = (&mut bits[slot as usize / 64], 1 << (slot % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        };
        for &slot in &self.slots {
            is_new(slot);
        }
        self.slots.extend(slots.stale().iter().filter(|&&slot| is_new(slot)));
        self.rests += self.slots.len() - slots.stale().len();
        self.slots.len() <= count / MAX_SHARE && self.rests <= count * MAX_RESTS
    }

    pub(super) fn clear(&mut self) {
        self.slots.clear();
        self.rests = 0;
    }

    pub(super) fn slots(&self) -> &[u32] {
        &self.slots
    }

    /// Only valid after [`admit`](Self::admit) has returned `true`.
    #[inline]
    pub(super) fn contains(&self, slot: usize) -> bool {
        self.bits[slot / 64] >> (slot % 64) & 1 == 1
    }
}

//! The pairs of slots that the broad phase finds, and their order.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::mask32x16;
use fearless_simd::prelude::*;

use super::columns::{Block, REPEAT};
use super::lanes::{WIDE, count, pack};
use crate::radix::{KEY, Radix, keyed};

/// How many pairs a [`Collector`] holds.
const ROOM: usize = 256;

/// Takes the rows that meet, and lists their slots as [`keyed`] words whose key is the lower slot.
pub(super) struct Collector<'a> {
    tags: [[u32; ROOM + WIDE]; 2],
    count: usize,
    pairs: &'a mut Vec<u64>,
}

impl<'a> Collector<'a> {
    #[inline(always)]
    pub(super) fn new(pairs: &'a mut Vec<u64>) -> Self {
        Self { tags: [[0; ROOM + WIDE]; 2], count: 0, pairs }
    }

    /// Adds the lanes of `hits` in which two rows also meet along y, unless both are repeats.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, these: &Block<S>, those: &Block<S>, hits: mask32x16<S>) {
        if self.count > ROOM {
            self.flush();
        }
        let hits = hits
            & those.top.simd_le(these.bottom)
            & those.bottom.simd_ge(these.top)
            & (those.tag & these.tag).simd_lt(REPEAT);
        pack(these.tag, hits, &mut self.tags[0][self.count..]);
        pack(those.tag, hits, &mut self.tags[1][self.count..]);
        self.count += count(hits);
    }

    /// Lists what has been added.
    #[inline(always)]
    pub(super) fn flush(&mut self) {
        let count = std::mem::take(&mut self.count);
        let tags = self.tags[0][..count].iter().zip(&self.tags[1][..count]);
        self.pairs.extend(tags.map(|(a, b)| {
            let (a, b) = (a & !REPEAT, b & !REPEAT);
            keyed(a.min(b), a.max(b) as usize)
        }));
    }
}

/// Sorts [`keyed`] words whose halves are both less than `slots`.
pub(super) fn sort_pairs(pairs: &mut Vec<u64>, slots: usize, radix: &mut Radix) {
    let bits = slots.next_power_of_two().ilog2();
    radix.sort(pairs, 0..bits);
    radix.sort(pairs, KEY.start..KEY.start + bits);
}

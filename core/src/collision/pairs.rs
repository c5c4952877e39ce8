//! The pairs of slots that the broad phase finds, and their order.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::columns::REPEAT;
use super::lanes::{WIDE, count, counting, pack};
use crate::radix::{KEY, Radix, key_of, keyed};

/// How many finds a [`Collector`] takes before it lists their pairs.
const ROOM: usize = 512;
/// Insertion finishes the sort if it has to pass no more than this many others for the average pair.
const MAX_TIES: u64 = 4;

/// Takes the rows that meet, and lists their slots as [`keyed`] words whose key is the lower slot.
///
/// A find is a row's tag, a place in an index, and a bit for each row from there on that it meets.
/// How many bits are set cannot be predicted, so nothing here branches on that.
pub(super) struct Collector<'a> {
    tags: [u32; ROOM + WIDE],
    places: [u32; ROOM + WIDE],
    bits: [u32; ROOM + WIDE],
    len: usize,
    /// The tags of the index.
    others: &'a [u32],
    pairs: &'a mut Vec<u64>,
}

impl<'a> Collector<'a> {
    #[inline(always)]
    pub(super) fn new(others: &'a [u32], pairs: &'a mut Vec<u64>) -> Self {
        let words = [0; ROOM + WIDE];
        Self { tags: words, places: words, bits: words, len: 0, others, pairs }
    }

    /// Adds a find. [`make_room`](Self::make_room) allows [`WIDE`] of them.
    #[inline(always)]
    pub(super) fn add(&mut self, tag: u32, place: usize, bits: u32) {
        let n = self.len;
        (self.tags[n], self.places[n], self.bits[n]) = (tag, place as u32, bits);
        self.len += usize::from(bits != 0);
    }

    /// Adds a find for each lane.
    #[inline(always)]
    pub(super) fn add_each<S: Simd>(
        &mut self,
        tags: u32x16<S>,
        places: u32x16<S>,
        bits: u32x16<S>,
    ) {
        let (n, any) = (self.len, bits.simd_ne(0));
        pack(tags, any, &mut self.tags[n..]);
        pack(places, any, &mut self.places[n..]);
        pack(bits, any, &mut self.bits[n..]);
        self.len = n + count(any);
    }

    #[inline(always)]
    pub(super) fn make_room<S: Simd>(&mut self, simd: S) {
        if self.len > ROOM - WIDE {
            self.flush(simd, ROOM / 2);
        }
    }

    /// Lists the lowest pair of every find, again and again until only `keep` finds have any left.
    /// Two repeats make no pair.
    #[inline(never)]
    pub(super) fn flush<S: Simd>(&mut self, simd: S, keep: usize) {
        simd.vectorize(
            #[inline(always)]
            || {
                let (mut these, mut those) = ([0; ROOM + WIDE], [0; ROOM + WIDE]);
                while self.len > keep {
                    let len = std::mem::take(&mut self.len).min(ROOM);
                    self.bits[len..len + WIDE].fill(0);
                    for n in (0..len).step_by(WIDE) {
                        let tags = u32x16::from_slice(simd, &self.tags[n..n + WIDE]);
                        let places = u32x16::from_slice(simd, &self.places[n..n + WIDE]);
                        let bits = u32x16::from_slice(simd, &self.bits[n..n + WIDE]);
                        tags.store_slice(&mut these[n..n + WIDE]);
                        (places + (!bits & (bits - 1)).count_ones())
                            .store_slice(&mut those[n..n + WIDE]);
                        self.add_each(tags, places, bits & (bits - 1));
                    }
                    for other in &mut those[..len] {
                        *other = self.others[*other as usize];
                    }
                    let mut kept = 0;
                    for n in (0..len).step_by(WIDE) {
                        let a = u32x16::from_slice(simd, &these[n..n + WIDE]);
                        let b = u32x16::from_slice(simd, &those[n..n + WIDE]);
                        let is_first =
                            (a & b).simd_lt(REPEAT) & counting(simd, n).simd_lt(len as u32);
                        let (a, b) = (a & !REPEAT, b & !REPEAT);
                        pack(a.min(b), is_first, &mut these[kept..]);
                        pack(a.max(b), is_first, &mut those[kept..]);
                        kept += count(is_first);
                    }
                    self.pairs.extend(
                        these[..kept].iter().zip(&those).map(|(&a, &b)| keyed(a, b as usize)),
                    );
                }
            },
        );
    }
}

/// Sorts [`keyed`] words whose halves are both less than `slots`.
pub(super) fn sort_pairs(pairs: &mut Vec<u64>, slots: usize, radix: &mut Radix) {
    if pairs.len() < 2 {
        return;
    }
    // Where few have moved, the lower slots may well all be early ones.
    let is_sparse = pairs.len() * 4 < slots;
    let greatest =
        if is_sparse { pairs.iter().max().map_or(0, |&it| key_of(it)) } else { slots as u32 };
    if radix.sort_roughly(pairs, greatest, MAX_TIES) {
        return settle(pairs);
    }
    let bits = slots.next_power_of_two().ilog2();
    radix.sort(pairs, 0..bits);
    radix.sort(pairs, KEY.start..KEY.start + bits);
}

/// An insertion sort that takes no branch for a word that is only one place too late.
#[inline(never)]
fn settle(words: &mut [u64]) {
    let (mut second, Some(&(mut greatest))) = (0, words.first()) else { return };
    for end in 1..words.len() {
        let word = words[end].min(greatest);
        greatest = words[end].max(greatest);
        let mut place = end - 1;
        if word < second {
            while place > 0 && words[place - 1] > word {
                words[place] = words[place - 1];
                place -= 1;
            }
        }
        (words[place], words[end], second) = (word, greatest, second.max(word));
    }
}

//! A stable radix sort in reused memory, for the orders that are rebuilt every frame.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u32x16};

use crate::simd::dispatch;

/// The bits of a [`keyed`] word that hold its key.
pub(crate) const KEY: Range<u32> = 32..64;
/// A digit's counters and the ends of its buckets should fit in the first-level cache together.
pub(crate) const DIGIT_BITS: u32 = 11;
/// The most counters for each word that are worth it to sort in a single pass.
const COUNTERS_EACH: usize = 2;
/// Below this length, clearing the counters costs more than insertion does.
const SHORT: usize = 48;
/// How many counters are added up at a time.
const WIDE: usize = 16;

/// The scratch memory of the sort.
#[derive(Clone, Debug, Default)]
pub(crate) struct Radix {
    spare: Vec<u64>,
    counts: Vec<u32>,
    /// For each word, how many earlier ones have the same digit. With that known, the loop that
    /// moves the words changes no counter, and so need not wait for its own stores.
    ranks: Vec<u32>,
}

/// The part of a word that one pass sorts by.
#[derive(Clone, Copy)]
struct Digit {
    shift: u32,
    mask: usize,
    /// No digit is greater.
    greatest: usize,
}

impl Digit {
    #[inline]
    fn of(self, word: u64) -> usize {
        (word >> self.shift) as usize & self.mask
    }
}

impl Radix {
    /// Sorts words by some of their bits, in linear time.
    pub(crate) fn sort(&mut self, words: &mut Vec<u64>, bits: Range<u32>) {
        self.reserve(words.capacity());
        let width = bits.end - bits.start;
        let Some(ones) = u64::MAX.checked_shr(u64::BITS - width) else { return };
        let mask = ones << bits.start;
        if words.is_sorted_by_key(|&word| word & mask) {
            return;
        }
        if words.len() < SHORT {
            return insertion_sort(words, mask);
        }
        let is_narrow = ones < (COUNTERS_EACH * words.len()) as u64;
        let passes =
            if is_narrow { 1 } else { width.div_ceil(DIGIT_BITS.min(words.len().ilog2() + 3)) };
        let digit_bits = width.div_ceil(passes);
        for shift in bits.clone().step_by(digit_bits as usize) {
            let mask = (1 << digit_bits.min(bits.end - shift)) - 1;
            let digit = Digit { shift, mask, greatest: mask };
            self.count(words, digit);
            if self.counts[digit.of(words[0])] as usize != words.len() {
                self.distribute(words, digit);
            }
        }
    }

    /// Sorts [`keyed`] words in one pass, by all but the [`low_bits`] of keys up to `greatest`. It
    /// declines if the average word would be left tied with more than `ties` earlier ones.
    pub(crate) fn sort_roughly(&mut self, words: &mut Vec<u64>, greatest: u32, ties: u64) -> bool {
        self.reserve(words.capacity());
        let low = low_bits(words.len(), greatest);
        let digit = Digit {
            shift: KEY.start + low,
            mask: usize::MAX,
            greatest: (greatest >> low) as usize,
        };
        let is_spread = self.count(words, digit) <= ties * words.len() as u64;
        if is_spread {
            self.distribute(words, digit);
        }
        is_spread
    }

    /// Makes room for any sort of `len` words. `spare` trades places with the words, so the two
    /// must grow together or a later frame would allocate.
    fn reserve(&mut self, len: usize) {
        self.spare.reserve_exact(len.saturating_sub(self.spare.len()));
        self.ranks.reserve_exact(len.saturating_sub(self.ranks.len()));
        let counters =
            (COUNTERS_EACH * len + WIDE).max(if len < SHORT { 0 } else { 1 << DIGIT_BITS });
        self.counts.reserve_exact(counters.saturating_sub(self.counts.len()));
    }

    /// Fills `counts` and `ranks`, and returns the sum of the ranks.
    #[inline(never)]
    fn count(&mut self, words: &[u64], digit: Digit) -> u64 {
        self.counts.clear();
        self.counts.resize((digit.greatest + 1).next_multiple_of(WIDE), 0);
        self.ranks.resize(words.len(), 0);
        let (counts, ranks) = (&mut self.counts[..], &mut self.ranks[..]);
        // Newer instruction sets shift by a variable in one step, where older ones take three.
        dispatch!(Level::new(), _ => rank(words, digit, counts, ranks))
    }

    /// Sorts by the digit that was last counted.
    #[inline(never)]
    fn distribute(&mut self, words: &mut Vec<u64>, digit: Digit) {
        self.spare.resize(words.len(), 0);
        dispatch!(Level::new(), simd => {
            add_up(simd, &mut self.counts);
            place(words, digit, &self.counts, &self.ranks, &mut self.spare);
        });
        std::mem::swap(words, &mut self.spare);
    }
}

#[inline(always)]
fn rank(words: &[u64], digit: Digit, counts: &mut [u32], ranks: &mut [u32]) -> u64 {
    let mut sum = 0;
    for (&word, rank) in words.iter().zip(ranks) {
        let count = &mut counts[digit.of(word)];
        let earlier = *count;
        (*rank, *count) = (earlier, earlier + 1);
        sum += u64::from(earlier);
    }
    sum
}

/// Replaces each count with the sum of those before it.
#[inline(always)]
fn add_up<S: Simd>(simd: S, counts: &mut [u32]) {
    let mut total = u32x16::splat(simd, 0);
    for counts in counts.as_chunks_mut::<WIDE>().0 {
        let own = u32x16::from_slice(simd, counts);
        let sums = own + own.shift_elements_right::<1>(0);
        let sums = sums + sums.shift_elements_right::<2>(0);
        let sums = sums + sums.shift_elements_right::<4>(0);
        let sums = sums + sums.shift_elements_right::<8>(0);
        (total + sums - own).store_slice(counts);
        total += sums[WIDE - 1];
    }
}

#[inline(always)]
fn place(words: &[u64], digit: Digit, starts: &[u32], ranks: &[u32], sorted: &mut [u64]) {
    for (&word, &rank) in words.iter().zip(ranks) {
        sorted[(starts[digit.of(word)] + rank) as usize] = word;
    }
}

/// How many low bits of keys up to `greatest` are too many for a single pass over `len` words.
pub(crate) fn low_bits(len: usize, greatest: u32) -> u32 {
    let per_counter = greatest as usize / (COUNTERS_EACH * len.max(1));
    usize::BITS - per_counter.leading_zeros()
}

fn insertion_sort(words: &mut [u64], mask: u64) {
    for end in 1..words.len() {
        let place = words[..end].partition_point(|&word| word & mask <= words[end] & mask);
        words[place..=end].rotate_right(1);
    }
}

/// A word that sorts by `key` and carries `index`.
#[inline]
pub(crate) fn keyed(key: u32, index: usize) -> u64 {
    u64::from(key) << 32 | index as u64
}

/// The index that a [`keyed`] word carries.
#[inline]
pub(crate) fn index_of(word: u64) -> usize {
    word as u32 as usize
}

/// The key of a [`keyed`] word.
#[inline]
pub(crate) fn key_of(word: u64) -> u32 {
    (word >> 32) as u32
}

//! A stable radix sort in reused memory, for the orders that are rebuilt every frame.

use std::ops::Range;

/// The bits of a [`keyed`] word that hold its key.
pub(crate) const KEY: Range<u32> = 32..64;
/// A digit's counters and the ends of its buckets should fit in the first-level cache together.
pub(crate) const DIGIT_BITS: u32 = 11;
/// Below this length, clearing the counters costs more than insertion does.
const SHORT: usize = 48;

/// The scratch memory of the sort.
#[derive(Clone, Debug, Default)]
pub(crate) struct Radix {
    spare: Vec<u64>,
    counts: Vec<u32>,
}

impl Radix {
    /// Sorts words by some of their bits, in linear time.
    pub(crate) fn sort(&mut self, words: &mut Vec<u64>, bits: Range<u32>) {
        self.reserve(words);
        let width = bits.end - bits.start;
        if width == 0 {
            return;
        }
        let mask = u64::MAX >> (u64::BITS - width) << bits.start;
        if words.is_sorted_by_key(|&word| word & mask) {
            return;
        }
        if words.len() < SHORT {
            return insertion_sort(words, mask);
        }
        let passes =
            if width <= one_pass_bits(words.len()) { 1 } else { width.div_ceil(DIGIT_BITS) };
        let digit_bits = width.div_ceil(passes);
        for start in bits.clone().step_by(digit_bits as usize) {
            let digit = start..bits.end.min(start + digit_bits);
            self.count(words, &digit);
            self.distribute(words, &digit);
        }
    }

    /// Sorts words by at most [`one_pass_bits`] of their bits, but only if that leaves the average
    /// word tied with no more than `ties` earlier ones.
    pub(crate) fn sort_if_spread(
        &mut self,
        words: &mut Vec<u64>,
        bits: Range<u32>,
        ties: u64,
    ) -> bool {
        self.reserve(words);
        let is_spread = self.count(words, &bits) <= ties * words.len() as u64;
        if is_spread {
            self.distribute(words, &bits);
        }
        is_spread
    }

    /// Makes room for any sort of as many words as `words` has room for. The two buffers trade
    /// places, so they must grow together or a later frame would allocate.
    fn reserve(&mut self, words: &Vec<u64>) {
        self.spare.reserve_exact(words.capacity().saturating_sub(self.spare.len()));
        let counts = 1_usize << one_pass_bits(words.capacity()).max(DIGIT_BITS);
        self.counts.reserve_exact(counts.saturating_sub(self.counts.len()));
    }

    /// Counts the words that have each value of a digit, and returns how many pairs of them tie.
    #[inline(never)]
    fn count(&mut self, words: &[u64], digit: &Range<u32>) -> u64 {
        self.counts.clear();
        self.counts.resize(1 << digit.len(), 0);
        let (counts, mut ties) = (&mut self.counts[..], 0);
        let mask = counts.len() - 1;
        for &word in words {
            let count = &mut counts[(word >> digit.start) as usize & mask];
            ties += u64::from(*count);
            *count += 1;
        }
        ties
    }

    /// Sorts by the digit that was last counted.
    #[inline(never)]
    fn distribute(&mut self, words: &mut Vec<u64>, digit: &Range<u32>) {
        let (next, mut total) = (&mut self.counts[..], 0);
        for count in &mut *next {
            total += std::mem::replace(count, total);
        }
        self.spare.resize(words.len(), 0);
        let (sorted, mask) = (&mut self.spare[..], next.len() - 1);
        for &word in &*words {
            let next = &mut next[(word >> digit.start) as usize & mask];
            sorted[*next as usize] = word;
            *next += 1;
        }
        std::mem::swap(words, &mut self.spare);
    }
}

/// The widest digit that is worth a single pass over `len` words: up to four counters for each.
pub(crate) fn one_pass_bits(len: usize) -> u32 {
    (len.max(1).ilog2() + 2).min(20)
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

//! A stable radix sort in reused memory, for the orders that are rebuilt every frame.

use std::ops::Range;

/// A digit's counters and the ends of its buckets must fit in the first-level cache together.
const MAX_DIGIT_BITS: u32 = 11;
const BUCKETS: usize = 1 << MAX_DIGIT_BITS;
/// Below this length, clearing the counters costs more than insertion does.
const SHORT: usize = 48;

/// The scratch memory of the sort.
#[derive(Clone, Debug, Default)]
pub(crate) struct Radix {
    spare: Vec<u64>,
}

impl Radix {
    /// Sorts `words` by their `bits`, in linear time. Higher bits must be zero; lower bits ride along.
    pub(crate) fn sort(&mut self, words: &mut Vec<u64>, bits: Range<u32>) {
        let key = |word: &u64| word >> bits.start;
        // The two buffers trade places, so they grow together or a later frame would allocate.
        self.spare.reserve_exact(words.capacity().saturating_sub(self.spare.len()));
        if words.is_sorted_by_key(key) {
            return;
        }
        if words.len() < SHORT {
            return insertion_sort(words, key);
        }
        let width = bits.end - bits.start;
        let widest = words.len().ilog2().clamp(8, MAX_DIGIT_BITS);
        let digit_bits = width.div_ceil(width.div_ceil(widest));
        self.spare.resize(words.len(), 0);
        for shift in bits.clone().step_by(digit_bits as usize) {
            if distribute(words, &mut self.spare, shift, digit_bits) {
                std::mem::swap(words, &mut self.spare);
            }
        }
    }
}

/// Copies `from` to `to` in order of one digit. Returns false, copying nothing, if all share it.
fn distribute(from: &[u64], to: &mut [u64], shift: u32, digit_bits: u32) -> bool {
    let mask = ((1 << digit_bits) - 1) % BUCKETS;
    let digit = |word: u64| (word >> shift) as usize & mask;
    let mut next = [0_u32; BUCKETS];
    for &word in from {
        next[digit(word)] += 1;
    }
    if next[digit(from[0])] as usize == from.len() {
        return false;
    }
    let mut total = 0;
    for count in &mut next[..=mask] {
        total += std::mem::replace(count, total);
    }
    for &word in from {
        let place = &mut next[digit(word)];
        to[*place as usize] = word;
        *place += 1;
    }
    true
}

fn insertion_sort(words: &mut [u64], key: impl Fn(&u64) -> u64) {
    for end in 1..words.len() {
        let place = words[..end].partition_point(|word| key(word) <= key(&words[end]));
        words[place..=end].rotate_right(1);
    }
}

/// A whole number that sorts as `value` does, with −0 just below 0.
#[inline]
pub(crate) fn float_key(value: f32) -> u32 {
    let bits = value.to_bits();
    bits ^ ((bits.cast_signed() >> 31).cast_unsigned() | 1 << 31)
}

/// A word that sorts by `key` over [`KEY_BITS`] and carries `index`.
#[inline]
pub(crate) fn keyed(key: u32, index: usize) -> u64 {
    u64::from(key) << 32 | index as u64
}

/// The index that a [`keyed`] word carries.
#[inline]
pub(crate) fn index_of(word: u64) -> usize {
    word as u32 as usize
}

/// Where a [`keyed`] word holds its key.
pub(crate) const KEY_BITS: Range<u32> = 32..64;

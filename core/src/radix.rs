//! A stable radix sort in reused memory, for the orders that are rebuilt every frame.

/// A digit's counters and the ends of its buckets must fit in the first-level cache together.
pub(crate) const MAX_DIGIT_BITS: u32 = 11;
const BUCKETS: usize = 1 << MAX_DIGIT_BITS;
/// Below this length, clearing the counters costs more than insertion does.
const SHORT: usize = 48;

/// The scratch memory of the sort.
#[derive(Clone, Debug, Default)]
pub(crate) struct Radix {
    spare: Vec<u64>,
}

impl Radix {
    /// Sorts [`keyed`] words whose keys fit in `key_bits`, in linear time.
    pub(crate) fn sort(&mut self, words: &mut Vec<u64>, key_bits: u32) {
        // The two buffers trade places, so they grow together or a later frame would allocate.
        self.spare.reserve_exact(words.capacity().saturating_sub(self.spare.len()));
        if words.is_sorted_by_key(|&word| key_of(word)) {
            return;
        }
        if words.len() < SHORT {
            return insertion_sort(words);
        }
        self.spare.resize(words.len(), 0);
        match key_bits.div_ceil(MAX_DIGIT_BITS) {
            ..=1 => self.sort_digits::<1>(words, key_bits),
            2 => self.sort_digits::<2>(words, key_bits),
            _ => self.sort_digits::<3>(words, key_bits),
        }
    }

    /// Counts every digit in one reading, then distributes the words by each digit, lowest first.
    fn sort_digits<const DIGITS: usize>(&mut self, words: &mut Vec<u64>, key_bits: u32) {
        let digit_bits = key_bits.div_ceil(DIGITS as u32) as usize;
        let mask = ((1 << digit_bits) - 1) % BUCKETS;
        let digit = |word: u64, place: usize| (word >> (32 + place * digit_bits)) as usize & mask;
        let mut counts = [[0_u32; BUCKETS]; DIGITS];
        for &word in &*words {
            for (place, counts) in counts.iter_mut().enumerate() {
                counts[digit(word, place)] += 1;
            }
        }
        for (place, next) in counts.iter_mut().enumerate() {
            if next[digit(words[0], place)] as usize == words.len() {
                continue;
            }
            let mut total = 0;
            for count in &mut next[..=mask] {
                total += std::mem::replace(count, total);
            }
            let sorted = &mut self.spare[..];
            for &word in &*words {
                let next = &mut next[digit(word, place)];
                sorted[*next as usize] = word;
                *next += 1;
            }
            std::mem::swap(words, &mut self.spare);
        }
    }
}

fn insertion_sort(words: &mut [u64]) {
    for end in 1..words.len() {
        let place = words[..end].partition_point(|&word| key_of(word) <= key_of(words[end]));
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

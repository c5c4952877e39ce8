//! A binary arithmetic coder, which learns the odds of each kind of bit as it goes.
//!
//! The bits so far select an interval of fractions, and each new bit keeps its share of it. The bytes on
//! which both ends agree are final, and are shifted out.

use std::collections::BTreeMap;

/// Names a kind of bit.
pub(super) type Context = [u32; 3];

/// One side of a coded stream. The same calls write it and read it.
pub(super) struct Coder {
    low: u32,
    high: u32,
    /// How many zeros and ones each context has had lately.
    counts: BTreeMap<Context, [u32; 2]>,
    bytes: Vec<u8>,
    /// For a reader, how many bytes it has shifted out.
    position: Option<usize>,
}

impl Coder {
    pub(super) fn writer() -> Self {
        Self { low: 0, high: u32::MAX, counts: BTreeMap::new(), bytes: Vec::new(), position: None }
    }

    pub(super) fn reader(bytes: Vec<u8>) -> Self {
        Self { bytes, position: Some(0), ..Self::writer() }
    }

    /// Writes `bit` and returns it, or else ignores it and returns the one that it reads.
    pub(super) fn bit(&mut self, context: Context, bit: bool) -> bool {
        let counts = self.counts.entry(context).or_default();
        let [zeros, ones] = counts.map(|count| u64::from(2 * count + 1));
        let middle = self.low + (u64::from(self.high - self.low) * ones / (zeros + ones)) as u32;
        let bit = self.position.map_or(bit, |at| {
            let byte = |offset| self.bytes.get(at + offset).copied().unwrap_or(0);
            u32::from_be_bytes(std::array::from_fn(byte)) <= middle
        });
        counts[usize::from(bit)] += 1;
        if counts[usize::from(bit)] > 255 {
            *counts = counts.map(|count| count / 2);
        }
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        while self.low >> 24 == self.high >> 24 {
            match &mut self.position {
                Some(at) => *at += 1,
                None => self.bytes.push((self.low >> 24) as u8),
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
        }
        bit
    }

    /// As [`bit`](Self::bit), for a number from 1 up: how many binary digits it has, and then those.
    /// Only the `learnt` digits after the first depend on the ones before them.
    pub(super) fn number(&mut self, [kind, situation]: [u32; 2], learnt: u32, number: u32) -> u32 {
        let mut digits = 0;
        while digits < 24 && self.bit([kind, situation, digits], number >> (digits + 1) > 0) {
            digits += 1;
        }
        (0..digits).fold(1, |known, index| {
            let context =
                if index < learnt { [kind, situation, known << 5 | digits] } else { [u32::MAX; 3] };
            known << 1 | u32::from(self.bit(context, number >> (digits - 1 - index) & 1 == 1))
        })
    }

    /// All that was written.
    pub(super) fn finish(mut self) -> Vec<u8> {
        // With the zeros that a reader adds, this lies in the interval.
        self.bytes.push((self.high >> 24) as u8);
        self.bytes
    }
}

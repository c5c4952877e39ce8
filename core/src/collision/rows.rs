//! Cuts colliders into rows, one for each band that they reach into, and sorts the rows.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::bounds::{Extent, WideBounds};
use super::columns::{Block, Columns, REPEAT};
use super::grid::Grid;
use super::lanes::{WIDE, halves, ones, whole};
use crate::radix::{KEY, Radix, index_of, keyed, low_bits};

/// Bands are made higher until the average box is in no more than this many.
const MAX_COPIES: usize = 4;
/// How many boxes or rows are worked on at a time: as many as a word has bits.
const CHUNK: usize = u64::BITS as usize;
/// Stands for the row of a slot that touches nothing.
const ABSENT: u64 = u64::MAX;
/// How many more rows the sweep may have to test against the average row, to save the sort a pass.
const MAX_TIES: u64 = 2;
/// Fewer rows are sorted in full. That is quick enough, and a query then has fewer to pass over.
const MANY: usize = 256;

/// The rows of an index that is being built, in borrowed memory.
pub(super) struct Rows<'a> {
    /// The first cell and the tag of each row.
    pub(super) order: &'a mut Vec<u64>,
    pub(super) radix: &'a mut Radix,
}

impl Rows<'_> {
    /// Cuts boxes along the grid's bands, unless that would take too many rows.
    #[inline(always)]
    pub(super) fn cut<S: Simd>(&mut self, simd: S, extents: &[Extent], grid: &Grid) -> bool {
        self.order.clear();
        let (mut spare, mut any_absent) = ((MAX_COPIES - 1) * extents.len(), false);
        let (mut keys, mut repeats, mut last_chunk) = ([0; CHUNK], [0; CHUNK], [[0.0; 4]; CHUNK]);
        for (number, extents) in extents.chunks(CHUNK).enumerate() {
            let whole = whole(extents, &mut last_chunk);
            let (mut present, mut tall) = (0, 0);
            for (n, extents) in (0..CHUNK).step_by(WIDE).zip(whole.as_chunks().0) {
                let bounds = WideBounds::of(simd, extents);
                let (top, bottom) =
                    (grid.lines(simd, 1, bounds.min.y), grid.lines(simd, 1, bounds.max.y));
                grid.key(top, grid.lines(simd, 0, bounds.min.x))
                    .store_slice(&mut keys[n..n + WIDE]);
                (bottom - top).store_slice(&mut repeats[n..n + WIDE]);
                present |= bounds.present << n;
                tall |= bottom.simd_gt(top).to_bitmask() << n;
            }
            let (start, row) = (number * CHUNK, self.order.len());
            let filled = u64::MAX >> (CHUNK - extents.len());
            let words: [u64; CHUNK] = std::array::from_fn(|n| keyed(keys[n], start + n));
            self.order.extend_from_slice(&words);
            self.order.truncate(row + extents.len());

            for n in ones(filled & !present) {
                (self.order[row + n], any_absent) = (ABSENT, true);
            }
            for n in ones(filled & present & tall) {
                let Some(left) = spare.checked_sub(repeats[n] as usize) else { return false };
                spare = left;
                for below in 0..repeats[n] {
                    let key = keys[n] + grid.key(below + 1, 0);
                    self.order.push(keyed(key, (start + n) | REPEAT as usize));
                }
            }
        }
        if any_absent {
            self.order.retain(|&word| word != ABSENT);
        }
        true
    }

    /// Puts the rows in order of their first cells. Where they are evenly spread, one pass over the
    /// high bits is enough. Returns the bits that it left unsorted.
    pub(super) fn sort(&mut self, grid: &Grid) -> u32 {
        let greatest = grid.last_key();
        let unsorted = (1 << low_bits(self.order.len(), greatest)) - 1;
        // Each band must stay in one piece.
        if self.order.len() >= MANY
            && unsorted < grid.column_mask()
            && self.radix.sort_roughly(self.order, greatest, MAX_TIES)
        {
            return unsorted;
        }
        self.radix.sort(self.order, KEY.start..KEY.end - greatest.leading_zeros());
        0
    }

    /// Writes out the sorted rows.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(
        &self,
        simd: S,
        extents: &[Extent],
        grid: &Grid,
        unsorted: u32,
        columns: &mut Columns,
    ) {
        columns.resize(self.order.len(), unsorted);
        let (mut reach, mut last_chunk) = (u32x16::splat(simd, 0), [0; CHUNK]);
        let mut gathered = [[0.0; 4]; CHUNK];
        for (number, words) in self.order.chunks(CHUNK).enumerate() {
            let whole = whole(words, &mut last_chunk);
            for (extent, &word) in gathered.iter_mut().zip(whole) {
                *extent = extents[index_of(word) & !REPEAT as usize];
            }
            let blocks = whole.as_chunks().0.iter().zip(gathered.as_chunks().0);
            for (n, (words, extents)) in (0..words.len()).step_by(WIDE).zip(blocks) {
                let ([first, tag], bounds) = (halves(simd, words), WideBounds::of(simd, extents));
                let last = first & !grid.column_mask() | grid.lines(simd, 0, bounds.max.x);
                let rows = Block { first, last, top: bounds.min.y, bottom: bounds.max.y, tag };
                columns.set(number * CHUNK + n, &rows, &mut reach);
            }
        }
        columns.pad();
    }
}

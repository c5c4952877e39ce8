//! Finds the rows of the index that meet each other.
//!
//! The rows that start between a row's first and last cells follow it directly, and most rows have
//! few such. So a block of [`WIDE`] rows is tested at once against the block one row on, then two
//! rows on, and so on. The few rows that outlast the rest of their block go on alone.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;

use super::columns::{Block, REPEAT, View};
use super::lanes::{WIDE, ones};

/// The most pairs that are handed over at a time.
pub(super) const BATCH: usize = 256;
/// A block ends when no more than this many of its rows have candidates left.
const STRAGGLERS: u32 = 2;

/// Takes pairs of slots as two lists side by side, the lower indices and the higher.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&[u32], &[u32]);

#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, view: &View<'_>, visit: Visit<'_>) {
    let mut pairs = Pairs { lower: [0; BATCH], higher: [0; BATCH], count: 0, visit };
    for start in (0..view.len).step_by(WIDE) {
        let block = view.block(simd, start);
        let mut ahead = 1;
        let open = loop {
            if start + ahead >= view.len {
                break 0;
            }
            pairs.add(&block, &view.block(simd, start + ahead));
            ahead += 1;
            let open = view.block(simd, start + ahead).first.simd_le(block.last).to_bitmask();
            if open.count_ones() <= STRAGGLERS {
                break open;
            }
        };
        for lane in ones(open) {
            let n = start + lane;
            let (row, mut next) = (view.row(n), n + ahead);
            while view.may_meet(next, &row) {
                pairs.add(&Block::splat(simd, &row), &view.block(simd, next));
                next += WIDE;
            }
        }
    }
    pairs.flush();
}

struct Pairs<'a> {
    lower: [u32; BATCH],
    higher: [u32; BATCH],
    count: usize,
    visit: Visit<'a>,
}

impl Pairs<'_> {
    /// Adds the lanes in which a row of `later` meets one of `rows`, unless both are repeats. It
    /// takes no branch on that, since it cannot be predicted.
    #[inline(always)]
    fn add<S: Simd>(&mut self, rows: &Block<S>, later: &Block<S>) {
        if self.count > BATCH - WIDE {
            self.flush();
        }
        let hits = later.first.simd_le(rows.last)
            & later.top.simd_le(rows.bottom)
            & later.bottom.simd_ge(rows.top)
            & (later.tag & rows.tag).simd_lt(REPEAT);
        let (a, b) = (rows.tag & !REPEAT, later.tag & !REPEAT);
        a.min(b).compress(hits).store_slice(&mut self.lower[self.count..][..WIDE]);
        a.max(b).compress(hits).store_slice(&mut self.higher[self.count..][..WIDE]);
        self.count += hits.to_bitmask().count_ones() as usize;
    }

    #[inline(always)]
    fn flush(&mut self) {
        let count = std::mem::take(&mut self.count);
        (self.visit)(&self.lower[..count], &self.higher[..count]);
    }
}

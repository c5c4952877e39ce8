//! Finds the rows of an index that meet each other.
//!
//! The rows that start between a row's first and last cells follow it directly, and most rows have
//! few such. So a block of [`WIDE`] rows is tested at once against the block one row on, then two
//! rows on, and so on. The few rows that outlast the rest of their block go on alone.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;

use super::columns::{Block, View};
use super::lanes::{WIDE, ones};
use super::pairs::Collector;

/// A block ends when no more than this many of its rows have candidates left.
const STRAGGLERS: u32 = 2;

/// Adds each pair of slots whose bounds meet to `pairs`, once, among a few that only come close.
#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, view: &View<'_>, pairs: &mut Vec<u64>) {
    let mut pairs = Collector::new(pairs);
    for start in (0..view.len).step_by(WIDE) {
        let block = view.block(simd, start);
        let mut ahead = 1;
        let open = loop {
            if start + ahead >= view.len {
                break 0;
            }
            let later = view.block(simd, start + ahead);
            pairs.add(&block, &later, later.first.simd_le(block.last));
            ahead += 1;
            let open = view
                .block(simd, start + ahead)
                .first
                .simd_le(block.last | view.unsorted)
                .to_bitmask();
            if open.count_ones() <= STRAGGLERS {
                break open;
            }
        };
        for lane in ones(open) {
            let n = start + lane;
            let (row, mut next) = (view.row(n), n + ahead);
            while view.may_meet(next, &row) {
                let later = view.block(simd, next);
                pairs.add(&Block::splat(simd, &row), &later, later.first.simd_le(row.last));
                next += WIDE;
            }
        }
    }
    pairs.flush();
}

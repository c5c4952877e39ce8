//! Finds the rows of an index that meet each other.
//!
//! The rows that start between a row's first and last cells follow it directly, and most rows have
//! few such. So a block of [`WIDE`] rows is tested at once against the block one row on, then two
//! rows on, and so on. The few rows that outlast the rest of their block go on alone.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::columns::{Block, View};
use super::lanes::{WIDE, counting, ones};
use super::pairs::Collector;

/// How many rows on a block goes before it looks at whether to stop.
const STEPS: usize = 8;
/// A block ends when no more than this many of its rows have candidates left.
const STRAGGLERS: u32 = 4;

/// Adds each pair of slots whose bounds meet to `pairs`, once, among a few that only come close.
#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, view: &View<'_>, pairs: &mut Vec<u64>) {
    let mut pairs = Collector::new(view.tag, pairs);
    for start in (0..view.len).step_by(WIDE) {
        let (block, mut next) = (view.block(simd, start), start + 1);
        let open = loop {
            let (window, mut bits) = (view.window(next, STEPS + WIDE), u32x16::splat(simd, 0));
            for step in 0..STEPS {
                bits = block.reaches(&window.block(simd, step)).select(bits | 1 << step, bits);
            }
            pairs.make_room(simd);
            pairs.add_each(block.tag, counting(simd, next), bits);
            next += STEPS;
            let open =
                window.block(simd, STEPS).first.simd_le(block.last | view.unsorted).to_bitmask();
            if open.count_ones() <= STRAGGLERS || next >= view.len {
                break open;
            }
        };
        for lane in ones(open) {
            let (row, mut next) = (view.row(start + lane), next + lane);
            while view.may_meet(next, &row) {
                let hits = Block::splat(simd, &row).reaches(&view.block(simd, next));
                pairs.make_room(simd);
                pairs.add(row.tag, next, hits.to_bitmask() as u32);
                next += WIDE;
            }
        }
    }
    pairs.flush(simd, 0);
}

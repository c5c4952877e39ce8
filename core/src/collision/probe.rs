//! Finds the rows of an index that meet each of many boxes from outside it.
//!
//! A search spends most of its time waiting for loads. So each step is taken for every box before the
//! next, which lets the waits overlap. A round searches one band for each box that has one left.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::bounds::{Extent, WideBounds};
use super::columns::{Block, REPEAT, Row, View};
use super::index::Index;
use super::lanes::{WIDE, count, ones, whole};
use super::pairs::Collector;

/// The row of a box in the next band to search, and the number of its last band.
#[derive(Clone, Copy)]
struct Probe {
    row: Row,
    last_band: u32,
    /// How far the search for the first row that reaches it has got.
    place: u32,
}

/// Scratch memory for the search.
#[derive(Default)]
pub(super) struct Probes {
    queue: Vec<Probe>,
    /// A search tree over the index's `reach`. Each node has the last numbers of [`WIDE`] nodes in the
    /// level before, and `reach` comes before the first. It is empty until it is needed.
    nodes: Vec<[u32; WIDE]>,
    /// Where each level starts in `nodes`.
    levels: Vec<usize>,
}

impl Probes {
    /// Must be called when the index has been rebuilt.
    pub(super) fn forget_index(&mut self) {
        self.nodes.clear();
        self.levels.clear();
    }

    /// Adds to `pairs` each of `slots` with each slot in `index` whose bounds it meets, once, among a
    /// few that only come close. `extents` are those of `slots`.
    #[inline(always)]
    pub(super) fn search<S: Simd>(
        &mut self,
        simd: S,
        index: &Index,
        slots: &[u32],
        extents: &[Extent],
        pairs: &mut Vec<u64>,
    ) {
        let (grid, view) = (&index.grid, index.columns.view());
        if self.nodes.is_empty() {
            self.plant(&view);
        }
        self.start(simd, index, slots, extents);
        let mut pairs = Collector::new(view.tag, pairs);
        while !self.queue.is_empty() {
            for &level in self.levels.iter().rev() {
                descend(simd, &mut self.queue, &self.nodes[level..]);
            }
            descend(simd, &mut self.queue, view.reach.as_chunks().0);
            let mut kept = 0;
            for n in 0..self.queue.len() {
                let Probe { row, last_band, place } = self.queue[n];
                let (probe, mut next) = (Block::splat(simd, &row), place as usize);
                let (ahead, is_past_all) = (view.first[next], next == view.len);
                loop {
                    let rows = view.block(simd, next);
                    let hits = probe.reaches(&rows) & rows.last.simd_ge(probe.first);
                    pairs.make_room(simd);
                    pairs.add(row.tag, next, hits.to_bitmask() as u32);
                    next += WIDE;
                    if !view.may_meet(next, &row) {
                        break;
                    }
                }
                // Skip any empty bands.
                let band = grid.band_of(ahead).max(grid.band_of(row.first).saturating_add(1));
                let first = grid.key(band, row.first & grid.column_mask());
                let row = Row {
                    first,
                    last: first + (row.last - row.first),
                    tag: row.tag | REPEAT,
                    ..row
                };
                self.queue[kept] = Probe { row, last_band, place: 0 };
                kept += usize::from(band <= last_band && !is_past_all);
            }
            self.queue.truncate(kept);
        }
        pairs.flush(simd, 0);
    }

    /// Builds the tree. Each level ends in at least one `u32::MAX`, so no search runs past it.
    fn plant(&mut self, view: &View<'_>) {
        let mut len = view.len / WIDE + 1;
        while self.levels.is_empty() || len > 1 {
            let (below, start) = (self.levels.last().copied(), self.nodes.len());
            self.nodes.resize(start + len.div_ceil(WIDE), [u32::MAX; WIDE]);
            for n in 0..len {
                let node = below
                    .map_or_else(|| view.reach.as_chunks().0[n], |below| self.nodes[below + n]);
                self.nodes[start + n / WIDE][n % WIDE] = node[WIDE - 1];
            }
            self.levels.push(start);
            len = len.div_ceil(WIDE);
        }
    }

    /// Makes a probe for the first band of each box that is present.
    #[inline(always)]
    fn start<S: Simd>(
        &mut self,
        simd: S,
        Index { grid, .. }: &Index,
        slots: &[u32],
        extents: &[Extent],
    ) {
        self.queue.clear();
        for (slots, extents) in slots.chunks(WIDE).zip(extents.chunks(WIDE)) {
            let mut block = [[f32::NAN; 4]; WIDE];
            let WideBounds { min, max, present } = WideBounds::of(simd, whole(extents, &mut block));
            let band = grid.lines(simd, 1, min.y);
            let first = grid.key(band, grid.lines(simd, 0, min.x)).to_array();
            let last = grid.key(band, grid.lines(simd, 0, max.x)).to_array();
            let last_band = grid.lines(simd, 1, max.y).to_array();
            let (top, bottom) = (min.y.to_array(), max.y.to_array());
            for n in ones(present).map(|n| n % WIDE) {
                let row = Row {
                    first: first[n],
                    last: last[n],
                    top: top[n],
                    bottom: bottom[n],
                    tag: slots[n],
                };
                self.queue.push(Probe { row, last_band: last_band[n], place: 0 });
            }
        }
    }
}

/// Takes each probe from its node in a level to the first number there that reaches it.
#[inline(always)]
fn descend<S: Simd>(simd: S, probes: &mut [Probe], level: &[[u32; WIDE]]) {
    for probe in probes {
        let node = u32x16::from_slice(simd, &level[probe.place as usize]);
        probe.place = probe.place * WIDE as u32 + count(node.simd_lt(probe.row.first)) as u32;
    }
}

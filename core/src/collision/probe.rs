//! Finds the rows of an index that meet each of many boxes from outside it.
//!
//! A binary search spends its time waiting for each load. So [`WIDE`] boxes search side by side, each
//! for one band, and those that reach into another band then join the end of the queue.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::bounds::Bounds;
use super::columns::{Block, REPEAT, Row, View};
use super::compact::Extent;
use super::index::Index;
use super::lanes::WIDE;
use super::pairs::Collector;
use super::shape::in_range;
use crate::math::vec2;

/// The row of a box in the next band to search, and the number of its last band.
#[derive(Clone, Copy, Debug, Default)]
struct Probe {
    row: Row,
    last_band: u32,
}

/// Scratch memory for the search.
#[derive(Debug, Default)]
pub(super) struct Probes(Vec<Probe>);

impl Probes {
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
        let (grid, view, mut pairs) = (&index.grid, index.columns.view(), Collector::new(pairs));
        self.0.clear();
        for (&tag, &[x, y, w, h]) in slots.iter().zip(extents) {
            if in_range(vec2(x, y)) {
                let area = Bounds::around(vec2(x, y), vec2(w, h));
                let cells = grid.cells(&area);
                let (first, last) =
                    (grid.key(cells.top, cells.left), grid.key(cells.top, cells.right));
                let row = Row { first, last, top: area.min.y, bottom: area.max.y, tag };
                self.0.push(Probe { row, last_band: cells.bottom });
            }
        }
        while !self.0.is_empty() && view.len > 0 {
            let mut kept = 0;
            for start in (0..self.0.len()).step_by(WIDE) {
                let end = self.0.len().min(start + WIDE);
                for (n, mut next) in (start..end).zip(first_rows(&view, &self.0[start..end])) {
                    let Probe { row, last_band } = self.0[n];
                    let (probe, ahead) = (Block::splat(simd, &row), view.first[next]);
                    let is_past_all = next == view.len;
                    loop {
                        let rows = view.block(simd, next);
                        pairs.add(
                            &probe,
                            &rows,
                            rows.first.simd_le(probe.last) & rows.last.simd_ge(probe.first),
                        );
                        next += WIDE;
                        if !view.may_meet(next, &row) {
                            break;
                        }
                    }
                    // Skip any empty bands.
                    let band = grid.band_of(ahead).max(grid.band_of(row.first) + 1);
                    let [first, last] =
                        [row.first, row.last].map(|key| grid.key(band, key & grid.column_mask()));
                    self.0[kept] =
                        Probe { row: Row { first, last, tag: row.tag | REPEAT, ..row }, last_band };
                    kept += usize::from((band <= last_band) & !is_past_all);
                }
            }
            self.0.truncate(kept);
        }
        pairs.flush();
    }
}

/// For each of at most [`WIDE`] probes, the first row that reaches it. The view must have some rows.
#[inline(never)]
fn first_rows(view: &View<'_>, probes: &[Probe]) -> [usize; WIDE] {
    let (mut keys, mut rows) = ([0; WIDE], [0; WIDE]);
    for (key, probe) in keys.iter_mut().zip(probes) {
        *key = probe.row.first;
    }
    // Each answer is among the `size` rows from its own in `rows`, counting the first of the padding.
    let mut size = view.len + 1;
    while size > 1 {
        let half = size / 2;
        let reach = &view.reach[half - 1..];
        for (row, &key) in rows.iter_mut().zip(&keys) {
            *row = select_unpredictable(reach[*row] < key, *row + half, *row);
        }
        size -= half;
    }
    rows
}

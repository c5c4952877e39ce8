//! An index of boxes, for sweep and prune within horizontal bands.
//!
//! Each band lists the boxes that reach into it, sorted by their left edges. A wide box costs no
//! more than a narrow one, a tall one costs a row per band, and empty space costs nothing, so one
//! structure suits even crowds, mixed sizes and far-flung clusters. It is rebuilt in linear time.
//!
//! Two boxes may share several bands. They are reported only in the first of them, which is the
//! one where they are not both [repeats](REPEAT).

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::bounds::{Bounds, Extent};
use super::columns::{Columns, LANES, REPEAT, Row};
use super::grid::Grid;
use super::lanes::ones;
use super::rows::Rows;
use super::slots::Epoch;
use crate::simd::dispatch;

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    pub(super) grid: Grid,
    pub(super) columns: Columns,
    /// The epoch at whose end it was built.
    pub(super) epoch: Epoch,
}

impl Index {
    /// Indexes some slots by their `extents`. Each row's tag is a place in those.
    pub(super) fn rebuild(&mut self, extents: &[Extent], epoch: Epoch, mut rows: Rows<'_>) {
        (self.grid, self.epoch) = (Grid::fit(extents), epoch);
        while !dispatch!(Level::new(), simd => rows.cut(simd, extents, &self.grid)) {
            self.grid = self.grid.coarser();
        }
        let Self { grid, columns, .. } = self;
        let unsorted = rows.sort(grid);
        dispatch!(Level::new(), simd => rows.fill(simd, extents, grid, unsorted, columns));
    }

    /// Visits each slot whose bounds meet `area`, once, among a few that only come close.
    #[inline]
    pub(super) fn within(&self, area: &Bounds, visit: impl FnMut(usize)) {
        // A search is too short to repay a call into code for wider vectors.
        if !self.columns.is_empty() {
            dispatch!(Level::baseline(), simd => self.search(simd, area, visit));
        }
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]
    fn search<S: Simd>(&self, simd: S, area: &Bounds, mut visit: impl FnMut(usize)) {
        let (view, cells) = (self.columns.view(), self.grid.cells(area));
        let (mut band, mut tag) = (cells.top, 0);
        while band <= cells.bottom {
            let (first, last) = (self.grid.key(band, cells.left), self.grid.key(band, cells.right));
            let probe = Row { first, last, top: area.min.y, bottom: area.max.y, tag };
            let mut next = view.first_to_reach(simd, first);
            if next == view.len {
                return;
            }
            let ahead = view.first[next];
            while view.may_meet(next, &probe) {
                for lane in ones(view.meeting(simd, next, &probe).to_bitmask()) {
                    visit((view.tag[next + lane] & !REPEAT) as usize);
                }
                next += LANES;
            }
            // Skip any empty bands.
            (band, tag) = (self.grid.band_of(ahead).max(band + 1), REPEAT);
        }
    }
}

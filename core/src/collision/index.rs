//! The broad phase: sweep and prune within horizontal bands.
//!
//! Each band lists the boxes that reach into it, sorted by their left edges. A wide box costs no
//! more than a narrow one, a tall one costs a row per band, and empty space costs nothing, so one
//! structure suits even crowds, mixed sizes and far-flung clusters. It is rebuilt in linear time.
//!
//! Two boxes may share several bands. They are reported only in the first of them, which is the
//! one where they are not both [repeats](REPEAT).

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};

use super::bounds::Bounds;
use super::columns::{Columns, LANES, REPEAT, Row};
use super::grid::Grid;
use super::slots::Slot;
use crate::radix::{Radix, index_of, key_of, keyed};

/// Bands are made higher until the average box is in no more than this many.
const MAX_COPIES: usize = 4;
/// The most pairs that are handed over at a time.
pub(super) const BATCH: usize = 128;

/// What a box's rows have in common.
#[derive(Clone, Copy, Debug, Default)]
struct Proxy {
    /// In columns.
    width: u32,
    top: f32,
    bottom: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    grid: Grid,
    columns: Columns,

    // Scratch memory: a proxy for each slot, and the first cell and the tag of each row.
    proxies: Vec<Proxy>,
    order: Vec<u64>,
    radix: Radix,
}

impl Index {
    pub(super) fn rebuild(&mut self, slots: &[Slot]) {
        self.grid = Grid::fit(slots);
        while !self.cut_into_rows(slots) {
            self.grid = self.grid.coarser();
        }
        self.radix.sort(&mut self.order, self.grid.key_bits());
        self.columns.fill(self.order.iter().map(|&word| {
            let (first, tag) = (key_of(word), index_of(word) as u32);
            let Proxy { width, top, bottom } = self.proxies[(tag & !REPEAT) as usize];
            Row { first, last: first + width, top, bottom, tag }
        }));
    }

    /// Fills the scratch memory, unless that would take too many rows.
    fn cut_into_rows(&mut self, slots: &[Slot]) -> bool {
        let grid = self.grid;
        self.proxies.resize(slots.len(), Proxy::default());
        self.order.clear();
        for (index, (slot, proxy)) in slots.iter().zip(&mut self.proxies).enumerate() {
            if !slot.is_present() {
                continue;
            }
            let bounds = Bounds::of(&slot.collider);
            let cells = grid.cells(&bounds);
            *proxy =
                Proxy { width: cells.right - cells.left, top: bounds.min.y, bottom: bounds.max.y };
            self.order.push(keyed(grid.key(cells.top, cells.left), index));
            for above in cells.top..cells.bottom {
                if self.order.len() >= MAX_COPIES * slots.len() {
                    return false;
                }
                self.order.push(keyed(grid.key(above + 1, cells.left), index | REPEAT as usize));
            }
        }
        true
    }

    /// Visits each pair of slots whose bounds meet, once, among a few that only come close. They
    /// come as two lists side by side, of at most [`BATCH`] each.
    pub(super) fn pairs(&self, visit: &mut dyn FnMut(&[u32], &[u32])) {
        dispatch!(Level::new(), simd => self.sweep(simd, visit));
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]
    fn sweep<S: Simd>(&self, simd: S, visit: &mut dyn FnMut(&[u32], &[u32])) {
        let view = self.columns.view();
        let (mut these, mut those, mut count) = ([0; BATCH], [0; BATCH], 0);
        for n in 0..view.len {
            // The rows that start between this one's first and last cells follow it directly.
            let row = view.row(n);
            let mut next = n + 1;
            loop {
                if count > BATCH - LANES {
                    visit(&these[..count], &those[..count]);
                    count = 0;
                }
                // Hits are stored without a branch, since whether there is one cannot be predicted.
                let hits = view.meeting(simd, next, &row);
                let tags = u32x8::from_slice(simd, &view.tag[next..next + LANES]);
                (tags & !REPEAT).compress(hits).store_slice(&mut those[count..count + LANES]);
                these[count..count + LANES].fill(row.tag & !REPEAT);
                count += hits.to_bitmask().count_ones() as usize;
                next += LANES;
                if !view.may_meet(next, &row) {
                    break;
                }
            }
        }
        visit(&these[..count], &those[..count]);
    }

    /// Visits each slot whose bounds meet `area`, once, among a few that only come close.
    #[inline]
    pub(super) fn within(&self, area: &Bounds, visit: impl FnMut(usize)) {
        // A search is too short to repay a call into code for wider vectors.
        dispatch!(Level::baseline(), simd => self.search(simd, area, visit));
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]
    fn search<S: Simd>(&self, simd: S, area: &Bounds, mut visit: impl FnMut(usize)) {
        let (view, cells) = (self.columns.view(), self.grid.cells(area));
        let (mut band, mut tag) = (cells.top, 0);
        while band <= cells.bottom {
            let (first, last) = (self.grid.key(band, cells.left), self.grid.key(band, cells.right));
            let probe = Row { first, last, top: area.min.y, bottom: area.max.y, tag };
            let mut next = view.reach[..view.len].partition_point(|&reach| reach < first);
            let Some(&ahead) = view.first.get(next) else { return };
            while view.may_meet(next, &probe) {
                let mut hits = view.meeting(simd, next, &probe).to_bitmask();
                while hits != 0 {
                    visit((view.tag[next + hits.trailing_zeros() as usize] & !REPEAT) as usize);
                    hits &= hits - 1;
                }
                next += LANES;
            }
            // Skip any empty bands.
            (band, tag) = (self.grid.band_of(ahead).max(band + 1), REPEAT);
        }
    }
}

//! The rows of the index, stored field by field so that one vector instruction tests several.
//!
//! The tests are comparisons only, so every instruction set gives the same answers.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16, mask32x8, u32x8, u32x16};

use super::lanes::WIDE;

/// How many rows a query tests at once.
pub(super) const LANES: usize = 8;

/// Marks, in a tag, a box's row in any band below the one that holds its top.
pub(super) const REPEAT: u32 = 1 << 31;

/// The part of a box that lies in one band.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    /// The keys of the first and the last cell that it covers.
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) top: f32,
    pub(super) bottom: f32,
    /// The index of its slot, and perhaps [`REPEAT`].
    pub(super) tag: u32,
}

/// [`WIDE`] rows, one to a lane.
pub(super) struct Block<S: Simd> {
    pub(super) first: u32x16<S>,
    pub(super) last: u32x16<S>,
    pub(super) top: f32x16<S>,
    pub(super) bottom: f32x16<S>,
    pub(super) tag: u32x16<S>,
}

impl<S: Simd> Block<S> {
    #[inline(always)]
    pub(super) fn splat(simd: S, row: &Row) -> Self {
        Self {
            first: u32x16::splat(simd, row.first),
            last: u32x16::splat(simd, row.last),
            top: f32x16::splat(simd, row.top),
            bottom: f32x16::splat(simd, row.bottom),
            tag: u32x16::splat(simd, row.tag),
        }
    }
}

/// Rows in order of their first cells, then [`WIDE`] rows that meet nothing, so that a whole vector
/// can be read at any row.
#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    first: Vec<u32>,
    last: Vec<u32>,
    top: Vec<f32>,
    bottom: Vec<f32>,
    tag: Vec<u32>,
    /// The greatest `last` up to each row. No row before the first to reach a cell can cover it.
    reach: Vec<u32>,
}

impl Columns {
    #[inline]
    pub(super) fn fill(&mut self, rows: impl ExactSizeIterator<Item = Row>) {
        fn reset<T: Copy>(column: &mut Vec<T>, len: usize, padding: T) -> &mut [T] {
            column.resize(len + WIDE, padding);
            column[len..].fill(padding);
            &mut column[..len]
        }
        let len = rows.len();
        let first = reset(&mut self.first, len, u32::MAX);
        let last = reset(&mut self.last, len, 0);
        let top = reset(&mut self.top, len, f32::NAN);
        let bottom = reset(&mut self.bottom, len, f32::NAN);
        let tag = reset(&mut self.tag, len, 0);
        let reach = reset(&mut self.reach, len, u32::MAX);
        let mut greatest = 0;
        for (n, row) in (0..len).zip(rows) {
            greatest = row.last.max(greatest);
            (first[n], last[n], reach[n]) = (row.first, row.last, greatest);
            (top[n], bottom[n], tag[n]) = (row.top, row.bottom, row.tag);
        }
    }

    /// The columns as slices of one length, which lets one bounds check serve them all.
    #[inline]
    pub(super) fn view(&self) -> View<'_> {
        let len = self.tag.len();
        View {
            len: len.saturating_sub(WIDE),
            first: &self.first[..len],
            last: &self.last[..len],
            top: &self.top[..len],
            bottom: &self.bottom[..len],
            tag: &self.tag,
            reach: &self.reach[..len],
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) len: usize,
    pub(super) first: &'a [u32],
    last: &'a [u32],
    top: &'a [f32],
    bottom: &'a [f32],
    pub(super) tag: &'a [u32],
    pub(super) reach: &'a [u32],
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn row(&self, n: usize) -> Row {
        let (top, bottom) = (self.top[n], self.bottom[n]);
        Row { first: self.first[n], last: self.last[n], top, bottom, tag: self.tag[n] }
    }

    #[inline(always)]
    pub(super) fn block<S: Simd>(&self, simd: S, n: usize) -> Block<S> {
        Block {
            first: u32x16::from_slice(simd, &self.first[n..n + WIDE]),
            last: u32x16::from_slice(simd, &self.last[n..n + WIDE]),
            top: f32x16::from_slice(simd, &self.top[n..n + WIDE]),
            bottom: f32x16::from_slice(simd, &self.bottom[n..n + WIDE]),
            tag: u32x16::from_slice(simd, &self.tag[n..n + WIDE]),
        }
    }

    /// Which of the [`LANES`] rows from `n` meet `probe`, leaving out a repeat that meets a repeat.
    #[inline(always)]
    pub(super) fn meeting<S: Simd>(&self, simd: S, n: usize, probe: &Row) -> mask32x8<S> {
        let floats = |column: &[f32]| f32x8::from_slice(simd, &column[n..n + LANES]);
        let words = |column: &[u32]| u32x8::from_slice(simd, &column[n..n + LANES]);
        words(self.first).simd_le(probe.last)
            & words(self.last).simd_ge(probe.first)
            & floats(self.top).simd_le(probe.bottom)
            & floats(self.bottom).simd_ge(probe.top)
            & (words(self.tag) & probe.tag).simd_lt(REPEAT)
    }

    /// Whether the row `n`, or any after it, starts early enough to meet `probe`.
    #[inline(always)]
    pub(super) fn may_meet(&self, n: usize, probe: &Row) -> bool {
        n < self.len && self.first[n] <= probe.last
    }
}

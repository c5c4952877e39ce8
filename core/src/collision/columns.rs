//! The rows of the index, stored field by field so that one vector instruction tests several.
//!
//! The tests are comparisons only, so every instruction set gives the same answers.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16, mask32x8, mask32x16, u32x8, u32x16};

use super::lanes::WIDE;

/// How many rows a query tests at once.
pub(super) const LANES: usize = 8;

const COLUMNS: usize = 6;
/// Enough rows that a block can be read from any row, or from a little past the last.
pub(super) const PADDING: usize = 2 * WIDE;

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

    /// The lanes in which a row of `others` meets this one, or would if it lay no further to the left.
    #[inline(always)]
    pub(super) fn reaches(&self, others: &Self) -> mask32x16<S> {
        others.first.simd_le(self.last)
            & others.top.simd_le(self.bottom)
            & others.bottom.simd_ge(self.top)
    }
}

/// Rows in order of their first cells, then at least [`PADDING`] rows that meet nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    /// The fields of a [`View`], one after another.
    words: Vec<u32>,
    len: usize,
    /// Where the first column starts, so that each block fills a cache line.
    start: usize,
    /// The length of each column.
    stride: usize,
    /// The low bits of `first` that the order ignores. They are never those of the band.
    unsorted: u32,
}

impl Columns {
    /// Makes room for `len` rows. [`set`](Self::set) them in order, then [`pad`](Self::pad).
    pub(super) fn resize(&mut self, len: usize, unsorted: u32) {
        self.unsorted = unsorted;
        (self.len, self.stride) = (len, len.next_multiple_of(WIDE) + PADDING);
        self.words.resize(COLUMNS * self.stride + WIDE, 0);
        self.start = self.words.as_ptr().align_offset(size_of::<[u32; WIDE]>()) % WIDE;
    }

    pub(super) fn clear(&mut self) {
        self.words.clear();
        (self.len, self.start, self.stride) = (0, 0, 0);
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Sets the rows from `n`. `reach` is the greatest `last` so far, in every lane.
    #[inline(always)]
    pub(super) fn set<S: Simd>(&mut self, n: usize, rows: &Block<S>, reach: &mut u32x16<S>) {
        let greatest = rows.last.max(rows.last.shift_elements_right::<1>(0));
        let greatest = greatest.max(greatest.shift_elements_right::<2>(0));
        let greatest = greatest.max(greatest.shift_elements_right::<4>(0));
        let greatest = greatest.max(greatest.shift_elements_right::<8>(0));
        let (top, bottom) = (rows.top.to_bits(), rows.bottom.to_bits());
        let fields = [rows.first, rows.last, top, bottom, rows.tag, greatest.max(*reach)];
        for (column, field) in fields.iter().enumerate() {
            field.store_slice(&mut self.words[self.start + column * self.stride + n..][..WIDE]);
        }
        *reach = reach.max(greatest[WIDE - 1]);
    }

    pub(super) fn pad(&mut self) {
        let padding: [_; COLUMNS] =
            [u32::MAX, 0, f32::NAN.to_bits(), f32::NAN.to_bits(), 0, u32::MAX];
        for (column, word) in self.words[self.start..].chunks_exact_mut(self.stride).zip(padding) {
            column[self.len..].fill(word);
        }
    }

    /// Replaces the slot in each tag with the one at that place in `slots`.
    pub(super) fn rename(&mut self, slots: &[u32]) {
        for tag in &mut self.words[self.start + 4 * self.stride..][..self.len] {
            *tag = slots[(*tag & !REPEAT) as usize] | *tag & REPEAT;
        }
    }

    /// The columns as slices of one length, which lets one bounds check serve them all.
    #[inline(always)]
    pub(super) fn view(&self) -> View<'_> {
        let (first, rest) = self.words[self.start..].split_at(self.stride);
        let (last, rest) = rest.split_at(self.stride);
        let (top, rest) = rest.split_at(self.stride);
        let (bottom, rest) = rest.split_at(self.stride);
        let (tag, rest) = rest.split_at(self.stride);
        let reach = &rest[..self.stride];
        View { len: self.len, unsorted: self.unsorted, first, last, top, bottom, tag, reach }
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) len: usize,
    pub(super) unsorted: u32,
    pub(super) first: &'a [u32],
    last: &'a [u32],
    top: &'a [u32],
    bottom: &'a [u32],
    pub(super) tag: &'a [u32],
    /// The greatest `last` up to each row. No row before the first to reach a cell can cover it.
    pub(super) reach: &'a [u32],
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn row(&self, n: usize) -> Row {
        let (top, bottom) = (f32::from_bits(self.top[n]), f32::from_bits(self.bottom[n]));
        Row { first: self.first[n], last: self.last[n], top, bottom, tag: self.tag[n] }
    }

    #[inline(always)]
    pub(super) fn block<S: Simd>(&self, simd: S, n: usize) -> Block<S> {
        Block {
            first: u32x16::from_slice(simd, &self.first[n..n + WIDE]),
            last: u32x16::from_slice(simd, &self.last[n..n + WIDE]),
            top: u32x16::from_slice(simd, &self.top[n..n + WIDE]).bitcast(),
            bottom: u32x16::from_slice(simd, &self.bottom[n..n + WIDE]).bitcast(),
            tag: u32x16::from_slice(simd, &self.tag[n..n + WIDE]),
        }
    }

    /// The `len` rows from `n`, which may include padding.
    #[inline(always)]
    pub(super) fn window(&self, n: usize, len: usize) -> Self {
        let [first, last, top, bottom, tag, reach] =
            [self.first, self.last, self.top, self.bottom, self.tag, self.reach];
        let (first, last, top) = (&first[n..n + len], &last[n..n + len], &top[n..n + len]);
        let (bottom, tag, reach) = (&bottom[n..n + len], &tag[n..n + len], &reach[n..n + len]);
        Self { len, unsorted: self.unsorted, first, last, top, bottom, tag, reach }
    }

    /// The first row that reaches the cell `key`, or `len` if none does.
    #[inline(always)]
    pub(super) fn first_to_reach<S: Simd>(&self, simd: S, key: u32) -> usize {
        // It is one of the `size` from `start`. A step waits no longer for three loads than for one.
        let (mut start, mut size) = (0, self.len + 1);
        while size > LANES {
            let (quarter, reach) = (size / 4, &self.reach[start..]);
            let is_past = |quarters: usize| usize::from(reach[quarters * quarter - 1] < key);
            start += (is_past(1) + is_past(2) + is_past(3)) * quarter;
            size -= 3 * quarter;
        }
        let is_past = u32x8::from_slice(simd, &self.reach[start..start + LANES]).simd_lt(key);
        start + is_past.to_bitmask().trailing_ones() as usize
    }

    /// Which of the [`LANES`] rows from `n` meet `probe`, leaving out a repeat that meets a repeat.
    #[inline(always)]
    pub(super) fn meeting<S: Simd>(&self, simd: S, n: usize, probe: &Row) -> mask32x8<S> {
        let words = |column: &[u32]| u32x8::from_slice(simd, &column[n..n + LANES]);
        words(self.first).simd_le(probe.last)
            & words(self.last).simd_ge(probe.first)
            & f32x8::from_bits(words(self.top)).simd_le(probe.bottom)
            & f32x8::from_bits(words(self.bottom)).simd_ge(probe.top)
            & (words(self.tag) & probe.tag).simd_lt(REPEAT)
    }

    /// Whether the row `n`, or any after it, starts early enough to meet `probe`.
    #[inline(always)]
    pub(super) fn may_meet(&self, n: usize, probe: &Row) -> bool {
        n < self.len && self.first[n] <= probe.last | self.unsorted
    }
}

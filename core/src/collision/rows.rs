//! Cuts colliders into rows, one for each band that they reach into, and sorts the rows.

#![expect(clippy::inline_always, reason = "vector code must be inlined into its dispatch")]

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::bounds::{ROUNDING, SMALLEST_SCALE};
use super::columns::{REPEAT, Row};
use super::grid::Grid;
use super::lanes::{WIDE, ones, unzip};
use super::slots::Slot;
use super::{Collider, MAX_COORDINATE};
use crate::radix::{Radix, index_of, key_of, keyed};

/// Bands are made higher until the average box is in no more than this many.
const MAX_COPIES: usize = 4;
/// How many slots are copied into columns at a time: as many as a word has bits.
const CHUNK: usize = u64::BITS as usize;
/// Stands for the row of a slot that touches nothing.
const ABSENT: u64 = u64::MAX;

/// Scratch memory for rebuilding the index.
#[derive(Clone, Debug, Default)]
pub(super) struct Rows {
    /// By slot, what a box's rows have in common: its width in columns, its top and its bottom.
    widths: Vec<u32>,
    spans: Vec<[f32; 2]>,
    /// The first cell and the tag of each row.
    order: Vec<u64>,
    radix: Radix,
}

/// Slots on their way to becoming rows.
struct Chunk {
    positions: [[f32; 2]; CHUNK],
    halves: [[f32; 2]; CHUNK],
    axes: [[f32; 2]; CHUNK],
    /// Negative for a slot that is not live.
    radii: [f32; CHUNK],
    keys: [u32; CHUNK],
    /// How many bands each reaches into below its first.
    repeats: [u32; CHUNK],
}

impl Rows {
    /// Cuts the slots along the grid's bands, unless that would take too many rows.
    #[inline(always)]
    pub(super) fn cut<S: Simd>(&mut self, simd: S, slots: &[Slot], grid: &Grid) -> bool {
        self.widths.resize(slots.len().next_multiple_of(CHUNK), 0);
        self.spans.resize(self.widths.len(), [0.0; 2]);
        self.order.clear();
        let (points, words) = ([[0.0; 2]; CHUNK], [0; CHUNK]);
        let mut chunk = Chunk {
            positions: points,
            halves: points,
            axes: points,
            radii: [0.0; CHUNK],
            keys: words,
            repeats: words,
        };
        let (mut spare, mut any_absent) = ((MAX_COPIES - 1) * slots.len(), false);
        for (number, slots) in slots.chunks(CHUNK).enumerate() {
            for (n, slot) in slots.iter().enumerate() {
                let Collider { shape, position, .. } = &slot.collider;
                chunk.positions[n] = position.to_array();
                (chunk.halves[n], chunk.axes[n]) = (shape.half.to_array(), shape.axis.to_array());
                chunk.radii[n] = if slot.is_live { shape.radius } else { -1.0 };
            }
            let (start, row, filled) =
                (number * CHUNK, self.order.len(), u64::MAX >> (CHUNK - slots.len()));
            let (present, tall) = self.measure(simd, &mut chunk, start, grid);
            let keys = chunk.keys[..slots.len()].iter().enumerate();
            self.order.extend(keys.map(|(n, &key)| keyed(key, start + n)));

            for n in ones(filled & !present) {
                (self.order[row + n], any_absent) = (ABSENT, true);
            }
            for n in ones(filled & present & tall) {
                let Some(left) = spare.checked_sub(chunk.repeats[n] as usize) else { return false };
                spare = left;
                for below in 0..chunk.repeats[n] {
                    let key = chunk.keys[n] + grid.key(below + 1, 0);
                    self.order.push(keyed(key, (start + n) | REPEAT as usize));
                }
            }
        }
        if any_absent {
            self.order.retain(|&word| word != ABSENT);
        }
        true
    }

    /// Works out the bounds and cells of the chunk that begins at the slot `start`. Returns a bit for
    /// each slot that is present, and one for each that has repeats.
    #[inline(always)]
    fn measure<S: Simd>(
        &mut self,
        simd: S,
        chunk: &mut Chunk,
        start: usize,
        grid: &Grid,
    ) -> (u64, u64) {
        let (mut present, mut tall) = (0, 0);
        let (widths, spans) =
            (&mut self.widths[start..][..CHUNK], &mut self.spans[start..][..CHUNK]);
        for n in (0..CHUNK).step_by(WIDE) {
            // These are the steps of `Bounds::of`.
            let [x, y] = unzip(simd, &chunk.positions, n);
            let ([w, h], [cos, sin]) = (unzip(simd, &chunk.halves, n), unzip(simd, &chunk.axes, n));
            let radius = f32x16::from_slice(simd, &chunk.radii[n..n + WIDE]);
            let (cos, sin) = (cos.abs(), sin.abs());
            let (w, h) = (cos * w + sin * h + radius, sin * w + cos * h + radius);
            let tolerance = ((x.abs() + w) + (y.abs() + h) + SMALLEST_SCALE) * ROUNDING;
            let (w, h) = (w + tolerance, h + tolerance);
            let (left, right) = (grid.lines(simd, 0, x - w), grid.lines(simd, 0, x + w));
            let (top, bottom) = (grid.lines(simd, 1, y - h), grid.lines(simd, 1, y + h));

            grid.key(top, left).store_slice(&mut chunk.keys[n..n + WIDE]);
            (bottom - top).store_slice(&mut chunk.repeats[n..n + WIDE]);
            (right - left).store_slice(&mut widths[n..n + WIDE]);
            let (low, high) = (y - h).interleave(y + h);
            low.store_slice(spans[n..n + WIDE / 2].as_flattened_mut());
            high.store_slice(spans[n + WIDE / 2..n + WIDE].as_flattened_mut());
            let in_range = x.abs().simd_le(MAX_COORDINATE) & y.abs().simd_le(MAX_COORDINATE);
            present |= (in_range & radius.simd_ge(0.0)).to_bitmask() << n;
            tall |= bottom.simd_gt(top).to_bitmask() << n;
        }
        (present, tall)
    }

    /// The rows that were last cut, in order of their first cells.
    #[inline]
    pub(super) fn sorted(&mut self, grid: &Grid) -> impl ExactSizeIterator<Item = Row> {
        self.radix.sort(&mut self.order, grid.key_bits());
        let (widths, spans) = (&self.widths[..], &self.spans[..self.widths.len()]);
        self.order.iter().map(move |&word| {
            let (first, tag) = (key_of(word), index_of(word) as u32);
            let slot = (tag & !REPEAT) as usize;
            let [top, bottom] = spans[slot];
            Row { first, last: first + widths[slot], top, bottom, tag }
        })
    }
}

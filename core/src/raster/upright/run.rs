//! Mixes filtered rows of texels down a column, and paints them.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::taps::Taps;
use crate::raster::intrinsics::prefetch;
use crate::raster::lanes::{self, MAX_LANES, Weights, Wide};
use crate::raster::scratch::Column;
use crate::raster::surface::Surface;
use crate::raster::texture::Limits;

/// Some rows of a column.
pub(super) struct Run<S: Simd> {
    /// Counted from the top of the column.
    pub(super) lines: Range<usize>,
    /// Where its first pixel is.
    pub(super) at: usize,
    /// The lanes that are in the column.
    pub(super) inside: S::mask32s,
}

/// What becomes of the old pixels. Each loop is given a constant, and so is compiled for one way alone.
#[derive(Clone, Copy)]
pub(super) enum Combine {
    Add,
    Over,
    /// Every lane is replaced, so nothing is read.
    Copy,
    CopyInside,
}

impl<S: Simd> Run<S> {
    /// Paints it from the rows that were filtered into the scratch memory.
    #[inline(always)]
    pub(super) fn paint(&self, surface: &mut Surface<'_>, combine: Combine) {
        let (simd, stride, mut at) = (self.inside.token(), surface.stride, self.at);
        let (column, pixels) = (&surface.scratch.column, &mut *surface.pixels);
        let kept = S::u32s::splat(simd, surface.kept);
        for line in self.lines.start..self.lines.end.min(column.slots.len()) {
            if matches!(combine, Combine::Copy) {
                // It is often the first to touch these rows, and a CPU does not read ahead across columns.
                prefetch(simd, pixels, (at + 2 * MAX_LANES) as isize);
            }
            let target = lanes::vector_mut::<S>(pixels, at);
            self.put(target, mixed(simd, column, line), kept, combine);
            at += stride;
        }
    }

    /// Blends it from row `top` down, and mixes its colours only once for each `alike` rows.
    #[inline(always)]
    pub(super) fn paint_groups(&self, surface: &mut Surface<'_>, top: i32, alike: i32) {
        let (simd, stride, mut at) = (self.inside.token(), surface.stride, self.at);
        let (column, pixels) = (&surface.scratch.column, &mut *surface.pixels);
        let kept = S::u32s::splat(simd, surface.kept);
        let (mut line, mut rows) = (self.lines.start, (alike - (top & (alike - 1))) as usize);
        while line < self.lines.end {
            let new = mixed(simd, column, line);
            for _ in 0..rows.min(self.lines.end - line) {
                self.put(lanes::vector_mut::<S>(pixels, at), new, kept, Combine::Over);
                at += stride;
            }
            (line, rows) = (line + rows, alike as usize);
        }
    }

    /// Paints an image at its own height, whose coordinate in the first row is `top`, at most a texel
    /// before `rows`. Each row of texels
    /// then serves the next two rows of pixels, with weights that never change, so one loop does it all.
    #[inline(always)]
    pub(super) fn paint_shifted(
        &self,
        surface: &mut Surface<'_>,
        taps: &Taps<'_, S>,
        rows: Limits,
        top: i32,
        combine: Combine,
    ) {
        let (simd, stride, mut at) = (self.inside.token(), surface.stride, self.at);
        let (down, kept) =
            (Weights::new(S::i32s::splat(simd, top)), S::u32s::splat(simd, surface.kept));
        let start =
            |row: i32| (row.max(rows.low >> 16).min(rows.high >> 16) as usize * taps.stride) as u32;
        let (mut from, last, pixels) =
            (start((top >> 16) + 1), start(i32::MAX), &mut *surface.pixels);
        let mut upper = taps.near_row(start(top >> 16));
        for _ in self.lines.clone() {
            let lower = taps.near_row(from);
            self.put(lanes::vector_mut::<S>(pixels, at), upper.lerp(lower, down), kept, combine);
            (upper, from, at) = (lower, last.min(from + taps.stride as u32), at + stride);
        }
    }

    #[inline(always)]
    fn put(&self, target: &mut [u32], new: Wide<S>, kept: S::u32s, combine: Combine) {
        let old = S::u32s::from_slice(self.inside.token(), target);
        let pixels = match combine {
            Combine::Add => lanes::add::<S>(old, new.pack()),
            Combine::Over => new.over(old, kept),
            Combine::Copy => new.pack() & kept,
            Combine::CopyInside => self.inside.select(new.pack() & kept, old),
        };
        pixels.store_slice(target);
    }
}

/// The colours of one row of pixels.
#[inline(always)]
fn mixed<S: Simd>(simd: S, column: &Column, line: usize) -> Wide<S> {
    let slot = usize::from(column.slots[line] as u8);
    let down = Weights::from_bits(S::u32s::splat(simd, column.weights[line]));
    Wide::load(simd, &column.filtered[slot])
        .lerp(Wide::load(simd, &column.filtered[slot + 1]), down)
}

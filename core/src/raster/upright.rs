//! The kernel for images that are scaled or between pixels, but not rotated.
//!
//! It works down one vector-wide column at a time. All that depends on x is then computed once and
//! stays in registers. A CPU does not read ahead down a column, so the columns are short, and each
//! asks for the texels of the one below it.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::geometry::Area;
use super::intrinsics::prefetch;
use super::lanes::{self, Paint, Weights, Wide};
use super::surface::Surface;
use super::texture::{Texture, gather_pairs};
use crate::simd::dispatch;

/// The rows in a column.
const BLOCK: i32 = 16;

/// A texture coordinate that changes steadily along one side of the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    /// The value at pixel 0. It wraps, and is right again by the pixels that are painted.
    origin: i32,
    step: i32,
}

impl Ramp {
    /// The ramp that is `value` at `pixel`, and changes by `step` a pixel.
    #[inline]
    pub(super) fn new(pixel: i32, value: i32, step: i32) -> Self {
        Self { origin: value.wrapping_sub(pixel.wrapping_mul(step)), step }
    }

    #[inline]
    fn at(self, pixel: i32) -> i32 {
        self.origin.wrapping_add(pixel.wrapping_mul(self.step))
    }

    /// Two values that all those of `pixels` lie between, even if it wraps there.
    #[inline]
    fn ends(self, pixels: Range<i32>) -> [i32; 2] {
        let first = self.at(pixels.start);
        let change = self.step.checked_mul(pixels.end - 1 - pixels.start);
        let last = change.and_then(|change| first.checked_add(change));
        last.map_or([i32::MIN, i32::MAX], |last| [first, last])
    }
}

/// Paints `area`, which must be visible, with the texels that the ramps lead to.
#[inline]
pub(super) fn draw(
    surface: &mut Surface<'_>,
    area: Area,
    texture: &Texture<'_>,
    [u, v]: [Ramp; 2],
    paint: Paint,
) {
    let level = surface.instructions.for_width(area.right - area.left);
    for top in area.rows().step_by(BLOCK as usize) {
        let block = Area { top, bottom: area.bottom.min(top + BLOCK), ..area };
        dispatch!(level, simd => stretch(simd, surface, block, texture, [u, v], paint));
    }
}

/// Bilinear scaling. Each row of texels is filtered across once, however many rows of pixels use it.
#[inline(always)]
fn stretch<S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    area: Area,
    texture: &Texture<'_>,
    [u, v]: [Ramp; 2],
    paint: Paint,
) {
    let (brush, count) = (paint.brush(simd, surface.kept), lanes::count::<S>() as i32);
    let (corner, stride) = (surface.index(0, area.top), surface.stride);
    let (columns, pixels) = (surface.columns(area, count), &mut *surface.pixels);
    let ahead = (v.step.wrapping_mul(BLOCK) >> 16) as isize * texture.stride as isize;
    for Range { start: left, end } in columns {
        if texture.is_blank(u.ends(left..end), v.ends(area.rows())) {
            continue;
        }
        let x = lanes::indices(simd) + left;
        let mask = x.simd_lt(end);
        let taps = Taps::new(simd, texture, x * u.step + u.origin, ahead);
        let (mut row, _) = texture.rows.locate_one(v.at(area.top));
        let (mut upper, mut lower) = (taps.filter(row), taps.filter(row + 1));
        for (line, y) in area.rows().enumerate() {
            let (next, down) = texture.rows.locate_one(v.at(y));
            if next != row {
                upper = if next == row + 1 { lower } else { taps.filter(next) };
                lower = taps.filter(next + 1);
                row = next;
            }
            if upper.shows || lower.shows {
                let source = upper.colors.lerp(lower.colors, Weights::splat(simd, down));
                brush.paint(pixels, corner + line * stride + left as usize, mask, source);
            }
        }
    }
}

/// Where one column of pixels finds its texels within any row.
struct Taps<'a, S: Simd> {
    simd: S,
    /// From the leftmost tap of the first row on.
    texels: &'a [u32],
    stride: usize,
    /// Each lane's left texel, counted from the leftmost.
    offsets: S::i32s,
    /// The greatest offset.
    spread: usize,
    /// The offsets as a shuffle of bytes.
    shuffle: S::u8s,
    across: Weights<S>,
    /// From a texel to the one that the column below will want in its place.
    ahead: isize,
}

/// A row of texels, filtered across.
#[derive(Clone, Copy)]
struct Filtered<S: Simd> {
    colors: Wide<S>,
    shows: bool,
}

impl<'a, S: Simd> Taps<'a, S> {
    #[inline(always)]
    fn new(simd: S, texture: &Texture<'a>, u: S::i32s, ahead: isize) -> Self {
        let (columns, across) = texture.columns.locate::<S>(u);
        let leftmost = columns.reduce_min();
        let offsets = columns - leftmost;
        Self {
            simd,
            texels: &texture.texels[leftmost as usize..],
            stride: texture.stride,
            offsets,
            spread: offsets.reduce_max() as usize,
            shuffle: lanes::shuffle::<S>(offsets),
            across,
            ahead,
        }
    }

    #[inline(always)]
    fn filter(&self, row: usize) -> Filtered<S> {
        let (simd, at, count) = (self.simd, row * self.stride, lanes::count::<S>());
        let ahead = self.ahead.wrapping_add_unsigned(at);
        prefetch(simd, self.texels, ahead);
        // Unless the image is shrunk to under half, two loads and two shuffles fetch every tap.
        let (left, right) = if self.spread < count {
            let (left, right) =
                (lanes::load(simd, self.texels, at), lanes::load(simd, self.texels, at + 1));
            (left.swizzle_dyn(self.shuffle), right.swizzle_dyn(self.shuffle))
        } else if self.spread + 1 < 2 * count {
            prefetch(simd, self.texels, ahead.wrapping_add_unsigned(count));
            let (a, b) =
                (lanes::load(simd, self.texels, at), lanes::load(simd, self.texels, at + count));
            (a.concat_swizzle_dyn(b, self.shuffle), a.concat_swizzle_dyn(b, self.shuffle + 4))
        } else {
            gather_pairs(simd, &self.texels[at..], self.offsets)
        };
        Filtered {
            colors: Wide::new(left).lerp(Wide::new(right), self.across),
            shows: (left | right).simd_ne(0).any_true(),
        }
    }
}

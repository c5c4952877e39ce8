//! The kernel for images that are scaled or between pixels, but not rotated.
//!
//! It works down one vector-wide column at a time. All that depends on x is then computed once and
//! stays in registers.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::geometry::Area;
use super::lanes::{self, Paint, Weights, Wide};
use super::surface::Surface;
use super::texture::{Texture, gather_pairs};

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
    dispatch!(level, simd => stretch(simd, surface, area, texture, [u, v], paint));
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
    let (brush, count) = (paint.brush(simd), lanes::count::<S>() as i32);
    // Aligned stores are faster, which pays for one more column if there are several.
    let wide = area.right - area.left > 4 * count;
    let start = if wide { area.left & -count } else { area.left };
    let (corner, stride) = (surface.index(0, area.top), surface.stride);
    let pixels = &mut *surface.pixels;
    for left in (start..area.right).step_by(count as usize) {
        let x = lanes::indices(simd) + left;
        let mask = x.simd_ge(area.left) & x.simd_lt(area.right);
        let taps = Taps::new(simd, texture, x * u.step + u.origin);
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
}

/// A row of texels, filtered across.
#[derive(Clone, Copy)]
struct Filtered<S: Simd> {
    colors: Wide<S>,
    shows: bool,
}

impl<'a, S: Simd> Taps<'a, S> {
    #[inline(always)]
    fn new(simd: S, texture: &Texture<'a>, u: S::i32s) -> Self {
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
        }
    }

    #[inline(always)]
    fn filter(&self, row: usize) -> Filtered<S> {
        let (simd, at, count) = (self.simd, row * self.stride, lanes::count::<S>());
        // Unless the image is shrunk to under half, two loads and two shuffles fetch every tap.
        let (left, right) = if self.spread < count {
            let (left, right) =
                (lanes::load(simd, self.texels, at), lanes::load(simd, self.texels, at + 1));
            (left.swizzle_dyn(self.shuffle), right.swizzle_dyn(self.shuffle))
        } else if self.spread + 1 < 2 * count {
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

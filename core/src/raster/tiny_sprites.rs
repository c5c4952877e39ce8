//! The kernel for many copies of a tiny image, where clipping each would cost more than painting it.
//!
//! Nothing is clipped. A square that crosses an edge is moved back inside, and reads the image through
//! a transparent border instead. So every copy is the same work, with no branch to mispredict.

use fearless_simd::prelude::*;

use super::geometry::Area;
use super::lanes::{self, Brush, MAX_LANES, Paint, Wide};
use super::stamp::Stamp;
use super::surface::Surface;
use crate::draw::{Blend, Instance};
use crate::simd::dispatch;

/// The greatest width and height of an image that this kernel paints.
const SIDE: usize = 8;

/// Fewer copies than this do not pay for making the border.
const MANY: usize = 8;

/// From one row of a [`Bordered`] image to the next.
const STRIDE: usize = 3 * MAX_LANES;

/// An image with `SIDE` transparent rows above and below it, and `MAX_LANES` columns on each side.
#[repr(align(64))]
struct Bordered([u32; 3 * SIDE * STRIDE]);

/// Whether this kernel can paint so many copies in `window`, and is the one to choose.
pub(super) fn suits(stamp: &Stamp<'_>, copies: usize, window: Area) -> bool {
    let has_room = window.rows().len() >= SIDE && window.right - window.left >= MAX_LANES as i32;
    copies >= MANY && stamp.size[0].max(stamp.size[1]) <= SIDE as i32 && has_room
}

/// As [`blit::draw`](super::blit::draw), within `window`, which must be visible and [suit](suits).
pub(super) fn draw<'a>(
    surface: &mut Surface<'_>,
    window: Area,
    stamp: &Stamp<'_>,
    instances: &'a [Instance],
) -> &'a [Instance] {
    let mut image = Bordered([0; _]);
    let [width, height] = stamp.size.map(|side| side as usize);
    let kept = if stamp.blend == Blend::Add { surface.kept } else { lanes::ARGB };
    for (y, row) in image.0.chunks_mut(STRIDE).skip(SIDE).take(height).enumerate() {
        for (to, texel) in
            row[MAX_LANES..].iter_mut().zip(&stamp.texels[y * stamp.stride..][..width])
        {
            *to = texel & kept;
        }
    }
    let level = surface.instructions.for_width(SIDE as i32);
    dispatch!(level, simd => batch(simd, surface, window, *stamp, &image, instances))
}

#[inline(always)]
fn batch<'a, S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    window: Area,
    stamp: Stamp<'_>,
    image: &Bordered,
    mut instances: &'a [Instance],
) -> &'a [Instance] {
    let (width, height) = (SIDE.max(lanes::count::<S>()) as i32, SIDE as i32);
    let (origin, stride) = (surface.index(0, window.top), surface.stride as u32 as usize);
    let (kept, pixels) = (surface.kept, &mut *surface.pixels);
    while let [instance, rest @ ..] = instances
        && let Some([left, top]) = stamp.corner(instance.center)
    {
        instances = rest;
        let x = left.max(window.left).min(window.right - width);
        let y = top.max(window.top).min(window.bottom - height);
        let column = (x + MAX_LANES as i32).wrapping_sub(left) as u32 as usize;
        let row = (y + height).wrapping_sub(top) as u32 as usize;
        if column > MAX_LANES + SIDE || row > 2 * SIDE {
            continue;
        }
        let texels = &image.0[row * STRIDE + column..];
        let pixels = &mut pixels[origin + (y - window.top) as usize * stride + x as usize..];
        if stamp.blend == Blend::Add && instance.tint.is_white() {
            square(simd, texels, None, pixels, stride);
        } else {
            let brush = Paint::new(instance.tint, stamp.blend).brush(simd, kept);
            square(simd, texels, Some(brush), pixels, stride);
        }
    }
    instances
}

/// Paints one square with `brush`. With none, it adds the texels as they are.
#[inline(always)]
fn square<S: Simd>(
    simd: S,
    texels: &[u32],
    brush: Option<Brush<S>>,
    pixels: &mut [u32],
    stride: usize,
) {
    let count = lanes::count::<S>();
    for x in 0..SIDE.div_ceil(count) {
        let texels = &texels[x * count..][..(SIDE - 1) * STRIDE + count];
        let pixels = &mut pixels[x * count..][..(SIDE - 1) * stride + count];
        // Loading every row before storing any lets their cache misses overlap.
        let mut rows = [S::u32s::splat(simd, 0); SIDE];
        for (y, row) in rows.iter_mut().enumerate() {
            let texel = S::u32s::from_slice(simd, &texels[y * STRIDE..y * STRIDE + count]);
            let old = S::u32s::from_slice(simd, &pixels[y * stride..y * stride + count]);
            *row = match brush {
                Some(brush) => brush.over(old, Wide::new(texel)),
                None => lanes::add::<S>(texel, old),
            };
        }
        for (y, row) in rows.iter().enumerate() {
            row.store_slice(&mut pixels[y * stride..y * stride + count]);
        }
    }
}

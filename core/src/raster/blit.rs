//! The kernel for images whose texels fall exactly on pixels.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::geometry::{Area, nearest};
use super::lanes::{self, Brush, Paint};
use super::surface::Surface;
use crate::assets::Image;
use crate::draw::{Blend, Sprite};
use crate::math::Vec2;

/// A copy of part of an image, one texel to a pixel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blit {
    pub(super) area: Area,
    /// The index of the texel that pixel (0, 0) would get. It wraps, and is right again in `area`.
    pub(super) origin: i32,
    pub(super) paint: Paint,
}

impl Blit {
    /// The `size` texels of `image` from `texel` on, which must all exist, put at `pixel`.
    #[inline]
    pub(super) fn new(
        image: &Image,
        texel: [i32; 2],
        size: [i32; 2],
        pixel: [i32; 2],
        paint: Paint,
    ) -> Self {
        let [left, top] = pixel;
        let [x, y] = [0, 1].map(|axis| texel[axis].wrapping_sub(pixel[axis]));
        Self {
            area: Area {
                left,
                top,
                right: left.wrapping_add(size[0]),
                bottom: top.wrapping_add(size[1]),
            },
            origin: y.wrapping_mul(image.width() as i32).wrapping_add(x),
            paint,
        }
    }

    /// `sprite`, if it is upright, unflipped, at its own size and on whole pixels.
    #[inline]
    pub(super) fn of(sprite: &Sprite, scale: Vec2) -> Option<Self> {
        let (source, size) = (sprite.source, sprite.size * scale);
        if sprite.angle != 0.0 || sprite.flip != [false; 2] || size != source.size() {
            return None;
        }
        let corner = sprite.center * scale - size / 2.0;
        let [x, y, w, h] = whole([source.x, source.y, source.w, source.h])?;
        let [left, top, ..] = whole([corner.x, corner.y, 0.0, 0.0])?;
        let inside = (x | y | w | h) >= 0 && source.max().cmple(sprite.image.size()).all();
        let paint = Paint::new(sprite.tint, sprite.blend);
        inside.then(|| Self::new(&sprite.image, [x, y], [w, h], [left, top], paint))
    }
}

/// The numbers as integers, if they all are.
#[inline]
fn whole(numbers: [f32; 4]) -> Option<[i32; 4]> {
    let rounded = numbers.map(nearest);
    let exact = (0..4).fold(true, |exact, at| exact & (rounded[at] as f32 == numbers[at]));
    exact.then_some(rounded)
}

/// Paints the visible parts of `blits`. They all read `image`.
pub(super) fn draw(surface: &mut Surface<'_>, image: &Image, blits: &[Blit]) {
    let width =
        blits.iter().take(4).map(|blit| blit.area.right - blit.area.left).max().unwrap_or(0);
    dispatch!(surface.instructions.for_width(width), simd => batch(simd, surface, image, blits));
}

#[inline(always)]
fn batch<S: Simd>(simd: S, surface: &mut Surface<'_>, image: &Image, blits: &[Blit]) {
    const GLOW: Paint = Paint::plain(Blend::Add);
    for blit in blits {
        // With the paint a constant, the compiler drops the widening that plain addition does not need.
        if blit.paint == GLOW {
            copy(simd, surface, image, blit, GLOW.brush(simd));
        } else {
            copy(simd, surface, image, blit, blit.paint.brush(simd));
        }
    }
}

#[inline(always)]
fn copy<S: Simd>(simd: S, surface: &mut Surface<'_>, image: &Image, blit: &Blit, brush: Brush<S>) {
    let Some(area) = surface.visible(blit.area) else { return };
    let (texels, width) = (image.padded(), image.width() as i32);
    let first = blit.origin.wrapping_add(area.top * width + area.left) as usize;
    let (corner, stride) = (surface.index(area.left, area.top), surface.stride);
    let (pixels, columns) = (&mut *surface.pixels, (area.right - area.left) as usize);
    let mut x = 0;
    while x < columns {
        let mask = lanes::indices(simd).simd_lt((columns - x) as i32);
        for y in 0..area.rows().len() {
            let source = lanes::load(simd, texels, first + y * width as usize + x);
            brush.paint_packed(pixels, corner + y * stride + x, mask, source);
        }
        x += lanes::count::<S>();
    }
}

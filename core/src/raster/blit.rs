//! The kernel for images whose texels fall exactly on pixels.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::geometry::{Area, nearest};
use super::lanes::{self, Paint, Wide};
use super::speck;
use super::surface::Surface;
use crate::assets::Image;
use crate::draw::{Blend, Place, Sprite};
use crate::math::Vec2;

/// A part of an image that is copied one texel to a pixel.
#[derive(Clone, Copy)]
pub(super) struct Stamp<'a> {
    /// From its top left texel on.
    pub(super) texels: &'a [u32],
    pub(super) stride: usize,
    pub(super) size: [i32; 2],
    pub(super) blend: Blend,
    /// A copy's corner is the pixel at its centre times `scale`, less `offset`.
    scale: Vec2,
    offset: Vec2,
}

impl<'a> Stamp<'a> {
    /// All of `image`. Its places are top left corners, in pixels.
    pub(super) fn whole(image: &'a Image) -> Self {
        Self {
            texels: image.padded(),
            stride: image.width() as usize,
            size: [image.width() as i32, image.height() as i32],
            blend: Blend::Alpha,
            scale: Vec2::ONE,
            offset: Vec2::ZERO,
        }
    }

    /// What `sprite` shows, if it is upright, unflipped and at its own size.
    pub(super) fn of(sprite: &'a Sprite, scale: Vec2) -> Option<Self> {
        let (source, size, image) = (sprite.source, sprite.size * scale, &sprite.image);
        if sprite.angle != 0.0 || sprite.flip != [false; 2] || size != source.size() {
            return None;
        }
        let ([x, y], [w, h]) = (integers(source.min())?, integers(size)?);
        let inside = (x | y | w | h) >= 0 && source.max().cmple(image.size()).all();
        inside.then(|| Self {
            texels: &image.padded()[(y * image.width() as i32 + x) as usize..],
            stride: image.width() as usize,
            size: [w, h],
            blend: sprite.blend,
            scale,
            offset: size / 2.0,
        })
    }

    /// The top left pixel of the copy at `center`, unless that lies between pixels.
    #[inline(always)]
    pub(super) fn corner(&self, center: Vec2) -> Option<[i32; 2]> {
        integers(center * self.scale - self.offset)
    }
}

/// The coordinates as integers, if they both are.
#[inline(always)]
fn integers(point: Vec2) -> Option<[i32; 2]> {
    let (x, y) = (nearest(point.x), nearest(point.y));
    (x as f32 == point.x && y as f32 == point.y).then_some([x, y])
}

/// Paints `stamp` at each of `places`, until one lies between pixels. Returns those from that one on.
pub(super) fn draw<'a>(
    surface: &mut Surface<'_>,
    stamp: &Stamp<'_>,
    places: &'a [Place],
) -> &'a [Place] {
    let Some(window) = surface.visible(surface.frame) else { return &[] };
    if speck::suits(stamp, places.len(), window) {
        return speck::draw(surface, window, stamp, places);
    }
    let level = surface.instructions.for_width(stamp.size[0]);
    dispatch!(level, simd => batch(simd, surface, window, *stamp, places))
}

#[inline(always)]
fn batch<'a, S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    window: Area,
    stamp: Stamp<'_>,
    mut places: &'a [Place],
) -> &'a [Place] {
    let (count, all) = (lanes::count::<S>(), S::mask32s::splat(simd, true));
    while let [place, rest @ ..] = places
        && let Some([left, top]) = stamp.corner(place.center)
    {
        places = rest;
        let (right, bottom) = (left.wrapping_add(stamp.size[0]), top.wrapping_add(stamp.size[1]));
        let Some(area) = window.intersect(Area { left, top, right, bottom }) else { continue };
        let brush = Paint::new(place.tint, stamp.blend).brush(simd);
        let columns = (area.right - area.left) as usize;
        let last = (columns - 1) / count * count;
        let some = lanes::indices(simd).simd_lt((columns - last) as i32);
        let mut from = (area.top - top) as usize * stamp.stride + (area.left - left) as usize;
        let (mut to, stride) = (surface.index(area.left, area.top), surface.stride);
        let pixels = &mut *surface.pixels;
        for _ in area.rows() {
            let mut x = 0;
            while x < last {
                let source = Wide::new(lanes::load(simd, stamp.texels, from + x));
                brush.paint(pixels, to + x, all, source);
                x += count;
            }
            brush.paint(pixels, to + x, some, Wide::new(lanes::load(simd, stamp.texels, from + x)));
            (from, to) = (from + stamp.stride, to + stride);
        }
    }
    places
}

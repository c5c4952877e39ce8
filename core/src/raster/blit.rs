//! The kernel for images whose texels fall exactly on pixels.

use fearless_simd::prelude::*;

use super::geometry::Area;
use super::lanes::{self, Paint, Wide};
use super::stamp::Stamp;
use super::surface::Surface;
use super::tiny_sprites;
use crate::draw::Instance;
use crate::simd::dispatch;

/// Paints `stamp` at each of `instances`, until one lies between pixels. Returns those from that one on.
pub(super) fn draw<'a>(
    surface: &mut Surface<'_>,
    stamp: &Stamp<'_>,
    instances: &'a [Instance],
) -> &'a [Instance] {
    let Some(window) = surface.visible(surface.frame) else { return &[] };
    if tiny_sprites::suits(stamp, instances.len(), window) {
        return tiny_sprites::draw(surface, window, stamp, instances);
    }
    let level = surface.instructions.for_width(stamp.size[0]);
    dispatch!(level, simd => batch(simd, surface, window, *stamp, instances))
}

#[inline(always)]
fn batch<'a, S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    window: Area,
    stamp: Stamp<'_>,
    mut instances: &'a [Instance],
) -> &'a [Instance] {
    let (count, all) = (lanes::count::<S>(), S::mask32s::splat(simd, true));
    while let [instance, rest @ ..] = instances
        && let Some([left, top]) = stamp.corner(instance.center)
    {
        instances = rest;
        let (right, bottom) = (left.wrapping_add(stamp.size[0]), top.wrapping_add(stamp.size[1]));
        let Some(area) = window.intersect(Area { left, top, right, bottom }) else { continue };
        let brush = Paint::new(instance.tint, stamp.blend).brush(simd, surface.kept);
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
    instances
}

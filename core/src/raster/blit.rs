//! The kernel for images whose texels fall exactly on pixels.

use fearless_simd::prelude::*;

use super::geometry::Area;
use super::intrinsics::prefetch;
use super::lanes::{self, Wide};
use super::stamp::Stamp;
use super::surface::Surface;
use super::tiny_sprites;
use crate::draw::{Blend, Color, Instance};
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
    while let [instance, rest @ ..] = instances
        && let Some([left, top]) = stamp.corner(instance.center)
    {
        instances = rest;
        let (right, bottom) = (left.wrapping_add(stamp.size[0]), top.wrapping_add(stamp.size[1]));
        let Some(area) = window.intersect(Area { left, top, right, bottom }) else { continue };
        let texels =
            &stamp.texels[(area.top - top) as usize * stamp.stride + (area.left - left) as usize..];
        // Each call has constants of its own, and so a loop with no branch.
        let (source, tint) = ((texels, stamp.stride), instance.tint);
        match (stamp.blend, tint.is_white()) {
            (Blend::Add, true) => copy(simd, surface, area, source, None, Blend::Add),
            (Blend::Add, false) => copy(simd, surface, area, source, Some(tint), Blend::Add),
            (_, true) => copy(simd, surface, area, source, None, Blend::Alpha),
            (_, false) => copy(simd, surface, area, source, Some(tint), Blend::Alpha),
        }
    }
    instances
}

/// Paints `area` with the texels from its corner on, whose rows are `stride` apart.
#[inline(always)]
fn copy<S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    area: Area,
    (texels, stride): (&[u32], usize),
    tint: Option<Color>,
    blend: Blend,
) {
    let (color, kept) = (tint.map_or(0, Color::premultiplied), S::u32s::splat(simd, surface.kept));
    let (corner, step, ahead) =
        (surface.index(0, area.top), surface.stride, surface.to_next_strip());
    let (columns, pixels) =
        (surface.columns(area, lanes::count::<S>() as i32), &mut *surface.pixels);
    for columns in columns {
        // Lanes outside the column are made transparent, so blending leaves them as they are.
        let inside: S::u32s =
            lanes::indices(simd).simd_lt(columns.len() as i32).to_vector().bitcast();
        let weights = Wide::<S>::new(inside & color).to_weights();
        let (mut from, mut to) =
            ((columns.start - area.left) as usize, corner + columns.start as usize);
        for _ in area.rows() {
            prefetch(simd, pixels, (to + ahead) as isize);
            let (new, target) =
                (lanes::load(simd, texels, from), lanes::vector_mut::<S>(pixels, to));
            let new = if tint.is_some() {
                Wide::new(new).modulate(weights)
            } else {
                Wide::new(new & inside)
            };
            let old = S::u32s::from_slice(simd, target);
            let pixels = if blend == Blend::Add {
                lanes::add::<S>(new.pack() & kept, old)
            } else {
                new.over(old, kept)
            };
            pixels.store_slice(target);
            (from, to) = (from + stride, to + step);
        }
    }
}

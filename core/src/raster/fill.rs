//! The kernel for plain rectangles.

use fearless_simd::prelude::*;

use super::geometry::Area;
use super::lanes::{self, Paint, Wide};
use super::surface::Surface;
use crate::draw::{Blend, Color, Rect};
use crate::math::{max, min};
use crate::simd::dispatch;

/// Fills `rect` with a colour that runs from `top` to `bottom`.
pub(super) fn gradient(surface: &mut Surface<'_>, rect: Rect, top: Color, bottom: Color) {
    let Some(area) = surface.visible(Area::of(rect, surface.scale)) else { return };
    let (top, bottom) = (top.premultiplied(), bottom.premultiplied());
    surface.hidden.each_shown(area, |area| {
        dispatch!(surface.level(), simd => rows(simd, surface, area, rect, [top, bottom]));
    });
}

/// Mixes premultiplied colours, so that fading to transparent adds no hue.
pub(super) fn mix(from: u32, to: u32, t: f32) -> u32 {
    let weight = (min(1.0, max(0.0, t)) * 65_536.0) as u32;
    let (from, to) = (from.to_le_bytes(), to.to_le_bytes());
    u32::from_le_bytes(std::array::from_fn(|channel| {
        let sum = u32::from(from[channel]) * (65_536 - weight) + u32::from(to[channel]) * weight;
        ((sum + 32_768) >> 16) as u8
    }))
}

#[inline(always)]
fn rows<S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    area: Area,
    rect: Rect,
    [top, bottom]: [u32; 2],
) {
    let brush = Paint::plain(Blend::Alpha).brush(simd, surface.kept);
    for y in area.rows() {
        let t = ((y as f32 + 0.5) / surface.scale.y - rect.y) / rect.h;
        let color = if top == bottom { top } else { mix(top, bottom, t) };
        if color >> 24 == 0xFF {
            let color = color & surface.kept;
            opaque(simd, surface.row(y, area.left..area.right), color);
            continue;
        }
        let (start, source) = (surface.index(0, y), Wide::splat(simd, color));
        for x in (area.left..area.right).step_by(lanes::count::<S>()) {
            let mask = lanes::indices(simd).simd_lt(area.right - x);
            brush.paint(surface.pixels, start + x as usize, mask, source);
        }
    }
}

/// Stores aligned vectors, wherever `row` starts. Those at its two ends overlap the others.
#[inline(always)]
fn opaque<S: Simd>(simd: S, row: &mut [u32], color: u32) {
    let (count, vector) = (lanes::count::<S>(), S::u32s::splat(simd, color));
    let Some(last) = row.len().checked_sub(count) else { return row.fill(color) };
    let aligned = row.as_ptr().align_offset(count * 4).min(count);
    vector.store_slice(&mut row[..count]);
    for pixels in row[aligned..].chunks_exact_mut(count) {
        vector.store_slice(pixels);
    }
    vector.store_slice(&mut row[last..]);
}

//! The kernel for plain rectangles.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::geometry::Area;
use super::lanes::{self, Paint, Wide};
use super::surface::{RGB, Surface};
use crate::draw::{Blend, Color, Rect};
use crate::math::{max, min};

/// Fills `rect` with a colour that runs from `top` to `bottom`.
pub(super) fn gradient(surface: &mut Surface<'_>, rect: Rect, top: Color, bottom: Color) {
    let Some(area) = surface.visible(Area::of(rect, surface.scale)) else { return };
    let (top, bottom) = (top.premultiplied(), bottom.premultiplied());
    for y in area.rows() {
        let color = mix(top, bottom, ((y as f32 + 0.5) / surface.scale.y - rect.y) / rect.h);
        dispatch!(surface.level(), simd => row(simd, surface, area, y, color));
    }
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
fn row<S: Simd>(simd: S, surface: &mut Surface<'_>, area: Area, y: i32, color: u32) {
    if color >> 24 == 0xFF {
        return surface.row(y, area.left..area.right).fill(color & RGB);
    }
    let (brush, source) = (Paint::plain(Blend::Alpha).brush(simd), Wide::splat(simd, color));
    let start = surface.index(0, y);
    for x in (area.left..area.right).step_by(lanes::count::<S>()) {
        let mask = lanes::indices(simd).simd_lt(area.right - x);
        brush.paint(surface.pixels, start + x as usize, mask, source);
    }
}

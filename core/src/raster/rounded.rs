//! The kernel for panels, borders, discs and lines, smoothed by their distance from each pixel.
//!
//! Most pixels of an upright panel have the cover of a neighbour, so that is worked out only once.

use fearless_simd::prelude::*;

use super::geometry::{Area, Quad};
use super::lanes::{self, Paint, Weights, Wide};
use super::surface::Surface;
use crate::draw::{Blend, RoundedBox, Sampling};
use crate::math::{Vec2, max, min};
use crate::simd::dispatch;

/// One over the width of a hard edge.
const HARD: f32 = 1e6;

/// The width of a smooth edge in canvas units: one pixel.
pub(super) fn blur(scale: Vec2) -> f32 {
    2.0 / (scale.x + scale.y)
}

/// The rectangle that holds a shape and its smooth edge, unless it has no size.
pub(super) fn quad(shape: &RoundedBox, scale: Vec2) -> Option<Quad> {
    let has_size = shape.size.cmpgt(Vec2::ZERO).all();
    Quad::new(shape.center, shape.size + blur(scale), shape.axis, scale).filter(|_| has_size)
}

/// What decides a pixel's cover, as [`Fill::Rounded`](super::Fill::Rounded) describes it.
pub(super) struct Edge {
    pub(super) core: Vec2,
    pub(super) stroke: f32,
    pub(super) sharpness: f32,
}

impl Edge {
    #[inline(always)]
    pub(super) fn of(shape: &RoundedBox, scale: Vec2, sampling: Sampling) -> Self {
        let sharpness = if sampling == Sampling::Nearest { HARD } else { 1.0 / blur(scale) };
        // A filled box is a border as thick as the box, which also dims one thinner than a pixel.
        let thickness = min(shape.size.x, shape.size.y);
        let stroke = min(thickness, shape.stroke.unwrap_or(thickness)) * sharpness;
        Self { core: shape.size / 2.0 - shape.radius, stroke, sharpness }
    }
}

pub(super) fn draw(surface: &mut Surface<'_>, shape: &RoundedBox) {
    if let Some(quad) = quad(shape, surface.scale)
        && let Some(area) = surface.visible(quad.bounds)
    {
        dispatch!(surface.level(), simd => rows(simd, surface, area, &quad, shape));
    }
}

#[inline(always)]
fn rows<S: Simd>(simd: S, surface: &mut Surface<'_>, area: Area, quad: &Quad, shape: &RoundedBox) {
    let brush = Paint::plain(Blend::Alpha).brush(simd, surface.kept);
    let color = Wide::splat(simd, shape.color.premultiplied());
    let is_hard = surface.sampling == Sampling::Nearest;
    let Edge { core, stroke, sharpness } = Edge::of(shape, surface.scale, surface.sampling);
    // Further in than this, the cover no longer changes: it is full, or nothing within a border.
    let deepest = (min(core.x, core.y) + shape.radius) * sharpness + 0.5;
    let border = if stroke >= deepest { 0.0 } else { stroke / sharpness };
    let settled = shape.radius - border - blur(surface.scale);
    let (count, all) = (lanes::count::<S>(), S::mask32s::splat(simd, true));
    let (mut top, stride, is_upright) = (area.top, surface.stride, shape.axis == Vec2::X);
    while top < area.bottom {
        let span = quad.span(top, area);
        let point =
            |y| if is_hard { quad.probed(span.start, y) } else { quad.local(span.start, y) };
        let (first, start) = (point(top), surface.index(span.start, top));
        // The rows between the corners of an upright box are all alike.
        let is_straight = |y: &i32| is_upright && point(*y).y.abs() - core.y <= min(0.0, settled);
        let height = (top..area.bottom).take_while(is_straight).count().max(1);
        let starts = |offset: usize| (0..height).map(move |row| start + row * stride + offset);
        top += height as i32;
        // So are the pixels of a row that are at least this far inside the core's ends.
        let inset = min(0.0, max(first.y.abs() - core.y, settled));
        let is_even = |offset: usize| {
            is_upright && (offset as f32 * quad.per_column.x + first.x).abs() - core.x <= inset
        };
        let even_end = (((core.x + inset - first.x) * surface.scale.x) as usize).min(span.len());
        let mut offset = 0;
        while offset < span.len() {
            let columns = lanes::indices(simd) + offset as i32;
            let steps: S::f32s = columns.to_float();
            // The box is its core grown by the radius. Outside the core, the nearest point of it is a
            // corner or on a side; inside, it is on the nearer side.
            let x = (steps * quad.per_column.x + first.x).abs() - core.x;
            let y = (steps * quad.per_column.y + first.y).abs() - core.y;
            let (out_x, out_y) = (x.max(0.0), y.max(0.0));
            let distance = (out_x * out_x + out_y * out_y).sqrt() + x.max(y).min(0.0);
            let depth = (distance - shape.radius) * -sharpness + 0.5;
            let cover = depth.max(0.0).min(1.0) - (depth - stroke).max(0.0).min(1.0);
            let source = color.scale(Weights::from_unit(cover));
            for at in starts(offset) {
                brush.paint(surface.pixels, at, columns.simd_lt(span.len() as i32), source);
            }
            offset += count;
            let end = offset + even_end.saturating_sub(offset) / count * count;
            if end > offset && is_even(offset - count) && is_even(end - 1) {
                if cover.simd_gt(0.0).any_true() {
                    for first in starts(offset) {
                        for vector in 0..(end - offset) / count {
                            brush.paint(surface.pixels, first + vector * count, all, source);
                        }
                    }
                }
                offset = end;
            }
        }
    }
}

//! The kernel for images at an angle.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::geometry::{Area, Quad};
use super::lanes::{self, Paint};
use super::surface::Surface;
use super::texture::{Texture, fixed};
use crate::math::Vec2;

/// How a rectangle's own coordinates lead to texels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mapping {
    /// The texture coordinates of its centre.
    pub(super) center: Vec2,
    /// Texels to one canvas unit; negative where it is flipped.
    pub(super) density: Vec2,
}

/// Paints the part of `quad` in `area`, which must be visible.
pub(super) fn draw(
    surface: &mut Surface<'_>,
    area: Area,
    quad: &Quad,
    texture: Texture<'_>,
    mapping: Mapping,
    paint: Paint,
) {
    dispatch!(surface.level(), simd => rows(simd, surface, area, quad, texture, mapping, paint));
}

#[inline(always)]
fn rows<S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    area: Area,
    quad: &Quad,
    texture: Texture<'_>,
    mapping: Mapping,
    paint: Paint,
) {
    let brush = paint.brush(simd);
    let [du, dv] = (quad.per_column * mapping.density).to_array().map(fixed);
    for y in area.rows() {
        let span = quad.span(y, area);
        let first = mapping.center + quad.local(span.start, y) * mapping.density;
        let (u, v) = (fixed(first.x), fixed(first.y));
        let start = surface.index(span.start, y);
        for offset in (0..span.len()).step_by(lanes::count::<S>()) {
            let x = lanes::indices(simd) + offset as i32;
            let source = texture.sample(simd, x * du + u, x * dv + v);
            brush.paint(surface.pixels, start + offset, x.simd_lt(span.len() as i32), source);
        }
    }
}

//! The kernel for images whose texels are not mixed, at any size and angle.

use fearless_simd::prelude::*;

use super::geometry::{Area, Quad};
use super::lanes::{self, MAX_LANES, Paint, Wide};
use super::rotated::Mapping;
use super::surface::Surface;
use super::texture::{ONE, Texture};
use crate::simd::dispatch;

/// Paints the part of `quad` that is in `area`, which must be visible.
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
    let (brush, step) = (paint.brush(simd, surface.kept), quad.per_column * mapping.density);
    let [columns, lines] = [texture.columns, texture.rows]
        .map(|limits| [limits.low / ONE, limits.high / ONE].map(|texel| texel as f32));
    for y in area.rows() {
        let span = quad.span(y, area);
        // Half a texel more makes the cut to a whole number below give the nearest one.
        let first = mapping.center + quad.probed(span.start, y) * mapping.density + 0.5;
        let start = surface.index(span.start, y);
        for offset in (0..span.len()).step_by(lanes::count::<S>()) {
            let pixels = lanes::indices(simd) + offset as i32;
            let steps: S::f32s = pixels.to_float();
            let u: S::i32s = within(simd, steps * step.x + first.x, columns).to_int();
            let v: S::i32s = within(simd, steps * step.y + first.y, lines).to_int();
            let mut texels = [0; MAX_LANES];
            for (texel, &at) in texels.iter_mut().zip((v * texture.stride as i32 + u).as_slice()) {
                *texel = texture.texels[at as usize];
            }
            let source = Wide::new(lanes::load(simd, &texels, 0));
            brush.paint(surface.pixels, start + offset, pixels.simd_lt(span.len() as i32), source);
        }
    }
}

/// Clamps each lane. A NaN becomes `low`, whatever the CPU.
#[inline(always)]
fn within<S: Simd>(simd: S, values: S::f32s, [low, high]: [f32; 2]) -> S::f32s {
    let raised = values.simd_gt(low).select(values, S::f32s::splat(simd, low));
    raised.simd_lt(high).select(raised, S::f32s::splat(simd, high))
}

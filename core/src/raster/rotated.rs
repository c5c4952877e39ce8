//! The kernel for images at an angle.
//!
//! Neighbouring pixels read texels from anywhere, so those are fetched one pixel at a time. A vector
//! load stalls if smaller stores have only just filled it. Pixels therefore wait in a queue, which goes
//! through each stage as a whole: find the texels, fetch them, blend them.

use fearless_simd::prelude::*;

use super::geometry::{Area, Quad};
use super::lanes::{self, Brush, MAX_LANES, Paint, Weights, Wide};
use super::surface::Surface;
use super::texture::{Texture, fixed};
use crate::math::Vec2;
use crate::simd::dispatch;

/// Texels are asked for this many rows of pixels before they are needed.
const ROWS_AHEAD: f32 = 8.0;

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
    let (brush, mut queue) = (paint.brush(simd, surface.kept), Queue::new());
    let [du, dv] = (quad.per_column * mapping.density).to_array().map(fixed);
    let (us, vs) = (lanes::indices(simd) * du, lanes::indices(simd) * dv);
    let count = lanes::count::<S>() as i32;
    let [ahead_u, ahead_v] = (quad.per_row * mapping.density * ROWS_AHEAD).to_array().map(fixed);
    for y in area.rows() {
        let span = quad.span(y, area);
        let first = mapping.center + quad.local(span.start, y) * mapping.density;
        let (mut u, mut v, mut x) = (fixed(first.x), fixed(first.y), span.start);
        while x < span.end {
            if queue.is_full::<S>() {
                queue.paint(simd, &texture, brush, surface.pixels);
            }
            queue.push::<S>(&texture, us + u, vs + v, (surface.index(x, y) as u32, span.end - x));
            texture.prefetch(simd, u.wrapping_add(ahead_u), v.wrapping_add(ahead_v));
            u = u.wrapping_add(du.wrapping_mul(count));
            v = v.wrapping_add(dv.wrapping_mul(count));
            x += count;
        }
    }
    queue.paint(simd, &texture, brush, surface.pixels);
}

/// The pixels that a [`Queue`] holds.
const QUEUED: usize = 8 * MAX_LANES;

/// Vectors of pixels on their way to the surface.
#[repr(C, align(64))]
struct Queue {
    /// For each pixel, the index of the top left texel of its four.
    corners: [u32; QUEUED],
    /// Its place between them: the fraction across in the low half, and down in the high.
    fractions: [u32; QUEUED],
    upper: [[u32; 2]; QUEUED],
    lower: [[u32; 2]; QUEUED],
    /// For each vector, its index in the surface and how many pixels its row has left.
    places: [(u32, i32); QUEUED / 4],
    vectors: usize,
}

impl Queue {
    #[inline(always)]
    fn new() -> Self {
        Self {
            corners: [0; QUEUED],
            fractions: [0; QUEUED],
            upper: [[0; 2]; QUEUED],
            lower: [[0; 2]; QUEUED],
            places: [(0, 0); QUEUED / 4],
            vectors: 0,
        }
    }

    #[inline(always)]
    fn is_full<S: Simd>(&self) -> bool {
        self.vectors >= QUEUED / lanes::count::<S>()
    }

    #[inline(always)]
    fn push<S: Simd>(&mut self, texture: &Texture<'_>, u: S::i32s, v: S::i32s, place: (u32, i32)) {
        let (u, v) = (texture.columns.clamp::<S>(u), texture.rows.clamp::<S>(v));
        let corners: S::u32s = ((v >> 16) * texture.stride as i32 + (u >> 16)).bitcast();
        let fractions: S::u32s = ((u & 0xFFFF) | (v << 16)).bitcast();
        let at = self.vectors * lanes::count::<S>();
        corners.store_slice(lanes::vector_mut::<S>(&mut self.corners, at));
        fractions.store_slice(lanes::vector_mut::<S>(&mut self.fractions, at));
        self.places[self.vectors] = place;
        self.vectors += 1;
    }

    /// Paints each pixel with the bilinear mix of its four texels, and empties the queue.
    #[inline(always)]
    fn paint<S: Simd>(
        &mut self,
        simd: S,
        texture: &Texture<'_>,
        brush: Brush<S>,
        pixels: &mut [u32],
    ) {
        let count = lanes::count::<S>();
        self.fetch(texture, self.vectors * count);
        for (index, &(place, left)) in self.places[..self.vectors].iter().enumerate() {
            let fractions: S::i32s = lanes::load(simd, &self.fractions, index * count).bitcast();
            let (across, down) = (Weights::new(fractions), Weights::new(fractions >> 16));
            let upper = mix(simd, &self.upper[index * count..], across);
            let lower = mix(simd, &self.lower[index * count..], across);
            let mask = lanes::indices(simd).simd_lt(left);
            brush.paint(pixels, place as usize, mask, upper.lerp(lower, down));
        }
        self.vectors = 0;
    }

    /// Fills in the texels of the first `pixels`, a multiple of four. It is scalar code for every level.
    #[inline(never)]
    fn fetch(&mut self, texture: &Texture<'_>, pixels: usize) {
        let below = &texture.texels[texture.stride..];
        let above = &texture.texels[..below.len()];
        let Some(last) = below.len().checked_sub(2) else { return };
        let corners = self.corners[..pixels].as_chunks::<4>().0;
        let rows =
            self.upper.as_chunks_mut::<4>().0.iter_mut().zip(self.lower.as_chunks_mut::<4>().0);
        for (corners, (upper, lower)) in corners.iter().zip(rows) {
            for lane in 0..4 {
                // It is never past `last`, but saying so replaces four bounds checks.
                let at = last.min(corners[lane] as usize);
                upper[lane].copy_from_slice(&above[at..at + 2]);
                lower[lane].copy_from_slice(&below[at..at + 2]);
            }
        }
    }
}

/// A vector of the first `pairs` of texels, each mixed into one.
#[inline(always)]
fn mix<S: Simd>(simd: S, pairs: &[[u32; 2]], across: Weights<S>) -> Wide<S> {
    let (texels, count) = (pairs.as_flattened(), lanes::count::<S>());
    let (left, right) = lanes::load(simd, texels, 0).deinterleave(lanes::load(simd, texels, count));
    Wide::new(left).lerp(Wide::new(right), across)
}

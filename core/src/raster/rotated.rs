//! The kernel for images at an angle.
//!
//! Neighbouring pixels read texels from anywhere, so those are fetched one pixel at a time. A vector
//! load stalls if smaller stores have only just filled it. Pixels therefore wait in a queue, which goes
//! through each stage as a whole: find the texels, fetch them, blend them.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::filter::{Across, Pairs, ROUNDING, Tint};
use super::geometry::{Area, Quad};
use super::intrinsics::prefetch;
use super::lanes::{self, Brush, Paint, Weights, Wide};
use super::scratch::{QUEUED, Queue};
use super::surface::Surface;
use super::texture::{Ramp, Texture, fixed};
use crate::math::Vec2;
use crate::pixels::Opacity;
use crate::simd::dispatch;

/// The side of the squares of pixels that are trimmed off a sprite's ends where their texels are blank.
const TRIM: i32 = 8;

/// Texels are asked for this many rows of pixels before they are needed.
const ROWS_AHEAD: i32 = 8;

/// An image of up to this many is soon in the cache without that.
const CACHED_TEXELS: usize = 128 * 128;

/// How a rectangle's own coordinates lead to texels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mapping {
    /// The texture coordinates of its centre.
    pub(super) center: Vec2,
    /// The same, from the first texel that may be read.
    pub(super) middle: Vec2,
    /// Texels to one canvas unit; negative where it is flipped.
    pub(super) density: Vec2,
}

/// A texture coordinate in fixed point, over the whole target.
#[derive(Clone, Copy)]
struct Slope {
    /// Along row 0.
    across: Ramp,
    per_row: i32,
}

impl Slope {
    #[inline(always)]
    fn at(self, x: i32, y: i32) -> i32 {
        self.row(y).origin.wrapping_add(x.wrapping_mul(self.across.step))
    }

    #[inline(always)]
    fn row(self, y: i32) -> Ramp {
        self.across.plus(y.wrapping_mul(self.per_row))
    }

    /// Two values that all those of a square lie between.
    #[inline(always)]
    fn ends(self, x: i32, y: i32) -> [i32; 2] {
        let corner = i64::from(self.at(x, y));
        let [a, b] = [self.across.step, self.per_row];
        let (a, b) = (i64::from(a) * i64::from(TRIM - 1), i64::from(b) * i64::from(TRIM - 1));
        match (
            i32::try_from(corner + a.min(0) + b.min(0)),
            i32::try_from(corner + a.max(0) + b.max(0)),
        ) {
            (Ok(low), Ok(high)) => [low, high],
            _ => [i32::MIN, i32::MAX],
        }
    }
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
    // Measured from a pixel that is the same for every strip, and near to all that show.
    let shown = quad.bounds.intersect(surface.frame).unwrap_or(area);
    let (x, y) = (i32::midpoint(shown.left, shown.right), i32::midpoint(shown.top, shown.bottom));
    let middle = mapping.middle + quad.local(x, y) * mapping.density;
    let (per_column, per_row) = (quad.per_column * mapping.density, quad.per_row * mapping.density);
    let slope = |axis: usize, offset: i32| {
        let per_row = fixed(per_row[axis]);
        let value = fixed(middle[axis]).wrapping_sub(y.wrapping_mul(per_row)).wrapping_add(offset);
        Slope { across: Ramp::new(x, value, fixed(per_column[axis])), per_row }
    };
    let slopes = [slope(0, texture.columns.low + ROUNDING), slope(1, texture.rows.low)];
    dispatch!(surface.level(), simd => rows(simd, surface, area, quad, &texture, slopes, paint));
}

#[inline(always)]
fn rows<S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    area: Area,
    quad: &Quad,
    texture: &Texture<'_>,
    [u, v]: [Slope; 2],
    paint: Paint,
) {
    let brush = Paint::plain(paint.blend).brush(simd, surface.kept);
    let (tint, count) = (Tint::new(S::u32s::splat(simd, paint.tint)), lanes::count::<S>());
    let (du, dv) = (u.across.step, v.across.step);
    let (us, vs) = (lanes::indices(simd) * du, lanes::indices(simd) * dv);
    let (origin, stride, ahead) =
        (surface.index(0, area.top), surface.stride, surface.to_next_strip());
    let (queue, pixels, mut queued) = (&mut surface.scratch.queue, &mut *surface.pixels, 0);
    for top in area.rows().step_by(TRIM as usize) {
        let rows = top..area.bottom.min(top + TRIM);
        let [lefts, rights] = quad.spans::<{ TRIM as usize }>(top, area);
        let spans = || lefts.iter().zip(&rights).zip(rows.clone());
        let mut inked = area.left..area.right;
        if texture.ink.is_some_and(|ink| ink.has_blank) {
            let widest = spans().fold(area.right..area.left, |all, ((&left, &right), _)| {
                all.start.min(left)..all.end.max(right)
            });
            inked = trimmed(texture, [u, v], widest, top);
        }
        for ((&left, &right), y) in spans() {
            let (mut x, end) = (left.max(inked.start), right.min(inked.end));
            let (mut us, mut vs) = (us + u.at(x, y), vs + v.at(x, y));
            while x < end {
                if queued == QUEUED {
                    blend(simd, queue, std::mem::take(&mut queued), texture, tint, brush, pixels);
                }
                let (column, row) = (texture.columns.clamp::<S>(us), texture.rows.clamp::<S>(vs));
                let corners: S::u32s =
                    ((row >> 16) * texture.stride as i32 + (column >> 16)).bitcast();
                let fractions: S::u32s = ((column & 0xFFFF) | (row << 16)).bitcast();
                corners.store_slice(lanes::vector_mut::<S>(&mut queue.corners, queued));
                fractions.store_slice(lanes::vector_mut::<S>(&mut queue.fractions, queued));
                let at = origin + (y - area.top) as usize * stride + x as usize;
                queue.places[queued / count] = (at as u32, end - x);
                prefetch(simd, pixels, (at + ahead) as isize);
                if texture.texels.len() > CACHED_TEXELS {
                    texture.prefetch(simd, u.at(x, y + ROWS_AHEAD), v.at(x, y + ROWS_AHEAD));
                }
                (us, vs) = (us + du.wrapping_mul(count as i32), vs + dv.wrapping_mul(count as i32));
                (x, queued) = (x + count as i32, queued + count);
            }
        }
    }
    blend(simd, queue, queued, texture, tint, brush, pixels);
}

/// `columns` without the squares at either end, from row `top` down, that are known to be blank.
fn trimmed(
    texture: &Texture<'_>,
    [u, v]: [Slope; 2],
    mut columns: Range<i32>,
    top: i32,
) -> Range<i32> {
    let is_blank = |x: i32| {
        let (columns, rows) =
            (texture.columns.read(u.ends(x, top)), texture.rows.read(v.ends(x, top)));
        texture.opacity(columns, rows) == Opacity::Blank
    };
    while !columns.is_empty() && is_blank(columns.start) {
        columns.start += TRIM;
    }
    while !columns.is_empty() && is_blank(columns.end - TRIM) {
        columns.end -= TRIM;
    }
    columns
}

/// Paints each of the first `queued` pixels with the bilinear mix of its four texels.
#[inline(always)]
fn blend<S: Simd>(
    simd: S,
    queue: &mut Queue,
    queued: usize,
    texture: &Texture<'_>,
    tint: Tint<S>,
    brush: Brush<S>,
    pixels: &mut [u32],
) {
    let count = lanes::count::<S>();
    fetch(queue, texture, queued);
    for (index, &(place, left)) in queue.places[..queued / count].iter().enumerate() {
        let fractions: S::i32s = lanes::load(simd, &queue.fractions, index * count).bitcast();
        let (across, down) = (Across::new(fractions), Weights::new(fractions >> 16));
        let upper = mix(simd, &queue.upper[index * count..], across);
        let lower = mix(simd, &queue.lower[index * count..], across);
        let mask = lanes::indices(simd).simd_lt(left);
        brush.paint(pixels, place as usize, mask, tint.apply(upper.lerp(lower, down)));
    }
}

/// Fills in the texels of the first `pixels`, a multiple of four. It is scalar code for every level.
#[inline(never)]
fn fetch(queue: &mut Queue, texture: &Texture<'_>, pixels: usize) {
    let below = &texture.texels[texture.stride..];
    let above = &texture.texels[..below.len()];
    let Some(last) = below.len().checked_sub(2) else { return };
    let corners = queue.corners[..pixels].as_chunks::<4>().0;
    let rows =
        queue.upper.as_chunks_mut::<4>().0.iter_mut().zip(queue.lower.as_chunks_mut::<4>().0);
    for (corners, (upper, lower)) in corners.iter().zip(rows) {
        // None is past `last`, but saying so replaces the bounds checks below.
        if corners.iter().any(|&corner| corner as usize > last) {
            return;
        }
        // A CPU can store twice as fast to one cache line as to two in turn.
        for (pairs, row) in [(upper, above), (lower, below)] {
            for (pair, &at) in pairs.iter_mut().zip(corners) {
                pair.copy_from_slice(&row[at as usize..at as usize + 2]);
            }
        }
    }
}

/// A vector of the first `pairs` of texels, each mixed into one with fine channels.
#[inline(always)]
fn mix<S: Simd>(simd: S, pairs: &[[u32; 2]], across: Across<S>) -> Wide<S> {
    let (texels, count) = (pairs.as_flattened(), lanes::count::<S>());
    across
        .mix(Pairs::from_neighbours(lanes::load(simd, texels, 0), lanes::load(simd, texels, count)))
}

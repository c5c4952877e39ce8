//! The kernel that stretches the light map over the frame and multiplies by it.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::geometry::Area;
use super::intrinsics::{permute, prefetch};
use super::lanes::{self, Weights, Wide};
use super::surface::Surface;
use crate::simd::dispatch;

/// Nodes are at most `1 << MAX_SHIFT` pixels apart, so that rounding the step between rows never shows.
pub(super) const MAX_SHIFT: u32 = 6;

/// Multiplies `area`, which must be visible, by `map`, whose nodes are `1 << shift` pixels apart.
pub(super) fn draw(surface: &mut Surface<'_>, area: Area, map: &Surface<'_>, shift: u32) {
    dispatch!(surface.level(), simd => cells(simd, surface, area, map, shift));
}

/// Between two rows of nodes the light changes by the same amount on each row of pixels, so going
/// down a cell takes an addition where a general filter would multiply.
#[inline(always)]
fn cells<S: Simd>(simd: S, surface: &mut Surface<'_>, area: Area, map: &Surface<'_>, shift: u32) {
    let (count, spacing) = (lanes::count::<S>() as i32, 1 << shift);
    let (corner, stride, ahead) =
        (surface.index(0, area.top), surface.stride, surface.to_next_strip());
    let (columns, pixels) = (surface.columns(area, count), &mut *surface.pixels);
    for Range { start: left, end } in columns {
        let x = lanes::indices(simd) + left;
        let inside = x.simd_lt(end);
        let offsets = (x >> shift) - (left >> shift);
        let across = Weights::new(x << (16 - shift));
        let mut node = map.index(left >> shift, area.top >> shift);
        let mut upper = weights(simd, map.pixels, node, offsets, across, inside);
        let (mut y, mut at) = (area.top, corner + left as usize);
        while y < area.bottom {
            node += map.stride;
            let lower = weights(simd, map.pixels, node, offsets, across, inside);
            let Wide { blue_red, green_alpha } = lower.minus(upper);
            let step = Wide { blue_red: blue_red >> shift, green_alpha: green_alpha >> shift };
            let skipped = y & (spacing - 1);
            let mut light = upper;
            for _ in 0..skipped {
                light = light.plus(step);
            }
            for _ in y..area.bottom.min(y - skipped + spacing) {
                prefetch(simd, pixels, (at + ahead) as isize);
                let target = lanes::vector_mut::<S>(pixels, at);
                let old = Wide::<S>::new(S::u32s::from_slice(simd, target));
                old.modulate(light).pack().store_slice(target);
                (light, at) = (light.plus(step), at + stride);
            }
            (upper, y) = (lower, y - skipped + spacing);
        }
    }
}

/// The light along a row of nodes from `nodes[at]` on, as weights. It is white outside the mask.
#[inline(always)]
fn weights<S: Simd>(
    simd: S,
    nodes: &[u32],
    at: usize,
    offsets: S::i32s,
    across: Weights<S>,
    inside: S::mask32s,
) -> Wide<S> {
    let outside: S::u32s = (!inside).to_vector().bitcast();
    let left = permute::<S>(lanes::load(simd, nodes, at), offsets) | outside;
    let right = permute::<S>(lanes::load(simd, nodes, at + 1), offsets) | outside;
    Wide::new(left).lerp(Wide::new(right), across).to_weights()
}

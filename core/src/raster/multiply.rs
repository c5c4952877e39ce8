//! The kernel that stretches the light map over the frame and multiplies by it.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::geometry::Area;
use super::lanes::{self, Weights, Wide};
use super::surface::Surface;

/// Nodes are at most `1 << MAX_SHIFT` pixels apart, so that a weight times that fits 16 bits.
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
    let stride = surface.stride;
    for node in area.top >> shift..=(area.bottom - 1) >> shift {
        let rows = area.top.max(node << shift)..area.bottom.min((node + 1) << shift);
        let (first, skipped) =
            (surface.index(0, rows.start), (rows.start - (node << shift)) as u16);
        let pixels = &mut *surface.pixels;
        for left in (area.left & -count..area.right).step_by(count as usize) {
            let x = lanes::indices(simd) + left;
            let inside = x.simd_ge(area.left) & x.simd_lt(area.right);
            let shuffle: S::u8s = lanes::shuffle::<S>((x >> shift) - (left >> shift));
            let across = Weights::new((x & (spacing - 1)) << (8 - shift));
            let at = map.index(left >> shift, node);
            let upper = weights(simd, map.pixels, at, shuffle, across, inside);
            let lower = weights(simd, map.pixels, at + map.stride, shuffle, across, inside);
            // These hold the weights times the spacing, which is exact.
            let step = [lower.blue_red - upper.blue_red, lower.green_alpha - upper.green_alpha];
            let mut blue_red = (upper.blue_red << shift) + step[0] * skipped;
            let mut green_alpha = (upper.green_alpha << shift) + step[1] * skipped;
            for row in 0..rows.len() {
                let light = Wide { blue_red: blue_red >> shift, green_alpha: green_alpha >> shift };
                let target = lanes::vector_mut::<S>(pixels, first + row * stride + left as usize);
                Wide::<S>::new(S::u32s::from_slice(simd, target))
                    .modulate(light)
                    .pack()
                    .store_slice(target);
                blue_red += step[0];
                green_alpha += step[1];
            }
        }
    }
}

/// The light along a row of nodes from `nodes[at]` on, as weights. It is white outside the mask.
#[inline(always)]
fn weights<S: Simd>(
    simd: S,
    nodes: &[u32],
    at: usize,
    shuffle: S::u8s,
    across: Weights<S>,
    inside: S::mask32s,
) -> Wide<S> {
    let outside: S::u32s = (!inside).to_vector().bitcast();
    let left = lanes::load(simd, nodes, at).swizzle_dyn(shuffle) | outside;
    let right = lanes::load(simd, nodes, at + 1).swizzle_dyn(shuffle) | outside;
    Wide::new(left).lerp(Wide::new(right), across).to_weights()
}

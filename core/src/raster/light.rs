//! Lights and shadows, summed on a coarse grid and then multiplied into the frame.

use std::f32::consts::TAU;

use fearless_simd::prelude::*;

use super::fill::mix;
use super::geometry::Area;
use super::intrinsics::permute;
use super::lanes::{self, MAX_LANES, Paint, Weights, Wide};
use super::surface::{Buffer, Surface};
use super::texture::gather_pairs;
use super::{InstructionSet, multiply};
use crate::draw::{Blend, Color, Light};
use crate::math::{Vec2, vec2};
use crate::simd::dispatch;

/// The grid has at least this many rows, unless the frame has fewer.
const ROWS: i32 = 80;

/// How far light fades on past its reach, in canvas units. It lights the face of what stopped it.
const SOAK: f32 = 28.0;

/// Memory for the grid. Its nodes are every so many pixels, starting with pixel (0, 0).
#[derive(Default)]
pub(super) struct LightMap {
    nodes: Buffer,
    /// The bits of one light's reach, with both ends repeated so that no lookup or vector has to wrap.
    rays: Vec<u32>,
}

impl LightMap {
    /// Multiplies the visible part of `surface` by the ambient gradient plus `lights`.
    pub(super) fn shade<'a>(
        &mut self,
        surface: &mut Surface<'_>,
        ambient: [Color; 2],
        lights: impl Iterator<Item = (Light, &'a [f32])>,
    ) {
        let Some(area) = surface.visible(surface.frame) else { return };
        let (map, shift) =
            self.sum(surface.instructions, surface.frame, area, surface.scale, ambient, lights);
        multiply::draw(surface, area, &map, shift);
    }

    /// The nodes around `area` of a frame, which are `1 << shift` pixels apart, and that shift.
    pub(super) fn sum<'a>(
        &mut self,
        instructions: InstructionSet,
        frame: Area,
        area: Area,
        scale: Vec2,
        ambient: [Color; 2],
        lights: impl Iterator<Item = (Light, &'a [f32])>,
    ) -> (Surface<'_>, u32) {
        let shift = (frame.bottom / ROWS).max(1).ilog2().min(multiply::MAX_SHIFT);
        let spacing = (1 << shift) as f32;
        let node_after = |end: i32| ((end - 1) >> shift) + 2;
        let (top, bottom) = (area.top >> shift, node_after(area.bottom));
        let grid = Area { left: 0, top, right: node_after(area.right), bottom };
        let mut map = self.nodes.surface(instructions, grid, grid, scale / spacing);

        let [high, low] = ambient.map(Color::premultiplied);
        for y in grid.rows() {
            let t = (y as f32 * spacing + 0.5) / frame.bottom as f32;
            // Full alpha leaves the surface's own as it is.
            map.row(y, 0..grid.right).fill(mix(high, low, t) | !lanes::RGB);
        }
        // Node (0, 0) is the centre of pixel (0, 0).
        let origin = 0.5 / scale;
        for (light, reach) in lights {
            let light = Light { center: light.center - origin, ..light };
            let corner = |sign: f32| (light.center + sign * light.radius) * map.scale + 0.5 + sign;
            let Some(nodes) = map.visible(Area::between(corner(-1.0), corner(1.0))) else {
                continue;
            };
            self.rays.clear();
            if let Some(last) = reach.last() {
                self.rays.push(last.to_bits());
                self.rays.extend(reach.iter().map(|reach| reach.to_bits()));
                self.rays
                    .extend(reach.iter().cycle().take(3 + MAX_LANES).map(|reach| reach.to_bits()));
            }
            dispatch!(map.level(), simd => add(simd, &mut map, nodes, light, &self.rays));
        }
        (map, shift)
    }
}

/// Adds one light to the nodes in `area`.
#[inline(always)]
fn add<S: Simd>(simd: S, map: &mut Surface<'_>, area: Area, light: Light, rays: &[u32]) {
    let brush = Paint::plain(Blend::Add).brush(simd, map.kept);
    let color = Wide::splat(simd, light.color.premultiplied());
    // In radii, so that the light ends at a distance of 1.
    let step = vec2(1.0, 1.0) / map.scale / light.radius;
    let center: Vec2 = light.center / light.radius;
    for left in (area.left..area.right).step_by(lanes::count::<S>()) {
        let columns = lanes::indices(simd) + left;
        let x = columns.to_float::<S::f32s>() * step.x - center.x;
        for row in area.rows() {
            let y = S::f32s::splat(simd, row as f32 * step.y - center.y);
            let squared = x * x + y * y;
            let lit = squared.simd_lt(1.0) & columns.simd_lt(area.right);
            if !lit.any_true() {
                continue;
            }
            let mut strength = (squared - 1.0) * (squared - 1.0);
            if !rays.is_empty() {
                strength *= unblocked(simd, rays, turns::<S>(x, y), squared.sqrt() * light.radius);
            }
            let at = map.index(left, row);
            brush.paint(map.pixels, at, lit, color.scale(Weights::from_unit(strength)));
        }
    }
}

/// How much of a light gets `distance` away in the direction `turns`.
///
/// Each of the four nearest rays says whether it gets that far. A cubic B-spline mixes their answers,
/// so a shadow's edge blurs more the further it is from the light, as a real penumbra does.
#[inline(always)]
fn unblocked<S: Simd>(simd: S, rays: &[u32], turns: S::f32s, distance: S::f32s) -> S::f32s {
    let count = rays.len() - 4 - MAX_LANES;
    let position = turns * count as f32;
    let ray = position.to_int::<S::i32s>().max(0).min(count as i32);
    let t = position - ray.to_float::<S::f32s>();
    let s = -t + 1.0;
    // Along a row the angle only rises or only falls, so most vectors find all their rays close together.
    let (first, ends) = (ray.as_slice()[0], ray.as_slice()[lanes::count::<S>() - 1]);
    let offsets = ray - first.min(ends);
    let ((a, b), (c, d)) =
        if offsets.bitcast::<S::u32s>().simd_lt(lanes::count::<S>() as u32).all_true() {
            let at = first.min(ends) as usize;
            let (a, b) = (lanes::load(simd, rays, at), lanes::load(simd, rays, at + 1));
            let (c, d) = (lanes::load(simd, rays, at + 2), lanes::load(simd, rays, at + 3));
            (
                (permute::<S>(a, offsets), permute::<S>(b, offsets)),
                (permute::<S>(c, offsets), permute::<S>(d, offsets)),
            )
        } else {
            (gather_pairs(simd, rays, ray), gather_pairs(simd, &rays[2..], ray))
        };
    let (t3, s3) = (t * t * t, s * s * s);
    let taps =
        [(a, s3), (b, t3 * 3.0 - t * t * 6.0 + 4.0), (c, s3 * 3.0 - s * s * 6.0 + 4.0), (d, t3)];
    let mut sum = S::f32s::splat(simd, 0.0);
    for (reach, weight) in taps {
        let left = (S::f32s::from_bits(reach) - distance) * (1.0 / SOAK) + 1.0;
        sum += left.max(0.0).min(1.0) * weight;
    }
    sum * (1.0 / 6.0)
}

/// The direction of (`x`, `y`) clockwise from +x, from 0 to 1, within a quarter of a degree.
#[inline(always)]
fn turns<S: Simd>(x: S::f32s, y: S::f32s) -> S::f32s {
    // In the first octant, atan(r) ≈ r × (π/4 + 0.273 × (1 − r)). The others are its mirror images.
    let (wide, tall) = (x.abs(), y.abs());
    let ratio = wide.min(tall) / wide.max(tall).max(1e-20);
    let angle = ratio * ((-ratio + 1.0) * (0.273 / TAU) + 0.125);
    let angle = tall.simd_gt(wide).select(-angle + 0.25, angle);
    let angle = x.simd_lt(0.0).select(-angle + 0.5, angle);
    y.simd_lt(0.0).select(-angle + 1.0, angle)
}

//! Paints one square of coral rock from the walls that collide.
//!
//! The walls are sampled into a signed distance field. Blurring the field rounds the tiles' corners,
//! and adding the [relief](super::relief) breaks their straight edges, so no grid is left to see.

use glam::{IVec2, Vec3, ivec2, vec3};

use super::relief;
use super::theme::Theme;
use crate::assets::Image;
use crate::draw::Color;
use crate::game::walls::Walls;
use crate::math::{self, Vec2, noise, smoothstep, vec2};

/// The side of a chunk in world units, and in pixels.
pub(super) const SIDE: f32 = 128.0;
const PIXELS: i32 = relief::PERIOD / 2;

/// World units between samples of the field.
const STEP: f32 = 4.0;
/// Rock this far from water is at its darkest.
const DEEP: f32 = 60.0;
/// Samples beyond each edge of a chunk, enough for neighbours to agree along it.
const MARGIN: i32 = (DEEP / STEP) as i32 + 7;
const SAMPLES: i32 = (SIDE / STEP) as i32 + 2 * MARGIN;

/// A plant rooted in the rock.
#[derive(Clone, Copy)]
pub(super) struct Plant {
    pub root: Vec2,
    pub up: Vec2,
    /// Decides its kind, size and sway.
    pub key: u32,
}

/// How far inside the rock each sample is; negative in the water.
pub(super) struct Field {
    chunk: IVec2,
    depths: Vec<f32>,
}

impl Field {
    /// The field of a chunk; `None` if there is no coral in it.
    pub(super) fn of(walls: &Walls, chunk: IVec2) -> Option<Self> {
        let corner = chunk.as_vec2() * SIDE;
        if !walls.has_coral(corner + SIDE / 2.0, SIDE * 0.8) {
            return None;
        }
        let cells = (0..SAMPLES * SAMPLES).map(|index| ivec2(index % SAMPLES, index / SAMPLES));
        let solid: Vec<bool> = cells
            .map(|cell| walls.has_coral(corner + ((cell - MARGIN).as_vec2() + 0.5) * STEP, 0.1))
            .collect();
        let (inside, outside) = (distances(&solid, true), distances(&solid, false));
        let signed = inside
            .iter()
            .zip(outside)
            .map(|(inside, outside)| inside - outside - (STEP / 2.0).copysign(inside - outside));
        let mut depths: Vec<f32> = signed.collect();
        for stride in [1, SAMPLES as usize].repeat(3) {
            let at = |index: usize| depths[index.min(depths.len() - 1)];
            depths = (0..depths.len())
                .map(|i| (at(i.saturating_sub(stride)) + at(i) + at(i + stride)) / 3.0)
                .collect();
        }
        Some(Self { chunk, depths })
    }

    /// Whether the chunk is so far from water that it looks like every other of its [`variant`].
    pub(super) fn is_buried(&self) -> bool {
        let own = MARGIN - 4..SAMPLES - MARGIN + 4;
        own.clone().all(|y| own.clone().all(|x| self.sample(ivec2(x, y)) >= DEEP))
    }

    fn sample(&self, cell: IVec2) -> f32 {
        self.depths[(cell.y * SAMPLES + cell.x) as usize]
    }

    /// The depth at a point measured from the chunk's corner, and the way in which it rises.
    fn depth(&self, at: Vec2) -> (f32, Vec2) {
        let at = at / STEP + (MARGIN as f32 - 0.5);
        let cell = at.as_ivec2();
        let t = at - cell.as_vec2();
        let [a, b, c, d] =
            [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| self.sample(cell + step));
        let (upper, lower) = (math::lerp(a, b, t.x), math::lerp(c, d, t.x));
        (math::lerp(upper, lower, t.y), vec2(math::lerp(b - a, d - c, t.y), lower - upper) / STEP)
    }

    pub(super) fn paint(&self, theme: &Theme) -> Image {
        const SCALE: f32 = SIDE / PIXELS as f32;
        let rgb = |color: Color| vec3(color.r.into(), color.g.into(), color.b.into());
        let (skin, core, moss, heads) =
            (rgb(theme.rock[0]), rgb(theme.rock[1]), rgb(theme.moss), theme.heads.map(rgb));
        let mut rgba = vec![0; (PIXELS * PIXELS * 4) as usize];
        for (index, out) in (0..).zip(rgba.as_chunks_mut::<4>().0) {
            let pixel = ivec2(index % PIXELS, index / PIXELS);
            let at = (pixel.as_vec2() + 0.5) * SCALE;
            let (smooth, inwards) = self.depth(at);
            if smooth < -8.0 {
                continue;
            }
            let bump = relief::at(variant(self.chunk) * PIXELS + pixel);
            let depth = smooth + (bump.height - 0.5) * 15.0;
            // A whole head takes one colour, by how deep its middle lies.
            let buried = smoothstep(
                0.0,
                DEEP - 8.0,
                self.depth(at + bump.to_middle * SCALE).0 * 0.6 + smooth * 0.4,
            );
            let living =
                smoothstep(0.45, 0.1, buried) * smoothstep(0.35, 0.6, (bump.head * 7.0).fract());
            let mut color: Vec3 =
                skin.lerp(heads[(bump.head * 3.0) as usize], living * 0.85).lerp(core, buried);
            color *= math::lerp(bump.shading * 1.1, 0.75 + 0.3 * bump.shading, buried);
            let rim = smoothstep(7.0, 0.5, depth);
            color = color.lerp(
                moss * (0.5 + 0.5 * bump.shading),
                rim * smoothstep(0.2, 0.9, inwards.y) * 0.8,
            );
            color *= 1.0 - 0.4 * rim * smoothstep(0.0, -0.8, inwards.y);
            *out = [
                color.x as u8,
                color.y as u8,
                color.z as u8,
                (255.0 * smoothstep(-0.7, 0.7, depth)) as u8,
            ];
        }
        Image::from_rgba(PIXELS as u32, PIXELS as u32, &rgba)
    }

    /// Plants grow thickly on floors and thinly elsewhere.
    pub(super) fn plants(&self) -> Vec<Plant> {
        let own = SAMPLES - 2 * MARGIN;
        let salt = (self.chunk.x as u32)
            .wrapping_mul(0x9E37)
            .wrapping_add((self.chunk.y as u32).wrapping_mul(0x7F4A_7C15));
        let plant = |index: i32| {
            let at = vec2((index % own) as f32, (index / own) as f32) * STEP;
            let ((depth, inwards), key) =
                (self.depth(at), salt.wrapping_add((index as u32).wrapping_mul(0x0101_0103)));
            let chance = 0.012 + 0.11 * smoothstep(0.3, 0.8, inwards.y);
            let up = (-inwards + Vec2::NEG_Y * 0.5).normalize_or(Vec2::NEG_Y);
            ((3.0..3.0 + STEP).contains(&depth) && inwards.length() > 0.6 && noise(key, 0) < chance)
                .then(|| Plant { root: self.chunk.as_vec2() * SIDE + at, up, key })
        };
        (0..own * own).filter_map(plant).collect()
    }
}

/// Which part of the relief a chunk shows.
pub(super) fn variant(chunk: IVec2) -> IVec2 {
    chunk.rem_euclid(IVec2::splat(relief::PERIOD / PIXELS))
}

/// For each sample that is `side`, about how far the nearest one is that is not.
fn distances(solid: &[bool], side: bool) -> Vec<f32> {
    let far = DEEP + 3.0 * STEP;
    let mut distances: Vec<f32> =
        solid.iter().map(|&solid| if solid == side { far } else { 0.0 }).collect();
    let row = SAMPLES as usize;
    let steps = [(1, STEP), (row - 1, STEP * 1.4), (row, STEP), (row + 1, STEP * 1.4)];
    // Two sweeps, from opposite corners. Rows wrap into each other, which only disturbs the margin.
    for _ in 0..2 {
        for index in row + 1..distances.len() {
            let through = steps.map(|(back, length)| distances[index - back] + length);
            distances[index] = through.into_iter().fold(distances[index], math::min);
        }
        distances.reverse();
    }
    distances
}

//! The form of one square of coral rock, from the walls that collide.
//!
//! The walls are sampled into a signed distance field. Blurring the field rounds the tiles' corners,
//! and adding the [relief](super::relief) breaks their straight edges, so no grid is left to see.

use super::relief;
use crate::collision::{Collider, Shape, contact};
use crate::draw::Rect;
use crate::game::walls::Walls;
use crate::glam::{IVec2, ivec2};
use crate::math::{self, Vec2, noise, smoothstep, vec2};

/// The side of a chunk in world units, and in pixels.
pub(in crate::game) const SIDE: f32 = 128.0;
pub(super) const PIXELS: i32 = relief::PERIOD / 2;

/// World units between samples of the field.
const STEP: f32 = 4.0;
/// Rock this far from water is at its darkest.
pub(super) const DEEP: f32 = 60.0;
/// Samples beyond each edge of a chunk, enough for neighbours to agree along it.
const MARGIN: i32 = (DEEP / STEP) as i32 + 7;
const SAMPLES: i32 = (SIDE / STEP) as i32 + 2 * MARGIN;

/// A sample is solid if there is coral this near.
const TOUCH: f32 = 0.1;

/// A plant rooted in the rock.
#[derive(Clone, Copy)]
pub(in crate::game) struct Plant {
    pub root: Vec2,
    pub up: Vec2,
    /// Decides its kind, size and sway.
    pub key: u32,
}

/// How far inside the rock each sample is; negative in the water.
pub(super) struct DistanceField {
    pub chunk: IVec2,
    depths: Vec<f32>,
}

impl DistanceField {
    /// The field of a chunk; `None` if there is no coral in it.
    pub(super) fn of(walls: &Walls, chunk: IVec2) -> Option<Self> {
        let corner = chunk.as_vec2() * SIDE;
        if !walls.has_coral(corner + SIDE / 2.0, SIDE * 0.8) {
            return None;
        }
        let solid = solid(walls, corner);
        let (inside, outside) = (distances(&solid, true), distances(&solid, false));
        let signed = inside
            .iter()
            .zip(outside)
            .map(|(inside, outside)| inside - outside - (STEP / 2.0).copysign(inside - outside));
        let mut depths: Vec<f32> = signed.collect();
        // The first and the last row are left as they are, which only disturbs the margin.
        let mut sharp = depths.clone();
        for stride in [1, SAMPLES as usize].repeat(3) {
            sharp.copy_from_slice(&depths);
            let threes = sharp.iter().zip(&sharp[stride..]).zip(&sharp[2 * stride..]);
            for (depth, ((a, b), c)) in depths[stride..].iter_mut().zip(threes) {
                *depth = (a + b + c) / 3.0;
            }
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
    #[inline]
    pub(super) fn depth(&self, at: Vec2) -> (f32, Vec2) {
        let at = at / STEP + (MARGIN as f32 - 0.5);
        let cell = at.as_ivec2();
        let t = at - cell.as_vec2();
        let (a, b) = (self.sample(cell), self.sample(cell + IVec2::X));
        let (c, d) = (self.sample(cell + IVec2::Y), self.sample(cell + IVec2::ONE));
        let (upper, lower) = (math::lerp(a, b, t.x), math::lerp(c, d, t.x));
        (math::lerp(upper, lower, t.y), vec2(math::lerp(b - a, d - c, t.y), lower - upper) / STEP)
    }

    /// The depth of each pixel of a row, and how fast it rises downwards.
    pub(super) fn row(&self, y: i32) -> [[f32; PIXELS as usize]; 2] {
        const EACH: usize = (STEP / SIDE * PIXELS as f32) as usize;
        let at = (y as f32 + 0.5) / EACH as f32 + (MARGIN as f32 - 0.5);
        let (top, down) = (at as i32, at - at as i32 as f32);
        let column = |x: i32| {
            let (upper, lower) = (self.sample(ivec2(x, top)), self.sample(ivec2(x, top + 1)));
            [math::lerp(upper, lower, down), (lower - upper) / STEP]
        };
        let mut row = [[0.0; _]; 2];
        // A sample lies in the middle of its pixels.
        for (sample, start) in (MARGIN..).zip((0..PIXELS as usize).step_by(EACH)) {
            let (before, own, after) = (column(sample - 1), column(sample), column(sample + 1));
            for (n, values) in row.iter_mut().enumerate() {
                for (x, value) in values[start..start + EACH].iter_mut().enumerate() {
                    let t = (x as f32 + 0.5) / EACH as f32 - 0.5;
                    *value =
                        own[n] + t * if t < 0.0 { own[n] - before[n] } else { after[n] - own[n] };
                }
            }
        }
        row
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

/// For each sample of the chunk at `corner`, whether it is in coral.
fn solid(walls: &Walls, corner: Vec2) -> Vec<bool> {
    let mut solid = vec![false; (SAMPLES * SAMPLES) as usize];
    let area = Rect::new(corner.x, corner.y, SIDE, SIDE).inflate(MARGIN as f32 * STEP);
    let cell = |at: Vec2| {
        ((at - area.min()) / STEP).as_ivec2().clamp(IVec2::ZERO, IVec2::splat(SAMPLES - 1))
    };
    walls.each_coral_within(area, |at, shape| {
        let (first, last) = (cell(at - shape.extent()), cell(at + shape.extent()));
        let rock = Collider::new(shape, at);
        for y in first.y..=last.y {
            let touches = |&x: &i32| {
                let probe = Collider::new(Shape::circle(TOUCH), position(corner, ivec2(x, y)));
                contact(&probe, &rock).is_some()
            };
            // A rock is convex, so it holds all between the first sample of a row and the last.
            if let Some(left) = (first.x..=last.x).find(touches) {
                let right = (left..=last.x).rfind(touches).unwrap_or(left);
                solid[(y * SAMPLES + left) as usize..=(y * SAMPLES + right) as usize].fill(true);
            }
        }
    });
    solid
}

/// Where a sample of the chunk at `corner` is.
fn position(corner: Vec2, cell: IVec2) -> Vec2 {
    corner + ((cell - MARGIN).as_vec2() + 0.5) * STEP
}

/// For each sample that is `side`, about how far the nearest one is that is not.
fn distances(solid: &[bool], side: bool) -> Vec<f32> {
    let far = DEEP + 3.0 * STEP;
    let mut distances: Vec<f32> =
        solid.iter().map(|&solid| if solid == side { far } else { 0.0 }).collect();
    let row = SAMPLES as usize;
    // Two sweeps, from opposite corners.
    for _ in 0..2 {
        for start in (row..distances.len()).step_by(row) {
            let (above, line) = distances[start - row..start + row].split_at_mut(row);
            for (distance, [left, up, right]) in line[1..].iter_mut().zip(above.array_windows()) {
                let slanted = math::min(*left, *right) + STEP * 1.4;
                *distance = math::min(*distance, math::min(slanted, up + STEP));
            }
            let mut before = far;
            for distance in line {
                *distance = math::min(*distance, before + STEP);
                before = *distance;
            }
        }
        distances.reverse();
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Level;

    #[test]
    fn samples_are_solid_exactly_where_the_walls_say() -> Result<(), crate::assets::FileError> {
        let level = Level::built_in("reef")?;
        let mut seen = [false; 2];
        for corner in (-1..8).map(|step| Vec2::splat(step as f32 * SIDE)) {
            for (index, solid) in (0..).zip(solid(level.walls(), corner)) {
                let at = position(corner, ivec2(index % SAMPLES, index / SAMPLES));
                assert_eq!(solid, level.walls().has_coral(at, TOUCH), "at {at}");
                seen[usize::from(solid)] = true;
            }
        }
        assert_eq!(seen, [true; 2]);
        Ok(())
    }
}

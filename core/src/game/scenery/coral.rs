//! Paints one square of coral rock from the walls that collide.
//!
//! The walls are sampled into a signed distance field. Blurring the field rounds the tiles' corners,
//! and adding the [relief](super::relief) breaks their straight edges, so no grid is left to see.

use super::relief::{self, Bump};
use crate::assets::Image;
use crate::collision::{Collider, Shape, contact};
use crate::draw::{Color, Rect};
use crate::game::theme::Theme;
use crate::game::walls::Walls;
use crate::glam::{IVec2, Vec3, ivec2, vec3};
use crate::math::{self, Vec2, noise, smoothstep, vec2};

/// The side of a chunk in world units, and in pixels.
pub(in crate::game) const SIDE: f32 = 128.0;
pub(super) const PIXELS: i32 = relief::PERIOD / 2;

/// World units between samples of the field.
const STEP: f32 = 4.0;
/// Rock this far from water is at its darkest.
const DEEP: f32 = 60.0;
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
    chunk: IVec2,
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

    /// The colour of one pixel of the chunk.
    fn color(&self, palette: &Palette, pixel: IVec2) -> Color {
        const SCALE: f32 = SIDE / PIXELS as f32;
        /// The depth to which light and moss show on the edge.
        const RIM: f32 = 7.0;
        let Palette { skin, core, moss, heads, relief } = *palette;
        let at = (pixel.as_vec2() + 0.5) * SCALE;
        let (smooth, inwards) = self.depth(at);
        if smooth < -8.0 {
            return Color::TRANSPARENT;
        }
        let bump = relief[relief::index(variant(self.chunk) * PIXELS + pixel)];
        let depth = smooth + (bump.height - 0.5) * 15.0;
        // A whole head takes one colour, by how deep its middle lies.
        let middle = self.depth(at + bump.to_middle * SCALE).0;
        let buried = smoothstep(0.0, DEEP - 8.0, middle * 0.6 + smooth * 0.4);
        let mut color = skin;
        if buried < 0.45 {
            let living =
                smoothstep(0.45, 0.1, buried) * smoothstep(0.35, 0.6, (bump.head * 7.0).fract());
            color = skin.lerp(heads[(bump.head * 3.0) as usize], living * 0.85);
        }
        color = color.lerp(core, buried);
        color *= math::lerp(bump.shading * 1.1, 0.75 + 0.3 * bump.shading, buried);
        let mut alpha = 255.0;
        if depth < RIM {
            let rim = smoothstep(RIM, 0.5, depth);
            let mossy = rim * smoothstep(0.2, 0.9, inwards.y) * 0.8;
            color = color.lerp(moss * (0.5 + 0.5 * bump.shading), mossy);
            color *= 1.0 - 0.4 * rim * smoothstep(0.0, -0.8, inwards.y);
            alpha *= smoothstep(-0.7, 0.7, depth);
        }
        Color::rgba(color.x as u8, color.y as u8, color.z as u8, alpha as u8)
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

/// A theme's colours of rock, ready for mixing.
struct Palette {
    skin: Vec3,
    core: Vec3,
    moss: Vec3,
    heads: [Vec3; 3],
    relief: &'static [Bump],
}

/// A chunk's picture, which can be painted a few rows at a time.
pub(super) struct Painting {
    pub field: DistanceField,
    palette: Palette,
    rgba: Vec<u8>,
}

impl Painting {
    pub(super) fn new(field: DistanceField, theme: &Theme) -> Self {
        let rgb = |color: Color| vec3(color.r.into(), color.g.into(), color.b.into());
        let [skin, core] = theme.rock.map(rgb);
        let palette = Palette {
            skin,
            core,
            moss: rgb(theme.moss),
            heads: theme.heads.map(rgb),
            relief: relief::of(theme.grain),
        };
        Self { field, palette, rgba: Vec::new() }
    }

    /// Paints up to `rows` more, and gives the picture if that finishes it.
    pub(super) fn advance(&mut self, rows: i32) -> Option<Image> {
        let done = self.rgba.len() as i32 / (4 * PIXELS);
        self.rgba.reserve_exact(((PIXELS - done) * 4 * PIXELS) as usize);
        for y in done..PIXELS.min(done + rows) {
            let row = (0..PIXELS).map(|x| self.field.color(&self.palette, ivec2(x, y)));
            self.rgba.extend(row.flat_map(|Color { r, g, b, a }| [r, g, b, a]));
        }
        let side = PIXELS as u32;
        (done + rows >= PIXELS).then(|| Image::from_rgba(side, side, &self.rgba))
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
            for x in first.x..=last.x {
                let probe = Collider::new(Shape::circle(TOUCH), position(corner, ivec2(x, y)));
                solid[(y * SAMPLES + x) as usize] |= contact(&probe, &rock).is_some();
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

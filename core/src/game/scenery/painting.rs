//! Colours a chunk of rock, from its distance field and the relief.
//!
//! A start paints a whole screen of it before the first frame. So the pixels go through in blocks, and
//! all that is worked out for each is in loops with no branch, which compile to vector instructions.

use super::coral::{self, DEEP, DistanceField, PIXELS, SIDE};
use super::relief::{self, Bump};
use crate::assets::Image;
use crate::draw::Color;
use crate::game::theme::Theme;
use crate::glam::{IVec2, Vec3, ivec2, vec3};
use crate::math::{lerp, max, min, smoothstep};

/// The pixels in a block.
const BLOCK: usize = 16;
/// World units to a pixel.
const SCALE: f32 = SIDE / PIXELS as f32;
/// How far the relief moves the rock's edge, in or out.
const ROUGHNESS: f32 = 7.5;
/// No relief reaches further into the water than this.
const WATER: f32 = -8.0;
/// The depth to which light and moss show on the edge.
const RIM: f32 = 7.0;

type Block = [f32; BLOCK];

/// A chunk's picture, which can be painted a few rows at a time.
pub(super) struct Painting {
    pub field: DistanceField,
    skin: Vec3,
    core: Vec3,
    moss: Vec3,
    heads: [Vec3; 3],
    relief: &'static [Bump],
    rgba: Vec<[u8; 4]>,
}

/// What the pixels of one coral head share.
#[derive(Clone, Copy, Default)]
struct Head {
    /// The pixel in its middle, and its number.
    key: Option<(IVec2, u16)>,
    /// How deep that pixel lies.
    depth: f32,
    /// What it adds to the skin's colour where it is alive.
    color: Vec3,
}

impl Painting {
    pub(super) fn new(field: DistanceField, theme: &Theme) -> Self {
        let rgb = |color: Color| vec3(color.r.into(), color.g.into(), color.b.into());
        let ([skin, core], moss, heads) =
            (theme.rock.map(rgb), rgb(theme.moss), theme.heads.map(rgb));
        Self { field, skin, core, moss, heads, relief: relief::of(theme.grain), rgba: Vec::new() }
    }

    /// Paints up to `rows` more, and gives the picture if that finishes it.
    pub(super) fn advance(&mut self, rows: i32) -> Option<Image> {
        let done = self.rgba.len() as i32 / PIXELS;
        self.rgba.reserve_exact(((PIXELS - done) * PIXELS) as usize);
        for y in done..PIXELS.min(done + rows) {
            let ([depths, slopes], mut head) = (self.field.row(y), Head::default());
            let blocks = depths.as_chunks().0.iter().zip(slopes.as_chunks().0);
            for (x, (depths, slopes)) in (0..).step_by(BLOCK).zip(blocks) {
                let is_water = depths.iter().all(|&depth| depth < WATER);
                let block = if is_water {
                    [[0; 4]; _]
                } else {
                    self.block(ivec2(x, y), depths, slopes, &mut head)
                };
                self.rgba.extend(block);
            }
        }
        let side = PIXELS as u32;
        (done + rows >= PIXELS).then(|| Image::from_rgba(side, side, self.rgba.as_flattened()))
    }

    /// The pixels from `first` on, given the field's depth and its downward slope at each.
    fn block(
        &self,
        first: IVec2,
        smooth: &Block,
        slopes: &Block,
        head: &mut Head,
    ) -> [[u8; 4]; BLOCK] {
        let bumps =
            &self.relief[relief::index(coral::variant(self.field.chunk) * PIXELS + first)..];
        let [mut depths, mut shadings, mut middles] = [[0.0; BLOCK]; 3];
        let mut colors = [[0.0; BLOCK]; 3];
        for (n, bump) in bumps[..BLOCK].iter().enumerate() {
            let middle =
                first + ivec2(n as i32 + i32::from(bump.to_middle[0]), bump.to_middle[1].into());
            if head.key != Some((middle, bump.head)) {
                *head = self.head(middle, bump.head);
            }
            depths[n] =
                smooth[n] + f32::from(bump.height) * (2.0 * ROUGHNESS / relief::TALL) - ROUGHNESS;
            (shadings[n], middles[n]) = (f32::from(bump.shading) / 128.0, head.depth);
            (colors[0][n], colors[1][n], colors[2][n]) = head.color.into();
        }

        let mut alphas = [255.0; BLOCK];
        for n in 0..BLOCK {
            // A whole head takes one colour, by how deep its middle lies.
            let buried = rise(0.0, DEEP - 8.0, middles[n] * 0.6 + smooth[n] * 0.4);
            let living = rise(0.45, 0.1, buried);
            let light = lerp(shadings[n] * 1.1, 0.75 + 0.3 * shadings[n], buried);
            for (channel, colors) in colors.iter_mut().enumerate() {
                let skin = self.skin[channel] + colors[n] * living;
                colors[n] = lerp(skin, self.core[channel], buried) * light;
            }
        }
        if depths.iter().any(|&depth| depth < RIM) {
            for n in 0..BLOCK {
                let rim = rise(RIM, 0.5, depths[n]);
                let mossy = rim * rise(0.2, 0.9, slopes[n]) * 0.8;
                let shade = 1.0 - 0.4 * rim * rise(0.0, -0.8, slopes[n]);
                for (channel, colors) in colors.iter_mut().enumerate() {
                    let moss = self.moss[channel] * (0.5 + 0.5 * shadings[n]);
                    colors[n] = lerp(colors[n], moss, mossy) * shade;
                }
                alphas[n] =
                    if smooth[n] < WATER { 0.0 } else { 255.0 * rise(-0.7, 0.7, depths[n]) };
            }
        }
        let mut pixels = [[0; 4]; BLOCK];
        for (n, pixel) in pixels.iter_mut().enumerate() {
            let rgb = byte(colors[0][n]) | byte(colors[1][n]) << 8 | byte(colors[2][n]) << 16;
            *pixel = (rgb | byte(alphas[n]) << 24).to_le_bytes();
        }
        pixels
    }

    fn head(&self, middle: IVec2, number: u16) -> Head {
        let share = (f32::from(number) + 0.5) / 65_536.0;
        let life = 0.85 * smoothstep(0.35, 0.6, f32::from(number.wrapping_mul(7)) / 65_536.0);
        Head {
            key: Some((middle, number)),
            depth: self.field.depth((middle.as_vec2() + 0.5) * SCALE).0,
            color: (self.heads[(share * 3.0) as usize] - self.skin) * life,
        }
    }
}

/// [`smoothstep`] between constants, with no division.
#[inline]
fn rise(from: f32, to: f32, x: f32) -> f32 {
    smoothstep(0.0, 1.0, (x - from) * (1.0 / (to - from)))
}

/// The nearest byte. Floats near 2²³ are one apart, so the addition rounds; a cast would not vectorise.
#[inline]
fn byte(value: f32) -> u32 {
    (min(255.0, max(0.0, value)) + 8_388_608.0).to_bits() & 0xFF
}

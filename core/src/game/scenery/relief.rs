//! The surface of rock: stones packed together, in a pattern that tiles.

use std::sync::OnceLock;

use crate::game::theme::Grain;
use crate::glam::{IVec2, ivec2};
use crate::math::{self, Vec2, noise, vec2};

/// The side of the pattern, in pixels of a terrain chunk.
pub(super) const PERIOD: i32 = 384;

/// One pixel of the pattern. It is small, so that a pattern stays in the cache.
#[derive(Clone, Copy)]
pub(super) struct Bump {
    /// From 0 between heads to about [`TALL`] on top of one.
    pub height: u16,
    /// What to multiply its colour by, in 128ths: lit from above, dark in the cracks, and pitted.
    pub shading: u8,
    /// A number of its head's own.
    pub head: u16,
    /// Towards the middle of its head, in pixels.
    pub to_middle: [i8; 2],
}

/// The height of a stone of size 1.
pub(super) const TALL: f32 = 32_768.0;

/// The pattern of a grain, row by row.
pub(super) fn of(grain: Grain) -> &'static [Bump] {
    static PATTERNS: [OnceLock<Vec<Bump>>; 5] = [const { OnceLock::new() }; 5];
    PATTERNS[grain as usize].get_or_init(|| pattern(grain))
}

pub(super) fn index(pixel: IVec2) -> usize {
    let pixel = pixel.rem_euclid(IVec2::splat(PERIOD));
    (pixel.y * PERIOD + pixel.x) as usize
}

/// The height of a stone from 0 to 1, and how well it is lit, at `slope` radii from its middle.
#[inline]
fn profile(grain: Grain, slope: Vec2, turn: Vec2) -> (f32, f32) {
    let dome = |roundness: f32| {
        let dome = math::max(0.0, 1.0 - roundness);
        (dome.sqrt(), 0.55 + 0.45 * dome - slope.dot(vec2(0.14, 0.36)))
    };
    match grain {
        Grain::Coral | Grain::Lava | Grain::Scales => dome(slope.length_squared()),
        Grain::Strata => dome((slope * slope).length_squared()),
        // A pyramid, each of whose six faces is evenly lit.
        Grain::Crystal => {
            let sixth = vec2(0.5, 0.866);
            let faces = std::iter::successors(Some(turn), |face| Some(sixth.rotate(*face))).take(6);
            let face = faces.max_by(|a, b| a.dot(slope).total_cmp(&b.dot(slope))).unwrap_or(turn);
            (math::max(0.0, 1.0 - face.dot(slope) * 1.15), 0.85 - face.dot(vec2(0.22, 0.4)))
        }
    }
}

fn pattern(grain: Grain) -> Vec<Bump> {
    // How many stones there are across and down, and how far each strays from its place.
    let (count, scatter) = match grain {
        Grain::Coral => (ivec2(12, 12), Vec2::splat(0.8)),
        Grain::Strata => (ivec2(4, 16), vec2(0.9, 0.1)),
        Grain::Lava => (ivec2(6, 8), Vec2::splat(0.7)),
        Grain::Crystal => (ivec2(8, 6), Vec2::splat(0.8)),
        Grain::Scales => (ivec2(16, 6), vec2(0.3, 0.8)),
    };
    let pitch = (PERIOD / count).as_vec2();
    let crack = Bump { height: 0, shading: 58, head: 0, to_middle: [0; 2] };
    let mut pattern = vec![crack; (PERIOD * PERIOD) as usize];
    // Where stones overlap, the higher one shows.
    for key in 0..count.x * count.y {
        let random = |salt: u32| noise(key as u32, salt);
        let cell = ivec2(key % count.x, key / count.x);
        let middle = (cell.as_vec2() + vec2(random(1), random(2)) * scatter) * pitch;
        let size =
            math::lerp(0.6, 0.95, random(3)) * if grain == Grain::Crystal { 1.3 } else { 1.0 };
        // A stratum is of one colour all along.
        let head = if grain == Grain::Strata { noise(cell.y as u32, 4) } else { random(4) };
        let (radius, turn) = (pitch * size, Vec2::from_angle(random(5) * 2.0));
        let per_pixel = 1.0 / radius;
        let [first, center, last] =
            [middle - radius, middle + 0.5, middle + radius].map(Vec2::as_ivec2);
        for y in first.y..=last.y {
            let row = &mut pattern[index(ivec2(0, y))..][..PERIOD as usize];
            for x in first.x..=last.x {
                let (height, lit) =
                    profile(grain, (ivec2(x, y).as_vec2() - middle) * per_pixel, turn);
                let (height, bump) =
                    ((height * size * TALL) as u16, &mut row[x.rem_euclid(PERIOD) as usize]);
                if height > bump.height {
                    let (shading, head) = ((lit * 128.0 + 0.5) as u8, (head * 65_536.0) as u16);
                    *bump = Bump { height, shading, head, to_middle: nearby(center - ivec2(x, y)) };
                }
            }
        }
    }
    if grain != Grain::Crystal {
        for (y, row) in (0..).zip(pattern.chunks_mut(PERIOD as usize)) {
            for (x, bump) in (0..).zip(row).filter(|(_, bump)| bump.height > 0) {
                bump.shading = (f32::from(bump.shading) * pores(x, y) + 0.5) as u8;
            }
        }
    }
    pattern
}

/// `offset`, cut short. The distance field reaches only so far beyond a chunk.
fn nearby(offset: IVec2) -> [i8; 2] {
    const MOST: i32 = 30;
    let is_far = offset.length_squared() > MOST * MOST;
    let offset =
        if is_far { offset.as_vec2().clamp_length_max(MOST as f32).as_ivec2() } else { offset };
    [offset.x as i8, offset.y as i8]
}

/// What the pits and specks at a pixel of the pattern multiply its colour by.
fn pores(x: u32, y: u32) -> f32 {
    let speck = |side: u32| noise(y / side * PERIOD as u32 + x / side, side);
    0.9 + 0.08 * speck(1) + 0.12 * speck(2) - if speck(3) < 0.04 { 0.14 } else { 0.0 }
}

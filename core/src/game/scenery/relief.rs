//! The surface of coral rock: rounded heads packed together, in a pattern that tiles.

use std::sync::LazyLock;

use crate::game::art;
use crate::glam::{IVec2, ivec2};
use crate::math::{self, Vec2, noise, vec2};

/// The side of the pattern, in pixels of a terrain chunk.
pub(super) const PERIOD: i32 = 384;

/// Heads along one side.
const HEADS: i32 = 12;

/// One pixel of the pattern.
#[derive(Clone, Copy)]
pub(super) struct Bump {
    /// From 0 between heads to 1 on top of one.
    pub height: f32,
    /// What to multiply its colour by: lit from above, dark in the cracks, and pitted.
    pub shading: f32,
    /// A number of its head's own, from 0 to 1.
    pub head: f32,
    /// Towards the middle of its head, in pixels.
    pub to_middle: Vec2,
}

pub(super) fn at(pixel: IVec2) -> Bump {
    static PATTERN: LazyLock<Vec<Bump>> = LazyLock::new(pattern);
    let pixel = pixel.rem_euclid(IVec2::splat(PERIOD));
    PATTERN[(pixel.y * PERIOD + pixel.x) as usize]
}

fn pattern() -> Vec<Bump> {
    const PITCH: i32 = PERIOD / HEADS;
    let (pores, side) = (art::ROCK.image().pixels(), art::ROCK.image().width() as i32);
    let mut pattern = vec![
        Bump { height: 0.0, shading: 0.45, head: 0.0, to_middle: Vec2::ZERO };
        (PERIOD * PERIOD) as usize
    ];
    // Each head is a dome. Where domes overlap, the higher one shows.
    for key in 0..HEADS * HEADS {
        let random = |salt: u32| noise(key as u32, salt);
        let middle = (ivec2(key % HEADS, key / HEADS).as_vec2() + vec2(random(1), random(2)) * 0.8)
            * PITCH as f32;
        let (radius, head) = (PITCH as f32 * math::lerp(0.6, 0.95, random(3)), random(4));
        let (first, last) = ((middle - radius).as_ivec2(), (middle + radius).as_ivec2());
        for pixel in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            let slope = (pixel.as_vec2() - middle) / radius;
            let dome = math::max(0.0, 1.0 - slope.length_squared());
            let wrapped = pixel.rem_euclid(IVec2::splat(PERIOD));
            let bump = &mut pattern[(wrapped.y * PERIOD + wrapped.x) as usize];
            let height = dome.sqrt() * radius / PITCH as f32;
            if height > bump.height {
                let pore = wrapped * side / PERIOD;
                let pore =
                    pores.get((pore.y * side + pore.x) as usize).map_or(128, |grey| grey & 0xFF);
                let lit = 0.55 + 0.45 * dome - slope.dot(vec2(0.14, 0.36));
                let shading = lit * (0.6 + 0.4 * pore as f32 / 128.0);
                *bump = Bump { height, shading, head, to_middle: middle - pixel.as_vec2() };
            }
        }
    }
    pattern
}

//! Leaving out what opaque things hide changes no pixel.

use anglerfish_core::draw::{Color, DrawList, Rect, Sprite};
use anglerfish_core::math::{Rng, Vec2, vec2};
use anglerfish_core::raster::Rasterizer;
use proptest::prelude::*;

use crate::scenes::Scene;
use crate::{config, rock};

/// Tiles side by side with some missing, a few rocks, and a fill.
fn front(list: &mut DrawList, seed: u64, side: f32) {
    let (mut rng, image) = (Rng::new(seed), rock(96, 64));
    let corner = vec2(rng.range(-side, 0.0), rng.range(-side, 0.0));
    for cell in (0..12 * 7).map(|index| vec2((index % 12) as f32, (index / 12) as f32)) {
        let source = Rect::new(32.0 * rng.below(3) as f32, 32.0 * rng.below(2) as f32, 32.0, 32.0);
        let tile = Sprite::new(&image, corner + (cell + 0.5) * side).source(source);
        if rng.below(6) > 0 {
            list.sprite(tile.size(Vec2::splat(side)).flip(rng.below(2) == 0, rng.below(2) == 0));
        }
    }
    let mut rect = || {
        Rect::new(
            rng.range(-99.0, 900.0),
            rng.range(-99.0, 600.0),
            rng.range(9.0, 700.0),
            rng.range(9.0, 500.0),
        )
    };
    list.fill(rect(), Color::hex(0x10_2030));
    for (place, clip) in [(rect(), Rect::CANVAS), (rect(), rect())] {
        list.clipped(clip, |list| {
            list.sprite(Sprite::new(&image, place.center()).size(place.size()));
        });
    }
}

proptest! {
    #![proptest_config(config(60))]

    /// The two halves are painted apart, where neither can hide the other, and put together here.
    #[test]
    fn a_frame_is_its_front_over_its_back(
        seed: u64, side in 40.0..200.0_f32, width in 200..700_usize, height in 100..300_usize, start in 0..16_usize,
    ) {
        let paint = |mut rasterizer: Rasterizer, list: &DrawList| {
            let mut pixels = vec![0x00AB_CDEF; start + width * height];
            rasterizer.render(list, &mut pixels[start..], width, height);
            pixels.split_off(start)
        };
        let (mut list, mut alone) = (Scene::new(seed, width, height).list(20), DrawList::new());
        let back = paint(Rasterizer::new(), &list);
        front(&mut alone, seed, side);
        front(&mut list, seed, side);
        let (near, whole) = (paint(Rasterizer::new().with_alpha(), &alone), paint(Rasterizer::new(), &list));
        for (at, ((back, near), whole)) in back.into_iter().zip(near).zip(whole).enumerate() {
            let through = 255 - (near >> 24);
            let slack = if through % 255 == 0 { 0 } else { 3 };
            for shift in [0, 8, 16] {
                let expected = (near >> shift & 255) + ((back >> shift & 255) * through + 127) / 255;
                prop_assert!((whole >> shift & 255).abs_diff(expected) <= slack, "pixel {at}");
            }
        }
    }
}

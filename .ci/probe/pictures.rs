//! The rasteriser, with every set of vector instructions that the CPU has.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Blend, CANVAS, Color, DrawList, Light, Rect, Sampling, Sprite};
use anglerfish_core::math::{Rng, Vec2, vec2};
use anglerfish_core::raster::{InstructionSet, Rasterizer};
use anglerfish_core::sim::StateHash;

use crate::Outcome;

/// How much of a frame is drawn. Unoptimised and emulated, a whole one takes minutes.
const ROWS: usize = 32;

pub fn report() -> Outcome<String> {
    Ok(format!("sprites {}", picture(&sprites())?))
}

/// Noise drawn in every way that has a vector kernel, some of it across the canvas's edges.
fn sprites() -> DrawList {
    let (mut list, mut rng) = (DrawList::new(), Rng::new(1));
    let noise: Vec<u8> = (0..37 * 29 * 4).map(|_| rng.below(256) as u8).collect();
    let image = Image::from_rgba(37, 29, &noise);
    list.gradient(Rect::CANVAS, Color::hex(0x20_80C0), Color::BLACK);
    for index in 0..96 {
        let at = vec2(rng.range(0.0, CANVAS.x), rng.range(0.0, ROWS as f32)).round() + 0.5;
        let color = Color::hex(rng.below(1 << 24)).fade(rng.range(0.2, 1.2));
        let sprite = Sprite::new(&image, at).blend([Blend::Alpha, Blend::Add][index % 2]);
        let sprite = if index % 5 == 0 { sprite } else { sprite.tint(color) };
        match index / 2 % 6 {
            0 => list.sprite(sprite),
            1 => list.sprite(sprite.scale(rng.range(0.2, 4.0))),
            2 => list.sprite(sprite.scale(2.0).rotate(rng.range(0.0, 7.0))),
            3 => list.line(at, at + rng.direction() * 90.0, 9.0, color),
            4 => list.disc(at, 30.0, color),
            _ => list.light(Light { center: at, radius: 150.0, color }, &[40.0, 150.0, 90.0]),
        }
    }
    for (index, blend) in [Blend::SoftLight, Blend::ColorBurn].into_iter().enumerate() {
        list.sprite(Sprite::new(&image, vec2(300.0 * index as f32, 9.0)).scale(3.0).blend(blend));
    }
    let star =
        [0.0, 2.5, 5.0, 1.3, 3.8].map(|angle| vec2(700.0, 9.0) + Vec2::from_angle(angle) * 40.0);
    list.polygon(&star, Color::WHITE.fade(0.6));
    list.polygon_outline(&star, 3.0, Color::BLACK.fade(0.6));
    list.sprite(
        Sprite::new(&image, vec2(900.3, 9.0)).scale(2.7).rotate(0.3).sampling(Sampling::Nearest),
    );
    let spark = Sprite::new(&Image::from_rgba(6, 6, &noise), vec2(0.0, 0.0)).blend(Blend::Add);
    let sparks = (0..50).map(|index| {
        let at = vec2(rng.range(0.0, CANVAS.x), rng.range(0.0, ROWS as f32)).round();
        (at, [Color::WHITE, Color::hex(rng.below(1 << 24))][index % 2])
    });
    list.particles(spark, sparks);
    list.shade(Color::hex(0xC0_D0E0), Color::hex(0x20_3040));
    list
}

/// The hash of a frame's top rows, which every instruction set must draw alike.
fn picture(list: &DrawList) -> Outcome<StateHash> {
    let (width, height) = (CANVAS.x as usize, CANVAS.y as usize);
    let draw = |set| {
        let mut pixels = vec![0; width * ROWS];
        Rasterizer::new().with_instructions(set).render_band(list, &mut pixels, width, height, 0);
        pixels
    };
    let scalar = draw(InstructionSet::SCALAR);
    match InstructionSet::available().skip(1).find(|set| draw(*set) != scalar) {
        Some(set) => Err(format!("{set} and scalar code draw different pixels").into()),
        None => Ok(StateHash::of(&scalar)),
    }
}

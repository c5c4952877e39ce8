//! Runs of one sprite, which take other paths than a sprite alone.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Blend, CANVAS, Color, DrawList, Rect, Sprite};
use anglerfish_core::math::{Rng, Vec2, vec2};
use anglerfish_core::raster::{InstructionSet, Rasterizer};
use proptest::prelude::*;
use rstest::rstest;

use crate::{Frame, config, noise};

/// Three strips at an exact scale, so that particles can land on whole pixels.
const SIZE: (usize, usize) = (1280, 180);
const SCALE: Vec2 = vec2(1.0, 0.25);

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn particles_give_the_pixels_of_separate_sprites(
        seed: u64, add: bool, size in (1..11_u32, 1..11_u32),
        clip in (-20.0..60.0_f32, -20.0..300.0_f32, 1.0..150.0_f32, 1.0..720.0_f32),
    ) {
        let (image, mut rng) = (noise(size.0, size.1), Rng::new(seed));
        let clip = Rect::new(clip.0, clip.1, clip.2, clip.3);
        let blend = if add { Blend::Add } else { Blend::Alpha };
        let sprite = |center| Sprite::new(&image, center).size(image.size() / SCALE).blend(blend);
        let copies = [(); 400].map(|()| {
            let corner = vec2(rng.range(-12.0, 200.0), rng.range(-12.0, 184.0));
            let corner = if rng.below(30) == 0 { corner } else { corner.round() };
            let [r, g, b, a] = [(); 4].map(|()| rng.below(256) as u8);
            let tint = if rng.below(2) == 0 { Color::WHITE } else { Color::rgba(r, g, b, a) };
            ((corner + image.size() / 2.0) / SCALE, tint)
        });
        let separate = Frame::sized(SIZE.0, SIZE.1, |list| {
            list.fill(Rect::CANVAS, Color::hex(0x30_5070));
            // The clip between any two keeps them from making a run.
            for (center, tint) in copies {
                list.clipped(clip, |list| list.sprite(sprite(center).tint(tint)));
            }
        });

        let (mut list, mut pixels) = (DrawList::new(), vec![0; SIZE.0 * SIZE.1]);
        list.fill(Rect::CANVAS, Color::hex(0x30_5070));
        list.clipped(clip, |list| list.particles(sprite(Vec2::ZERO), copies));
        for set in InstructionSet::available() {
            Rasterizer::new().with_instructions(set).render(&list, &mut pixels, SIZE.0, SIZE.1);
            prop_assert!(pixels == separate.pixels, "{}", set);
        }
    }
}

#[rstest]
#[case::tint(|sprite: Sprite| sprite.tint(Color::hex(0x80_FF00)), 1)]
#[case::source(|sprite: Sprite| sprite.source(Rect::new(1.0, 0.0, 8.0, 8.0)), 2)]
#[case::size(|sprite: Sprite| sprite.scale(2.0), 2)]
#[case::angle(|sprite: Sprite| sprite.rotate(1.0), 2)]
#[case::flip(|sprite: Sprite| sprite.flip(false, true), 2)]
#[case::blend(|sprite: Sprite| sprite.blend(Blend::Add), 2)]
#[case::image(|_| Sprite::new(&Image::from_rgba(8, 8, &[]), Vec2::ZERO), 2)]
fn only_sprites_that_are_alike_share_a_command(
    #[case] vary: fn(Sprite) -> Sprite,
    #[case] commands: usize,
) {
    let (image, mut list) = (noise(8, 8), DrawList::new());
    list.sprite(Sprite::new(&image, Vec2::ZERO));
    list.sprite(vary(Sprite::new(&image, CANVAS / 2.0)));
    assert_eq!(list.len(), commands);
}

//! Soft sprites look as they do when every pixel is sampled.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Blend, Canvas, Color, DrawList, Rect, Sampling, Sprite};
use anglerfish_core::math::{Rng, Vec2, max, vec2};
use anglerfish_core::raster::Rasterizer;
use proptest::prelude::*;
use rstest::rstest;

use crate::{Frame, config, image, noise};

fn puff() -> Image {
    image(64, 64, |x, y| {
        let fall = max(0.0, 1.0 - (vec2(x as f32, y as f32) - 31.5).length_squared() / 961.0);
        [255, 255, 255, (fall * fall * 255.0) as u8]
    })
}

/// Smoke and light over a backdrop, with a sharp bar among them.
fn smoke(list: &mut DrawList, seed: u64, spacing: f32) {
    let (mut rng, puff) = (Rng::new(seed), puff());
    list.gradient(Rect::CANVAS, Color::hex(0x60_4020), Color::hex(0x00_2060));
    for index in 0..8 {
        let center = vec2(rng.range(-50.0, 1330.0), rng.range(-50.0, 770.0));
        let sprite =
            Sprite::new(&puff, center).size(vec2(rng.range(300.0, 700.0), rng.range(300.0, 700.0)));
        let (tint, is_light) = (Color::rgba(rng.below(200) as u8, 90, 160, 110), rng.below(2) == 0);
        let sprite = sprite.rotate(rng.below(3) as f32).tint(tint).soft(spacing);
        list.sprite(sprite.blend(if is_light { Blend::Add } else { Blend::Alpha }));
        if index == 4 {
            list.fill(Rect::new(100.0, 300.0, 1000.0, 30.0), Color::hex(0x80_8080));
        }
    }
}

fn worst_difference(a: &Frame, b: &Frame) -> u8 {
    let channels =
        |frame: &Frame| frame.pixels.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>();
    channels(a).into_iter().zip(channels(b)).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn smoke_on_a_coarse_grid_is_within_five_levels(seed: u64, spacing in 4.0..9.0_f32, height in 400..800_usize) {
        let frame = |spacing| Frame::sized(height * 16 / 9, height, |list| smoke(list, seed, spacing));
        let worst = worst_difference(&frame(spacing), &frame(0.0));
        prop_assert!((1..=5).contains(&worst), "{worst}");
    }
}

#[rstest]
#[case::finer_than_two_pixels(Canvas::DEFAULT, false, |it: Sprite| it.soft(1.9))]
#[case::not_a_number(Canvas::DEFAULT, false, |it: Sprite| it.soft(f32::NAN))]
#[case::another_blend(Canvas::DEFAULT, false, |it: Sprite| it.soft(8.0).blend(Blend::Screen))]
#[case::unmixed(Canvas::DEFAULT, false, |it: Sprite| it.soft(8.0).sampling(Sampling::Nearest))]
#[case::pixel_art(Canvas::pixels(1280, 720), false, |it: Sprite| it.soft(8.0))]
#[case::on_a_clear_background(Canvas::DEFAULT, true, |it: Sprite| it.soft(8.0))]
fn where_a_grid_would_not_do_every_pixel_is_sampled(
    #[case] canvas: Canvas,
    #[case] has_alpha: bool,
    #[case] soften: fn(Sprite) -> Sprite,
) {
    let sprite = soften(Sprite::new(&noise(19, 19), Vec2::splat(50.0)).scale(4.0));
    let [soft, sharp] = [sprite.clone(), sprite.soft(0.0)].map(|sprite| {
        let (mut list, mut pixels) = (DrawList::on(canvas), vec![0; 1280 * 100]);
        list.sprite(sprite);
        let mut rasterizer =
            if has_alpha { Rasterizer::new().with_alpha() } else { Rasterizer::new() };
        rasterizer.render(&list, &mut pixels, 1280, 720);
        pixels
    });
    assert!(soft == sharp && sharp.iter().any(|&pixel| pixel != 0));
}

#[test]
fn a_soft_sprite_stays_in_its_clip() {
    let frame = Frame::of(|list| {
        let sprite = Sprite::new(&puff(), Vec2::splat(200.0)).scale(9.0).soft(12.0);
        list.clipped(Rect::new(151.0, 163.0, 70.0, 50.0), |list| list.sprite(sprite));
    });
    assert_eq!(frame.extent(), Some([151, 163, 221, 213]));
}

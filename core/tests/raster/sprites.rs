//! Where sprites land, and how they blend.

use std::f32::consts::{FRAC_PI_2, PI};

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Blend, CANVAS, Camera, Color, Rect, Sprite};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::{Frame, config, image, noise};

/// The bilinear mix of blue, green, red and alpha at `point`, in real numbers.
fn sample(image: &Image, point: Vec2) -> [f32; 4] {
    let last = image.size() - 1.0;
    let point = (point - 0.5).clamp(Vec2::ZERO, last);
    let mut sum = [0.0; 4];
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let weight = (1.0 - (point.fract() - corner).abs()).element_product();
        let at = (point.floor() + corner).min(last).as_uvec2();
        let texel = image.pixels()[(at.y * image.width() + at.x) as usize].to_le_bytes();
        sum = std::array::from_fn(|channel| sum[channel] + weight * f32::from(texel[channel]));
    }
    sum
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_sprite_is_within_five_levels_of_the_real_formula(
        center in (0.0..200.0_f32, 0.0..200.0_f32),
        stretch in prop_oneof![4 => (0.52..3.0_f32, 0.2..3.0_f32), 1 => Just((1.0, 1.0)), 1 => (0.1..0.6_f32, 0.6..1.0_f32)],
        angle in prop_oneof![3 => Just(0.0), 1 => Just(std::f32::consts::PI), 3 => -7.0..7.0_f32],
        flip: (bool, bool), add: bool, tint: [u8; 4], behind: [u8; 3],
    ) {
        let (image, center, stretch) = (noise(70, 30), Vec2::from(center), Vec2::from(stretch));
        let frame = Frame::of(|list| {
            list.fill(Rect::CANVAS, Color::rgb(behind[2], behind[1], behind[0]));
            let sprite = Sprite::new(&image, center).size(image.size() * stretch).rotate(angle);
            let sprite = sprite.flip(flip.0, flip.1).tint(Color::rgba(tint[2], tint[1], tint[0], tint[3]));
            list.sprite(sprite.blend(if add { Blend::Add } else { Blend::Alpha }));
        });
        let mirror = vec2(if flip.0 { -1.0 } else { 1.0 }, if flip.1 { -1.0 } else { 1.0 });
        let (tint, unturn) = (tint.map(|channel| f32::from(channel) / 255.0), Vec2::from_angle(-angle));
        for (x, y) in (0..320).flat_map(|y| (0..320).map(move |x| (x, y))) {
            let local = unturn.rotate(vec2(x as f32, y as f32) + 0.5 - center) / stretch * mirror;
            let outside = ((local.abs() - image.size() / 2.0) * stretch).max_element();
            if outside.abs() < 0.02 {
                continue;
            }
            let texel = if outside < 0.0 { sample(&image, local + image.size() / 2.0) } else { [0.0; 4] };
            let through = if add { 1.0 } else { 1.0 - texel[3] / 255.0 * tint[3] };
            for channel in 0..3 {
                let real = texel[channel] * tint[channel] * tint[3] + f32::from(behind[channel]) * through;
                let error = f32::from(frame.at(x, y).to_le_bytes()[channel]) - real.clamp(0.0, 255.0);
                prop_assert!(error.abs() <= 5.0, "off by {error} at ({x}, {y})");
            }
        }
    }

    #[test]
    fn a_lone_texel_in_a_transparent_image_is_not_skipped(
        texel in (0..64_u32, 0..64_u32),
        center in (100.0..116.0_f32, 100.0..116.0_f32),
        stretch in (0.52..3.0_f32, 0.52..3.0_f32),
        flip: (bool, bool),
    ) {
        // Black adds nothing, but it is opaque and so cannot be skipped.
        let [sparse, dense] = [0, 255].map(|alpha| {
            let image = image(64, 64, |x, y| if (x, y) == texel { [255; 4] } else { [0, 0, 0, alpha] });
            let sprite = Sprite::new(&image, center.into()).size(image.size() * Vec2::from(stretch));
            Frame::of(|list| list.sprite(sprite.flip(flip.0, flip.1).blend(Blend::Add)))
        });
        prop_assert!(sparse == dense);
    }

    #[test]
    fn tiles_meet_with_no_seam(
        center in (-5e3..5e3_f32, -5e3..5e3_f32),
        zoom in prop_oneof![Just(1.0), Just(0.7), 0.4..2.0_f32],
        halves: bool,
        size in prop_oneof![Just((1280, 720)), Just((320, 192)), (100..900_usize, 100..500_usize)],
    ) {
        let center = if halves { Vec2::from(center).round() + 0.5 } else { center.into() };
        let (camera, tile) = (Camera { center, zoom }, image(64, 64, |_, _| [255; 4]));
        let first = (camera.view().min() / 64.0).floor();
        let frame = Frame::sized(size.0, size.1, |list| {
            for (column, row) in (0..52).flat_map(|column| (0..30).map(move |row| (column, row))) {
                let place = (first + vec2(column as f32, row as f32) + 0.5) * 64.0;
                let angle = [0.0, 0.0, 0.0, FRAC_PI_2, PI][(column + 2 * row) % 5];
                list.sprite(Sprite::new(&tile, camera.to_canvas(place)).scale(zoom).rotate(angle));
            }
        });
        prop_assert_eq!(frame.pixels.iter().position(|&pixel| pixel != 0xFF_FFFF), None);
    }
}

#[rstest]
#[case::plain(0.0, (false, false), [1, 2, 3, 4])]
#[case::flipped_across(0.0, (true, false), [2, 1, 4, 3])]
#[case::flipped_down(0.0, (false, true), [3, 4, 1, 2])]
#[case::turned_clockwise(FRAC_PI_2, (false, false), [3, 1, 4, 2])]
#[case::flipped_and_then_turned(FRAC_PI_2, (true, false), [4, 2, 3, 1])]
fn texels_that_land_on_pixels_are_copied_exactly(
    #[case] angle: f32,
    #[case] flip: (bool, bool),
    #[case] expected: [u32; 4],
) {
    let image = image(2, 2, |x, y| [0, 0, (1 + x + 2 * y) as u8, 255]);
    let sprite = Sprite::new(&image, vec2(11.0, 21.0)).rotate(angle).flip(flip.0, flip.1);
    let frame = Frame::of(|list| list.sprite(sprite));
    assert_eq!(frame.extent(), Some([10, 20, 12, 22]));
    assert_eq!([(10, 20), (11, 20), (10, 21), (11, 21)].map(|(x, y)| frame.at(x, y)), expected);
}

#[rstest]
fn a_frame_shows_nothing_of_its_neighbours(
    #[values(0.2, 0.6, 1.0, 7.3)] scale: f32,
    #[values(0.0, 0.6)] angle: f32,
) {
    let blue = |x, y| (32..64).contains(&x) && (32..64).contains(&y);
    let sheet = image(96, 96, |x, y| if blue(x, y) { [0, 0, 255, 255] } else { [255; 4] });
    let sprite = Sprite::new(&sheet, vec2(300.3, 300.7)).source(Rect::new(32.0, 32.0, 32.0, 32.0));
    let frame = Frame::of(|list| list.sprite(sprite.scale(scale).rotate(angle)));
    assert!(frame.ink() > 0.0);
    assert!(frame.pixels.iter().all(|pixel| [0, 0xFF].contains(pixel)));
}

#[rstest]
fn fine_stripes_shrink_to_an_even_grey(#[values(0.0, 0.3)] angle: f32) {
    let stripes = image(1280, 720, |x, _| if x % 2 == 0 { [255; 4] } else { [0, 0, 0, 255] });
    let sprite = Sprite::new(&stripes, CANVAS / 2.0).scale(0.93).rotate(angle);
    let frame = Frame::sized(320, 192, |list| list.sprite(sprite));
    assert!((80..240).all(|x| frame.blue(x, 96) == 128));
}

#[test]
fn a_sprite_far_larger_than_the_screen_still_fills_it() {
    let dot = image(1, 1, |_, _| [255; 4]);
    let frame = Frame::of(|list| list.sprite(Sprite::new(&dot, Vec2::ZERO).scale(1e20)));
    assert!(frame.pixels.iter().all(|&pixel| pixel == 0xFF_FFFF));
}

#[rstest]
#[case::nowhere(vec2(f32::NAN, 9.0), 4.0)]
#[case::infinitely_far(Vec2::INFINITY, 4.0)]
#[case::no_size(Vec2::splat(9.5), 0.0)]
#[case::negative_size(Vec2::splat(9.5), -4.0)]
#[case::unknown_size(Vec2::splat(9.5), f32::NAN)]
fn a_sprite_with_no_place_is_not_drawn(
    #[case] center: Vec2,
    #[case] scale: f32,
    #[values(0.0, 1.0)] angle: f32,
) {
    let dot = image(1, 1, |_, _| [255; 4]);
    let frame = Frame::of(|list| list.sprite(Sprite::new(&dot, center).scale(scale).rotate(angle)));
    assert_eq!(frame.extent(), None);
}

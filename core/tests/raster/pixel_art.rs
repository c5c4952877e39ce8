//! A canvas for pixel art, and sprites whose texels are not mixed.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use anglerfish_core::draw::{Align, Canvas, Color, Font, Rect, Sampling, Sprite, Text};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::scenes::Scene;
use crate::{Frame, config, image};

const ART: Canvas = Canvas::pixels(64, 36);

fn numbered(center: Vec2) -> Sprite {
    Sprite::new(&image(5, 3, |x, y| [0, 0, (1 + y * 5 + x) as u8, 255]), center)
}

fn colors(frame: &Frame) -> BTreeSet<u32> {
    frame.pixels.iter().copied().collect()
}

#[test]
fn shapes_and_text_have_hard_edges() {
    let frame = Frame::on(ART, 64, 36, |list| {
        list.disc(vec2(10.3, 9.9), 7.7, Color::WHITE);
        list.line(vec2(1.0, 30.0), vec2(60.0, 21.3), 1.0, Color::WHITE);
        list.polygon_outline(
            &[vec2(30.0, 2.2), vec2(60.1, 5.0), vec2(40.0, 17.0)],
            1.5,
            Color::WHITE,
        );
        list.text(Text::new("Wave", ART.rect()).size(9.4).align(Align::Center));
    });
    assert_eq!(colors(&frame), [0, 0xFF_FFFF].into());
}

#[test]
fn a_thin_line_between_two_rows_takes_one_of_them() {
    let frame = Frame::on(ART, 64, 36, |list| {
        list.line(vec2(-5.0, 10.0), vec2(99.0, 10.0), 1.0, Color::WHITE);
    });
    assert_eq!(frame.ink(), 64.0);
}

#[test]
fn a_letter_looks_the_same_wherever_it_stands_and_its_stem_is_one_pixel() {
    let frame = |x: f32| {
        Frame::on(ART, 64, 36, |list| {
            list.text(Text::new("lll", Rect { x, ..ART.rect() }).size(10.0));
        })
    };
    let [left, top, right, bottom] = frame(3.0).extent().unwrap();
    assert_eq!((frame(3.0).ink(), (right - left) % 2), (3.0 * (bottom - top) as f32, 1));
    assert!(frame(3.3) == frame(3.0));
}

#[rstest]
fn a_font_of_ones_own_is_drawn(#[values(ART, Canvas::smooth(64, 36))] canvas: Canvas) {
    let font = Font::decode("mono.ttf", dejavu::sans_mono::regular()).unwrap();
    let width =
        |text: Text<'_>| Frame::on(canvas, 64, 36, |list| list.text(text)).extent().unwrap()[2];
    let text = Text::new("iiiiii", canvas.rect()).size(14.0);
    assert!((44..=52).contains(&width(text.clone().font(&font))) && width(text) < 28);
}

fn without_table(name: [u8; 4]) -> Vec<u8> {
    let mut font = dejavu::sans::regular().to_vec();
    let at = font.array_windows().position(|it| *it == name).unwrap();
    font[at + 3] += 1;
    font
}

#[rstest]
#[case::text(b"hello, this is no font".to_vec(), "it is not a TrueType or OpenType font")]
#[case::cut(dejavu::sans::regular()[..9000].to_vec(), "the font is cut short")]
#[case::no_em(without_table(*b"head"), "the font has no outlines")]
#[case::no_glyph_count(without_table(*b"maxp"), "the font has no outlines")]
fn a_broken_font_is_refused(#[case] bytes: Vec<u8>, #[case] cause: &str) {
    assert_eq!(Font::decode("a.ttf", bytes).unwrap_err().cause, cause);
}

#[test]
fn each_sprite_can_choose_its_sampling_on_either_canvas() {
    let count = |canvas, sampling: Option<Sampling>| {
        let stripes = image(2, 1, |x, _| [0, 0, 255 * x as u8, 255]);
        let mut sprite = Sprite::new(&stripes, vec2(32.0, 18.0)).scale(9.3).rotate(0.4);
        sprite.sampling = sampling;
        colors(&Frame::on(canvas, 64, 36, |list| list.sprite(sprite))).len()
    };
    let smooth = Canvas::smooth(64, 36);
    assert_eq!([count(ART, None), count(smooth, Some(Sampling::Nearest))], [2, 2]);
    assert!(count(smooth, None) > 9 && count(ART, Some(Sampling::Smooth)) > 9);
}

#[test]
fn a_quarter_turn_moves_each_texel_whole() {
    let frame = Frame::on(Canvas::pixels(3, 5), 3, 5, |list| {
        list.sprite(numbered(vec2(1.5, 2.5)).rotate(FRAC_PI_2));
    });
    assert_eq!(frame.pixels, [11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10, 5]);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_sprite_is_whole_wherever_it_stands(
        x in prop_oneof![20.0..40.0_f32, (2560..5120_u16).prop_map(|n| f32::from(n) / 128.0)], y in 12.0..24.0_f32,
        scale in 1..5_usize, flip: [bool; 2],
    ) {
        let sprite = numbered(vec2(x, y)).scale(scale as f32).flip(flip[0], flip[1]);
        let frame = Frame::on(ART, 64, 36, |list| list.sprite(sprite));
        let [left, top, right, bottom] = frame.extent().unwrap();
        prop_assert_eq!([right - left, bottom - top], [5 * scale, 3 * scale]);
        prop_assert!((left as f32 + 2.5 * scale as f32 - x).abs() <= 0.51);
        for (across, down) in (0..5 * scale).flat_map(|x| (0..3 * scale).map(move |y| (x, y))) {
            let column = if flip[0] { 4 - across / scale } else { across / scale };
            let row = if flip[1] { 2 - down / scale } else { down / scale };
            prop_assert_eq!(frame.at(left + across, top + down) as usize, 1 + row * 5 + column);
        }
    }

    #[test]
    fn at_a_whole_multiple_each_pixel_is_an_exact_block(seed: u64, scale in 2..6_usize) {
        let draw = |list: &mut _| *list = Scene::new(seed, 64, 36).list_on(ART, 12);
        let (own, large) = (Frame::on(ART, 64, 36, draw), Frame::on(ART, 64 * scale, 36 * scale, draw));
        let source = |n: usize| own.at(n % large.width / scale, n / large.width / scale);
        prop_assert!(large.pixels.iter().enumerate().all(|(n, &pixel)| pixel == source(n)));
    }
}

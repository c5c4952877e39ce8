//! Every kind of drawing, a page at a time. Right, Left and the wheel turn the pages.
//!
//! `frontend_web/build OUT --example drawing` shows it in a browser. The browser tests hold each page that
//! WebGL2 draws to the rasteriser's picture.

use std::process::ExitCode;
use std::sync::LazyLock;

use anglerfish::assets::Image;
use anglerfish::draw::{Align, Blend, Color, Draw, DrawList, Light, Rect, Sampling, Sprite, Text};
use anglerfish::host::Host;
use anglerfish::input::{InputSnapshot, Key};
use anglerfish::math::{Vec2, vec2};
use anglerfish::sim::{App, PlainState};

type Page = (&'static str, fn(&mut DrawList));

const PAGES: [Page; 7] = [
    ("shapes", shapes),
    ("paths", paths),
    ("sprites", sprites),
    ("large images", large_images),
    ("blend modes", blend_modes),
    ("text", text),
    ("lights", lights),
];

const GOLD: Color = Color::hex(0xFF_D166);
const SEA: Color = Color::hex(0x4F_B6E8);

/// Checks of 8 texels, whose colour and opacity change across the image.
fn checks(width: u32, height: u32) -> Image {
    let texel = |n: u32| {
        let (x, y) = (n % width, n / width);
        let blue = if (x / 8 + y / 8).is_multiple_of(2) { 255 } else { 30 };
        [255 * x / width, 255 * y / height, blue, 255 - 130 * y / height].map(|it| it as u8)
    };
    Image::from_rgba(width, height, &(0..width * height).flat_map(texel).collect::<Vec<_>>())
}

static TILE: LazyLock<Image> = LazyLock::new(|| checks(64, 64));

/// The middle of a place in a grid of 6 × 3.
fn place(index: u8) -> Vec2 {
    vec2(140.3 + 200.0 * f32::from(index % 6), 170.6 + 210.0 * f32::from(index / 6))
}

fn square(index: u8) -> Rect {
    Rect::around(place(index), Vec2::splat(150.0))
}

fn shapes(list: &mut DrawList) {
    list.fill(square(0), GOLD);
    list.gradient(square(1), SEA, GOLD.fade(0.0));
    list.rounded(square(2), 30.0, SEA.fade(0.6));
    list.outline(square(3), 30.0, 6.5, GOLD);
    list.disc(place(4), 75.0, GOLD);
    list.clipped(square(5), |list| list.disc(place(5), 90.0, SEA));
    for index in 6..18 {
        let half = Vec2::from_angle(f32::from(index) * 0.4) * 70.0;
        list.line(
            place(index) - half,
            place(index) + half,
            f32::from((index - 5) * (index - 5)) / 4.0,
            Color::WHITE.fade(0.8),
        );
    }
}

fn paths(list: &mut DrawList) {
    for index in 0..18 {
        let corner = |n: u8| Vec2::from_angle(f32::from(n) * 2.513 + f32::from(index)) * 80.0;
        let star: Vec<Vec2> = (0..5).map(|n| place(index) + corner(n)).collect();
        let (width, color) =
            (0.5 + 3.0 * f32::from(index % 6), GOLD.fade(1.0 - f32::from(index % 6) / 8.0));
        match index / 6 {
            0 => list.polygon(&star, color),
            1 => list.polygon_outline(&star, width, color),
            _ => list.polyline(&star, width, color),
        }
    }
}

fn sprites(list: &mut DrawList) {
    let at = |index: u8| Sprite::new(&TILE, place(index));
    for (first, sampling) in [(0, Sampling::Smooth), (6, Sampling::Nearest)] {
        let at = |index: u8| at(first + index).sampling(sampling);
        list.sprite(at(0));
        list.sprite(at(1).scale(2.4).flip(true, false));
        list.sprite(at(2).scale(1.9).rotate(0.5).flip(false, true));
        list.sprite(at(3).source(Rect::new(13.0, 7.0, 21.0, 17.0)).scale(7.3));
        list.sprite(at(4).source(Rect::new(3.0, 5.0, 51.0, 51.0)).scale(0.3));
        list.sprite(at(5).scale(2.3).tint(GOLD.fade(0.7)));
    }
    list.nine_slice(&at(12), Rect::new(16.0, 16.0, 32.0, 32.0), square(12));
    list.tile(&at(13).scale(0.6), square(13));
    list.clipped(square(14), |list| list.sprite(at(14).scale(2.6).rotate(1.0)));
    let spark = |n: u8| {
        (place(16) + Vec2::from_angle(f32::from(n)) * f32::from(n) * vec2(2.2, 0.7), SEA.fade(0.5))
    };
    list.particles(at(0).scale(0.5).blend(Blend::Add), (0..100).map(spark));
}

/// A GPU need not take an image over 2,048 texels long, or as many texels as these have together.
fn large_images(list: &mut DrawList) {
    static WIDE: LazyLock<Image> = LazyLock::new(|| checks(4400, 64));
    static SQUARES: LazyLock<[Image; 3]> = LazyLock::new(|| [(); 3].map(|()| checks(2100, 2100)));
    list.sprite(Sprite::new(&WIDE, vec2(800.0, 110.0)));
    list.sprite(Sprite::new(&WIDE, vec2(640.0, 200.0)).scale(0.28).rotate(0.04));
    for (index, image) in (0_u8..).zip(&*SQUARES) {
        let corner = Sprite::new(image, vec2(240.0 + 400.0 * f32::from(index), 480.0))
            .source(Rect::new(2000.0, 2010.0, 90.0, 80.0));
        let sampling = if index == 2 { Sampling::Nearest } else { Sampling::Smooth };
        list.sprite(
            corner.scale(3.3).rotate(if index == 1 { 0.3 } else { 0.0 }).sampling(sampling),
        );
    }
}

fn blend_modes(list: &mut DrawList) {
    use Blend::{
        Add, Alpha, ColorBurn, ColorDodge, Darken, Difference, Exclusion, HardLight, Lighten,
        Multiply, Overlay, Screen, SoftLight,
    };
    let modes = [
        Alpha, Add, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight,
        SoftLight, Difference, Exclusion,
    ];
    for (index, mode) in (0..).zip(modes) {
        list.gradient(square(index), Color::hex(0xE0_B050), Color::hex(0x30_50A0));
        for offset in [-20.0, 20.0] {
            list.sprite(Sprite::new(&TILE, place(index) + offset).scale(1.5).blend(mode));
        }
        list.text(Text::new(
            &format!("{mode:?}"),
            Rect { y: place(index).y + 75.0, h: 30.0, ..square(index) },
        ));
    }
}

fn text(list: &mut DrawList) {
    let row = |y: f32| Rect::new(60.3, y, 1160.0, 50.0);
    list.text(Text::new("Small, and between pixels", row(70.4)).size(11.5));
    list.text(
        Text::new("Bold, with an outline", row(120.0)).size(40.0).bold(true).outline(SEA, 3.0),
    );
    list.text(
        Text::new("With a shadow", row(120.0))
            .size(40.0)
            .align(Align::Right)
            .shadow(GOLD, vec2(3.0, 3.0)),
    );
    list.text(
        Text::new("A selection and a caret", row(190.0))
            .size(30.0)
            .selection(2..11)
            .caret(Some(18)),
    );
    list.text(
        Text::new("Ελληνικά, русский, עברית, العربية", row(250.0)).size(30.0).color(GOLD.fade(0.7)),
    );
    let words = "Lines break to fit their rectangle, and a clip cuts off what is left over";
    list.clipped(square(12), |list| list.text(Text::new(words, square(12)).size(26.0).wrap(true)));
    list.text(Text::new("Huge", row(480.0)).size(400.0).align(Align::Right).color(SEA));
}

fn lights(list: &mut DrawList) {
    list.tile(&Sprite::new(&TILE, Vec2::ZERO).scale(2.0), Rect::new(0.0, 60.0, 1280.0, 660.0));
    let reach: Vec<f32> = (0..90).map(|ray| if ray % 30 < 8 { 90.0 } else { 400.0 }).collect();
    list.light(Light { center: place(7), radius: 380.0, color: GOLD }, &reach);
    list.light(Light { center: place(10), radius: 200.0, color: Color::WHITE }, &[]);
    list.shade(Color::hex(0x90_9090), Color::hex(0x10_1018));
    list.disc(place(17), 60.0, Color::WHITE);
    list.clipped(square(17), |list| list.shade(GOLD, SEA));
}

#[derive(Clone, serde::Serialize)]
struct Book {
    page: usize,
}

impl PlainState for Book {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        let back = usize::from(input.pressed(Key::Left) || input.wheel() > 0.0);
        let on = usize::from(input.pressed(Key::Right) || input.wheel() < 0.0);
        self.page = (self.page + PAGES.len() + on - back) % PAGES.len();
    }
}

impl Draw for Book {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        let (title, draw) = PAGES[self.page];
        list.gradient(Rect::CANVAS, Color::hex(0x12_324C), Color::hex(0x03_0812));
        draw(list);
        let heading = format!("{} of {}: {title}", self.page + 1, PAGES.len());
        list.text(Text::new(&heading, Rect::new(0.0, 10.0, 1280.0, 40.0)).align(Align::Center));
    }
}

impl App for Book {
    fn is_still(&self) -> bool {
        true
    }

    fn report(&self) -> impl serde::Serialize {
        anglerfish::serde_json::json!({"page": PAGES[self.page].0})
    }
}

fn main() -> ExitCode {
    Host::new("Drawing").main(|_, _| Ok(Book { page: 0 }))
}

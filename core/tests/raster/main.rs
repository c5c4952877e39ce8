//! Draw lists turned into pixels.
#![cfg(test)]

mod blending;
mod equality;
mod hiding;
mod lights;
mod memory;
mod particles;
mod paths;
mod pieces;
mod pixel_art;
mod scenes;
mod shapes;
mod shrinking;
mod soft;
mod sprites;
mod text;

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Canvas, DrawList};
use anglerfish_core::math::Rng;
use anglerfish_core::raster::Rasterizer;
use proptest::test_runner::{Config, RngSeed};

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A rendered frame.
#[derive(PartialEq, Eq)]
struct Frame {
    width: usize,
    pixels: Vec<u32>,
}

impl Frame {
    /// At the canvas's own size.
    fn of(draw: impl FnOnce(&mut DrawList)) -> Self {
        Self::sized(1280, 720, draw)
    }

    fn sized(width: usize, height: usize, draw: impl FnOnce(&mut DrawList)) -> Self {
        Self::on(Canvas::DEFAULT, width, height, draw)
    }

    fn on(canvas: Canvas, width: usize, height: usize, draw: impl FnOnce(&mut DrawList)) -> Self {
        let mut list = DrawList::on(canvas);
        draw(&mut list);
        let mut pixels = vec![u32::MAX; width * height];
        Rasterizer::new().render(&list, &mut pixels, width, height);
        Self { width, pixels }
    }

    fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    fn blue(&self, x: usize, y: usize) -> u8 {
        self.at(x, y) as u8
    }

    /// The area that white paint covers, with partly covered pixels counted in part.
    fn ink(&self) -> f32 {
        self.pixels.iter().map(|pixel| pixel & 0xFF).sum::<u32>() as f32 / 255.0
    }

    /// The left, top, right and bottom edges of all that is not black.
    fn extent(&self) -> Option<[usize; 4]> {
        let painted = self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel != 0);
        painted
            .map(|(index, _)| (index % self.width, index / self.width))
            .map(|(x, y)| [x, y, x + 1, y + 1])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }
}

fn image(width: u32, height: u32, mut pixel: impl FnMut(u32, u32) -> [u8; 4]) -> Image {
    let rgba: Vec<u8> = (0..width * height).flat_map(|i| pixel(i % width, i / width)).collect();
    Image::from_rgba(width, height, &rgba)
}

/// Random opaque texels, with a clear corner and one translucent texel.
fn rock(width: u32, height: u32) -> Image {
    let mut rng = Rng::new(height.into());
    image(width, height, |x, y| {
        let [r, g, b] = [(); 3].map(|()| rng.below(256) as u8);
        let is_flawed = (x, y) == (width * 3 / 4, height / 2);
        [r, g, b, if x + y < width / 3 { 0 } else { 255 - 99 * u8::from(is_flawed) }]
    })
}

/// Random texels, with a transparent stripe wider than any vector.
fn noise(width: u32, height: u32) -> Image {
    let mut rng = Rng::new(width.into());
    image(width, height, |x, _| {
        if (20..60).contains(&x) { [0; 4] } else { [(); 4].map(|()| rng.below(256) as u8) }
    })
}

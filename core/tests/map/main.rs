//! Tiled maps as Tiled and people save them.
#![cfg(test)]

mod colliders;
mod drawing;
mod encodings;
mod geometry;
mod objects;
mod pictures;
mod properties;
mod refusals;
mod solids;
mod warnings;
mod worlds;

use anglerfish_core::assets::map::{Content, Map};
use anglerfish_core::assets::{Bundle, FileError};
use proptest::test_runner::{Config, RngSeed};

/// The attributes of each way to lay cells out.
const ORIENTATIONS: [&str; 8] = [
    r#"orientation="orthogonal" renderorder="left-up""#,
    r#"orientation="isometric""#,
    r#"orientation="oblique" skewx="-5" skewy="3""#,
    r#"orientation="staggered""#,
    r#"orientation="staggered" staggeraxis="x" staggerindex="even""#,
    r#"orientation="hexagonal" hexsidelength="4" staggerindex="even""#,
    r#"orientation="hexagonal" hexsidelength="7" staggeraxis="x""#,
    "",
];

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A map of 3 × 2 cells of 16 pixels around `body`.
fn tmx(body: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <map orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"16\">\n{body}\n</map>\n"
    )
}

fn layer(data: &str) -> String {
    format!(r#"<layer name="walls" width="3" height="2">{data}</layer>"#)
}

fn load(text: &str) -> Result<Map, FileError> {
    Map::load(&Bundle::new().with("a.tmx", text), "a.tmx")
}

/// The column, row and gid of each tile of the first layer.
fn tiles(map: &Map) -> Vec<(i32, i32, u32)> {
    let Content::Tiles(tiles) = &map.layers[0].content else { panic!("not a tile layer") };
    tiles.iter().map(|(cell, tile)| (cell.x, cell.y, tile.gid())).collect()
}

/// A PNG file of opaque `0xRRGGBB` pixels.
fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels = (0..width * height)
        .flat_map(|i| pixel(i % width, i / width).to_be_bytes().into_iter().skip(1));
    encoder.write_header().unwrap().write_image_data(&pixels.collect::<Vec<u8>>()).unwrap();
    file
}

//! `asset dump`, on maps and sheets as their editors save and show them.

mod command;
mod generated;
mod maps;
mod sheets;
mod tiled;

use std::fs;

use anglerfish::assets::Image;

use crate::rig::Folder;

/// A PNG file of straight RGBA pixels.
fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<u8> =
        (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

fn read_image(folder: &Folder, name: &str) -> Image {
    Image::decode(name, &fs::read(folder.path(name)).unwrap()).unwrap()
}

/// The shot of a file, about which there must be no warning.
#[track_caller]
fn shot(folder: &Folder, arguments: &str) -> Image {
    assert_eq!(folder.succeeds(&format!("asset dump {arguments} --shot shot.png")).err, "");
    read_image(folder, "shot.png")
}

/// The greatest difference in any channel of two premultiplied pixels.
fn distance(a: u32, b: u32) -> u8 {
    a.to_be_bytes().into_iter().zip(b.to_be_bytes()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

/// The colour that a letter stands for in a [drawing](assert_shows).
fn ink(letter: char) -> [u8; 4] {
    match letter {
        'R' => [255, 0, 0, 255],
        'G' => [0, 255, 0, 255],
        'B' => [0, 0, 255, 255],
        'W' => [255; 4],
        'r' => [255, 0, 0, 128],
        'o' => [255, 128, 64, 255],
        'p' => [128, 0, 0, 255],
        _ => [0; 4],
    }
}

/// A drawing has a word for each row, and in it a letter for each square of `scale` pixels.
#[track_caller]
fn assert_shows(image: &Image, scale: u32, drawing: &str) {
    let letter = |pixel: u32| {
        let is_near =
            |&it: &char| distance(Image::from_rgba(1, 1, &ink(it)).pixels()[0], pixel) <= 3;
        "RGBWrop.".chars().find(is_near).unwrap_or('?')
    };
    let rows = image.pixels().chunks(image.width() as usize);
    let seen: Vec<String> = rows.map(|row| row.iter().copied().map(letter).collect()).collect();
    let widen = |row: &str| row.chars().flat_map(|it| vec![it; scale as usize]).collect::<String>();
    let wanted: Vec<String> =
        drawing.split(' ').flat_map(|row| vec![widen(row); scale as usize]).collect();
    assert_eq!(seen, wanted);
}

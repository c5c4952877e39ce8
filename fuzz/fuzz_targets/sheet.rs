//! A sprite sheet or an image is refused with its file's name, or has pixels that can be drawn.

#![no_main]

use anglerfish_core::assets::{Image, Sheet};
use anglerfish_core::draw::{CANVAS, DrawList};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::Millis;
use anglerfish_fuzz::{Edit, Sprite, edited};
use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;

const PATH: &str = "fuzz.sheet";
const PICTURE: &[u8] = include_bytes!("../../core/assets/levels/coral.png");

#[derive(Arbitrary, Debug)]
enum Input {
    Aseprite(Sprite),
    DamagedAseprite(Vec<Edit>, Sprite),
    /// The size of a frame, and the damage. A fuzzing build of `png` checks no checksums.
    DamagedGrid([u8; 2], Vec<Edit>),
}

fuzz_target!(|input: Input| {
    let sheet = match input {
        Input::Aseprite(sprite) => Sheet::aseprite(PATH, &sprite.to_bytes()),
        Input::DamagedAseprite(edits, sprite) => {
            Sheet::aseprite(PATH, &edited(sprite.to_bytes(), &edits))
        }
        Input::DamagedGrid([width, height], edits) => {
            Image::decode(PATH, &edited(PICTURE.into(), &edits))
                .map(|image| Sheet::grid(image, width.into(), height.into(), Millis(10)))
        }
    };
    match sheet {
        Ok(sheet) => check(&sheet),
        Err(error) => assert!(error.path == PATH && !error.cause.is_empty()),
    }
});

fn check(sheet: &Sheet) {
    assert!(sheet.frame_size().cmple(sheet.image().size()).all());
    for pixel in sheet.image().pixels().iter().take(1 << 12) {
        let [alpha, colors @ ..] = pixel.to_be_bytes();
        assert!(colors.iter().all(|&color| color <= alpha), "{pixel:08x} is not premultiplied");
    }
    for time in [0, 1, 70, 65_535, u64::MAX].map(Millis) {
        assert!(sheet.frame_at(time) < sheet.frame_count());
        for tag in sheet.tags() {
            assert!(sheet.tag_frame_at(&tag.name, time).unwrap() < sheet.frame_count());
        }
    }
    let mut list = DrawList::new();
    list.sprite(sheet.sprite(sheet.frame_count() - 1, CANVAS / 2.0).scale(20.0));
    Rasterizer::new().render(&list, &mut [0; 64 * 36], 64, 36);
}

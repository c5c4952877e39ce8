//! A sprite sheet or an image is refused with its file's name, or has pixels that can be drawn.

#![no_main]

use anglerfish_core::assets::{Image, Sheet};
use anglerfish_core::time::Millis;
use anglerfish_fuzz::{Edit, Sprite, check_sheet, edited};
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
    /// Whether it is progressive, and the damage.
    DamagedJpeg(bool, Vec<Edit>),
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
        Input::DamagedJpeg(is_progressive, edits) => {
            Image::decode(PATH, &edited(jpeg(is_progressive), &edits))
                .map(|image| Sheet::grid(image, 8, 8, Millis(10)))
        }
    };
    match sheet {
        Ok(sheet) => check_sheet(&sheet),
        Err(error) => assert!(error.path == PATH && !error.cause.is_empty()),
    }
});

fn jpeg(is_progressive: bool) -> Vec<u8> {
    let (mut file, samples) =
        (Vec::new(), std::array::from_fn::<_, { 20 * 9 * 3 }, _>(|at| (at * 7) as u8));
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 50);
    encoder.set_progressive(is_progressive);
    encoder.encode(&samples, 20, 9, jpeg_encoder::ColorType::Rgb).unwrap();
    file
}

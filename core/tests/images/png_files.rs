//! PNG files, and the cache of them.

use anglerfish_core::assets::{Bundle, Image, Images};
use png::{BitDepth, ColorType, Encoder};
use rstest::rstest;

/// A file of two pixels side by side. `transparency` is its `tRNS` chunk, if it is not empty.
fn encode(color: ColorType, depth: u8, data: &[u8], transparency: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(BitDepth::from_u8(depth).unwrap());
    if color == ColorType::Indexed {
        encoder.set_palette(&[255, 0, 0, 0, 0, 255]);
    }
    if !transparency.is_empty() {
        encoder.set_trns(transparency);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn small() -> Vec<u8> {
    encode(ColorType::Grayscale, 8, &[1, 2], &[])
}

#[rstest]
#[case(ColorType::Grayscale, 1, &[0b0100_0000], &[], [0xFF00_0000, 0xFFFF_FFFF])]
#[case(ColorType::Grayscale, 2, &[0b0110_0000], &[], [0xFF55_5555, 0xFFAA_AAAA])]
#[case(ColorType::Grayscale, 4, &[0x1E], &[], [0xFF11_1111, 0xFFEE_EEEE])]
#[case(ColorType::Grayscale, 4, &[0x1E], &[0, 1], [0, 0xFFEE_EEEE])]
#[case(ColorType::Grayscale, 8, &[1, 2], &[], [0xFF01_0101, 0xFF02_0202])]
#[case(ColorType::Grayscale, 16, &[1, 1, 2, 2], &[], [0xFF01_0101, 0xFF02_0202])]
#[case(ColorType::Grayscale, 16, &[1, 1, 1, 2], &[1, 2], [0xFF01_0101, 0])]
#[case(ColorType::GrayscaleAlpha, 8, &[255, 128, 9, 0], &[], [0x8080_8080, 0])]
#[case(ColorType::GrayscaleAlpha, 16, &[255, 255, 128, 128, 9, 9, 0, 0], &[], [0x8080_8080, 0])]
#[case(ColorType::Rgb, 8, &[1, 2, 3, 4, 5, 6], &[], [0xFF01_0203, 0xFF04_0506])]
#[case(ColorType::Rgb, 8, &[1, 2, 3, 4, 5, 6], &[0, 4, 0, 5, 0, 6], [0xFF01_0203, 0])]
#[case(ColorType::Rgb, 16, &[1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6], &[], [0xFF01_0203, 0xFF04_0506])]
#[case(ColorType::Rgba, 8, &[1, 2, 3, 255, 200, 100, 0, 51], &[], [0xFF01_0203, 0x3328_1400])]
#[case(ColorType::Rgba, 16, &[1, 1, 2, 2, 3, 3, 255, 255, 9, 9, 9, 9, 9, 9, 0, 0], &[], [0xFF01_0203, 0])]
#[case(ColorType::Indexed, 1, &[0b0100_0000], &[], [0xFFFF_0000, 0xFF00_00FF])]
#[case(ColorType::Indexed, 2, &[0b0001_0000], &[], [0xFFFF_0000, 0xFF00_00FF])]
#[case(ColorType::Indexed, 4, &[0x01], &[], [0xFFFF_0000, 0xFF00_00FF])]
#[case(ColorType::Indexed, 8, &[0, 1], &[128], [0x8080_0000, 0xFF00_00FF])]
fn every_colour_type_and_depth_decodes_premultiplied(
    #[case] color: ColorType,
    #[case] depth: u8,
    #[case] data: &[u8],
    #[case] transparency: &[u8],
    #[case] expected: [u32; 2],
) {
    let image = Image::decode("a.png", &encode(color, depth, data, transparency)).unwrap();
    assert_eq!((image.width(), image.height()), (2, 1));
    assert_eq!(image.pixels(), expected);
}

#[rstest]
fn a_size_past_the_limit_is_refused_before_allocating(
    #[values((8193, 8192), (1, 1 << 30))] size: (u32, u32),
) {
    let mut bytes = Vec::new();
    drop(Encoder::new(&mut bytes, size.0, size.1).write_header());
    let used = allocation_counter::measure(|| {
        let message = format!(
            "big.png: {} × {} pixels is past the image limit of 8192 × 8192",
            size.0, size.1
        );
        assert_eq!(Image::decode("big.png", &bytes).unwrap_err().to_string(), message);
    });
    assert!(used.bytes_total < 1 << 20);
}

#[test]
fn the_limit_itself_is_allowed() {
    let mut bytes = Vec::new();
    Encoder::new(&mut bytes, 8192, 1).write_header().unwrap().write_image_data(&[0; 8192]).unwrap();
    assert_eq!(Image::decode("wide.png", &bytes).unwrap().width(), 8192);
}

#[test]
fn a_file_cut_short_is_named_as_damaged() {
    let bytes = small();
    // The last 16 bytes are a checksum and the end marker, which hold no pixel.
    for length in 4..bytes.len() - 16 {
        let error = Image::decode("cut.png", &bytes[..length]).unwrap_err();
        assert!(error.to_string().starts_with("cut.png: damaged PNG image: "), "{error}");
    }
}

#[test]
fn raw_pixels_that_do_not_match_their_size_are_padded_or_cut() {
    assert_eq!(Image::from_rgba(2, 1, &[255; 6]).pixels(), [u32::MAX, 0]);
    assert_eq!(Image::from_rgba(1, 1, &[255; 12]).pixels(), [u32::MAX]);
    assert_eq!(Image::from_rgba(0, 3, &[255; 12]).pixels(), [0_u32; 0]);
    assert_eq!(Image::from_rgba(u32::MAX, 1, &[]).width(), Image::LIMIT);
}

#[test]
fn the_cache_reads_a_path_once_and_does_not_remember_failure() {
    let (mut images, none) = (Images::new(), Bundle::new());
    assert!(images.load(&none, "a.png").is_err());
    let first = images.load(&Bundle::new().with("a.png", small()), "a.png").unwrap();
    assert!(std::ptr::eq(images.load(&none, "a.png").unwrap().pixels(), first.pixels()));
}

//! JPEG files of each common kind.

use anglerfish_core::assets::Image;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use rstest::rstest;

/// A picture of one colour, whose size is no multiple of a block's.
fn jpeg(kind: ColorType, samples: &[u8], progressive: bool, sampling: SamplingFactor) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 100);
    encoder.set_progressive(progressive);
    encoder.set_sampling_factor(sampling);
    encoder.encode(&samples.repeat(19 * 11), 19, 11, kind).unwrap();
    file
}

#[rstest]
#[case::color(ColorType::Rgb, &[200, 90, 30], [200, 90, 30])]
#[case::grey(ColorType::Luma, &[77], [77; 3])]
#[case::ink(ColorType::Cmyk, &[55, 165, 225, 0], [200, 90, 30])]
fn every_kind_gives_opaque_pixels(
    #[case] kind: ColorType,
    #[case] samples: &[u8],
    #[case] color: [u8; 3],
    #[values(false, true)] progressive: bool,
    #[values(SamplingFactor::F_1_1, SamplingFactor::F_2_2)] sampling: SamplingFactor,
) {
    let image = Image::decode("a.jpg", &jpeg(kind, samples, progressive, sampling)).unwrap();
    assert_eq!((image.width(), image.height()), (19, 11));
    for [alpha, seen @ ..] in image.pixels().iter().map(|pixel| pixel.to_be_bytes()) {
        assert!(alpha == 255 && (0..3).all(|at| seen[at].abs_diff(color[at]) <= 2), "{seen:?}");
    }
}

#[test]
fn a_size_past_the_limit_is_refused_before_it_is_allocated() {
    let mut file = jpeg(ColorType::Luma, &[0], false, SamplingFactor::F_1_1);
    let size = file.windows(4).position(|it| it == [0, 11, 0, 19]).unwrap();
    file[size..][..4].fill(0xFF);
    let used = allocation_counter::measure(|| {
        let error = Image::decode("a.jpg", &file).unwrap_err();
        assert_eq!(error.cause, "65535 × 65535 pixels is past the image limit of 8192 × 8192");
    });
    assert!(used.bytes_total < 1 << 20);
}

#[test]
fn a_file_cut_short_is_named_as_damaged() {
    let file = jpeg(ColorType::Rgb, &[200, 90, 30], false, SamplingFactor::F_1_1);
    // The last two bytes only mark the end.
    for length in 2..file.len() - 4 {
        let error = Image::decode("a.jpg", &file[..length]).unwrap_err();
        assert!(error.cause.starts_with("damaged JPEG image: "), "{length}: {error}");
    }
}

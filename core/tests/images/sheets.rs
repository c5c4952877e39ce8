//! Sprite sheets, from grids and from Aseprite files.

use anglerfish_core::assets::{Image, Sheet};
use anglerfish_core::draw::{CANVAS, DrawList};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::Millis;
use rstest::rstest;

use crate::sprite_file::{block, words};

fn layer(visible: bool, group: bool, level: u16) -> Vec<u8> {
    block(0x2004, &[&words(&[visible.into(), group.into(), level, 0, 0, 0, 255, 0, 1]), b"L"])
}

/// One opaque pixel at the top left, stored in a zlib stream if `packed`.
fn cel(layer: u16, blue: u8, packed: bool) -> Vec<u8> {
    let head =
        [&words(&[layer, 0, 0])[..], &[255], &words(&[2 * u16::from(packed)]), &[0; 7]].concat();
    let (pixel, sum) = ([0, 0, blue, 255], u16::from(blue));
    let adler = [(2 * sum + 259).to_be_bytes(), (sum + 256).to_be_bytes()].concat();
    let stream = [&[0x78, 1, 1, 4, 0, !4, !0][..], &pixel, &adler].concat();
    block(0x2005, &[&head, &words(&[1, 1]), if packed { &stream } else { &pixel }])
}

/// Four frames of 100, 50, 200 and 10 ms whose blue is 1 to 4, under a hidden group, and a tag
/// `swim` over frames 1 to `last`.
fn file(size: u16, last: u16, direction: u8) -> Vec<u8> {
    let tag = [&words(&[1, last])[..], &[direction], &[0; 12], &words(&[4]), b"swim"].concat();
    let mut chunks = vec![
        layer(true, false, 0),
        layer(false, true, 0),
        layer(true, false, 1),
        block(0x2018, &[&words(&[1, 0, 0, 0, 0]), &tag]),
    ];
    let mut frames = Vec::new();
    for (blue, time) in (1..).zip([100, 50, 200, 10]) {
        chunks.extend([cel(0, blue, blue % 2 == 0), cel(2, 99, false)]);
        let count = chunks.len() as u16;
        frames.extend(block(0xF1FA, &[&words(&[count, time, 0, count, 0]), &chunks.concat()]));
        chunks.clear();
    }
    block(0xA5E0, &[&words(&[4, size, size, 32]), &[0; 114], &frames])
}

/// The colour in the middle of a frame.
fn shown(sheet: &Sheet, index: usize) -> u32 {
    let (mut list, mut pixel) = (DrawList::new(), [0]);
    list.sprite(sheet.sprite(index, CANVAS / 2.0).size(CANVAS));
    Rasterizer::new().render(&list, &mut pixel, 1, 1);
    pixel[0]
}

#[test]
fn a_grid_runs_across_then_down_and_wraps() {
    let rgba: Vec<u8> = (1..=6).flat_map(|blue| [0, 0, blue, 255]).collect();
    let sheet = Sheet::grid(Image::from_rgba(3, 2, &rgba), 1, 1, Millis(10));
    assert_eq!([0, 2, 3, 5, 6].map(|index| shown(&sheet, index)), [1, 3, 4, 6, 1]);
    assert_eq!([9, 10, 59, 60].map(|time| sheet.frame_at(Millis(time))), [0, 1, 5, 0]);
}

#[rstest]
fn a_grid_that_makes_no_sense_has_one_frame(#[values((0, 0), (4, 99))] sizes: (u32, u32)) {
    let (side, frame) = sizes;
    let sheet = Sheet::grid(Image::from_rgba(side, side, &[]), frame, frame, Millis(0));
    assert_eq!(
        (sheet.frame_count(), sheet.frame_at(Millis(u64::MAX)), shown(&sheet, 7)),
        (1, 0, 0)
    );
}

#[test]
fn aseprite_frames_keep_their_visible_pixels_and_their_times() {
    let sheet = Sheet::aseprite("fish.ase", &file(1, 3, 0)).unwrap();
    assert_eq!([0, 1, 2, 3].map(|index| shown(&sheet, index)), [1, 2, 3, 4]);
    let times = [99, 100, 149, 150, 350, 360];
    assert_eq!(times.map(|time| sheet.frame_at(Millis(time))), [0, 1, 1, 2, 3, 0]);
    assert_eq!((sheet.tags()[0].name.as_str(), sheet.tags()[0].frames.clone()), ("swim", 1..4));
    assert_eq!(sheet.tag_frame_at("bite", Millis(0)), None);
}

#[rstest]
#[case::forward(3, 0, &[(1, 50), (2, 200), (3, 10)])]
#[case::reverse(3, 1, &[(3, 10), (2, 200), (1, 50)])]
#[case::ping_pong(3, 2, &[(1, 50), (2, 200), (3, 10), (2, 200)])]
#[case::ping_pong_reverse(3, 3, &[(3, 10), (2, 200), (1, 50), (2, 200)])]
#[case::ping_pong_of_one_frame(1, 2, &[(1, 50)])]
fn a_tag_loops_in_its_direction(
    #[case] last: u16,
    #[case] direction: u8,
    #[case] cycle: &[(usize, usize)],
) {
    let sheet = Sheet::aseprite("fish.ase", &file(1, last, direction)).unwrap();
    let expected = cycle.iter().flat_map(|&(frame, time)| std::iter::repeat_n(frame, time)).cycle();
    for (time, frame) in (0..1000).zip(expected) {
        assert_eq!(sheet.tag_frame_at("swim", Millis(time)), Some(frame));
    }
}

#[rstest]
#[case(b"{\"frames\": []}".to_vec(), "not an Aseprite file")]
#[case(file(1, 4, 0), "damaged Aseprite file: tag `swim` names missing frames")]
#[case(file(0, 3, 0), "damaged Aseprite file: it has no pixels")]
#[case(file(5000, 3, 0), "5000 × 20000 pixels is past the image limit of 8192 × 8192")]
fn a_bad_aseprite_file_is_refused_with_its_cause(#[case] bytes: Vec<u8>, #[case] cause: &str) {
    assert_eq!(
        Sheet::aseprite("fish.ase", &bytes).unwrap_err().to_string(),
        format!("fish.ase: {cause}")
    );
}

#[test]
fn no_damage_to_one_byte_causes_a_panic() {
    let good = file(1, 3, 0);
    for at in 0..good.len() {
        assert!(Sheet::aseprite("fish.ase", &good[..at]).is_err());
        for value in [0, 1, 2, 3, 8, 16, 0x7F, 0xFF] {
            let mut bytes = good.clone();
            bytes[at] = value;
            match Sheet::aseprite("fish.ase", &bytes) {
                Ok(sheet) => assert!(sheet.frame_at(Millis(400)) < sheet.frame_count()),
                Err(error) => assert_eq!(error.path, "fish.ase"),
            }
        }
    }
}

#[test]
fn the_cels_of_a_sheet_have_a_limit_in_all() {
    let mut bytes = file(1, 2, 0);
    // The size and the start of each packed cel.
    let [small, vast] = [1, 8192].map(|side| [words(&[side, side]), vec![0x78, 1]].concat());
    let mut cels = Vec::new();
    for at in 0..bytes.len() {
        cels.extend(bytes[at..].starts_with(&small).then_some(at));
    }
    for at in cels {
        bytes[at..at + 6].copy_from_slice(&vast);
    }
    // The file has two such cels, which is as many as may be. A third frame's makes one more.
    let frame = block(0xF1FA, &[&words(&[1, 9, 0, 1, 0]), &cel(0, 1, true)]);
    let at = frame.windows(6).position(|it| it == small).unwrap();
    bytes.extend([&frame[..at], &vast, &frame[at + 6..]].concat());
    bytes[6] += 1;
    let error = Sheet::aseprite("a.aseprite", &bytes).unwrap_err();
    assert!(error.cause.contains("past the total limit of 140 million pixels"), "{error}");
}

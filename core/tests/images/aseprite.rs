//! The pictures in Aseprite files.

use anglerfish_core::assets::{Image, Sheet};
use rstest::rstest;

use crate::sprite_file::{
    BLUE, CLEAR, Cel, GREEN, Layer, RED, SpriteFile, block, dwords, packed, palette, words,
};

fn pixels(file: &SpriteFile) -> Vec<u32> {
    Sheet::aseprite("a.aseprite", &file.to_bytes()).unwrap().image().pixels().to_vec()
}

fn premultiplied(colors: &[[u8; 4]]) -> Vec<u32> {
    Image::from_rgba(colors.len() as u32, 1, colors.as_flattened()).pixels().to_vec()
}

#[track_caller]
fn assert_shows(file: &SpriteFile, colors: &[[u8; 4]]) {
    let (shown, expected) = (pixels(file), premultiplied(colors));
    let bytes = |pixels: &[u32]| pixels.iter().flat_map(|it| it.to_be_bytes()).collect::<Vec<_>>();
    let is_near = bytes(&shown).iter().zip(bytes(&expected)).all(|(a, b)| a.abs_diff(b) <= 1);
    assert!(is_near && shown.len() == expected.len(), "{shown:08x?} is not {expected:08x?}");
}

fn refusal(file: &SpriteFile) -> String {
    Sheet::aseprite("a.aseprite", &file.to_bytes()).unwrap_err().cause
}

/// One pixel, with a cel of one colour on each layer that has one.
fn stack(layers: &[(Layer, Option<[u8; 4]>)]) -> SpriteFile {
    let mut chunks: Vec<_> = layers.iter().map(|(layer, _)| layer.chunk()).collect();
    let cels = (0..).zip(layers).filter_map(|(index, (_, color))| Some((index, (*color)?)));
    chunks.extend(cels.map(|(index, color)| Cel::on(index).pixels([1, 1], &color)));
    SpriteFile::new([1, 1], [chunks])
}

const PLAIN: Layer = Layer::PLAIN;
const MEMBER: Layer = Layer { level: 1, ..PLAIN };

/// (51, 102, 204) is (0.2, 0.4, 0.8), and (204, 153, 51) is (0.8, 0.6, 0.2).
#[rstest]
#[case::normal(0, [204, 153, 51])]
#[case::multiply(1, [41, 61, 41])]
#[case::screen(2, [214, 194, 214])]
#[case::overlay(3, [82, 122, 173])]
#[case::darken(4, [51, 102, 51])]
#[case::lighten(5, [204, 153, 204])]
#[case::color_dodge(6, [255, 255, 255])]
#[case::color_burn(7, [0, 0, 0])]
#[case::hard_light(8, [173, 133, 82])]
#[case::soft_light(9, [89, 114, 180])]
#[case::difference(10, [153, 51, 153])]
#[case::exclusion(11, [173, 133, 173])]
#[case::hue(12, [141, 94, 0])]
#[case::saturation(13, [51, 102, 204])]
#[case::color(14, [141, 94, 0])]
#[case::luminosity(15, [114, 161, 255])]
#[case::addition(16, [255, 255, 255])]
#[case::subtract(17, [0, 0, 153])]
#[case::divide(18, [64, 170, 255])]
fn a_layer_blends_by_its_mode(#[case] blend: u16, #[case] expected: [u8; 3]) {
    let ([r, g, b], over) = (expected, (Layer { blend, ..PLAIN }, Some([204, 153, 51, 255])));
    assert_shows(&stack(&[(PLAIN, Some([51, 102, 204, 255])), over]), &[[r, g, b, 255]]);
    assert_shows(&stack(&[over]), &[[204, 153, 51, 255]]);
}

#[rstest]
#[case::dodge(6, [40, 100, 0], [127, 55, 255], [80, 128, 0])]
#[case::burn(7, [215, 155, 255], [128, 200, 0], [175, 128, 255])]
#[case::hue_of_equal_channels(12, [100, 50, 50], [0, 200, 200], [30, 80, 80])]
#[case::saturation_of_equal_channels(13, [100, 50, 50], [0, 100, 0], [135, 35, 35])]
#[case::saturation_of_grey(13, [90, 90, 90], [255, 0, 0], [90, 90, 90])]
fn a_mode_is_right_at_its_edges(
    #[case] blend: u16,
    #[case] under: [u8; 3],
    #[case] over: [u8; 3],
    #[case] expected: [u8; 3],
) {
    let [under, over, expected] = [under, over, expected].map(|[r, g, b]| [r, g, b, 255]);
    let file = stack(&[(PLAIN, Some(under)), (Layer { blend, ..PLAIN }, Some(over))]);
    assert_shows(&file, &[expected]);
}

#[test]
fn over_a_half_clear_pixel_a_mode_counts_for_three_quarters() {
    let over = (Layer { blend: 1, ..PLAIN }, Some([200, 200, 200, 255]));
    assert_shows(&stack(&[(PLAIN, Some([0, 0, 0, 128])), over]), &[[50, 50, 50, 255]]);
}

#[rstest]
#[case::both(1, 64)]
#[case::without_the_flag_for_layers(0, 128)]
fn cel_and_layer_opacity_multiply(#[case] flags: u16, #[case] alpha: u8) {
    let cel = Cel { opacity: 128, ..Cel::on(0) }.pixels([1, 1], &RED);
    let file = SpriteFile::new([1, 1], [vec![Layer { opacity: 128, ..PLAIN }.chunk(), cel]]);
    assert_shows(&SpriteFile { flags, ..file }, &[[255, 0, 0, alpha]]);
}

#[rstest]
#[case::as_a_whole(3, [0, 127, 128, 255])]
#[case::not_without_the_flag(1, BLUE)]
fn a_group_fades(#[case] flags: u16, #[case] expected: [u8; 4]) {
    let group = Layer { kind: 1, opacity: 128, ..PLAIN };
    let layers = [(PLAIN, Some(GREEN)), (group, None), (MEMBER, Some(RED)), (MEMBER, Some(BLUE))];
    assert_shows(&SpriteFile { flags, ..stack(&layers) }, &[expected]);
}

#[rstest]
#[case::hidden(Layer { flags: 0, ..PLAIN })]
#[case::reference(Layer { flags: 65, ..PLAIN })]
fn a_layer_is_left_out(#[case] layer: Layer) {
    assert_shows(&stack(&[(PLAIN, Some(RED)), (layer, Some(BLUE))]), &[RED]);
}

#[rstest]
#[case::raised_to_a_tie([2, 0, 0], 1, RED)]
#[case::not_far_enough([1, 0, 0], 1, BLUE)]
#[case::lowered([0, 0, -1], 1, GREEN)]
#[case::never_the_background([9, 0, 0], 9, BLUE)]
fn a_z_index_moves_a_cel(#[case] z: [i16; 3], #[case] first_flags: u16, #[case] top: [u8; 4]) {
    let mut chunks =
        vec![Layer { flags: first_flags, ..PLAIN }.chunk(), PLAIN.chunk(), PLAIN.chunk()];
    for ((layer, z_index), color) in (0..).zip(z).zip([RED, GREEN, BLUE]) {
        chunks.push(Cel { z_index, ..Cel::on(layer) }.pixels([1, 1], &color));
    }
    assert_shows(&SpriteFile::new([1, 1], [chunks]), &[top]);
}

#[test]
fn a_cel_is_clipped_on_every_side_and_a_link_has_its_own_place() {
    let cel = Cel { position: [-1, -1], ..Cel::on(0) };
    let first = cel.pixels([2, 2], [RED, RED, RED, GREEN].as_flattened());
    let second = Cel { position: [1, 0], ..cel }.link(0);
    let file = SpriteFile::new([2, 1], [vec![PLAIN.chunk(), first], vec![second]]);
    assert_shows(&file, &[GREEN, CLEAR, CLEAR, RED]);
}

#[test]
fn grey_pixels_have_alpha() {
    let file =
        SpriteFile::new([1, 1], [vec![PLAIN.chunk(), Cel::on(0).pixels([1, 1], &[90, 128])]]);
    assert_shows(&SpriteFile { depth: 16, ..file }, &[[90, 90, 90, 128]]);
}

#[rstest]
#[case::clear(1, [CLEAR, GREEN, CLEAR, BLUE])]
#[case::opaque_on_a_background(9, [RED, GREEN, RED, BLUE])]
fn each_frame_has_its_palette_and_the_transparent_entry_is(
    #[case] flags: u16,
    #[case] expected: [[u8; 4]; 4],
) {
    let (layer, cel) = (Layer { flags, ..PLAIN }.chunk(), Cel::on(0));
    let first = vec![palette(0, &[RED, GREEN]), layer, cel.pixels([2, 1], &[0, 1])];
    let file = SpriteFile::new([2, 1], [first, vec![palette(1, &[BLUE]), cel.link(0)]]);
    assert_shows(&SpriteFile { depth: 8, ..file }, &expected);
}

#[rstest]
#[case::eight_bits(0x0004, 255)]
#[case::six_bits(0x0011, 63)]
fn an_old_palette_is_read(#[case] kind: u16, #[case] full: u8) {
    let old = block(kind, &[&words(&[1]), &[1, 1, 0, full, 0]]);
    let file = SpriteFile::new([1, 1], [vec![old, PLAIN.chunk(), Cel::on(0).pixels([1, 1], &[1])]]);
    assert_shows(&SpriteFile { depth: 8, ..file }, &[GREEN]);
}

/// A tilemap of one cell, whose tileset has an empty tile and a tile of 2 × 2 pixels.
fn tilemap(tileset_flags: u32, tile: u32) -> SpriteFile {
    let tiles = packed([[CLEAR; 4], [RED, GREEN, BLUE, CLEAR]].as_flattened().as_flattened());
    let head = [dwords(&[0, tileset_flags, 2]), words(&[2, 2, 1]), vec![0; 16]].concat();
    let tileset = block(0x2023, &[&head, &dwords(&[tiles.len() as u32]), &tiles]);
    let layer = Layer { kind: 2, ..PLAIN }.chunk();
    SpriteFile::new([2, 2], [vec![tileset, layer, Cel::on(0).tiles([1, 1], &[tile])]])
}

#[rstest]
#[case::plain(1, [RED, GREEN, BLUE, CLEAR])]
#[case::across(0x8000_0001, [GREEN, RED, CLEAR, BLUE])]
#[case::down(0x4000_0001, [BLUE, CLEAR, RED, GREEN])]
#[case::diagonal(0x2000_0001, [RED, BLUE, GREEN, CLEAR])]
#[case::turned_clockwise(0xA000_0001, [BLUE, RED, CLEAR, GREEN])]
#[case::empty(0, [CLEAR; 4])]
#[case::missing(7, [CLEAR; 4])]
fn a_tile_is_drawn_with_its_flips(#[case] tile: u32, #[case] expected: [[u8; 4]; 4]) {
    assert_shows(&tilemap(6, tile), &expected);
}

#[test]
fn tiles_in_another_file_are_refused() {
    assert_eq!(refusal(&tilemap(5, 1)), "the tiles of layer `L` are in another file; embed them");
}

#[test]
fn the_blending_in_a_file_has_a_limit() {
    let mut frames = vec![vec![PLAIN.chunk(); 40], Vec::new()];
    frames[0].extend((0..40).map(|layer| Cel::on(layer).tiles([1, 1], &[0])));
    frames[1].extend((0..40).map(|layer| Cel::on(layer).link(0)));
    frames[0][..40].fill(Layer { kind: 2, ..PLAIN }.chunk());
    let head = [dwords(&[0, 6, 0]), words(&[8192, 4096, 1]), vec![0; 16], dwords(&[0])].concat();
    frames[0].push(block(0x2023, &[&head]));
    let cause = refusal(&SpriteFile::new([8192, 4096], frames));
    assert_eq!(cause, "the layers of all its frames are past the limit of 2 billion pixels");
}

#[rstest]
#[case::nesting((0..300).map(|level| Layer { kind: 1, level, ..PLAIN }.chunk()).collect(), "limit of 256")]
#[case::chunks(vec![block(0, &[]); 2_000_001], "limit of 2000000")]
fn the_parts_of_a_file_have_a_limit(#[case] chunks: Vec<Vec<u8>>, #[case] limit: &str) {
    assert!(refusal(&SpriteFile::new([1, 1], [chunks])).ends_with(limit));
}

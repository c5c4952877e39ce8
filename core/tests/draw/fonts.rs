//! Fonts of a game's own, their fallbacks, and the effects on type.

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Color, Font, Text};
use anglerfish_core::math::vec2;
use rstest::rstest;

use crate::shaping::{PLACE, pixels};

/// An OpenType font in which each of 深海の魚 is a square, 0.8 em on a side and 1 em wide.
fn blocks() -> Font {
    Font::decode("blocks.otf", &include_bytes!("samples/blocks.otf")[..]).unwrap()
}

fn width(string: &str, font: &Font) -> f32 {
    Text::new(string, PLACE).font(font).size(40.0).bounds().w
}

/// How many pixels have exactly a colour.
fn count(text: Text<'_>, color: u32) -> usize {
    pixels(text).into_iter().filter(|&pixel| pixel == color).count()
}

#[test]
fn each_character_comes_from_the_first_font_that_has_it() {
    let mono = Font::decode("mono.ttf", dejavu::sans_mono::regular()).unwrap();
    let (both, sans) = (mono.or(&blocks()), Font::built_in("sans").unwrap());
    assert_eq!(width("i深海の魚", &both), width("i", &mono) + 160.0);
    assert_eq!(width("i魚", &blocks()), width("i", &sans) + 40.0);
    assert_eq!(count(Text::new("深海の魚", PLACE).font(&both).size(40.0), 0xFF_FFFF), 4 * 32 * 32);
    assert_eq!([both.has('魚'), mono.has('魚'), mono.has('א')], [true, false, true]);
}

#[test]
fn a_font_of_one_s_own_is_kerned_and_can_be_thickened() {
    let own = Font::decode("own.ttf", dejavu::sans::regular()).unwrap();
    assert!(width("AV", &own) < width("A", &own) + width("V", &own) - 1.0);
    let ink = |bold| count(Text::new("fish", PLACE).font(&own).size(40.0).bold(bold), 0xFF_FFFF);
    assert!(ink(true) > ink(false) * 5 / 4);
}

#[test]
fn a_collection_gives_its_first_font() {
    // A header in front moves each table on by its length.
    let (header, mut font) =
        (b"ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10", include_bytes!("samples/blocks.otf").to_vec());
    let tables = usize::from(font[5]);
    for record in font[12..].chunks_mut(16).take(tables) {
        let offset = u32::from_be_bytes(record[8..12].try_into().unwrap());
        record[8..12].copy_from_slice(&(offset + 16).to_be_bytes());
    }
    let collection = Font::decode("blocks.ttc", [&header[..], &font].concat()).unwrap();
    assert_eq!(count(Text::new("魚", PLACE).font(&collection).size(40.0), 0xFF_FFFF), 32 * 32);
}

#[test]
fn an_outline_surrounds_the_letters_and_a_shadow_lies_behind_them() {
    let (red, font) = (Color::hex(0xFF_0000), blocks());
    let square = Text::new("魚", PLACE).font(&font).size(40.0);
    assert_eq!(count(square.clone().shadow(red, vec2(3.0, 0.0)), 0xFF_0000), 3 * 32);
    let outlined = square.clone().outline(red, 2.0);
    assert!((4 * 2 * 32..36 * 36 - 32 * 32).contains(&count(outlined.clone(), 0xFF_0000)));
    assert_eq!((count(outlined.clone(), 0xFF_FFFF), outlined.bounds()), (32 * 32, square.bounds()));
}

#[test]
fn line_spacing_multiplies_the_height() {
    assert_eq!(Text::new("a\nb", PLACE).line_spacing(1.5).bounds().h, 75.0);
}

/// A is a bar of 2 × 4 pixels, and V one of 1 × 4.
const TEXT: &str = r#"info face="Two bars" size=-4
common lineHeight=6 base=5 pages=1 packed=0
page id=0 file="the page.png"
char id=65 x=0 y=0 width=2 height=4 xoffset=0 yoffset=1 xadvance=4 page=0
char id=86 x=3 y=0 width=1 height=4 xoffset=0 yoffset=1 xadvance=2 page=0
kerning first=65 second=86 amount=-1
"#;

const XML: &str = r#"<?xml version="1.0"?>
<font><info size="4"/><common lineHeight="6" base="5"/><pages><page id="0" file="the page.png"/></pages>
<chars><char id="65" x="0" y="0" width="2" height="4" yoffset="1" xadvance="4"/>
<char id="86" x="3" y="0" width="1" height="4" yoffset="1" xadvance="2"></char></chars>
<kernings><kerning first="65" second="86" amount="-1"/></kernings></font>"#;

fn binary() -> Vec<u8> {
    let letter =
        |id, x, w, advance| [id, 0, 0, 0, x, 0, 0, 0, w, 0, 4, 0, 0, 0, 1, 0, advance, 0, 0, 15];
    let blocks: [&[u8]; 5] = [
        &[0xFC, 0xFF, 0, 0, 100, 0, 1, 0, 0, 0, 0, 1, 1, 0, b'a', 0],
        &[6, 0, 5, 0, 4, 0, 4, 0, 1, 0, 0, 0, 4, 4, 4],
        b"the page.png\0",
        &[letter(65, 0, 2, 4), letter(86, 3, 1, 2)].concat(),
        &[65, 0, 0, 0, 86, 0, 0, 0, 0xFF, 0xFF],
    ];
    let framed = (1..)
        .zip(blocks)
        .flat_map(|(kind, block)| [&[kind, block.len() as u8, 0, 0, 0], block].concat());
    b"BMF\x03".iter().copied().chain(framed).collect()
}

/// Its page is white on black, with no transparency.
fn load(description: &[u8]) -> Result<Font, String> {
    let mut page = Vec::new();
    png::Encoder::new(&mut page, 4, 4)
        .write_header()
        .unwrap()
        .write_image_data(&[255, 255, 0, 255].repeat(4))
        .unwrap();
    let files = Bundle::new().with("ui/bars.FNT", description).with("ui/the page.png", page);
    Font::load(&files, "ui/bars.FNT").map_err(|error| error.to_string())
}

#[rstest]
#[case::text(TEXT.into())]
#[case::from_notepad(format!("\u{feff}\r\n{}\r\n", TEXT.replace('\n', "\r\n")).into())]
#[case::xml(XML.into())]
#[case::binary(binary())]
fn a_pixel_font_is_drawn_in_exact_blocks_and_kerned(#[case] description: Vec<u8>) {
    let font = load(&description).unwrap();
    let text = Text::new("AV", PLACE).font(&font).size(40.0);
    assert_eq!(text.bounds().size(), vec2(50.0, 60.0));
    let picture = pixels(text);
    let expected = |n: usize| (40..80).contains(&(n / 640)) && matches!(n % 640, 20..40 | 50..60);
    assert!(
        picture
            .iter()
            .enumerate()
            .all(|(n, &pixel)| pixel == if expected(n) { 0xFF_FFFF } else { 0 })
    );
}

#[rstest]
#[case("width=2", "width=wide", "line 4: `width` must be a number from 0 to 1024, not `wide`")]
#[case("x=3", "x=4", "line 5: the letter lies outside its page")]
#[case("xadvance=2 page=0", "page=3", "line 5: the letter's page is not listed")]
#[case("the page", "other", "line 3: ui/other.png: no such file")]
#[case("packed=0", "packed=1", "line 2: letters are packed in colour channels")]
#[case("common", "comon", "it is no BMFont file")]
fn a_broken_pixel_font_is_refused_with_its_line(
    #[case] old: &str,
    #[case] new: &str,
    #[case] cause: &str,
) {
    let error = load(TEXT.replace(old, new).as_bytes()).unwrap_err();
    assert!(error.starts_with(&format!("ui/bars.FNT: {cause}")), "{error}");
}

#[test]
fn a_pixel_font_that_is_cut_or_damaged_anywhere_is_refused_or_drawn() {
    let mut refused = 0;
    for whole in [TEXT.into(), XML.into(), binary()] {
        for at in 0..whole.len() {
            let damaged = [&whole[..at], b"9", &whole[at + 1..]].concat();
            for bytes in [&whole[..at], &damaged] {
                match load(bytes) {
                    Ok(font) => assert!(
                        !pixels(Text::new("AV", PLACE).font(&font).outline(Color::WHITE, 2.0))
                            .is_empty()
                    ),
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(refused > 500);
}

#[rstest]
#[case(vec![0; (64 << 20) + 1], "over the font limit of 64 MiB")]
#[case(b"wOF2 and so on".into(), "it is a web font")]
fn a_font_that_cannot_be_used_says_why(#[case] bytes: Vec<u8>, #[case] cause: &str) {
    assert!(Font::decode("a.ttf", bytes).unwrap_err().cause.starts_with(cause));
}

//! The blend modes beyond alpha and addition.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Blend, CANVAS, Color, DrawList, Rect, Sprite};
use anglerfish_core::raster::Rasterizer;
use rstest::rstest;

fn blended(mut rasterizer: Rasterizer, under: Color, over: [u8; 4], mode: Blend) -> u32 {
    let (mut list, mut pixels) = (DrawList::new(), [0]);
    list.fill(Rect::CANVAS, under);
    list.sprite(Sprite::new(&Image::from_rgba(1, 1, &over), CANVAS / 2.0).size(CANVAS).blend(mode));
    rasterizer.render(&list, &mut pixels, 1, 1);
    pixels[0]
}

/// Worked out from the W3C's formulas, for (0.8, 0.2, 0.4) over (0.2, 0.6, 1).
#[rstest]
#[case(Blend::Multiply, [41, 31, 102])]
#[case(Blend::Screen, [214, 173, 255])]
#[case(Blend::Overlay, [82, 92, 255])]
#[case(Blend::Darken, [51, 51, 102])]
#[case(Blend::Lighten, [204, 153, 255])]
#[case(Blend::ColorDodge, [255, 191, 255])]
#[case(Blend::ColorBurn, [0, 0, 255])]
#[case(Blend::HardLight, [173, 61, 204])]
#[case(Blend::SoftLight, [89, 116, 255])]
#[case(Blend::Difference, [153, 102, 153])]
#[case(Blend::Exclusion, [173, 143, 153])]
fn each_mode_follows_its_formula(#[case] mode: Blend, #[case] expected: [u8; 3]) {
    let [r, g, b] = expected;
    let pixel = blended(Rasterizer::new(), Color::rgb(51, 153, 255), [204, 51, 102, 255], mode);
    assert_eq!(pixel.to_be_bytes(), [0, r, g, b]);
}

#[test]
fn a_mode_acts_only_as_far_as_both_pixels_cover() {
    let clear = || Rasterizer::new().with_alpha();
    let grey = [102, 102, 102, 255];
    assert_eq!(blended(clear(), Color::TRANSPARENT, grey, Blend::Multiply), 0xFF66_6666);
    assert_eq!(blended(clear(), Color::rgba(0, 0, 0, 51), grey, Blend::Multiply), 0xFF52_5252);
    assert_eq!(blended(clear(), Color::WHITE, [0, 0, 0, 51], Blend::Multiply), 0xFFCC_CCCC);
}

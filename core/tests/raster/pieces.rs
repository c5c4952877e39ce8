//! Nine-slices and tiled fills.

use anglerfish_core::draw::{Canvas, DrawList, Rect, Sprite};
use anglerfish_core::math::{Vec2, vec2};
use rstest::rstest;

use crate::{Frame, image};

/// A picture of `side` × `side` texels that count up from 1, in the middle of a larger one.
fn numbered(side: u32, center: Vec2) -> Sprite {
    let number = |x: u32, y: u32| (y * side + x).wrapping_sub(side) as u8;
    let source = Rect::new(1.0, 1.0, side as f32, side as f32);
    Sprite::new(&image(side + 2, side + 2, |x, y| [0, 0, number(x, y), 255]), center).source(source)
}

fn rows(draw: impl FnOnce(&mut DrawList)) -> Vec<String> {
    let frame = Frame::on(Canvas::pixels(7, 4), 7, 4, draw);
    frame.pixels.chunks(7).map(|row| row.iter().map(u32::to_string).collect()).collect()
}

#[rstest]
#[case::stretched(numbered(3, Vec2::ZERO), Rect::new(1.0, 0.0, 5.0, 4.0), ["0122230", "0455560", "0455560", "0788890"])]
#[case::flipped(numbered(3, Vec2::ZERO).flip(true, false), Rect::new(0.0, 0.0, 4.0, 3.0), ["3221000", "6554000", "9887000", "0000000"])]
#[case::scaled(numbered(3, Vec2::ZERO).scale(2.0), Rect::new(0.0, 0.0, 7.0, 4.0), ["1122233", "1122233", "7788899", "7788899"])]
#[case::no_room(numbered(3, Vec2::ZERO).scale(3.0), Rect::new(0.0, 0.0, 4.0, 2.0), ["1133000", "7799000", "0000000", "0000000"])]
fn a_nine_slice_keeps_its_corners(
    #[case] sprite: Sprite,
    #[case] area: Rect,
    #[case] expected: [&str; 4],
) {
    assert_eq!(
        rows(|list| list.nine_slice(&sprite, Rect::new(1.0, 1.0, 1.0, 1.0), area)),
        expected
    );
}

#[rstest]
#[case::from_the_corner(numbered(2, vec2(2.0, 1.0)), ["0121210", "0343430", "0121210", "0000000"])]
#[case::scrolled(numbered(2, vec2(-99.0, 2.0)), ["0434340", "0212120", "0434340", "0000000"])]
#[case::flipped(numbered(2, vec2(2.0, 1.0)).flip(true, true), ["0434340", "0212120", "0434340", "0000000"])]
#[case::scaled(numbered(2, vec2(3.0, 2.0)).scale(2.0), ["0112210", "0112210", "0334430", "0000000"])]
fn a_tiled_fill_is_cut_at_its_edges(#[case] sprite: Sprite, #[case] expected: [&str; 4]) {
    assert_eq!(rows(|list| list.tile(&sprite, Rect::new(1.0, 0.0, 5.0, 3.0))), expected);
}

#[test]
fn smooth_pieces_meet_with_no_seam_between_pixels() {
    let white = Sprite::new(&image(6, 6, |_, _| [255; 4]), vec2(0.3, 0.7)).scale(3.7);
    let area = Rect::new(-3.3, -7.1, 1300.0, 750.0);
    let middle = Rect::new(2.0, 2.0, 2.0, 2.0);
    for frame in [
        Frame::sized(333, 187, |list| list.tile(&white, area)),
        Frame::sized(333, 187, |list| list.nine_slice(&white, middle, area)),
    ] {
        assert!(frame.pixels.iter().all(|&pixel| pixel == 0xFF_FFFF));
    }
}

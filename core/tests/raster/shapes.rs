//! Fills, rounded shapes, lines and clips.

use std::f32::consts::PI;

use anglerfish_core::draw::{Color, DrawList, Rect};
use anglerfish_core::math::vec2;
use rstest::rstest;

use crate::Frame;

const BOX: Rect = Rect::new(100.25, 50.5, 200.0, 100.0);

#[rstest]
#[case::square_corners(|list: &mut DrawList| list.rounded(BOX, 0.0, Color::WHITE), 20_000.0)]
#[case::round_corners(|list: &mut DrawList| list.rounded(BOX, 20.0, Color::WHITE), 18_400.0 + 400.0 * PI)]
#[case::pill(|list: &mut DrawList| list.rounded(BOX, 999.0, Color::WHITE), 10_000.0 + 2_500.0 * PI)]
#[case::border(|list: &mut DrawList| list.outline(BOX, 10.0, 2.0, Color::WHITE), 1_040.0 + 36.0 * PI)]
#[case::line(
    |list: &mut DrawList| list.line(vec2(20.0, 20.0), vec2(320.0, 420.0), 4.0, Color::WHITE),
    2_000.0 + 4.0 * PI
)]
#[case::hairline(
    |list: &mut DrawList| list.line(vec2(20.0, 20.0), vec2(320.0, 420.0), 0.25, Color::WHITE),
    125.0
)]
#[case::dot(|list: &mut DrawList| list.line(BOX.min(), BOX.min(), 40.0, Color::WHITE), 400.0 * PI)]
fn a_smooth_shape_lays_down_its_area_in_paint(
    #[case] draw: fn(&mut DrawList),
    #[case] area: f32,
    #[values(1, 4)] shrink: usize,
) {
    let ink = Frame::sized(1280 / shrink, 720 / shrink, draw).ink() * (shrink * shrink) as f32;
    assert!((ink / area - 1.0).abs() < 0.02, "{ink} against {area}");
}

#[test]
fn a_border_on_whole_pixels_is_crisp_and_inside_its_rectangle() {
    let frame =
        Frame::of(|list| list.outline(Rect::new(10.0, 10.0, 50.0, 30.0), 0.0, 1.0, Color::WHITE));
    assert_eq!(frame.extent(), Some([10, 10, 60, 40]));
    assert_eq!(frame.ink(), 156.0);
    assert!(frame.pixels.iter().all(|pixel| [0, 0xFF_FFFF].contains(pixel)));
}

#[test]
fn a_huge_panel_keeps_its_visible_corner() {
    let frame =
        Frame::of(|list| list.rounded(Rect::new(10.0, 20.0, 1e20, 1e20), 8.0, Color::WHITE));
    assert_eq!(frame.extent(), Some([10, 20, 1280, 720]));
    assert_eq!(frame.at(10, 20), 0);
}

#[test]
fn translucent_fills_that_share_an_edge_cover_each_pixel_once() {
    let frame = Frame::of(|list| {
        for column in 0..512 {
            list.fill(Rect::new(column as f32 * 2.5, 0.0, 2.5, 720.0), Color::WHITE.fade(0.5));
        }
    });
    assert!(frame.pixels.iter().all(|&pixel| pixel == 0x80_8080));
}

#[test]
fn a_gradient_to_transparent_adds_no_hue() {
    let frame = Frame::of(|list| {
        list.gradient(Rect::CANVAS, Color::hex(0xFF), Color::hex(0xFF_0000).fade(0.0));
    });
    assert_eq!([0, 180, 719].map(|y| frame.at(5, y)), [255, 191, 0]);
}

#[test]
fn clips_nest_and_end() {
    let frame = Frame::of(|list| {
        list.clipped(Rect::new(10.0, 10.0, 100.0, 100.0), |list| {
            list.clipped(Rect::new(50.0, 0.0, 500.0, 30.0), |list| {
                list.rounded(Rect::CANVAS, 9.0, Color::WHITE);
            });
            list.fill(Rect::new(0.0, 100.0, 20.0, 500.0), Color::WHITE);
        });
        list.fill(Rect::new(200.0, 200.0, 1.0, 1.0), Color::WHITE);
    });
    assert_eq!(frame.extent(), Some([10, 10, 201, 201]));
    assert_eq!(frame.ink(), 60.0 * 20.0 + 10.0 * 10.0 + 1.0);
}

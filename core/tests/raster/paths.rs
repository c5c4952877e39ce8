//! Polygons, outlines and lines through many points.

use std::f32::consts::{PI, TAU};

use anglerfish_core::draw::{Canvas, Color, DrawList};
use anglerfish_core::math::{Vec2, vec2};
use proptest::prelude::*;
use rstest::rstest;

use crate::{Frame, config};

const ARROW: [Vec2; 4] =
    [vec2(10.5, 10.0), vec2(410.5, 210.0), vec2(10.5, 410.0), vec2(110.5, 210.0)];
const CORNER: [Vec2; 3] = [vec2(100.0, 100.0), vec2(400.0, 100.0), vec2(400.0, 500.0)];

#[rstest]
#[case::concave(|list: &mut DrawList| list.polygon(&ARROW, Color::WHITE), 60_000.0)]
#[case::off_the_canvas(|list: &mut DrawList| list.polygon(&CORNER.map(|it| it - vec2(250.0, 0.0)), Color::WHITE), 45_000.0)]
#[case::open(|list: &mut DrawList| list.polyline(&CORNER, 20.0, Color::WHITE), 13_900.0 + 125.0 * PI)]
// The triangle has an area of 60,000 and a circle of radius 100 fits in it.
#[case::closed(|list: &mut DrawList| list.polygon_outline(&CORNER, 20.0, Color::WHITE), 23_400.0 + 100.0 * PI)]
#[case::dot(|list: &mut DrawList| list.polyline(&CORNER[..1], 80.0, Color::WHITE), 1600.0 * PI)]
fn a_path_lays_down_its_area_in_paint(
    #[case] draw: fn(&mut DrawList),
    #[case] area: f32,
    #[values(1, 4)] shrink: usize,
) {
    let ink = Frame::sized(1280 / shrink, 720 / shrink, draw).ink() * (shrink * shrink) as f32;
    assert!((ink / area - 1.0).abs() < 0.005, "{ink} against {area}");
}

#[test]
fn translucent_paint_is_even_where_a_path_overlaps_itself() {
    let star = [0.0, 2.0, 4.0, 1.0, 3.0].map(|n| Vec2::from_angle(n * TAU / 5.0) * 200.0 + 300.0);
    let half = Color::rgba(255, 255, 255, 128);
    assert_eq!(Frame::of(|list| list.polygon(&star, half)).blue(300, 300), 128);
    let stroked = Frame::of(|list| list.polygon_outline(&star, 30.0, half));
    assert_eq!(stroked.pixels.iter().max(), Some(&0x80_8080));
    assert_eq!(stroked.blue(300, 300), 0);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn in_pixel_art_a_fan_of_triangles_covers_each_pixel_once(x in 0.0..40.0_f32, y in 0.0..30.0_f32, is_whole: bool) {
        let hub = if is_whole { vec2(x, y).round() + 0.5 } else { vec2(x, y) };
        let rim = [(-1.0, -1.0), (17.0, -1.0), (41.0, -1.0), (41.0, 31.0), (-1.0, 31.0), (-1.0, -1.0)].map(Vec2::from);
        let frame = Frame::on(Canvas::pixels(40, 30), 40, 30, |list| {
            for &[a, b] in rim.array_windows() {
                list.polygon(&[hub, a, b], Color::rgba(255, 255, 255, 128));
            }
        });
        prop_assert!(frame.pixels.iter().all(|&pixel| pixel == 0x80_8080));
    }
}

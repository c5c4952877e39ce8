//! A stage must give the list that the same calls would, made by hand in the right order.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Camera, Color, DrawList, Hint, Light, Rect, Sprite};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::transparency::Stage;

/// It shows the world's origin at (440, 260).
const CAMERA: Camera = Camera { center: vec2(100.0, 50.0), zoom: 2.0 };
const WHITE: Color = Color::WHITE;

#[track_caller]
fn assert_draws(stage: &mut Stage, by_hand: impl FnOnce(&mut DrawList)) {
    let (mut drawn, mut expected) = (DrawList::new(), DrawList::new());
    stage.draw(&mut drawn);
    by_hand(&mut expected);
    assert_eq!(format!("{drawn:?}"), format!("{expected:?}"));
}

#[test]
fn things_are_drawn_far_to_near_and_then_in_the_order_given() {
    let mut stage = Stage::new(CAMERA);
    for (depth, radius) in [(1.0, 4.0), (5.0, 2.0), (9.0, 1.0), (5.0, 3.0)] {
        stage.canvas(depth).disc(Vec2::ONE, radius, WHITE);
    }
    assert_draws(&mut stage, |list| {
        for radius in [1.0, 2.0, 3.0, 4.0] {
            list.disc(Vec2::ONE, radius, WHITE);
        }
    });
}

#[test]
fn the_camera_places_and_scales_all_that_is_in_the_world() {
    let (mut stage, image) = (Stage::new(CAMERA), Image::from_rgba(1, 1, &[255; 4]));
    let (mut plane, rect) = (stage.world(0.0), Rect::new(0.0, 0.0, 10.0, 20.0));
    plane.sprite(Sprite::new(&image, Vec2::ZERO));
    plane.gradient(rect, WHITE, Color::BLACK);
    plane.disc(Vec2::ZERO, 3.0, WHITE);
    plane.line(Vec2::ZERO, Vec2::X, 4.0, WHITE);
    plane.hint(Hint::Figure("@"), rect, WHITE);
    assert_draws(&mut stage, |list| {
        let (origin, rect) = (vec2(440.0, 260.0), Rect::new(440.0, 260.0, 20.0, 40.0));
        list.sprite(Sprite::new(&image, origin).scale(2.0));
        list.gradient(rect, WHITE, Color::BLACK);
        list.disc(origin, 6.0, WHITE);
        list.line(origin, vec2(442.0, 260.0), 8.0, WHITE);
        list.hint(Hint::Figure("@"), rect, WHITE);
    });
}

#[test]
fn a_plane_in_perspective_is_smaller_and_nearer_the_middle() {
    let mut stage = Stage::new(CAMERA);
    stage.perspective(0.0, 1.0).disc(Vec2::ZERO, 3.0, WHITE);
    assert_draws(&mut stage, |list| list.disc(vec2(540.0, 310.0), 3.0, WHITE));
}

#[test]
fn lights_in_view_reach_the_shade_whenever_they_are_added() {
    let mut stage = Stage::new(CAMERA);
    stage.canvas(1.0).fill(Rect::CANVAS, WHITE);
    stage.shade(2.0, WHITE, Color::BLACK);
    stage.light(Vec2::ZERO, 30.0, WHITE, &[5.0, 6.0]);
    stage.light(vec2(-251.0, 0.0), 30.0, WHITE, &[]);
    assert_draws(&mut stage, |list| {
        list.light(Light { center: vec2(440.0, 260.0), radius: 60.0, color: WHITE }, &[10.0, 12.0]);
        list.shade(WHITE, Color::BLACK);
        list.fill(Rect::CANVAS, WHITE);
    });
}

#[test]
fn a_stage_that_is_reset_is_empty_and_needs_no_more_memory() {
    let (mut stage, mut list) = (Stage::default(), DrawList::new());
    let mut frame = || {
        stage.reset(CAMERA);
        list.clear();
        for index in 0..200_u8 {
            stage.world(f32::from(index % 7)).disc(Vec2::ZERO, 3.0, WHITE);
            stage.light(Vec2::ZERO, 30.0, WHITE, &[5.0]);
        }
        stage.draw(&mut list);
        assert_eq!(list.len(), 200);
    };
    let [first, _, third] = [(); 3].map(|()| allocation_counter::measure(&mut frame).count_total);
    assert!(first > 0 && third == 0, "{first} allocations, then {third}");
}

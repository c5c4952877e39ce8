//! Ambient light, lamps and shadows.

use anglerfish_core::draw::{Color, DrawList, Light, Rect};
use anglerfish_core::math::{Vec2, vec2};
use rstest::rstest;

use crate::Frame;

const LAMP: Light = Light { center: vec2(640.0, 360.0), radius: 300.0, color: Color::WHITE };

/// A white wall in the dark, under whatever `lights` adds.
fn lit(lights: impl FnOnce(&mut DrawList)) -> impl FnOnce(&mut DrawList) {
    |list| {
        list.fill(Rect::CANVAS, Color::WHITE);
        lights(list);
        list.shade(Color::BLACK, Color::BLACK);
    }
}

#[test]
fn ambient_light_multiplies_only_what_came_before() {
    let frame = Frame::of(|list| {
        list.fill(Rect::CANVAS, Color::hex(0x80_40FF));
        list.shade(Color::WHITE, Color::BLACK);
        list.fill(Rect::new(0.0, 700.0, 10.0, 20.0), Color::WHITE);
    });
    assert_eq!([0, 360, 719].map(|y| frame.at(1279, y)), [0x80_40FF, 0x40_207F, 0]);
    assert_eq!(frame.at(5, 719), 0xFF_FFFF);
}

#[rstest]
fn a_lamp_fades_smoothly_to_its_radius(
    #[values((1280, 720), (320, 192), (999, 1100))] size: (usize, usize),
) {
    let frame = Frame::sized(size.0, size.1, lit(|list| list.light(LAMP, &[])));
    let scale = Rect::CANVAS.size() / vec2(size.0 as f32, size.1 as f32);
    for (x, y) in (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))) {
        let distance =
            ((vec2(x as f32, y as f32) + 0.5) * scale).distance(LAMP.center) / LAMP.radius;
        let fade = (1.0 - distance * distance).clamp(0.0, 1.0);
        assert!((f32::from(frame.blue(x, y)) - 255.0 * fade * fade).abs() < 2.5, "({x}, {y})");
    }
}

#[test]
fn lights_add_up_to_white_and_serve_one_shade() {
    let red = Light { color: Color::hex(0xC0_0020), ..LAMP };
    let two = || lit(|list| (0..2).for_each(|_| list.light(red, &[])));
    assert_eq!(Frame::of(two()).at(640, 360), 0xFF_0040);
    let again = Frame::of(|list| {
        two()(list);
        list.shade(Color::BLACK, Color::BLACK);
    });
    assert_eq!(again.extent(), None);
}

#[rstest]
fn a_shadow_falls_along_its_rays_with_a_soft_edge(#[values(0, 5, 16, 27, 40, 59)] middle: usize) {
    let blocked = |ray: usize| (ray + 64 + 4 - middle) % 64 <= 8;
    let reach: [f32; 64] = std::array::from_fn(|ray| if blocked(ray) { 60.0 } else { 300.0 });
    let shadowed = Frame::of(lit(|list| list.light(LAMP, &reach)));
    let open = Frame::of(lit(|list| list.light(LAMP, &[])));
    let share = |ray: f32, distance: f32| {
        let direction = Vec2::from_angle((middle as f32 + ray) / 64.0 * std::f32::consts::TAU);
        let at = LAMP.center + direction * distance;
        let [shadowed, open] =
            [&shadowed, &open].map(|frame| frame.blue(at.x as usize, at.y as usize));
        f32::from(shadowed) / f32::from(open)
    };
    assert_eq!(share(0.0, 40.0), 1.0);
    assert_eq!(share(0.0, 150.0), 0.0);
    for side in [-1.0, 1.0] {
        assert!((0.4..0.6).contains(&share(side * 4.5, 150.0)));
        assert_eq!(share(side * 7.0, 150.0), 1.0);
    }
}

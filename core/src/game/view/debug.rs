//! The F3 overlay: the shapes that the rules see.

use crate::draw::{Camera, Color, DrawList, Rect};
use crate::game::Dive;
use crate::game::objects::Body;
use crate::math::Vec2;

pub(super) fn draw(dive: &Dive, camera: Camera, list: &mut DrawList) {
    let circle = |list: &mut DrawList, at: Vec2, radius: f32, color: Color| {
        let radius = radius * camera.zoom;
        list.outline(
            Rect::around(camera.to_canvas(at), Vec2::splat(radius * 2.0)),
            radius,
            1.5,
            color,
        );
    };
    let (wall, thing) = (Color::hex(0x40_FF_40), Color::hex(0xFF_FF_40));
    dive.cx.walls.each_within(camera.view(), |at, shape| match shape.corners() {
        Some(corners) => {
            let corners = corners.map(|corner| camera.to_canvas(at + corner));
            (0..4).for_each(|side| list.line(corners[side], corners[(side + 1) % 4], 1.5, wall));
        }
        None => circle(list, at, shape.extent().x, wall),
    });
    for body in &mut dive.world.query::<&Body>() {
        circle(list, body.at, body.radius, thing);
        let [from, to] =
            [0.0, body.radius].map(|along| camera.to_canvas(body.at + body.facing * along));
        list.line(from, to, 1.5, thing);
    }
}

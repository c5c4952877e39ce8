//! Colliders as pictures, to see what a game really collides with.

use super::rim::Rim;
use super::{Collider, Space};
use crate::draw::{Color, Draw, DrawList};
use crate::math::{Vec2, max};

const SOLID: Color = Color::hex(0x50_F080);
const SENSOR: Color = Color::hex(0x50_C8FF);
const ONE_WAY: Color = Color::hex(0xFF_D040);
const CONTACT: Color = Color::hex(0xFF_5060);

/// Shows its outline in world units: green if it is solid, blue if it is a sensor, and yellow with a
/// mark on its blocking side if it is one-way.
impl Draw for Collider {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        let (position, shape, width) = (self.position, &self.shape, list.hairline());
        if !list.shows(self.bounds().inflate(8.0 * width)) {
            return;
        }
        let color = match self.one_way {
            _ if self.sensor => SENSOR,
            Some(_) => ONE_WAY,
            None => SOLID,
        };
        let rim = Rim::of(shape, position);
        let points = rim.points();
        list.polygon(points, color.fade(0.25));
        list.polygon_outline(points, width, color);
        if let Some(facing) = self.one_way.and_then(Vec2::try_normalize) {
            let reach = if points.len() == 2 { 0.0 } else { max(0.0, shape.span(facing)) };
            let foot = position + facing * reach;
            list.line(foot, foot + facing * (4.0 * width), width, color);
        }
    }
}

/// Shows every collider in world units, and a red dot at each contact of the last update.
///
/// ```
/// use anglerfish_core::collision::{Collider, Shape, Space};
/// use anglerfish_core::{draw::*, math::vec2};
///
/// let space = Space::from_iter([Collider::new(Shape::circle(8.0), vec2(5000.0, 0.0))]);
/// let (camera, mut list) = (Camera { center: vec2(5000.0, 0.0), zoom: 4.0 }, DrawList::new());
/// list.through(camera, |list| space.draw(list, 1.0));
/// assert!(list.commands().any(|command| matches!(command, DrawCommand::Path(_))));
/// ```
impl Draw for Space {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        self.iter().for_each(|(_, collider)| collider.draw(list, blend));
        for pair in self.contacts() {
            list.disc(pair.contact.point, 1.5 * list.hairline(), CONTACT);
        }
    }
}

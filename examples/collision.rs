//! A ball that follows the pointer, slides along walls, and casts rays at them.

use std::process::ExitCode;

use anglerfish::collision::{ALL_LAYERS, Collider, Shape, Space};
use anglerfish::draw::{CANVAS, Color, Draw, DrawList, Rect};
use anglerfish::host::Host;
use anglerfish::input::InputSnapshot;
use anglerfish::math::Vec2;
use anglerfish::sim::{App, PlainState};

const WALLS: [Rect; 2] =
    [Rect::new(300.0, 150.0, 60.0, 420.0), Rect::new(760.0, 460.0, 340.0, 40.0)];
const RADIUS: f32 = 30.0;

#[derive(Clone, serde::Serialize)]
struct Room {
    ball: Vec2,
    /// It never changes, so the hash can do without it.
    #[serde(skip)]
    walls: Space,
}

impl PlainState for Room {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        let motion = input.pointer().map_or(Vec2::ZERO, |goal| (goal - self.ball) * 0.2);
        self.ball = self.walls.slide(Shape::circle(RADIUS), self.ball, motion, ALL_LAYERS).position;
    }
}

impl Draw for Room {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        list.fill(Rect::CANVAS, Color::hex(0x10_2030));
        for wall in WALLS {
            list.fill(wall, Color::hex(0x70_8090));
        }
        for way in (0..72_u8).map(|step| Vec2::from_angle((f32::from(step) * 5.0).to_radians())) {
            let reach =
                self.walls.ray(self.ball, way, 500.0, ALL_LAYERS).map_or(500.0, |hit| hit.distance);
            list.line(self.ball, self.ball + way * reach, 2.0, Color::hex(0xFF_D166).fade(0.4));
        }
        list.disc(self.ball, RADIUS, Color::hex(0x4F_B6E8));
    }
}

impl App for Room {}

fn main() -> ExitCode {
    let solid = |wall: Rect| Collider::new(Shape::rect(wall.size() / 2.0), wall.center());
    let walls = Space::from_iter(WALLS.map(solid));
    Host::new("Collision").main(|_, _| Ok(Room { ball: CANVAS / 2.0, walls }))
}

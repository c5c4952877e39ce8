//! The rules are plain data, and a function that moves it on by a sixtieth of a second.

use std::sync::Arc;

use anglerfish::assets::{FileError, Packed, map::Map};
use anglerfish::collision::{Character, Collider, Shape, Space};
use anglerfish::draw::{Camera, Color, Draw, DrawList, FollowCamera};
use anglerfish::math::{Vec2, vec2};
use anglerfish::replay::Replayable;
use anglerfish::sim::PlainState;
use serde::{Deserialize, Serialize};

/// The value on a coin's collider.
const COIN: u64 = 1;

/// One tick's input. Replays store these, and not keys.
#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    pub way: f32,
    pub jump: bool,
}

#[derive(Clone, Serialize)]
pub struct Level {
    pub hero: Character,
    pub coins: u32,
    space: Space,
    start: Vec2,
    // What is only for show is skipped, so that changing it breaks no replay.
    #[serde(skip)]
    map: Arc<Map>,
    #[serde(skip)]
    camera: FollowCamera,
}

impl Replayable for Level {
    const GAME: &str = "{package}";
    /// A replay carries its own copy of the map.
    type Setup = Packed<Map>;

    /// What `run` and `replay verify --json` print.
    fn replay_report(&self) -> impl Serialize {
        anglerfish::serde_json::json!({"coins": self.coins})
    }

    fn start(file: &Packed<Map>, _rules: u32) -> Result<Self, FileError> {
        let map = file.open()?;
        let mut space = Space::from_iter(map.solids("walls"));
        for coin in map.objects().filter(|object| object.is("coin")) {
            space.insert(Collider::new(Shape::circle(12.0), coin.center).sensor().user(COIN));
        }
        let missing = || FileError::new(file.path(), "no object has the class `player`");
        let start = map.objects().find(|object| object.is("player")).ok_or_else(missing)?.center;
        let body = Collider::new(Shape::capsule(vec2(16.0, 24.0)), start);
        let hero = Character::new(&mut space, body);
        let mut camera = FollowCamera::new().on(crate::CANVAS).within(map.bounds);
        camera.cut(Camera { center: start, zoom: 1.0 });
        Ok(Self { hero, coins: 0, space, start, map, camera })
    }
}

impl PlainState for Level {
    type Input = Controls;

    fn update(&mut self, controls: &Controls) {
        let Self { hero, space, .. } = self;
        hero.velocity = vec2(360.0 * controls.way, hero.velocity.y + 40.0);
        if controls.jump && hero.ground().is_some() {
            hero.velocity.y = -850.0;
        }
        hero.move_and_slide(space);
        if hero.position.y > self.map.bounds.max().y {
            (hero.position, hero.velocity) = (self.start, Vec2::ZERO);
        }
        space.update();
        for (id, kind) in space.entered(hero.collider()) {
            if kind == COIN {
                space.remove(id);
                self.coins += 1;
            }
        }
        self.camera.follow(Camera { center: hero.position, zoom: 1.0 });
    }
}

impl Draw for Level {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        let camera = self.camera.at(1.0);
        list.gradient(list.canvas().rect(), Color::hex(0x2A6FB0), Color::hex(0xA8E0E8));
        self.map.draw_all(camera, Default::default(), list);
        list.through(camera, |list| {
            for shape in self.map.objects().filter(|object| !object.has_picture()) {
                shape.fill(list, Color::hex(0x24384C));
            }
            for (id, collider) in self.space.iter() {
                if id == self.hero.collider() {
                    collider.fill(list, Color::hex(0xF2645A));
                } else if collider.sensor {
                    collider.fill(list, Color::hex(0xFFD166));
                }
            }
        });
    }

    /// For the inspector of `replay play`.
    fn draw_colliders(&self, list: &mut DrawList) {
        list.through(self.camera.at(1.0), |list| self.space.draw(list, 1.0));
    }
}

//! A whole Tiled map or world, drawn in one call: `cargo run --example map -- my.tmx`.

use anglerfish::assets::map::{Map, World};
use anglerfish::draw::{Camera, Draw, DrawList, Rect, Text};
use anglerfish::host::{Error, Host};
use anglerfish::input::{Bindings, InputSnapshot, Key};
use anglerfish::math::vec2;
use anglerfish::sim::{App, Simulation, SnapshotError, StateHash};
use anglerfish::time::Tick;

enum Scene {
    Map(Map),
    World(World),
}

/// The scene never changes, so the state is only the camera and the clock.
struct Viewer {
    scene: Scene,
    keys: Bindings<&'static str>,
    camera: Camera,
    tick: Tick,
}

impl Simulation for Viewer {
    type Input = InputSnapshot;
    type Snapshot = (Camera, Tick);

    fn step(&mut self, input: &InputSnapshot) {
        let axis = |less, more| self.keys.axis(&less, &more, input);
        self.camera.center +=
            vec2(axis("left", "right"), axis("up", "down")) * 10.0 / self.camera.zoom;
        self.camera.zoom = (self.camera.zoom * (1.0 + 0.1 * input.wheel())).clamp(0.1, 16.0);
        self.tick += Tick(1);
    }

    fn state_hash(&self) -> StateHash {
        StateHash::of(&(self.camera, self.tick))
    }

    fn snapshot(&self) -> Result<Self::Snapshot, SnapshotError> {
        Ok((self.camera, self.tick))
    }

    fn restore(&mut self, snapshot: &Self::Snapshot) {
        (self.camera, self.tick) = *snapshot;
    }
}

impl Draw for Viewer {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        match &self.scene {
            Scene::Map(map) => map.draw_all(self.camera, self.tick.millis(), list),
            Scene::World(world) => world.draw_all(self.camera, self.tick.millis(), list),
        }
        list.text(Text::new(
            "Arrows move, and the wheel zooms",
            Rect::new(32.0, 20.0, 600.0, 40.0),
        ));
    }
}

impl App for Viewer {}

fn main() -> std::process::ExitCode {
    view().map_or_else(Error::exit_code, |()| std::process::ExitCode::SUCCESS)
}

fn view() -> Result<(), Error> {
    let reef = concat!(env!("CARGO_MANIFEST_DIR"), "/core/assets/levels/reef.tmx");
    let (host, path) = (Host::new("Map"), std::env::args().nth(1).unwrap_or(reef.into()));
    let (bounds, scene) = if path.to_lowercase().ends_with(".world") {
        World::load(&*host.files(), &path).map(|world| (world.bounds, Scene::World(world)))?
    } else {
        Map::load(&*host.files(), &path).map(|map| (map.bounds, Scene::Map(map)))?
    };
    let keys = Bindings::new().with("left", Key::Left).with("right", Key::Right);
    let keys = keys.with("up", Key::Up).with("down", Key::Down);
    let camera = Camera { center: bounds.center(), zoom: 1.0 };
    host.play(&mut Viewer { scene, keys, camera, tick: Tick(0) })
}

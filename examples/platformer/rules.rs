//! The rules: a diver, the crabs, and the level that they walk on.

use std::sync::Arc;

use anglerfish::assets::{Asset, FileError, Packed, Sheet, map::Map};
use anglerfish::collision::{Character, Collider, ColliderId, Shape, Space, contact};
use anglerfish::draw::{Camera, FollowCamera};
use anglerfish::input::{InputSnapshot, Key};
use anglerfish::math::{Vec2, max, min, move_towards, vec2};
use anglerfish::sim::{Entities, PlainState};
use anglerfish::time::{TICK_SECONDS, Tick};
use anglerfish::{hecs::Entity, replay::Replayable, serde_json::json};
use serde::{Deserialize, Serialize};

use crate::{ASSETS, CANVAS};

/// In pixels a second, and what a tick of falling adds to that.
const SPEED: f32 = 100.0;
const JUMP: f32 = 300.0;
const GRAVITY: f32 = 900.0 * TICK_SECONDS;
/// A jump may be pressed this many ticks after leaving the ground, or before reaching it.
const GRACE: u8 = 6;
/// The layer that colliders start on.
pub(crate) const LEVEL: u32 = 1;
/// The values on colliders.
pub(crate) const COIN: u64 = 1;
pub(crate) const GOAL: u64 = 2;
pub(crate) const RAFT: u64 = 3;

/// One tick's input. A replay stores these, so it outlives any change of keys.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Controls {
    pub way: f32,
    pub jump: bool,
    pub holds_jump: bool,
    pub down: bool,
}

impl From<&InputSnapshot> for Controls {
    fn from(keys: &InputSnapshot) -> Self {
        let (jump, holds_jump) = (keys.pressed(Key::Space), keys.is_down(Key::Space));
        let (way, down) = (keys.axis(Key::Left, Key::Right), keys.axis(Key::Up, Key::Down) > 0.0);
        Self { way, jump, holds_jump, down }
    }
}

/// A crab's body, and the way that it walks.
#[derive(Clone, Serialize)]
pub(crate) struct Crab(pub Character, pub f32);

/// A moving platform: its collider, where it starts, how far it goes, and the seconds that takes.
#[derive(Clone, Serialize)]
pub(crate) struct Raft(ColliderId, Vec2, Vec2, f32);

#[derive(Clone, Serialize)]
pub(crate) struct Run {
    pub space: Space,
    pub world: Entities<(Crab, Raft)>,
    pub hero: Character,
    pub state: State,
    pub art: [Asset<Sheet>; 2],
    #[serde(skip)]
    pub map: Arc<Map>,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct State {
    pub tick: Tick,
    pub finished: Option<Tick>,
    pub coins: u32,
    pub faces_left: bool,
    /// Ticks left of coyote time, of a buffered jump, and without control.
    coyote: u8,
    buffered: u8,
    pub stunned: u8,
    /// How far the hero can fall, and where it comes back.
    bottom: f32,
    safe: Vec2,
    /// The hero was put back in this very tick. No rule reads it.
    #[serde(skip)]
    pub has_fallen: bool,
    #[serde(skip)]
    pub camera: FollowCamera,
    /// What has just happened, by the name of its sound, with when and where.
    #[serde(skip)]
    pub events: Vec<(&'static str, Tick, Vec2)>,
}

impl Replayable for Run {
    const GAME: &str = "tidepool";
    type Setup = Packed<Map>;

    fn replay_report(&self) -> impl Serialize {
        let (at, grounded) = (self.hero.position, self.hero.ground().is_some());
        let player = json!({"x": at.x, "y": at.y, "grounded": grounded});
        json!({"player": player, "coins": self.state.coins, "finished": self.state.finished})
    }

    fn start(level: &Packed<Map>, _rules: u32) -> Result<Self, FileError> {
        let (map, mut space, mut world) = (level.open()?, Space::new(), Entities::new());
        let body = |x, y, at| Collider::new(Shape::rect(vec2(x, y)), at).layer(2).mask(LEVEL);
        let sensor = |radius, at| Collider::new(Shape::circle(radius), at).sensor();
        for layer in &map.layers {
            let is_wall = layer.is_named("walls");
            space.extend(if is_wall { map.tile_colliders(layer) } else { Vec::new() });
            for object in layer.objects().iter().filter(|object| !object.is("player")) {
                let number = |name, default| object.properties.number(name).unwrap_or(default);
                if object.is("coin") {
                    space.insert(sensor(6.0, object.center).user(COIN));
                } else if object.is("goal") {
                    space.insert(sensor(14.0, object.center).user(GOAL));
                } else if object.is("crab") {
                    let crab = Character::new(&mut space, body(7.0, 5.0, object.center));
                    world.spawn((Crab(crab, -1.0),));
                } else if object.is("mover") {
                    let travel = vec2(number("dx", 0.0), number("dy", 0.0));
                    let seconds = max(TICK_SECONDS, number("seconds", 2.0));
                    for part in object.colliders() {
                        let id = space.insert(part.user(RAFT));
                        world.spawn((Raft(id, part.position, travel, seconds),));
                    }
                } else if is_wall || object.is("oneway") {
                    space.extend(object.colliders());
                }
            }
        }
        let missing = || FileError::new(level.path(), "no object has the class `player`");
        let safe = map.objects().find(|object| object.is("player")).ok_or_else(missing)?.center;
        let mut hero = Character::new(&mut space, body(5.0, 10.0, safe));
        hero.move_and_slide(&mut space);
        let bounds = space.iter().fold(map.bounds, |all, (_, it)| all.union(it.bounds()));
        let (top, bottom) = (bounds.y - 500.0, bounds.max().y + 24.0);
        let edge = |x| Collider::segment(vec2(x, top), vec2(x, bottom));
        space.extend([edge(bounds.x), edge(bounds.max().x)]);
        let mut camera = FollowCamera::new().on(CANVAS).within(bounds);
        camera.cut(Camera { center: safe, zoom: 1.0 });
        let art = [ASSETS.load("sprites.aseprite")?, ASSETS.load("parts.aseprite")?];
        let state = State { bottom, safe, camera, ..State::default() };
        Ok(Self { space, world, hero, state, art, map })
    }
}

impl PlainState for Run {
    type Input = Controls;

    fn update(&mut self, controls: &Controls) {
        self.state.tick += Tick(1);
        for &Raft(id, home, travel, seconds) in self.world.query_mut::<&Raft>() {
            let share = 1.0 - (self.state.tick.seconds() / seconds % 2.0 - 1.0).abs();
            // Whole pixels keep a rider steady in the picture.
            self.space.move_platform(id, home + (travel * share).round());
        }
        let is_free = self.state.stunned == 0 && self.state.finished.is_none();
        self.move_hero(if is_free { *controls } else { Controls::default() });
        self.move_crabs();
        self.space.update();
        let Self { space, hero, state, .. } = self;
        for (id, kind) in space.entered(hero.collider()) {
            if kind == COIN
                && let Some(coin) = space.remove(id)
            {
                state.coins += 1;
                state.events.push(("coin", state.tick, coin.position));
            } else if kind == GOAL && state.finished.is_none() {
                state.finished = Some(state.tick);
                state.events.push(("win", state.tick, hero.position));
            }
        }
        state.events.retain(|&(_, tick, _)| state.tick - tick < Tick(18));
        let ahead = vec2(if state.faces_left { -30.0 } else { 30.0 }, 8.0);
        state.camera.follow(Camera { center: hero.position + ahead, zoom: 1.0 });
    }
}

impl Run {
    fn move_hero(&mut self, Controls { way, jump, holds_jump, down }: Controls) {
        let Self { space, hero, state, .. } = self;
        state.coyote = if hero.ground().is_some() { GRACE } else { state.coyote.saturating_sub(1) };
        state.buffered = if jump { GRACE } else { state.buffered.saturating_sub(1) };
        state.stunned = state.stunned.saturating_sub(1);
        state.faces_left = way < 0.0 || way == 0.0 && state.faces_left;
        let grip = if hero.ground().is_some() { 17.0 } else { 10.0 };
        hero.velocity.x = move_towards(hero.velocity.x, SPEED * way.clamp(-1.0, 1.0), grip);
        // Letting go of the key cuts a jump short.
        let weight = if hero.velocity.y < 0.0 && !holds_jump { 2.5 } else { 1.0 };
        hero.velocity.y = min(hero.velocity.y + weight * GRAVITY, 400.0);
        if state.buffered > 0 && state.coyote > 0 {
            (state.buffered, state.coyote) = (0, 0);
            if !(down && hero.drop_through(space)) {
                hero.velocity.y = -JUMP;
                state.events.push(("jump", state.tick, hero.position + vec2(0.0, 8.0)));
            }
        }
        hero.move_and_slide(space);
        let is_firm = |x: f32| has_floor(space, hero.position + vec2(x, 0.0));
        state.has_fallen = hero.position.y > state.bottom || hero.is_crushed();
        if state.has_fallen {
            (hero.position, hero.velocity, state.stunned) = (state.safe, Vec2::ZERO, 30);
            state.events.push(("hurt", state.tick, state.safe));
        } else if hero.ground().is_some() && [-20.0, 0.0, 20.0].into_iter().all(is_firm) {
            state.safe = hero.position;
        }
    }

    fn move_crabs(&mut self) {
        let (Self { space, world, hero, state, .. }, mut stomped) = (self, None);
        for (entity, Crab(crab, way)) in world.query_mut::<(Entity, &mut Crab)>() {
            let is_blocked = crab.wall().is_some_and(|wall| wall.normal.x * *way < 0.0);
            if is_blocked || !has_floor(space, crab.position + vec2(8.0 * *way, -5.0)) {
                *way = -*way;
            }
            crab.velocity = vec2(24.0 * *way, crab.velocity.y + GRAVITY);
            crab.move_and_slide(space);
            let pair = space.get(hero.collider()).zip(space.get(crab.collider()));
            let meets = state.stunned == 0 && pair.and_then(|(a, b)| contact(a, b)).is_some();
            if meets && hero.velocity.y > 0.0 && hero.position.y < crab.position.y - 6.0 {
                space.remove(crab.collider());
                (hero.velocity.y, stomped) = (-JUMP, Some(entity));
                state.events.push(("stomp", state.tick, crab.position));
            } else if meets {
                let away = 170.0_f32.copysign(hero.position.x - crab.position.x);
                (hero.velocity, state.stunned) = (vec2(away, -260.0), 30);
                state.events.push(("hurt", state.tick, hero.position));
            }
        }
        _ = stomped.map(|crab| world.despawn(crab));
    }
}

/// Whether there is ground that stays put a little way under a point.
fn has_floor(space: &Space, at: Vec2) -> bool {
    space.ray(at, Vec2::Y, 28.0, LEVEL).is_some_and(|hit| hit.user != RAFT)
}

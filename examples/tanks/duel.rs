//! The rules. Every tank that is hit stays on the field as a wreck, and so as cover.

use anglerfish::assets::{Assets, FileError, map::Map};
use anglerfish::collision::{ALL_LAYERS, Collider, Shape, Space};
use anglerfish::draw::{Camera, FollowCamera, Rect};
use anglerfish::math::{Rng, Vec2, vec2};
use anglerfish::replay::Replayable;
use anglerfish::sim::PlainState;
use anglerfish::time::Tick;
use serde::{Deserialize, Serialize};

pub(crate) static ASSETS: Assets = anglerfish::assets!("$CARGO_MANIFEST_DIR/examples/tanks/assets");
pub(crate) const FIELD: Rect = Rect::new(0.0, 0.0, 1600.0, 1000.0);
pub(crate) const RADIUS: f32 = 28.0;
const TURN: f32 = 0.045;
const WINNING_SCORE: u32 = 3;

/// One tick's input. A replay stores these, so it outlives any change of keys.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Orders {
    pub(crate) drive: f32,
    pub(crate) turn: f32,
    pub(crate) fire: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Body {
    pub(crate) at: Vec2,
    /// Where it was a tick ago, to draw the frames in between.
    pub(crate) was: Vec2,
    pub(crate) heading: Vec2,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Duel {
    pub(crate) tick: Tick,
    /// The player's, then the computer's.
    pub(crate) tanks: [Body; 2],
    pub(crate) scores: [u32; 2],
    pub(crate) shells: Vec<(usize, Body)>,
    /// Each with the tick at which it caught fire.
    pub(crate) wrecks: Vec<(Tick, Body)>,
    loaded_at: [Tick; 2],
    rng: Rng,
    /// It follows from the map and `wrecks`, so the hash can do without it.
    #[serde(skip)]
    pub(crate) cover: Space,
    /// No rule reads it, so it can be tuned without breaking replays.
    #[serde(skip)]
    pub(crate) camera: FollowCamera,
}

impl Replayable for Duel {
    const GAME: &str = "tanks";
    type Setup = u64;

    fn start(seed: &u64, _rules: u32) -> Result<Self, FileError> {
        let cover = Space::from_iter(ASSETS.load::<Map>("field.tmx")?.get().solids("walls"));
        let tank = |x, heading| Body { at: vec2(x, 500.0), was: vec2(x, 500.0), heading };
        let tanks = [tank(340.0, Vec2::X), tank(1200.0, Vec2::NEG_Y)];
        let (rng, loaded_at) = (Rng::new(*seed), [Tick(0), Tick(120)]);
        let mut duel = Self { tanks, loaded_at, rng, cover, ..Self::default() };
        duel.aim_camera();
        Ok(duel)
    }
}

impl PlainState for Duel {
    type Input = Orders;

    fn update(&mut self, orders: &Orders) {
        self.tick += Tick(1);
        let orders = if self.winner().is_none() { [*orders, self.hunt()] } else { <_>::default() };
        for (side, orders) in orders.into_iter().enumerate() {
            self.obey(side, orders);
        }
        self.fly_shells();
        self.aim_camera();
    }
}

impl Duel {
    pub(crate) fn winner(&self) -> Option<usize> {
        self.scores.iter().position(|score| *score >= WINNING_SCORE)
    }

    fn aim_camera(&mut self) {
        self.camera
            .follow(Camera { center: self.tanks[0].at.lerp(FIELD.center(), 0.65), zoom: 1.0 });
    }

    /// The computer turns to the player, steers round cover, and fires when its aim is clear.
    fn hunt(&self) -> Orders {
        let [prey, tank] = self.tanks;
        let (error, range) = (tank.heading.angle_to(prey.at - tank.at), tank.at.distance(prey.at));
        let blocked = |shape, far| self.cover.sweep(shape, tank.at, tank.heading * far, ALL_LAYERS);
        let fire = error.abs() < 0.15 && blocked(Shape::circle(1.0), range).is_none();
        let obstacle = blocked(Shape::circle(RADIUS - 2.0), 50.0);
        let steer = obstacle.map_or(error, |hit| tank.heading.angle_to(hit.normal));
        let drive = f32::from(!fire || range > 400.0);
        Orders { drive, turn: steer / TURN, fire: fire && range < 550.0 }
    }

    fn obey(&mut self, side: usize, Orders { drive, turn, fire }: Orders) {
        let (rival, tank) = (self.tanks[1 - side].at, &mut self.tanks[side]);
        let swing = Vec2::from_angle(TURN * turn.clamp(-1.0, 1.0));
        tank.heading = swing.rotate(tank.heading).normalize_or(Vec2::X);
        let motion = tank.heading * 3.0 * drive.clamp(-1.0, 1.0);
        let goal = self.cover.slide(Shape::circle(RADIUS), tank.at, motion, ALL_LAYERS).position;
        tank.was = tank.at;
        if goal.distance(rival) >= 2.0 * RADIUS {
            tank.at = goal;
        }
        if fire && self.tick >= self.loaded_at[side] {
            self.loaded_at[side] = self.tick + Tick([45, 100][side]);
            let heading = Vec2::from_angle([0.02, 0.12][side] * self.rng.range(-1.0, 1.0))
                .rotate(tank.heading);
            self.shells.push((side, Body { heading, ..*tank }));
        }
    }

    fn fly_shells(&mut self) {
        const SPEED: f32 = 11.0;
        for (side, Body { at, heading, .. }) in std::mem::take(&mut self.shells) {
            if self.winner().is_none() && at.distance(self.tanks[1 - side].at) < RADIUS {
                self.scores[side] += 1;
                self.wreck(1 - side);
            } else if self.cover.ray(at, heading, SPEED, ALL_LAYERS).is_none() {
                self.shells.push((side, Body { at: at + heading * SPEED, was: at, heading }));
            }
        }
    }

    /// Leaves a wreck, and brings a new tank to open ground far from the other.
    fn wreck(&mut self, side: usize) {
        let (hull, rival) = (Shape::circle(RADIUS), self.tanks[1 - side].at);
        self.wrecks.push((self.tick, self.tanks[side]));
        self.cover.insert(Collider::new(hull, self.tanks[side].at));
        let at = loop {
            let at = vec2(self.rng.range(0.0, FIELD.w), self.rng.range(0.0, FIELD.h));
            if at.distance(rival) > 600.0 && !self.cover.overlaps(hull, at, ALL_LAYERS) {
                break at;
            }
        };
        self.tanks[side] = Body { at, was: at, heading: (rival - at).normalize() };
    }
}

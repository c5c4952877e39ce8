//! The rules. Every tank that is hit stays on the field as a wreck, and so as cover.

use anglerfish::assets::{Assets, FileError, map::Map};
use anglerfish::collision::{ALL_LAYERS, Collider, Shape, Space};
use anglerfish::draw::{Camera, FollowCamera, Rect};
use anglerfish::math::{self, Rng, Vec2, vec2};
use anglerfish::multiplayer::{Multiplayer, Seats};
use anglerfish::replay::Replayable;
use anglerfish::sim::PlainState;
use anglerfish::time::Tick;
use serde::{Deserialize, Deserializer, Serialize};

pub(crate) static ASSETS: Assets = anglerfish::assets!("$CARGO_MANIFEST_DIR/examples/tanks/assets");
pub(crate) const FIELD: Rect = Rect::new(0.0, 0.0, 1600.0, 1000.0);
pub(crate) const RADIUS: f32 = 28.0;
const TURN: f32 = 0.045;
const WINNING_SCORE: u32 = 3;

/// One player's input for one tick. A replay stores these, so it outlives any change of keys.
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
    /// The blue one, then the red.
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
    const RULES: u32 = 2;
    type Setup = u64;

    fn start(seed: &u64, _rules: u32) -> Result<Self, FileError> {
        let cover = Space::from_iter(ASSETS.load::<Map>("field.tmx")?.get().solids("walls"));
        let tank = |x, heading| Body { at: vec2(x, 500.0), was: vec2(x, 500.0), heading };
        let tanks = [tank(340.0, Vec2::X), tank(1200.0, Vec2::NEG_Y)];
        let (rng, loaded_at) = (Rng::new(*seed), [Tick(0), Tick(120)]);
        let mut duel = Self { tanks, loaded_at, rng, cover, ..Self::default() };
        duel.aim_camera(false);
        Ok(duel)
    }

    /// Under rules 1, only the blue tank had a player.
    fn decode_input<'de, D: Deserializer<'de>>(
        rules: u32,
        stored: D,
    ) -> Result<Self::Input, D::Error> {
        match rules {
            1 => Orders::deserialize(stored).map(|blue| [Some(blue), None]),
            _ => Deserialize::deserialize(stored),
        }
    }
}

/// This is all that versus play needs, at one keyboard and online.
impl Multiplayer for Duel {
    type PlayerInput = Orders;

    fn combine([blue, red, ..]: Seats<Orders>) -> Self::Input {
        [blue, red]
    }
}

impl PlainState for Duel {
    /// The computer drives a tank that has no player.
    type Input = [Option<Orders>; 2];

    fn update(&mut self, players: &Self::Input) {
        // Only the computer starts with its gun unloaded.
        if self.tick == Tick(0) && players[1].is_some() {
            self.loaded_at[1] = Tick(0);
        }
        self.tick += Tick(1);
        let orders = [0, 1].map(|side| players[side].unwrap_or_else(|| self.hunt(side)));
        let orders = if self.winner().is_none() { orders } else { <_>::default() };
        for (side, orders) in orders.into_iter().enumerate() {
            self.obey(side, orders, players[side].is_none());
        }
        self.fly_shells();
        self.aim_camera(players[1].is_some());
    }
}

impl Duel {
    pub(crate) fn winner(&self) -> Option<usize> {
        self.scores.iter().position(|score| *score >= WINNING_SCORE)
    }

    fn aim_camera(&mut self, is_versus: bool) {
        let (pull, zoom) = if is_versus { (1.0, 0.72) } else { (0.65, 1.0) };
        self.camera.follow(Camera { center: self.tanks[0].at.lerp(FIELD.center(), pull), zoom });
    }

    /// The computer turns to its rival, steers round cover, and fires when its aim is clear.
    fn hunt(&self, side: usize) -> Orders {
        let (prey, tank) = (self.tanks[1 - side], self.tanks[side]);
        let (error, range) = (tank.heading.angle_to(prey.at - tank.at), tank.at.distance(prey.at));
        let blocked = |shape, far| self.cover.sweep(shape, tank.at, tank.heading * far, ALL_LAYERS);
        let fire = error.abs() < 0.15 && blocked(Shape::circle(1.0), range).is_none();
        let obstacle = blocked(Shape::circle(RADIUS - 2.0), 50.0);
        let steer = obstacle.map_or(error, |hit| tank.heading.angle_to(hit.normal));
        let drive = f32::from(!fire || range > 400.0);
        Orders { drive, turn: steer / TURN, fire: fire && range < 550.0 }
    }

    fn obey(&mut self, side: usize, Orders { drive, turn, fire }: Orders, is_computer: bool) {
        // Orders may come from anyone. Unlike `clamp`, this also makes a number of a NaN.
        let [drive, turn] = [drive, turn].map(|it| math::min(1.0, math::max(-1.0, it)));
        let (rival, tank) = (self.tanks[1 - side].at, &mut self.tanks[side]);
        let swing = Vec2::from_angle(TURN * turn);
        tank.heading = swing.rotate(tank.heading).normalize_or(Vec2::X);
        let motion = tank.heading * 3.0 * drive;
        let goal = self.cover.slide(Shape::circle(RADIUS), tank.at, motion, ALL_LAYERS).position;
        tank.was = tank.at;
        if goal.distance(rival) >= 2.0 * RADIUS {
            tank.at = goal;
        }
        if fire && self.tick >= self.loaded_at[side] {
            let (reload, spread) = if is_computer { (100, 0.12) } else { (45, 0.02) };
            self.loaded_at[side] = self.tick + Tick(reload);
            let heading = Vec2::from_angle(spread * self.rng.range(-1.0, 1.0)).rotate(tank.heading);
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

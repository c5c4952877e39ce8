//! A copy of the fish's swimming with a planted fault: in a lunge, only its nose collides.

use std::sync::Arc;

use anglerfish::collision::{ALL_LAYERS, Collider, Shape, Space};
use anglerfish::draw::Rect;
use anglerfish::game::Dive;
use anglerfish::input::{InputSnapshot, Key};
use anglerfish::math::{Vec2, vec2};
use anglerfish::sim::PlainState;
use anglerfish::testkit::{Explore, Landmark, Moves};
use anglerfish::time::TICK_SECONDS;

const RADIUS: f32 = 14.0;
const NOSE: f32 = 2.0;

/// In ticks: how long a lunge lasts, and how long until the next.
const LUNGE: u8 = 17;
const COOLDOWN: u8 = 48;

#[derive(Clone, serde::Serialize)]
pub(crate) struct Leaky {
    at: Vec2,
    velocity: Vec2,
    facing: Vec2,
    since_lunge: u8,
    /// The inside of a box of rock, whose one gap is far too narrow for the fish.
    vault: Rect,
    /// How large the fish is to the rock while it lunges.
    nose: f32,
    #[serde(skip)]
    walls: Arc<Space>,
}

impl Leaky {
    /// The rock of a real dive, with a vault around its exit.
    pub(crate) fn in_copy_of(dive: &Dive) -> Option<Self> {
        let exit = dive.landmarks().into_iter().find(|it| it.class == "exit")?.area?.center();
        let slab = |from: Vec2, to: Vec2| Collider::between(exit + from, exit + to);
        let sides = [
            slab(vec2(-80.0, -80.0), vec2(80.0, -64.0)),
            slab(vec2(-80.0, 64.0), vec2(80.0, 80.0)),
            slab(vec2(64.0, -80.0), vec2(80.0, 80.0)),
            slab(vec2(-80.0, -80.0), vec2(-64.0, -6.0)),
            slab(vec2(-80.0, 6.0), vec2(-64.0, 80.0)),
        ];
        Some(Self {
            at: dive.body()?.center(),
            velocity: Vec2::ZERO,
            facing: Vec2::X,
            since_lunge: COOLDOWN,
            vault: Rect::around(exit, Vec2::splat(128.0)),
            nose: NOSE,
            walls: Arc::new(dive.walls().into_iter().chain(sides).collect()),
        })
    }

    #[cfg(test)]
    pub(crate) fn mended(self) -> Self {
        Self { nose: RADIUS, ..self }
    }
}

impl PlainState for Leaky {
    type Input = InputSnapshot;

    fn update(&mut self, keys: &InputSnapshot) {
        let way = vec2(keys.axis(Key::Left, Key::Right), keys.axis(Key::Up, Key::Down));
        self.facing = way.normalize_or(self.facing);
        self.since_lunge = self.since_lunge.saturating_add(1);
        if keys.pressed(Key::Space) && self.since_lunge >= COOLDOWN {
            (self.since_lunge, self.velocity) = (0, self.facing * 430.0);
        }
        self.velocity = self.velocity.lerp(way.normalize_or_zero() * 165.0, 4.2 * TICK_SECONDS);
        let body = Shape::circle(if self.since_lunge < LUNGE { self.nose } else { RADIUS });
        self.at =
            self.walls.slide(body, self.at, self.velocity * TICK_SECONDS, ALL_LAYERS).position;
    }
}

impl Explore for Leaky {
    type Cell = [i32; 2];

    fn moves(&self) -> Moves {
        Moves::new().holds([Key::Left, Key::Right]).holds([Key::Up, Key::Down]).taps([Key::Space])
    }

    fn input(&self, keys: &InputSnapshot) -> InputSnapshot {
        keys.clone()
    }

    fn cell(&self) -> [i32; 2] {
        (self.at / 48.0).floor().as_ivec2().into()
    }

    fn check(&self) -> Result<(), String> {
        if self.vault.contains(self.at) { Err("the fish is in the vault".into()) } else { Ok(()) }
    }

    fn body(&self) -> Option<Rect> {
        Some(Rect::around(self.at, Vec2::splat(2.0 * RADIUS)))
    }

    fn landmarks(&self) -> Vec<Landmark> {
        vec![Landmark::new("exit", "").at(Rect::around(self.vault.center(), Vec2::ZERO))]
    }
}

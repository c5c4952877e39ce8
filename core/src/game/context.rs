//! The part of a dive that is not in its world, and the summary of the player that the rules read.

use std::sync::Arc;

use serde::Serialize;

use super::happening::{Happening, HappeningKind};
use super::level::Level;
use super::objects::{Body, Lantern, Player, PreyKind};
use super::tuning::Tuning;
use crate::draw::FollowCamera;
use crate::math::{Rng, Vec2};
use crate::sim::World;
use crate::time::Tick;

/// Everything in a dive besides its entities. Fields that are not serialised are not hashed: they
/// never change, or they are only for show.
#[derive(Clone, Serialize)]
pub(super) struct Context {
    pub tick: Tick,
    pub rng: Rng,
    pub tally: Tally,
    /// Where the fish is revived.
    pub checkpoint: Vec2,
    pub regrowth: Vec<Regrowth>,
    pub won: bool,
    /// The version of the rules in force. A rule that has changed asks it, to play old replays as
    /// they were recorded.
    #[serde(skip)]
    pub rules: u32,
    #[serde(skip)]
    pub level: Level,
    #[serde(skip)]
    pub tuning: Arc<Tuning>,
    #[serde(skip)]
    pub camera: FollowCamera,
    /// The last [`Happening::KEPT`] ticks' happenings, oldest first.
    #[serde(skip)]
    pub happenings: Vec<Happening>,
}

/// One eaten fish, waiting to be replaced.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Regrowth {
    pub due: Tick,
    pub kind: PreyKind,
    pub school: u32,
    pub home: Vec2,
}

/// What the player has done in this dive.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Tally {
    pub score: u32,
    pub food: u32,
    pub pearls: u32,
    pub deaths: u32,
    pub damage: f32,
    /// How long the dive took; it stops at the win.
    pub time: Tick,
}

impl Context {
    /// Whether `moment` was less than `seconds` ago.
    pub(super) fn within(&self, moment: Option<Tick>, seconds: f32) -> bool {
        moment.is_some_and(|moment| self.tick - moment < Tick::from_seconds(seconds))
    }

    /// Notes something for the view and the sound to show.
    pub(super) fn announce(&mut self, kind: HappeningKind, body: &Body) {
        if self.happenings.len() == Happening::MOST {
            self.happenings.remove(0);
        }
        self.happenings.push(Happening { tick: self.tick, kind, body: *body });
    }

    pub(super) fn award(&mut self, points: u32) {
        self.tally.score = self.tally.score.saturating_add(points);
    }
}

/// A copy of the player's two entities.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fish {
    pub body: Body,
    pub player: Player,
    pub bulb: Body,
    pub lantern: Lantern,
}

impl Fish {
    pub(super) fn of(world: &World) -> Self {
        let mut fish = Self::default();
        for (body, player) in &mut world.query::<(&Body, &Player)>() {
            (fish.body, fish.player) = (*body, *player);
        }
        for (bulb, lantern) in &mut world.query::<(&Body, &Lantern)>() {
            (fish.bulb, fish.lantern) = (*bulb, *lantern);
        }
        fish
    }

    pub(super) fn is_alive(&self) -> bool {
        self.player.died.is_none()
    }

    pub(super) fn is_biting(&self, cx: &Context) -> bool {
        self.is_alive() && cx.within(self.player.lunged, cx.tuning.fish.lunge_time)
    }

    /// The circle in which it swallows things, which is wider in a lunge.
    pub(super) fn mouth(&self, cx: &Context) -> Body {
        let Body { at, facing, radius, .. } = self.body;
        let gape = if self.is_biting(cx) { 1.3 } else { 0.9 };
        Body::new(at + facing * radius * 0.55, radius * gape, facing)
    }

    /// Whether the lantern is lit and can be seen from `point`, at most `range` away.
    pub(super) fn shows_to(&self, cx: &Context, point: Vec2, range: f32) -> bool {
        self.lantern.on
            && self.bulb.at.distance_squared(point) < range * range
            && cx.level.walls().is_clear(self.bulb.at, point)
    }

    /// Whether `point` is in the lantern's pool of light.
    pub(super) fn lights(&self, cx: &Context, point: Vec2) -> bool {
        self.shows_to(cx, point, cx.tuning.stage(self.player.stage).light)
    }
}

//! The part of a dive that is not in its world.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::current;
use super::happening::{Happening, HappeningKind};
use super::level::Level;
use super::objects::{Body, Cause, Player, PreyKind};
use super::signals::Signals;
use super::tuning::{Feast, Tuning};
use super::walls::Walls;
use crate::draw::FollowCamera;
use crate::math::{self, Rng, Vec2};
use crate::time::Tick;

/// Everything in a dive besides its entities. Fields that are not serialised are not hashed: they
/// never change, follow from the others, or are only for show.
#[derive(Clone, Serialize)]
pub(super) struct Context {
    pub tick: Tick,
    pub rng: Rng,
    pub tally: Tally,
    /// Where the fish is revived.
    pub checkpoint: Vec2,
    pub regrowth: Vec<Regrowth>,
    pub won: bool,
    /// Rules that a tuning switches on leave this as it starts when they are off. It is then left
    /// out, so that older replays keep their hashes.
    #[serde(skip_serializing_if = "Extras::is_unused")]
    pub extras: Extras,
    /// The version of the rules that the dive was recorded under.
    #[serde(skip)]
    pub rules: u32,
    #[serde(skip)]
    pub level: Level,
    /// The level's rock, with the barriers that stand now.
    #[serde(skip)]
    pub walls: Walls,
    #[serde(skip)]
    pub tuning: Arc<Tuning>,
    /// Whether two fish are in play.
    #[serde(skip)]
    pub has_partner: bool,
    /// The view of all the fish, and with a partner that of each seat.
    #[serde(skip)]
    pub camera: FollowCamera,
    #[serde(skip)]
    pub own_cameras: [FollowCamera; 2],
    /// The last [`Happening::KEPT`] ticks' happenings, oldest first.
    #[serde(skip)]
    pub happenings: Vec<Happening>,
    #[serde(skip)]
    pub log: Log,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Extras {
    /// The signals that are on.
    pub signals: Signals,
    /// Those that stay on for good: of pearls that are taken, and of rock that is broken.
    pub latched: Signals,
    /// How many mouthfuls have followed one another, and when and where the last was.
    pub chain: u32,
    pub last_bite: Option<(Tick, Vec2)>,
    /// The ticks of hit-stop that are left.
    pub stop: u64,
    /// Whether the light, reverse and lunge were pressed during it.
    pub pressed: [bool; 3],
}

impl Extras {
    fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}

/// What the screens tell of a dive's past. Nothing that is hashed depends on it.
#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    /// The points that each [`Feat`] has earned.
    pub points: [u32; Feat::COUNT],
    pub best_chain: u32,
    pub checkpoints: u32,
    /// Every signal that has ever been on.
    pub sent: Signals,
    pub cause: Option<Cause>,
    /// The last trigger with words to say, and when it was tripped.
    pub told: Option<(u32, Tick)>,
    pub grew: Option<Tick>,
    /// The seat that last passed light to the other, and when.
    pub passed: Option<(usize, Tick)>,
    /// When a lunge last met rock that was too hard.
    pub rebuffed: Option<Tick>,
    /// One place where the fish has been in each square that it has entered.
    pub visited: Arc<BTreeMap<[i32; 2], Vec2>>,
}

/// What earns points.
#[derive(Clone, Copy, Debug)]
pub(super) enum Feat {
    Food,
    Chain,
    Pearl,
    Boss,
    Time,
}

impl Feat {
    pub(super) const COUNT: usize = 5;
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
        self.happenings.push(Happening { tick: self.tick, kind, body: *body, seat: None });
    }

    /// The same for what one player's fish did or suffered.
    pub(super) fn announce_for(&mut self, player: &Player, kind: HappeningKind, body: &Body) {
        self.announce(kind, body);
        self.happenings.last_mut().into_iter().for_each(|it| it.seat = Some(player.seat));
    }

    pub(super) fn award(&mut self, feat: Feat, points: u32) {
        for sum in [&mut self.tally.score, &mut self.log.points[feat as usize]] {
            *sum = sum.saturating_add(points);
        }
    }

    /// How far the player is on its way to the next stage, from 0 to 1; `None` if the level has no next.
    pub(super) fn growth(&self, player: &Player) -> Option<f32> {
        let [from, to] = [0, 1].map(|next| self.tuning.stage(player.stage + next).food);
        let eaten = player.food.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32;
        (player.stage < self.level.plan().max_stage).then(|| math::min(eaten, 1.0))
    }

    /// How many mouthfuls the chain has, or 0 once it has lapsed.
    pub(super) fn chain(&self) -> u32 {
        let last = self.extras.last_bite.map(|(when, _)| when);
        let is_alive = self.tuning.feast.is_some_and(|feast| self.within(last, feast.chain_time));
        if is_alive { self.extras.chain } else { 0 }
    }

    /// Freezes the next ticks, so that a blow is felt. To a partner that would feel like a fault.
    pub(super) fn hit_stop(&mut self, seconds: fn(&Feast) -> f32) {
        let feast = self.tuning.feast.as_ref().filter(|_| !self.has_partner);
        let ticks = feast.map_or(0, |it| Tick::from_seconds(seconds(it)).0);
        self.extras.stop = self.extras.stop.max(ticks);
    }

    /// The velocity of the water at a point.
    pub(super) fn flow(&self, at: Vec2) -> Vec2 {
        let running = self.level.currents(self.extras.signals);
        running.filter_map(|(streams, speed)| Some(current::direction(streams, at)? * speed)).sum()
    }
}

//! One attempt at one level.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::context::{Context, Fish, Tally};
use super::happening::Happening;
use super::level::Level;
use super::rules::{self, Lens};
use super::tuning::{self, Tuning};
use super::{Controls, objects};
use crate::assets::{Bundle, FileError};
use crate::math::Rng;
use crate::replay::{Replayable, Session};
use crate::sim::{Simulation, SnapshotError, StateHash, StateHasher, World, WorldSnapshot};
use crate::time::Tick;

/// The game proper: a [`Simulation`] whose input is [`Controls`].
///
/// ```
/// use anglerfish_core::game::{Controls, Dive, Level};
/// use anglerfish_core::math::Vec2;
/// use anglerfish_core::sim::Simulation;
///
/// let mut dive = Dive::new(&Level::built_in("reef")?, 7)?;
/// let start = dive.player();
/// for _ in 0..60 {
///     dive.step(&Controls::swim(Vec2::X));
/// }
/// assert!(dive.player().x > start.x);
/// assert!(dive.player().energy < start.energy);
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
pub struct Dive {
    pub(super) world: World,
    pub(super) cx: Context,
}

/// All that a dive starts from. A replay stores it, so its fields are a file format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiveSetup {
    seed: u64,
    /// What the fish ate in earlier levels.
    food: u32,
    tuning: String,
    /// The map's path among `files`.
    level: String,
    files: Bundle,
}

impl DiveSetup {
    fn new(level: &Level, seed: u64, food: u32) -> Self {
        let (tuning, files) = (tuning::BUILT_IN.to_owned(), level.map().files.clone());
        Self { seed, food, tuning, level: level.path().to_owned(), files }
    }
}

/// A copy of a [`Dive`].
#[derive(Clone)]
pub struct DiveSnapshot(WorldSnapshot, Context);

/// The player at one tick, in world units with y down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerReport {
    /// The centre of the body.
    pub x: f32,
    /// The centre of the body.
    pub y: f32,
    /// The radius of the body.
    pub radius: f32,
    /// The growth stage, from 1 to 3.
    pub stage: u8,
    /// From 0, dead, to 100.
    pub health: f32,
    /// The lantern's energy, from 0 to 100.
    pub energy: f32,
    /// Whether the lantern is lit.
    pub light: bool,
    /// Whether the fish is in reverse.
    pub reverse: bool,
    /// Food eaten in this dive.
    pub food: u32,
    /// Points earned in this dive.
    pub score: u32,
    /// Health lost in this dive.
    pub damage: f32,
    /// Deaths in this dive.
    pub deaths: u32,
}

impl Dive {
    /// The start of a dive.
    ///
    /// # Errors
    /// If there is no room for the fish anywhere near the level's start.
    pub fn new(level: &Level, seed: u64) -> Result<Self, FileError> {
        Self::in_level(level, &DiveSetup::new(level, seed, 0))
    }

    /// The start of a dive that is recorded and can be rewound.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn session(level: &Level, seed: u64) -> Result<Session<Self>, FileError> {
        Self::session_after(level, seed, 0)
    }

    /// The same for a fish that has eaten `food` in earlier levels.
    pub(super) fn session_after(
        level: &Level,
        seed: u64,
        food: u32,
    ) -> Result<Session<Self>, FileError> {
        let setup = DiveSetup::new(level, seed, food);
        Ok(Session::from_start(Self::in_level(level, &setup)?, setup))
    }

    /// Starts from a setup whose level is already loaded.
    fn in_level(level: &Level, setup: &DiveSetup) -> Result<Self, FileError> {
        let tuning = Arc::new(Tuning::parse(&setup.tuning)?);
        let stage = level.plan().stage;
        let radius = tuning.stage(stage).radius;
        let checkpoint =
            level.walls().nearest_room(level.start(), radius, 1024.0).ok_or_else(|| {
                FileError::new(
                    level.path(),
                    "the player is inside a wall, with no room for it nearby",
                )
            })?;
        // The level decides the stage. Earlier meals only bring the next one closer.
        let below_next = tuning.stage(stage + 1).food.saturating_sub(1);
        let food = setup.food.min(below_next).max(tuning.stage(stage).food);

        let mut cx = Context {
            tick: Tick(0),
            rng: Rng::new(setup.seed),
            tally: Tally::default(),
            checkpoint,
            regrowth: Vec::new(),
            won: false,
            level: level.clone(),
            tuning,
            lens: Lens::default(),
            happenings: Vec::new(),
        };
        let mut world = objects::world();
        rules::begin(&mut world, &mut cx, food, stage);
        Ok(Self { world, cx })
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.cx.level
    }

    /// How many ticks have been stepped.
    pub fn tick(&self) -> Tick {
        self.cx.tick
    }

    /// Whether the fish has reached an open exit.
    pub fn is_won(&self) -> bool {
        self.cx.won
    }

    /// The state of the player.
    pub fn player(&self) -> PlayerReport {
        let (Fish { body, player, lantern, .. }, tally) = (self.fish(), self.cx.tally);
        PlayerReport {
            x: body.at.x,
            y: body.at.y,
            radius: body.radius,
            stage: player.stage,
            health: player.health,
            energy: lantern.energy,
            light: lantern.on,
            reverse: player.reverse,
            food: tally.food,
            score: tally.score,
            damage: tally.damage,
            deaths: tally.deaths,
        }
    }

    pub(super) fn fish(&self) -> Fish {
        Fish::of(&self.world)
    }
}

impl Clone for Dive {
    fn clone(&self) -> Self {
        Self { world: self.world.copy(), cx: self.cx.clone() }
    }
}

impl Replayable for Dive {
    const GAME: &str = "anglerfish";
    type Setup = DiveSetup;

    fn start(setup: &DiveSetup, _rules: u32) -> Result<Self, FileError> {
        Self::in_level(&Level::load(&setup.files, &setup.level)?, setup)
    }
}

impl Simulation for Dive {
    type Input = Controls;
    type Snapshot = DiveSnapshot;

    fn step(&mut self, controls: &Controls) {
        self.cx.tick += Tick(1);
        let now = self.cx.tick;
        self.cx.happenings.retain(|happening| now - happening.tick < Happening::KEPT);
        rules::tick(&mut self.world, &mut self.cx, *controls);
    }

    fn state_hash(&self) -> StateHash {
        let mut hasher = StateHasher::new();
        self.world.hash_into(hasher.write(&self.cx));
        hasher.finish()
    }

    fn snapshot(&self) -> Result<DiveSnapshot, SnapshotError> {
        Ok(DiveSnapshot(self.world.snapshot()?, self.cx.clone()))
    }

    fn restore(&mut self, DiveSnapshot(world, cx): &DiveSnapshot) {
        *self = Self { world: world.to_world(), cx: cx.clone() };
    }
}

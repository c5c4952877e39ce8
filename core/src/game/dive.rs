//! One attempt at one level.

use std::sync::Arc;

use serde::Serialize;

use super::context::{Context, Extras, Log, Tally};
use super::guide::{Guide, Lead};
use super::happening::Happening;
use super::level::{Level, Source, Vocabulary};
use super::scenery::Scenery;
use super::team::{Fish, Team};
use super::tuning::Tuning;
use super::{Controls, DiveSetup, audit, objects, rules};
use crate::assets::FileError;
use crate::draw::FollowCamera;
use crate::math::Rng;
use crate::replay::{Replayable, Session};
use crate::sim::{Fields, Simulation, SnapshotError, StateHash, StateHasher, World, WorldSnapshot};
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
    pub(super) scenery: Scenery,
    guide: Guide,
}

/// A copy of a [`Dive`].
#[derive(Clone)]
pub struct DiveSnapshot(WorldSnapshot, Context, Scenery, Guide);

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
        Self::in_level(level, &DiveSetup::new(level, seed), Self::RULES)
    }

    /// The start of a dive that is recorded and can be rewound.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn session(level: &Level, seed: u64) -> Result<Session<Self>, FileError> {
        let setup = DiveSetup::new(level, seed);
        Ok(Session::from_start(Self::in_level(level, &setup, Self::RULES)?, setup))
    }

    /// Starts from a setup whose level is already loaded.
    fn in_level(level: &Level, setup: &DiveSetup, version: u32) -> Result<Self, FileError> {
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
            extras: Extras::default(),
            rules: version,
            level: level.clone(),
            walls: level.walls().clone(),
            tuning,
            has_partner: false,
            camera: FollowCamera::new(),
            own_cameras: [FollowCamera::new(); 2],
            happenings: Vec::new(),
            log: Log::default(),
        };
        let mut world = objects::world(level.wired().next().is_some());
        rules::begin(&mut world, &mut cx, food, stage);
        Ok(Self { world, cx, scenery: Scenery::default(), guide: Guide::default() })
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.cx.level
    }

    /// The version of the rules that it is played under: the newest, or that of its replay.
    pub fn rules(&self) -> u32 {
        self.cx.rules
    }

    /// How many ticks have been stepped.
    pub fn tick(&self) -> Tick {
        self.cx.tick
    }

    /// Whether a fish has reached an open exit.
    pub fn is_won(&self) -> bool {
        self.cx.won
    }

    /// The state of the first player.
    pub fn player(&self) -> PlayerReport {
        self.report_of(&self.team().seated()[0])
    }

    /// The state of each player who has been in the dive, in order of seat. Their food, score, damage and
    /// deaths are counted together.
    pub fn players(&self) -> Vec<PlayerReport> {
        self.team().seated().iter().map(|fish| self.report_of(fish)).collect()
    }

    fn report_of(&self, Fish { body, player, lantern, .. }: &Fish) -> PlayerReport {
        let tally = self.cx.tally;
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

    /// Checks the invariants of the rules, for property tests and fuzzers.
    ///
    /// # Errors
    /// The first one that is broken, in words. That is always a fault of the game.
    pub fn audit(&self) -> Result<(), String> {
        audit::check(&self.world, &self.cx)
    }

    pub(super) fn team(&self) -> Team {
        Team::of(&self.world)
    }

    /// The only fish or, of two, the first that is alive.
    pub(super) fn fish(&self) -> Fish {
        self.team().seen_from(None)
    }

    /// The view of the player in a seat, or that of a shared screen.
    pub(super) fn camera(&self, seat: Option<usize>) -> &FollowCamera {
        let own = seat.filter(|_| self.cx.has_partner).and_then(|it| self.cx.own_cameras.get(it));
        own.unwrap_or(&self.cx.camera)
    }

    /// The way from a fish to what the level asks for next.
    pub(super) fn lead(&self, fish: &Fish) -> Option<Lead> {
        self.guide.lead(&self.world, &self.cx, fish)
    }
}

impl Clone for Dive {
    fn clone(&self) -> Self {
        let Ok(world) = self.world.try_clone() else {
            unreachable!("`objects::world` registers every component of a dive");
        };
        Self {
            world,
            cx: self.cx.clone(),
            scenery: self.scenery.clone(),
            guide: self.guide.clone(),
        }
    }
}

impl Replayable for Dive {
    const GAME: &str = "anglerfish";
    /// No rule asks for this: each newer one is switched on by the tuning that a replay carries.
    const RULES: u32 = 2;
    type Setup = DiveSetup;

    fn start(setup: &DiveSetup, rules: u32) -> Result<Self, FileError> {
        /// More than a map can link to. The others would take the memory that the level needs.
        const MOST_FILES: usize = 2_000_000;

        if !(1..=Self::RULES).contains(&rules) {
            let cause =
                format!("there is no version {rules} of the rules; the newest is {}", Self::RULES);
            return Err(FileError::new(&setup.level, cause));
        }
        if setup.files.paths().nth(MOST_FILES).is_some() {
            let cause = format!("the setup has more files than the limit of {MOST_FILES}");
            return Err(FileError::new(&setup.level, cause));
        }
        let has_devices = Tuning::parse(&setup.tuning)?.devices.is_some();
        let vocabulary = if has_devices { Vocabulary::Full } else { Vocabulary::Basic };
        let level = Level::read(&setup.files, &setup.level, Source::Other, vocabulary)?;
        Self::in_level(&level, setup, rules)
    }

    /// As the game's [`Report`](super::Report), with the state that the game would be in.
    fn replay_report(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Report {
            state: &'static str,
            player: PlayerReport,
            #[serde(skip_serializing_if = "Option::is_none")]
            players: Option<Vec<PlayerReport>>,
        }

        let playing = if self.fish().is_alive() { "game" } else { "death" };
        let state = if self.is_won() { "complete" } else { playing };
        // By way of text, each `f32` keeps the short digits that `run` prints it with.
        let players = Some(self.players()).filter(|all| all.len() > 1);
        let text = serde_json::to_string(&Report { state, player: self.player(), players });
        text.and_then(|text| serde_json::from_str::<serde_json::Value>(&text)).ok()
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
        Ok(DiveSnapshot(
            self.world.snapshot()?,
            self.cx.clone(),
            self.scenery.clone(),
            self.guide.clone(),
        ))
    }

    fn restore(&mut self, DiveSnapshot(world, cx, scenery, guide): &DiveSnapshot) {
        *self = Self {
            world: world.to_world(),
            cx: cx.clone(),
            scenery: scenery.clone(),
            guide: guide.clone(),
        };
    }

    fn state_fields(&self) -> Fields {
        Fields::new()
            .with("player", &self.player())
            .and(Fields::of(&self.cx))
            .and(self.world.fields())
    }
}

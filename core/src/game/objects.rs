//! The components of a dive. Every entity has a [`Body`] and exactly one of the others,
//! besides the [`Origin`] of one that is wired.

use serde::Serialize;

use super::controls::is_default;
use crate::math::Vec2;
use crate::sim::World;
use crate::time::Tick;

/// An empty world that knows the game's components. Each one that it knows is part of its hash, so
/// a level with no devices hashes as it did before there were any.
pub(super) fn world(has_devices: bool) -> World {
    let world = World::new()
        .with::<Body>()
        .with::<Player>()
        .with::<Lantern>()
        .with::<Prey>()
        .with::<Hunter>()
        .with::<Trap>()
        .with::<Prop>();
    if !has_devices {
        return world;
    }
    world
        .with::<Origin>()
        .with::<Switch>()
        .with::<Door>()
        .with::<Breakable>()
        .with::<Trigger>()
        .with::<Chaser>()
}

/// A circle in the world.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Body {
    pub at: Vec2,
    pub velocity: Vec2,
    /// A unit vector. For a trap, its "up": the way that a vent burns and a snare's bait hangs.
    pub facing: Vec2,
    pub radius: f32,
    /// Where it was a tick ago, for smooth drawing.
    #[serde(skip)]
    pub before: Vec2,
}

impl Body {
    pub(super) fn new(at: Vec2, radius: f32, facing: Vec2) -> Self {
        Self { at, velocity: Vec2::ZERO, facing, radius, before: at }
    }

    /// The water between two bodies; negative when they overlap.
    pub(super) fn gap(&self, other: &Self) -> f32 {
        self.at.distance(other.at) - self.radius - other.radius
    }

    /// The unit vector towards a point, or the facing when it is already there.
    pub(super) fn towards(&self, point: Vec2) -> Vec2 {
        (point - self.at).normalize_or(self.facing)
    }
}

/// An anglerfish.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Player {
    /// From 1 to 3.
    pub stage: u8,
    /// All it has eaten, and what it took to reach the stage that it began at.
    pub food: u32,
    pub health: f32,
    pub reverse: bool,
    /// It is trying to turn round in a tunnel that is too tight.
    pub stuck: bool,
    pub lunged: Option<Tick>,
    pub hurt: Option<Tick>,
    pub died: Option<Tick>,
    /// 0, or 1 for the second fish.
    #[serde(skip_serializing_if = "is_default")]
    pub seat: u8,
    /// Its player has left. It is kept only for the report.
    #[serde(skip_serializing_if = "is_default")]
    pub is_away: bool,
    /// How far its partner has revived it, from 0 to 1.
    #[serde(skip_serializing_if = "is_default")]
    pub rescue: f32,
}

impl Player {
    /// The same fish, alive and with no past but its meals.
    pub(super) fn renewed(&self, health: f32) -> Self {
        Self { stage: self.stage, food: self.food, seat: self.seat, health, ..Self::default() }
    }
}

/// The light on the player's stalk.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Lantern {
    pub on: bool,
    pub energy: f32,
    /// That of its fish.
    #[serde(skip_serializing_if = "is_default")]
    pub seat: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum PreyKind {
    Glimmer,
    Hatchet,
}

/// A fish that the player can always eat.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Prey {
    pub kind: PreyKind,
    /// The index of the placement that it came from. Prey from one placement school together.
    pub school: u32,
    pub home: Vec2,
    /// Where it is wandering to.
    pub wander_goal: Vec2,
    pub fleeing: bool,
    /// It replaces one that was eaten, and so feeds but does not score.
    pub regrown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum HunterKind {
    Viper,
    Stonejaw,
    Gulper,
    Leviathan,
}

/// What a hunter or a trap is doing. Harm comes only in `Strike` and `Charge`, and only
/// after `WindUp`, `Roar` or `Inhale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Mood {
    Calm,
    Chase,
    Flee,
    WindUp,
    Strike,
    Rest,
    /// The boss, about to charge the light.
    Roar,
    Charge,
    Stunned,
    /// The boss, sucking the fish in with its eyes wide open.
    Inhale,
}

/// A mood, and how far through it something is.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Phase {
    pub mood: Mood,
    /// From 0 at its start to 1 at its end, for moods that end by themselves.
    pub progress: f32,
}

impl Phase {
    pub(super) fn start(mood: Mood) -> Self {
        Self { mood, progress: 0.0 }
    }

    /// Spends one tick of a mood that lasts `seconds`, then moves on to `next`. Tells whether it did.
    pub(super) fn run(&mut self, seconds: f32, next: Mood) -> bool {
        self.progress += 1.0 / Tick::from_seconds(seconds).0.max(1) as f32;
        let over = self.progress >= 1.0;
        if over {
            *self = Self::start(next);
        }
        over
    }
}

/// A fish that eats the player, until the player outgrows it.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Hunter {
    pub kind: HunterKind,
    /// The index of the placement that it came from.
    pub origin: u32,
    /// The player can eat it at any stage above this.
    pub size: u8,
    pub phase: Phase,
    pub home: Vec2,
    /// Where it is heading: a point on its patrol, or where it last sensed the player.
    pub goal: Vec2,
    /// How many legs of its patrol it has begun.
    pub leg: u32,
    /// How much of the lantern's light it has taken in, from 0 to 1. This shows up an ambusher.
    pub lit: f32,
    /// Bites taken. Only the boss survives one.
    pub wounds: u8,
}

impl Hunter {
    pub(super) fn is_food_for(&self, player: &Player) -> bool {
        player.stage > self.size && self.kind != HunterKind::Leviathan
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum TrapKind {
    Urchin,
    Jelly,
    Snare,
    Vent,
}

/// Something that hurts and cannot be eaten.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Trap {
    pub kind: TrapKind,
    pub phase: Phase,
    pub home: Vec2,
    /// How far a jelly drifts from home, or a vent's fire reaches, along the body's facing.
    pub range: f32,
    /// Where in its cycle it starts, from 0 to 1.
    pub offset: f32,
    /// As [`Hunter::lit`].
    pub lit: f32,
}

/// Something that waits for the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Prop {
    /// Its words are in the level's placement with this index.
    Sign {
        origin: u32,
    },
    Checkpoint {
        active: bool,
    },
    /// Every `key` pearl must be taken before an exit opens.
    Pearl {
        key: bool,
    },
    Exit {
        open: bool,
    },
}

impl Prop {
    pub(super) const PEARL_RADIUS: f32 = 9.0;
    pub(super) const EXIT_RADIUS: f32 = 40.0;
}

/// The index of the placement of a device, or of anything else that sends or obeys a signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Origin(pub u32);

/// A bud that sends its signal once the lantern has shone on it.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Switch {
    /// How much light it has taken in. It wakes at 1.
    pub charge: f32,
    /// When it last had its fill, for as long as it is awake.
    pub woken: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DoorKind {
    /// It obeys signals.
    Gate,
    /// Fish that swell up in the lantern's light.
    Puffers,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Door {
    /// From 0, open, to 1.
    pub shut: f32,
    pub is_shutting: bool,
    /// When puffers last saw the lantern.
    pub startled: Option<Tick>,
}

impl Door {
    /// It is solid when it is more shut than this.
    pub(super) const AJAR: f32 = 0.5;

    pub(super) fn is_solid(&self) -> bool {
        self.shut > Self::AJAR
    }
}

/// Rock that a lunge shatters.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Breakable;

/// An area that sends its signal once the fish has entered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Trigger {
    Armed,
    /// A death arms it again, so that a door which shut behind the fish cannot lock it out.
    Tripped,
    /// The fish has reached a checkpoint since.
    Spent,
}

/// A monster that follows a line through rock and water, and that nothing can stop.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Chaser {
    /// The point of its line that it is heading for.
    pub leg: u32,
    pub bit: Option<Tick>,
}

/// What hurt the fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Hunter(HunterKind),
    Trap(TrapKind),
}

//! A bot that plays through the same controls as a person.
//!
//! It knows what the screen shows: what is in [`Sight`], the HUD's figures, the devices near it, and the
//! guide's arrows.

mod devices;
mod dodging;
mod duel;
mod eyes;
mod hunting;
mod intent;
mod pilot;

use std::collections::BTreeMap;

use self::eyes::Eyes;
use self::hunting::Appetite;
use self::intent::Intent;
use self::pilot::Pilot;
use super::guide::Lead;
use super::objective::Objective;
use super::objects::{HunterKind, Mood};
use super::sight::{Appearance, Sight};
use super::signals::Signals;
use super::team::Fish;
use super::{Controls, Dive};
use crate::math::{Vec2, noise};
use crate::time::{TICK_RATE, Tick};

/// It gives up after this long with no step towards the objective.
const PATIENCE: Tick = Tick(4 * 60 * TICK_RATE as u64);

/// It gives up after this long whatever happens.
const LONGEST_DIVE: Tick = Tick(60 * 60 * TICK_RATE as u64);

/// With human limits: how late it reacts, and by how many degrees its aim may be off.
const REACTION: Tick = Tick(15);
const WORST_AIM: f32 = 15.0;

/// How a [`Bot`] uses its lantern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LightHabit {
    /// Lit to look ahead, to lure, to wake switches and to fight the boss; dark otherwise, and near
    /// puffers and hunters that see.
    #[default]
    Managed,
    /// Lit whenever there is energy.
    AlwaysOn,
    /// Never lit.
    AlwaysOff,
}

/// Plays a [`Dive`].
///
/// ```
/// use anglerfish_core::game::{Bot, Dive, Level};
/// use anglerfish_core::sim::Simulation;
///
/// let mut dive = Dive::new(&Level::built_in("reef")?, 1)?;
/// let mut bot = Bot::new();
/// while let Some(controls) = bot.play(&dive) {
///     dive.step(&controls);
/// }
/// assert!(dive.is_won());
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone, Default)]
pub struct Bot {
    habit: LightHabit,
    is_human: bool,
    seat: Option<usize>,
    eyes: Eyes,
    pilot: Pilot,
    appetite: Appetite,
    /// Its last decision, which stands until it looks again.
    swim: Vec2,
    /// The least that has been left of the way, with each objective and set of signals.
    nearest: BTreeMap<(Objective, Signals), u32>,
    advanced: Tick,
    /// Where it last lit the lantern to look ahead.
    looked: Option<Vec2>,
    /// It keeps the lantern as it is until then.
    settled: Tick,
    /// It saw a hunter that goes by sight, and stays dark until then.
    hiding: Tick,
}

impl Bot {
    /// A bot that has seen nothing yet. Use a new one for each dive.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same bot with another way of using its lantern.
    #[must_use]
    pub fn with_light(self, habit: LightHabit) -> Self {
        Self { habit, ..self }
    }

    /// The same bot with a person's limits: it reacts to what it sees a quarter of a second late, and
    /// swims up to 15 degrees off the way that it means to.
    #[must_use]
    pub fn with_human_limits(self) -> Self {
        Self { is_human: true, ..self }
    }

    /// The same bot as the player of one of two fish: 0 or 1.
    #[must_use]
    pub fn in_seat(self, seat: usize) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// The controls for the dive's next tick; `None` once the dive is won or the bot has given up.
    pub fn play(&mut self, dive: &Dive) -> Option<Controls> {
        /// Ticks between looks at the screen.
        const GLANCE: u64 = 5;
        let now = dive.tick();
        if dive.is_won() || now - self.advanced > PATIENCE || now > LONGEST_DIVE {
            return None;
        }
        if !now.0.is_multiple_of(GLANCE) || dive.cx.extras.stop > 0 {
            return Some(Controls::swim(self.swim));
        }

        let (fish, sight) = (dive.team().seen_from(self.seat), Sight::of(dive, self.seat));
        let lead = dive.lead(&fish);
        let objective = Objective::of(&dive.world, &dive.cx);
        self.note_progress(dive, objective, lead.as_ref());
        let seen = self.eyes.glance(&sight, now, if self.is_human { REACTION } else { Tick(0) });
        self.pilot.remember(dive, seen);
        let is_hunted = seen.iter().any(|seen| {
            matches!(seen.appearance, Appearance::Hunter { kind: HunterKind::Viper, edible: false, phase } if phase.mood != Mood::Rest)
        });
        if is_hunted {
            self.hiding = now + Tick::from_seconds(2.0);
        }

        let errand = duel::fight(dive, &fish, seen)
            .or_else(|| self.appetite.feed(dive, &fish, seen, objective));
        let mut intent = errand.unwrap_or_else(|| {
            let swim =
                lead.as_ref().map_or(Vec2::ZERO, |lead| self.pilot.steer(dive, &fish.body, lead));
            Intent { swim, ..Intent::default() }
        });
        devices::work(dive, &fish, lead.as_ref(), &mut intent);
        if !self.pilot.is_reckless(now) {
            intent.swim = dodging::dodge(dive, &fish, seen, self.pilot.lurkers(), intent.swim);
        }
        self.swim = if self.is_human { wobble(intent.swim, now) } else { intent.swim };

        let mut controls = Controls::swim(self.swim);
        controls.lunge = intent.lunge;
        let can_turn = || dive.cx.walls.fits(fish.body.at, fish.body.radius * 1.6);
        controls.reverse = if fish.player.reverse { can_turn() } else { fish.player.stuck };
        controls.light = self.wants_light(now, &fish, &sight, intent) != fish.lantern.on
            && (fish.lantern.on || fish.lantern.energy >= dive.cx.tuning.lantern.spark);
        Some(controls)
    }

    fn note_progress(&mut self, dive: &Dive, objective: Objective, lead: Option<&Lead>) {
        let left = lead.map_or(u32::MAX, |lead| lead.cost);
        let known = self.nearest.get(&(objective, dive.cx.extras.signals));
        if known.is_none_or(|&nearest| left < nearest) {
            self.nearest.insert((objective, dive.cx.extras.signals), left);
            self.advanced = dive.tick();
        }
    }

    fn wants_light(&mut self, now: Tick, fish: &Fish, sight: &Sight<'_>, intent: Intent) -> bool {
        /// In the dark it flashes the lantern again after this share of the light's range.
        const STRIDE: f32 = 0.55;
        if self.habit != LightHabit::Managed {
            return self.habit == LightHabit::AlwaysOn;
        }
        let at = fish.body.at;
        if fish.lantern.on && now >= self.settled {
            self.looked = Some(at);
        }
        let is_blind = !sight.is_daylit(at)
            && self
                .looked
                .is_none_or(|looked| looked.distance(at) > sight.lantern_range() * STRIDE);
        let wanted = (intent.is_urgent || now >= self.hiding) && intent.light.unwrap_or(is_blind);
        // A person does not flick a switch ten times a second.
        if wanted != fish.lantern.on && now >= self.settled {
            self.settled = now + Tick::from_seconds(0.4);
            return wanted;
        }
        fish.lantern.on
    }
}

/// A way to swim, turned by an error that changes three times a second.
fn wobble(way: Vec2, now: Tick) -> Vec2 {
    let error = 2.0 * noise((now.0 / 20) as u32, 0) - 1.0;
    Vec2::from_angle(error * WORST_AIM.to_radians()).rotate(way)
}

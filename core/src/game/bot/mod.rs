//! A bot that plays through the same controls as a person.
//!
//! It reads a dive only through [`Sight`], the HUD's figures and the beacon. It does not steer by the
//! map: it learns the rock as it sees it, and explores towards the beacon.

mod dodging;
mod hunting;
mod intent;
mod pilot;

use self::hunting::Appetite;
use self::intent::Intent;
use self::pilot::Pilot;
use super::context::Fish;
use super::objective::{Objective, beacon};
use super::objects::{HunterKind, Mood};
use super::sight::{Appearance, Sight, Sighting};
use super::{Controls, Dive};
use crate::math::Vec2;
use crate::time::{TICK_RATE, Tick};

/// It gives up after this long with no new water seen and no step towards the objective.
const PATIENCE: Tick = Tick(4 * 60 * TICK_RATE as u64);

/// It gives up after this long whatever happens.
const LONGEST_DIVE: Tick = Tick(60 * 60 * TICK_RATE as u64);

/// How a [`Bot`] uses its lantern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LightHabit {
    /// Lit to look ahead, to lure and to bait the boss; dark otherwise, and near hunters that see.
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
    pilot: Pilot,
    appetite: Appetite,
    seen: Vec<Sighting>,
    /// Its last decision, which stands until it looks again.
    swim: Vec2,
    objective: Option<Objective>,
    advanced: Tick,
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

    /// The controls for the dive's next tick; `None` once the dive is won or the bot has given up.
    pub fn play(&mut self, dive: &Dive) -> Option<Controls> {
        /// Ticks between looks at the screen: a reaction time of up to a tenth of a second.
        const GLANCE: u64 = 6;
        let now = dive.tick();
        if dive.is_won() || now - self.advanced > PATIENCE || now > LONGEST_DIVE {
            return None;
        }
        if !now.0.is_multiple_of(GLANCE) {
            return Some(Controls::swim(self.swim));
        }

        let (fish, sight) = (dive.fish(), Sight::of(dive));
        let objective = Objective::of(&dive.world, &dive.cx);
        sight.sightings(&mut self.seen);
        let discovered = self.pilot.look(dive, &fish, &sight, &self.seen);
        // The one use of the whole map: exploring is no progress when there is nothing to find.
        let beacon = beacon(&dive.world, &dive.cx);
        let is_in_vain = matches!(objective, Objective::Collect(_) | Objective::Leave)
            && beacon.is_none_or(|goal| self.pilot.is_cut_off(&fish, &goal));
        if (discovered && !is_in_vain) || self.objective.replace(objective) != Some(objective) {
            self.advanced = now;
        }

        let intent =
            self.appetite.pursue(dive, &fish, &self.seen, objective).unwrap_or_else(|| Intent {
                swim: self.pilot.steer(dive, &fish, beacon),
                ..Intent::default()
            });
        self.swim = if self.pilot.is_reckless(now) {
            intent.swim
        } else {
            dodging::dodge(dive, &fish, &self.seen, self.pilot.lurkers(), intent.swim)
        };

        let mut controls = Controls::swim(self.swim);
        controls.lunge = intent.lunge;
        controls.reverse =
            if fish.player.reverse { self.pilot.can_turn(&fish) } else { fish.player.stuck };
        controls.light = self.wants_light(now, &fish, &sight, intent) != fish.lantern.on
            && (fish.lantern.on || fish.lantern.energy >= dive.cx.tuning.lantern.spark);
        Some(controls)
    }

    fn wants_light(&mut self, now: Tick, fish: &Fish, sight: &Sight<'_>, intent: Intent) -> bool {
        if self.habit != LightHabit::Managed {
            return self.habit == LightHabit::AlwaysOn;
        }
        let is_hunted = self.seen.iter().any(|seen| {
            matches!(seen.appearance, Appearance::Hunter { kind: HunterKind::Viper, edible: false, phase } if phase.mood != Mood::Rest)
        });
        if is_hunted {
            self.hiding = now + Tick::from_seconds(2.0);
        }
        let must_look = !sight.is_daylit(fish.body.at) && self.pilot.is_nearly_blind(fish);
        let wanted = now >= self.hiding && intent.light.unwrap_or(must_look);
        // A person does not flick a switch ten times a second.
        if wanted != fish.lantern.on && now >= self.settled {
            self.settled = now + Tick::from_seconds(0.4);
            return wanted;
        }
        fish.lantern.on
    }
}

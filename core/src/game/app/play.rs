//! A dive that the player is in.

use serde::{Serialize, Serializer};

use crate::assets::FileError;
use crate::audio::Cue;
use crate::game::keys::{Action, Keys};
use crate::game::{Controls, Dive, Level, sound_effects};
use crate::input::InputSnapshot;
use crate::replay::{Session, TimeFlow};
use crate::sim::Simulation;
use crate::time::Tick;

/// How long the water keeps moving behind the results.
const OUTRO: Tick = Tick(150);

#[derive(Clone)]
pub(super) struct Play {
    pub session: Session<Dive>,
    /// What the fish brought from earlier levels.
    pub food: u32,
    /// The win beat the best score.
    pub is_record: bool,
}

impl Play {
    pub(super) fn new(level: &Level, seed: u64, food: u32) -> Result<Self, FileError> {
        Ok(Self { session: Dive::session_after(level, seed, food)?, food, is_record: false })
    }

    pub(super) fn dive(&self) -> &Dive {
        self.session.sim()
    }

    /// Plays or rewinds a tick, and returns its sounds. While the player types, the fish drifts.
    pub(super) fn step(&mut self, input: &InputSnapshot, keys: &Keys, is_typing: bool) -> Vec<Cue> {
        if !is_typing && keys.0.is_down(&Action::Rewind, input) {
            self.session.rewind();
            return Vec::from_iter(
                keys.0.pressed(&Action::Rewind, input).then(|| Cue::new("rewind")),
            );
        }
        let controls =
            if is_typing { Controls::default() } else { keys.controls(input, self.dive()) };
        self.session.step(&controls);
        sound_effects::cues(self.dive()).collect()
    }

    /// Spends a tick behind a menu, where only a dive that has just been won moves on.
    pub(super) fn idle(&mut self) {
        let dive = self.dive();
        if dive.is_won() && dive.tick() - dive.cx.tally.time < OUTRO {
            self.session.step(&Controls::default());
        } else {
            self.session.pause();
        }
    }

    pub(super) fn flow(&self) -> TimeFlow {
        self.session.flow()
    }
}

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.session, self.food, self.flow(), self.is_record).serialize(serializer)
    }
}

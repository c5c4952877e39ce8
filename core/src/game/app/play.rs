//! A dive that the player is in.

use serde::{Serialize, Serializer};

use super::pace::Pace;
use crate::assets::FileError;
use crate::audio::Cue;
use crate::game::ghost::Ghost;
use crate::game::keys::{Action, Keys};
use crate::game::level::{Placed, Source};
use crate::game::saved::{Medals, Record, Settings};
use crate::game::{Controls, Dive, Level, sound_effects};
use crate::input::InputSnapshot;
use crate::replay::{Replay, Session, TimeFlow};
use crate::sim::Simulation;
use crate::time::Tick;

/// How long the water keeps moving behind the results.
const OUTRO: Tick = Tick(150);

/// A dive that is shorter than this, and has scored nothing, is not missed.
const WORTH_KEEPING: Tick = Tick(600);

#[derive(Clone)]
pub(super) struct Play {
    pub session: Session<Dive>,
    /// What a win counts towards.
    pub source: Source,
    pub ghost: Option<Ghost>,
    /// The win beat the best score.
    pub is_record: bool,
    pace: Pace,
}

impl Play {
    /// A descent has its own seed, so that all who share it play the same.
    pub(super) fn new(level: &Level, seed: u64) -> Result<Self, FileError> {
        let seed = if let Source::Descent { seed, .. } = level.source() { seed } else { seed };
        Ok(Self::of(Dive::session(level, seed)?, level.source()))
    }

    pub(super) fn of(session: Session<Dive>, source: Source) -> Self {
        Self { session, source, ghost: None, is_record: false, pace: Pace::FULL }
    }

    /// Goes on from `tick` of a replay, whose own fish swims on as a ghost.
    pub(super) fn taken_over(file: &[u8], tick: Tick) -> Result<Self, FileError> {
        let play = Self::of(Session::resume(file, tick)?, Source::Other);
        Ok(Self { ghost: Some(Ghost::new(Replay::from_bytes("replay", file)?)?), ..play })
    }

    /// The same dive from its start.
    pub(super) fn again(&self) -> Result<Self, FileError> {
        let session = Session::new(self.session.setup().clone())?;
        Ok(Self { ghost: self.ghost.clone(), ..Self::of(session, self.source) })
    }

    pub(super) fn dive(&self) -> &Dive {
        self.session.sim()
    }

    pub(super) fn chapter(&self) -> Option<usize> {
        if let Source::Chapter(chapter) = self.source { Some(chapter) } else { None }
    }

    /// Whether the player would mind starting it again.
    pub(super) fn has_progress(&self) -> bool {
        let has_begun = self.session.tick() > WORTH_KEEPING || self.dive().cx.tally.score > 0;
        has_begun && !self.dive().is_won()
    }

    /// Whether it is saved when the player leaves it.
    pub(super) fn is_kept(&self) -> bool {
        self.chapter().is_some() && self.dive().cx.log.checkpoints > 0 && !self.dive().is_won()
    }

    /// What the dive has achieved, once it is won.
    pub(super) fn record(&self) -> Record {
        let (level, tally) = (self.dive().level(), self.dive().cx.tally);
        let medals = Medals {
            swift: tally.time <= level.plan().par,
            thorough: tally.pearls as usize == pearls(level),
            unbeaten: tally.deaths == 0,
        };
        Record {
            score: tally.score,
            seconds: tally.time.seconds() as u32,
            pearls: tally.pearls,
            medals,
        }
    }

    /// Plays or rewinds a tick, and returns its sounds. While the player types, the fish drifts.
    pub(super) fn step(
        &mut self,
        input: &InputSnapshot,
        keys: &Keys,
        settings: &Settings,
        is_typing: bool,
    ) -> Vec<Cue> {
        if !is_typing && keys.0.is_down(&Action::Rewind, input) {
            self.session.rewind();
            self.pace = Pace::FULL;
            return Vec::from_iter(
                keys.0.pressed(&Action::Rewind, input).then(|| Cue::new("rewind")),
            );
        }
        let controls =
            if is_typing { Controls::default() } else { keys.controls(input, self.dive()) };
        let Some(controls) = self.pace.tick(settings.speed, controls) else { return Vec::new() };
        self.session.step(&Controls { shield: 100 - settings.damage.0, ..controls });
        sound_effects::cues(self.dive()).collect()
    }

    /// Spends a tick behind a menu, where only a dive that has just been won moves on.
    pub(super) fn idle(&mut self) {
        let dive = self.dive();
        if dive.is_won() && dive.tick() - dive.cx.tally.time < OUTRO {
            self.session.step(&Controls::default());
            self.pace = Pace::FULL;
        } else {
            self.session.pause();
        }
    }

    pub(super) fn flow(&self) -> TimeFlow {
        self.session.flow()
    }

    /// The blend to draw the dive with.
    pub(super) fn blend(&self, blend: f32) -> f32 {
        self.flow().blend(self.pace.blend(blend))
    }
}

/// How many pearls a level has.
pub(super) fn pearls(level: &Level) -> usize {
    level.placements().iter().filter(|it| matches!(it.what, Placed::Pearl { .. })).count()
}

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.session, self.source, self.flow(), self.is_record, self.pace).serialize(serializer)
    }
}

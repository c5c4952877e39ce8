//! A dive that the player is in.

use serde::{Serialize, Serializer};

use super::pace::Pace;
use super::sharing;
use crate::assets::FileError;
use crate::audio::Cue;
use crate::game::ghost::Ghost;
use crate::game::keys::{Action, Keys};
use crate::game::level::{Placed, Source};
use crate::game::saved::{Medals, Percent, Record, Settings};
use crate::game::{Controls, Dive, Level};
use crate::input::InputSnapshot;
use crate::multiplayer::{Match, Status};
use crate::replay::{Replay, Session, TimeFlow};
use crate::time::Tick;

/// How long the water keeps moving behind the results.
const OUTRO: Tick = Tick(150);

/// A dive that is shorter than this, and has scored nothing, is not missed.
const WORTH_KEEPING: Tick = Tick(600);

#[derive(Clone)]
pub(super) struct Play {
    pub party: Match<Dive>,
    /// What a win counts towards.
    pub source: Source,
    pub ghost: Option<Ghost>,
    /// The win beat the best score.
    pub is_record: bool,
    /// Two play at this screen.
    pub is_shared: bool,
    /// The player has asked to go to their partner, in a menu.
    pub wants_partner: bool,
    /// By seat.
    paces: [Pace; 2],
}

impl Play {
    pub(super) fn new(level: &Level, seed: u64) -> Result<Self, FileError> {
        Ok(Self::of(Dive::session(level, seed_in(level, seed))?, level.source()))
    }

    pub(super) fn of(session: Session<Dive>, source: Source) -> Self {
        Self {
            party: session.into(),
            source,
            ghost: None,
            is_record: false,
            is_shared: false,
            wants_partner: false,
            paces: [Pace::FULL; 2],
        }
    }

    pub(super) fn shared(self) -> Self {
        Self { is_shared: true, ..self }
    }

    /// Goes on from `tick` of a replay, whose own fish swims on as a ghost.
    pub(super) fn taken_over(file: &[u8], tick: Tick) -> Result<Self, FileError> {
        let play = Self::of(Session::resume(file, tick)?, Source::Other);
        Ok(Self { ghost: Some(Ghost::new(Replay::from_bytes("replay", file)?)?), ..play })
    }

    /// The same dive from its start, offline.
    pub(super) fn again(&self) -> Result<Self, FileError> {
        // One who is left alone must not save over a dive of their own in the same level.
        let source = if self.began_online() { Source::Other } else { self.source };
        let play = Self::of(Session::new(self.session().setup().clone())?, source);
        Ok(Self { ghost: self.ghost.clone(), is_shared: self.is_shared, ..play })
    }

    /// The dive as it is shown. Online that is partly a guess.
    pub(super) fn dive(&self) -> &Dive {
        self.party.sim()
    }

    /// The ticks that are confirmed. Offline, all are.
    pub(super) fn session(&self) -> &Session<Dive> {
        self.party.session()
    }

    pub(super) fn is_online(&self) -> bool {
        self.party.status().is_online()
    }

    /// Whether it began online, even if the other side has gone since.
    pub(super) fn began_online(&self) -> bool {
        *self.party.status() != Status::Offline
    }

    /// Whether it is a dive for two. That has no ghost, is not kept, and sets none of a lone fish's records.
    pub(super) fn is_for_two(&self) -> bool {
        self.is_shared || self.began_online()
    }

    /// Its place in the campaign, if it is a lone fish's dive there.
    pub(super) fn chapter(&self) -> Option<usize> {
        match self.source {
            Source::Chapter(chapter) if !self.is_for_two() => Some(chapter),
            _ => None,
        }
    }

    /// Whether the player would mind starting it again.
    pub(super) fn has_progress(&self) -> bool {
        let has_begun = self.session().tick() > WORTH_KEEPING || self.dive().cx.tally.score > 0;
        has_begun && !self.dive().is_won()
    }

    /// Whether it is saved when the player leaves it.
    pub(super) fn is_kept(&self) -> bool {
        self.chapter().is_some() && self.dive().cx.log.checkpoints > 0 && !self.dive().is_won()
    }

    /// What the dive has achieved, once it is won.
    pub(super) fn record(&self) -> Record {
        let (level, tally) = (self.dive().level(), self.session().sim().cx.tally);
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

    /// Plays or rewinds a tick, and returns the sound of a rewind that begins. While the player types, the
    /// fish drifts.
    pub(super) fn step(
        &mut self,
        input: &InputSnapshot,
        keys: &Keys,
        settings: &Settings,
        is_typing: bool,
    ) -> Option<Cue> {
        let idle = InputSnapshot::default();
        let input = if is_typing { &idle } else { input };
        if !self.began_online() && keys.0.is_down(&Action::Rewind, input) {
            self.party.rewind();
            self.paces = [Pace::FULL; 2];
            return keys.0.pressed(&Action::Rewind, input).then(|| Cue::new("rewind"));
        }
        let mut seats = if self.is_shared {
            sharing::controls(input, keys, self.dive())
        } else {
            let own = keys.controls(input, self.dive(), self.party.seat());
            [
                Controls { regroup: std::mem::take(&mut self.wants_partner), ..own },
                Controls::default(),
            ]
        };
        // One side cannot slow the other's game.
        let speed = if self.began_online() { Percent(100) } else { settings.speed };
        let due = [0, 1].map(|seat| self.paces[seat].tick(speed, seats[seat]));
        for (seat, due) in seats.iter_mut().zip(due) {
            *seat = Controls { shield: 100 - settings.damage.0, ..due? };
        }
        self.party.play(&seats[..=usize::from(self.is_shared)]);
        None
    }

    /// Spends a tick behind a menu. Offline, only a dive that has just been won moves on, in silence.
    pub(super) fn idle(&mut self) {
        let dive = self.dive();
        if self.is_online() {
            return;
        }
        if dive.is_won() && dive.tick() - dive.cx.tally.time < OUTRO {
            self.party.play(&[Controls::default(); 2][..=usize::from(self.is_shared)]);
            self.party.take_requests();
            self.paces = [Pace::FULL; 2];
        } else {
            self.pause();
        }
    }

    /// Holds the picture still, if it is offline.
    pub(super) fn pause(&mut self) {
        if !self.is_online() {
            self.party.receive(&InputSnapshot::default());
        }
    }

    pub(super) fn flow(&self) -> TimeFlow {
        self.party.flow()
    }

    /// The blend to draw the dive with.
    pub(super) fn blend(&self, blend: f32) -> f32 {
        self.flow().blend(self.paces[0].blend(blend))
    }
}

/// The seed of a dive in `level`. A descent has its own, so that all who share it play the same.
pub(super) fn seed_in(level: &Level, seed: u64) -> u64 {
    if let Source::Descent { seed, .. } = level.source() { seed } else { seed }
}

/// How many pearls a level has.
pub(super) fn pearls(level: &Level) -> usize {
    level.placements().iter().filter(|it| matches!(it.what, Placed::Pearl { .. })).count()
}

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let alone = (&self.party, self.source, self.flow(), self.is_record, self.paces[0]);
        if self.is_for_two() {
            (alone, self.is_shared, self.wants_partner, self.paces[1]).serialize(serializer)
        } else {
            alone.serialize(serializer)
        }
    }
}

//! A game for four whose state depends on every input, and on its order.

use anglerfish_core::assets::FileError;
use anglerfish_core::audio::Cue;
use anglerfish_core::multiplayer::{Effect, Multiplayer, Seats};
use anglerfish_core::replay::Replayable;
use anglerfish_core::sim::{PlainState, Request};
use serde::{Deserialize, Serialize};

/// The ways in which a copy of the game can differ from `Walk<SOUND>`.
pub(crate) const SOUND: u8 = 0;
pub(crate) const OTHER_GAME: u8 = 1;
pub(crate) const OTHER_RULES: u8 = 2;
pub(crate) const OTHER_START: u8 = 3;
pub(crate) const STUMBLES_AT_100: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub stride: i8,
    pub jump: bool,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Walk<const FLAW: u8 = SOUND> {
    pub tick: u64,
    pub trail: u64,
    pub jumps: [u32; 4],
    pub last: Seats<Step>,
}

impl<const FLAW: u8> PlainState for Walk<FLAW> {
    type Input = Seats<Step>;

    fn update(&mut self, steps: &Seats<Step>) {
        (self.tick, self.last) = (self.tick + 1, *steps);
        for (jumps, step) in self.jumps.iter_mut().zip(steps) {
            *jumps += u32::from(step.is_some_and(|step| step.jump));
            self.trail = self.trail.wrapping_mul(31) ^ step.map_or(999, |step| step.stride as u64);
        }
        self.trail ^= u64::from(FLAW == STUMBLES_AT_100 && self.tick == 100);
    }
}

impl<const FLAW: u8> Replayable for Walk<FLAW> {
    const GAME: &str = if FLAW == OTHER_GAME { "chess" } else { "walk" };
    const RULES: u32 = if FLAW == OTHER_RULES { 2 } else { 1 };
    type Setup = Vec<u8>;

    fn start(level: &Vec<u8>, _: u32) -> Result<Self, FileError> {
        let trail =
            level.iter().map(|&it| u64::from(it)).sum::<u64>() + u64::from(FLAW == OTHER_START);
        Ok(Self { trail, ..Self::default() })
    }
}

impl<const FLAW: u8> Multiplayer for Walk<FLAW> {
    const MOST_PLAYERS: usize = 4;
    type PlayerInput = Step;

    fn combine(steps: Seats<Step>) -> Seats<Step> {
        steps
    }

    fn held(step: Step) -> Step {
        Step { jump: false, ..step }
    }

    /// Each jump makes a sound, and saves the trail under the tick's name.
    fn effects(&self, _: Option<usize>) -> Vec<Effect> {
        let jumpers = (0..4).filter(|&seat| self.last[seat].is_some_and(|step| step.jump));
        let save = || Request::Save {
            path: self.tick.to_string(),
            bytes: self.trail.to_le_bytes().into(),
        };
        let requests =
            jumpers.flat_map(|seat| [(seat, Request::Sound(Cue::new("jump"))), (seat, save())]);
        requests.map(|(seat, request)| Effect::new(&seat, request)).collect()
    }
}

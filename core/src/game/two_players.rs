//! A dive as a game for two: whose input is whose, and what each player hears and feels.

use super::{Controls, Dive, rumbles, sound_effects};
use crate::multiplayer::{Effect, Multiplayer, Seats};
use crate::sim::Request;

impl Multiplayer for Dive {
    type PlayerInput = Controls;

    fn combine([first, second, ..]: Seats<Controls>) -> Controls {
        Controls::of_seats([first, second])
    }

    fn held(Controls { swim, shield, .. }: Controls) -> Controls {
        Controls { swim, shield, ..Controls::default() }
    }

    /// The sounds are at full volume, and the rumble is for every pad.
    fn effects(&self, seat: Option<usize>) -> Vec<Effect> {
        if self.cx.happenings.last().is_none_or(|newest| newest.tick != self.tick()) {
            return Vec::new();
        }
        let team = self.team();
        let own = team.iter().filter(|fish| seat.is_none_or(|seat| seat == fish.seat()));
        let ears: Vec<_> = own.map(|fish| fish.body.at).collect();
        let shake = rumbles::of(self, &ears).map(|(it, rumble)| (it, Request::Rumble(rumble)));
        let sounds = sound_effects::cues(self, &ears).map(|(it, cue)| (it, Request::Sound(cue)));
        let effects = shake.into_iter().chain(sounds).map(|(it, request)| {
            Effect::new(&(it.kind, it.seat, matches!(request, Request::Sound(_))), request)
        });
        effects.collect()
    }
}

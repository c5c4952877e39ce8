//! Requests that happen once, however often their tick is stepped.

use serde::Serialize;

use crate::sim::{Request, StateHash};
use crate::time::Tick;

/// A rollback may move something by this many ticks, and it is still the same thing.
const SLACK: u64 = 8;

/// A request of one tick, with what tells it from the others.
///
/// A sound effect or a rumble happens as soon as its tick is predicted. If a rollback comes upon the same
/// identity within eight ticks of it, it does not happen again. Every other request, such as a save, waits
/// until its tick is confirmed.
///
/// ```
/// use anglerfish_core::{audio::Cue, multiplayer::Effect, sim::Request};
///
/// let tank = 1;
/// let shot = Effect::new(&("shot", tank), Request::Sound(Cue::new("bang")));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    identity: StateHash,
    request: Request,
}

impl Effect {
    /// The identity says what happened and to whom. Leave out what a rollback may change a little, such
    /// as the place.
    pub fn new(identity: &impl Serialize, request: Request) -> Self {
        Self { identity: StateHash::of(identity), request }
    }

    fn is_immediate(&self) -> bool {
        match &self.request {
            Request::Sound(_) | Request::Rumble(_) => true,
            Request::Play(sound) => !sound.is_music,
            _ => false,
        }
    }
}

/// Which time a tick is being stepped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    /// On a guess.
    Predicted,
    /// For good, and as it was last predicted.
    Confirmed,
    /// For good, with no prediction or after a wrong one.
    Corrected,
}

/// Turns the effects of each pass into requests.
#[derive(Clone, Default)]
pub(super) struct Ledger {
    /// The immediate effects that a rollback may still come upon.
    played: Vec<Played>,
    pub requests: Vec<Request>,
}

#[derive(Clone)]
struct Played {
    tick: Tick,
    identity: StateHash,
    /// Whether a rollback has undone it, and has not yet come upon it again.
    is_undone: bool,
}

impl Ledger {
    pub(super) fn add(&mut self, tick: Tick, pass: Pass, effects: Vec<Effect>) {
        for effect in effects {
            let is_due = if effect.is_immediate() {
                pass != Pass::Confirmed && self.is_new(tick, effect.identity)
            } else {
                pass != Pass::Predicted
            };
            self.requests.extend(is_due.then_some(effect.request));
        }
    }

    /// Notes that every predicted tick is undone.
    pub(super) fn roll_back(&mut self) {
        self.played.iter_mut().for_each(|played| played.is_undone = true);
    }

    /// Forgets what no tick after `confirmed` can come upon.
    pub(super) fn settle(&mut self, confirmed: Tick) {
        self.played.retain(|it| it.tick + Tick(if it.is_undone { SLACK } else { 0 }) > confirmed);
    }

    fn is_new(&mut self, tick: Tick, identity: StateHash) -> bool {
        let apart = |played: &Played| played.tick.0.abs_diff(tick.0);
        let undone = self.played.iter_mut().filter(|it| it.is_undone && it.identity == identity);
        let now = Played { tick, identity, is_undone: false };
        if let Some(same) = undone.filter(|it| apart(it) <= SLACK).min_by_key(|it| apart(it)) {
            *same = now;
            return false;
        }
        self.played.push(now);
        true
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::audio::Cue;

    /// How many sounds come of bites at some `predicted` ticks, and after a rollback at the `corrected` ones.
    #[rstest]
    #[case::the_same(&[20], &[20], 1)]
    #[case::a_little_later(&[20], &[28], 1)]
    #[case::a_little_earlier(&[20], &[17], 1)]
    #[case::much_later(&[20], &[29], 2)]
    #[case::one_more(&[20], &[20, 21], 2)]
    #[case::two_in_one_tick(&[20, 20], &[21, 21], 2)]
    #[case::not_foreseen(&[], &[20], 1)]
    fn a_rollback_repeats_no_sound(
        #[case] predicted: &[u64],
        #[case] corrected: &[u64],
        #[case] heard: usize,
    ) {
        let bite = || vec![Effect::new(&"bite", Request::Sound(Cue::new("bite")))];
        let mut ledger = Ledger::default();
        for &tick in predicted {
            ledger.add(Tick(tick), Pass::Predicted, bite());
        }
        ledger.roll_back();
        for tick in 15..40 {
            for _ in corrected.iter().filter(|&&it| it == tick) {
                ledger.add(Tick(tick), Pass::Corrected, bite());
            }
            ledger.settle(Tick(tick));
        }
        assert_eq!((ledger.requests.len(), ledger.played.len()), (heard, 0));
    }
}

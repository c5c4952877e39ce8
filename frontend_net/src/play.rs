//! What a host and a guest have in common: the player's input, the round, and its hashes.

use std::collections::VecDeque;
use std::time::Duration;

use anglerfish_core::multiplayer::Status;
use anglerfish_core::multiplayer::wire::Turn;
use anglerfish_core::time::Tick;
use ggrs::GgrsError;

use crate::hashes::Hashes;
use crate::letter::{Id, Letter};
use crate::round::{Input, Round};

/// How many presses wait while play is stalled.
const MOST_PRESSES: usize = 4;

/// A shorter stall passes without a notice.
const PATIENCE: Duration = Duration::from_millis(400);

pub(crate) const TOO_FAR_BEHIND: &str = "this spectator fell too far behind the host";

#[derive(Default)]
pub(crate) struct Play {
    /// Counts the setups that have been offered.
    pub number: u32,
    pub round: Option<Round>,
    pub hashes: Hashes,
    pub last_tick: Option<Tick>,
    delay: u8,
    /// The player's input without its presses, and the inputs with presses that no tick has taken yet.
    held: Input,
    presses: VecDeque<Input>,
    /// When the round last stepped, or began to run.
    stepped: Option<Duration>,
    earlier_rollbacks: u64,
}

impl Play {
    pub(crate) fn new(delay: u8, last_tick: Option<Tick>) -> Self {
        Self { last_tick, delay, ..Self::default() }
    }

    /// Ends the round, and waits for the one with this number.
    pub(crate) fn prepare(&mut self, number: u32) {
        let earlier_rollbacks = self.rollbacks();
        *self = Self { number, earlier_rollbacks, ..Self::new(self.delay, self.last_tick) };
    }

    pub(crate) fn begin(
        &mut self,
        own: Id,
        members: Vec<Id>,
        prediction: u8,
    ) -> Result<(), Status> {
        self.round = Some(Round::new(own, members, self.delay, prediction).map_err(failure)?);
        Ok(())
    }

    pub(crate) fn take_turn(&mut self, Turn { input, held, hashes, .. }: Turn) {
        if self.running().is_some() {
            for hash in hashes {
                self.hashes.add(hash);
            }
            let input = Input::new(input, held);
            self.held = input.held();
            if input != self.held && self.presses.len() < MOST_PRESSES {
                self.presses.push_back(input);
            }
        }
    }

    /// The round, once the match has been told that it runs.
    pub(crate) fn running(&self) -> Option<&Round> {
        self.round.as_ref().filter(|_| self.stepped.is_some())
    }

    /// Whether GGRS has reached all the others.
    pub(crate) fn is_ready(&self) -> bool {
        self.round.as_ref().is_some_and(Round::is_running)
    }

    /// Spends a tick, and returns what there is to send. It `may_begin` once everybody is ready.
    pub(crate) fn tick(&mut self, now: Duration, may_begin: bool) -> Result<Vec<Letter>, Status> {
        let mut letters = Vec::new();
        let Some(round) = &mut self.round else { return Ok(letters) };
        round.poll(&mut letters);
        // The match hears that the round runs before tick 0 is stepped, so that it has input for that tick.
        if self.stepped.is_some() {
            let before = round.present();
            let input = || self.presses.pop_front().unwrap_or(self.held);
            round.step(input, &mut letters).map_err(failure)?;
            self.stepped = if round.present() > before { Some(now) } else { self.stepped };
        } else if may_begin && round.is_running() {
            self.stepped = Some(now);
        }
        Ok(letters)
    }

    /// Whether the match has reached the end of the host's script, and has told its hash there.
    pub(crate) fn is_at_end(&self) -> bool {
        self.hashes.newest().is_some_and(|(tick, _)| Some(tick) == self.last_tick)
    }

    /// How a round that runs stands.
    pub(crate) fn status(&self, now: Duration) -> Option<Status> {
        let round = self.running()?;
        let is_ending = self.last_tick.is_some_and(|last| round.present() >= last);
        Some(match self.stepped? {
            _ if round.is_alone() && !is_ending => Status::Alone,
            stepped if now > stepped + PATIENCE => Status::Stalled,
            _ => Status::Playing,
        })
    }

    pub(crate) fn rollbacks(&self) -> u64 {
        self.earlier_rollbacks + self.round.as_ref().map_or(0, |round| round.rollbacks)
    }
}

fn failure(error: GgrsError) -> Status {
    Status::Failed(match error {
        GgrsError::SpectatorTooFarBehind => TOO_FAR_BEHIND.to_owned(),
        error => error.to_string(),
    })
}

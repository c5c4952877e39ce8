//! The ticks that are confirmed, and the guess that runs ahead of them.
//!
//! Invariant: the session is stepped only with confirmed input, once a tick. So its replay and its hashes
//! never hold a guess, and a rollback is one clone of it.

use super::effects::{Ledger, Pass};
use super::rules::Multiplayer;
use super::wire::{self, Frame};
use crate::replay::Session;
use crate::sim::Simulation;
use crate::time::Tick;

#[derive(Clone)]
pub(super) struct Timeline<S: Multiplayer> {
    pub confirmed: Session<S>,
    /// The present state, if it is ahead of the confirmed one, and the input that led there.
    predicted: Option<S>,
    pub guesses: Vec<Frame>,
    pub ledger: Ledger,
}

impl<S: Multiplayer> Timeline<S> {
    pub(super) fn new(confirmed: Session<S>) -> Self {
        Self { confirmed, predicted: None, guesses: Vec::new(), ledger: Ledger::default() }
    }

    pub(super) fn present(&self) -> &S {
        self.predicted.as_ref().unwrap_or_else(|| self.confirmed.sim())
    }

    pub(super) fn tick(&self) -> Tick {
        self.confirmed.tick() + Tick(self.guesses.len() as u64)
    }

    /// Steps a tick for good, where nothing is predicted.
    pub(super) fn step(&mut self, input: &S::Input, seat: Option<usize>) {
        self.confirm(input, Pass::Corrected, seat);
    }

    /// Steps the newly `confirmed` ticks, showing the session to `watch` after each, and then the
    /// `predicted` ones. Returns whether an earlier guess was wrong.
    pub(super) fn advance(
        &mut self,
        confirmed: &[Frame],
        predicted: Vec<Frame>,
        seat: Option<usize>,
        mut watch: impl FnMut(&Session<S>),
    ) -> bool {
        let is_wrong =
            !confirmed.iter().chain(&predicted).take(self.guesses.len()).eq(&self.guesses);
        if is_wrong {
            self.drop_prediction();
        }
        let guessed = self.guesses.len();
        for (index, frame) in confirmed.iter().enumerate() {
            let pass = if index < guessed { Pass::Confirmed } else { Pass::Corrected };
            self.confirm(&input::<S>(frame), pass, seat);
            watch(&self.confirmed);
        }

        let stepped = guessed.saturating_sub(confirmed.len());
        self.predicted.take_if(|_| stepped == 0);
        for (ahead, frame) in (1..).zip(&predicted).skip(stepped) {
            let sim = self.predicted.get_or_insert_with(|| self.confirmed.sim().clone());
            sim.step(&input::<S>(frame));
            self.ledger.add(
                self.confirmed.tick() + Tick(ahead),
                Pass::Predicted,
                sim.effects(seat),
            );
        }
        self.guesses = predicted;
        is_wrong
    }

    /// Returns to the last confirmed tick.
    pub(super) fn drop_prediction(&mut self) {
        self.predicted = None;
        self.guesses.clear();
        self.ledger.roll_back();
    }

    fn confirm(&mut self, input: &S::Input, pass: Pass, seat: Option<usize>) {
        self.confirmed.step(input);
        self.ledger.add(self.confirmed.tick(), pass, self.confirmed.sim().effects(seat));
        self.ledger.settle(self.confirmed.tick());
    }
}

fn input<S: Multiplayer>(frame: &Frame) -> S::Input {
    S::combine(frame.map(|seat| seat.map(wire::unpack)))
}

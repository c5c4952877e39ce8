//! Compares confirmed states with another machine's.
//!
//! GGRS's own detector sends each hash once, only between players, and needs one for every predicted tick.

use std::collections::VecDeque;

use anglerfish_core::sim::StateHash;
use anglerfish_core::time::Tick;

/// How many of our own are kept, at one a second.
const KEPT: usize = 64;

/// Our own, oldest first.
#[derive(Default)]
pub(crate) struct Hashes(VecDeque<(Tick, StateHash)>);

impl Hashes {
    pub(crate) fn add(&mut self, (tick, hash): (Tick, StateHash)) {
        if self.newest().is_none_or(|(newest, _)| tick > newest) {
            self.0.push_back((tick, hash));
            self.0.drain(..self.0.len().saturating_sub(KEPT));
        }
    }

    pub(crate) fn newest(&self) -> Option<(Tick, StateHash)> {
        self.0.back().copied()
    }
}

/// How far another machine's have been compared with them.
#[derive(Default)]
pub(crate) struct Comparison {
    /// It waits here until we have reached its tick.
    theirs: Option<(Tick, StateHash)>,
    pub agreed: Option<Tick>,
}

impl Comparison {
    pub(crate) fn hear(&mut self, tick: Tick, hash: StateHash) {
        self.theirs.get_or_insert((tick, hash));
    }

    /// # Errors
    /// With the tick at which the two differ.
    pub(crate) fn check(&mut self, ours: &Hashes) -> Result<(), Tick> {
        let is_reached =
            |(tick, _): &mut (Tick, _)| ours.newest().is_some_and(|(newest, _)| newest >= *tick);
        let Some((tick, theirs)) = self.theirs.take_if(is_reached) else { return Ok(()) };
        match ours.0.iter().find(|(at, _)| *at == tick) {
            Some(&(_, hash)) if hash != theirs => return Err(tick),
            Some(_) => self.agreed = Some(tick),
            None => {}
        }
        Ok(())
    }
}

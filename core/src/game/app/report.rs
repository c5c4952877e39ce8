//! The game's state as plain data.

use serde::Serialize;

use super::Game;
use crate::game::{Dive, PlayerReport};
use crate::sim::Simulation;

/// A [`Game`] at one tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How many ticks have been stepped, in menus too.
    pub tick: u64,
    /// The dive's state hash; outside a dive, the whole game's.
    pub hash: String,
    /// The top of the stack: `start`, `levels`, `options`, `scores`, `game`, `pause`, `death`,
    /// `complete` or `ending`.
    pub state: &'static str,
    /// The player, during a dive.
    pub player: Option<PlayerReport>,
}

impl Game {
    /// What `anglerfish run` prints.
    pub fn report(&self) -> Report {
        let hash = self.dive().map_or_else(|| self.state_hash(), Dive::state_hash).to_string();
        Report {
            tick: self.tick.0,
            hash,
            state: self.mode().name(),
            player: self.dive().map(Dive::player),
        }
    }
}

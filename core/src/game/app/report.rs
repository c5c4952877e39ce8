//! The game's state as plain data.

use serde::Serialize;

use crate::game::PlayerReport;

/// A [`Game`](super::Game) at one tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How many ticks have been stepped, in menus too.
    pub tick: u64,
    /// The dive's state hash; outside a dive, the whole game's.
    pub hash: String,
    /// The top of the stack: `start`, `levels`, `options`, `scores`, `descent`, `game`, `pause`,
    /// `map`, `death`, `complete` or `ending`.
    pub state: &'static str,
    /// The player, during a dive.
    pub player: Option<PlayerReport>,
}

//! The game's state as plain data.

use serde::Serialize;

use crate::game::PlayerReport;

/// A [`Game`](super::Game) at one tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How many ticks have been stepped, in menus too. In a dive that began online it is the last
    /// confirmed tick, which the rest is then of.
    pub tick: u64,
    /// The dive's state hash; outside a dive, the whole game's.
    pub hash: String,
    /// The top of the stack: `start`, `levels`, `options`, `scores`, `descent`, `together`, `lobby`,
    /// `game`, `pause`, `map`, `death`, `complete` or `ending`.
    pub state: &'static str,
    /// The first player, during a dive.
    pub player: Option<PlayerReport>,
    /// In a dive for two, both players. The host is first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<PlayerReport>>,
    /// In a dive that began online, how often a guess at the partner's input was wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rollbacks: Option<u64>,
}

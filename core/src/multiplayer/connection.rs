//! Whom to play with, and how.

use serde::{Deserialize, Serialize};

/// What a machine is to an online match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// It waits for the others, has the first seat, and chooses what is played.
    Host,
    /// It joins a host as a player.
    Guest,
    /// It joins a host, before play begins, to watch.
    Spectator,
}

/// How to go online. The fields that count seats and predicted ticks are the host's to choose.
///
/// ```
/// use anglerfish_core::multiplayer::{Connection, Role};
///
/// let mut connection = Connection::new(Role::Host, "0.0.0.0:7777");
/// connection.players = 4;
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Connection {
    /// What this machine is.
    pub role: Role,
    /// The host's `ip:port`. A browser takes no notice of it: its page asks for a server, or has a link.
    pub address: String,
    /// How many players to wait for, with the host. It is 2 at first.
    pub players: u8,
    /// How many spectators to wait for. Up to 8 are let in anyway.
    pub spectators: u8,
    /// How many ticks this machine's input is held back, up to 8. More means fewer rollbacks. It is 1 at
    /// first, and the way through the host adds another.
    pub input_delay: u8,
    /// How many ticks may be guessed before play stalls, from 2 to 16. It is 12 at first.
    pub prediction: u8,
}

impl Connection {
    /// The usual settings for two players.
    pub fn new(role: Role, address: &str) -> Self {
        let address = address.to_owned();
        Self { role, address, players: 2, spectators: 0, input_delay: 1, prediction: 12 }
    }
}

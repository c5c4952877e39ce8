//! The flags for online play.

use std::sync::{Arc, OnceLock};

use anglerfish_core::multiplayer::{Connection, Role};
use anglerfish_net::Udp;
use clap::{ArgGroup, Args, value_parser};

use crate::host::Host;
use crate::host::online::Invitation;

/// The options of `play` and `run` for a game with a [`Match`](anglerfish_core::multiplayer::Match).
/// [`Host::online`] adds them to [`Host::main`].
#[derive(Args, Clone, Debug, Default)]
#[group(skip)]
#[command(next_help_heading = "Online", group = ArgGroup::new("side").args(["host", "join", "watch"]))]
pub struct Online {
    /// Host a game: listen at this ip:port, and wait for the others
    #[arg(long, value_name = "ADDR", value_parser = address)]
    host: Option<String>,
    /// Join the game at this ip:port. The level and the seed are the host's
    #[arg(long, value_name = "ADDR", value_parser = address, conflicts_with = "seed")]
    join: Option<String>,
    /// Watch the game at this ip:port, from before it begins
    #[arg(long, value_name = "ADDR", value_parser = address, conflicts_with = "seed")]
    watch: Option<String>,
    /// How many players to wait for, with the host (2 by default)
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=4), conflicts_with_all = ["join", "watch"], requires = "host")]
    players: Option<u8>,
    /// How many spectators to wait for (none by default)
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=8), conflicts_with_all = ["join", "watch"], requires = "host")]
    spectators: Option<u8>,
    /// How many ticks may be guessed before play stalls (12 by default)
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u8).range(2..=16), conflicts_with_all = ["join", "watch"], requires = "host")]
    prediction: Option<u8>,
    /// Hold your own input back, for fewer rollbacks (1 by default, and 0 for a script)
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u8).range(..=8), requires = "side")]
    delay: Option<u8>,
}

fn address(text: &str) -> Result<String, String> {
    Udp::address(text).map(|address| address.to_string())
}

impl Online {
    /// The host with these options. It asks the app's match to connect, in the first tick.
    pub fn apply(&self, host: Host) -> Host {
        let sides =
            [(Role::Host, &self.host), (Role::Guest, &self.join), (Role::Spectator, &self.watch)];
        let chosen =
            sides.into_iter().find_map(|(role, at)| Some(Connection::new(role, at.as_ref()?)));
        let invitation = chosen.map(|mut connection| {
            connection.players = self.players.unwrap_or(connection.players);
            connection.spectators = self.spectators.unwrap_or(connection.spectators);
            connection.prediction = self.prediction.unwrap_or(connection.prediction);
            Arc::new(Invitation { connection, input_delay: self.delay, outcome: OnceLock::new() })
        });
        Host { invitation, ..host }
    }
}

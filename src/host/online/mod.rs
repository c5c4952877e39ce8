//! The host's side of online play: `anglerfish-net`, with a clock.

mod script;

use std::sync::OnceLock;
use std::time::Instant;

use anglerfish_core::input::Event;
use anglerfish_core::multiplayer::wire::News;
use anglerfish_core::multiplayer::{Connection, Status};
use anglerfish_net::{Network, Udp};
pub(super) use script::{Outcome, run};

/// What the command line asks for.
#[derive(Debug)]
pub(super) struct Invitation {
    pub connection: Connection,
    /// If none is chosen, a script has none, so that its ticks are the match's.
    pub input_delay: Option<u8>,
    /// How a script's match ended.
    pub outcome: OnceLock<Outcome>,
}

impl Invitation {
    /// What tells the app's match.
    pub(super) fn event(&self, is_live: bool) -> Event {
        let mut connection = self.connection.clone();
        let usual = if is_live { connection.input_delay } else { 0 };
        connection.input_delay = self.input_delay.unwrap_or(usual);
        News::Invited(connection).event()
    }
}

/// The network of a game that is played in real time. It has no socket until the game connects.
pub(super) struct Line {
    network: Network<Udp>,
    started: Instant,
    has_new_desync: bool,
}

impl Line {
    pub(super) fn new() -> Self {
        Self { network: Network::new(Udp::open), started: Instant::now(), has_new_desync: false }
    }

    pub(super) fn serve(&mut self, request: &[u8]) -> Option<Event> {
        let was_online = self.network.status().is_online();
        let answer = self.network.serve(request, self.started.elapsed());
        self.has_new_desync |= was_online && matches!(self.network.status(), Status::Desynced(_));
        answer
    }

    /// Whether the machines have gone out of sync since the last call.
    pub(super) fn take_desync(&mut self) -> bool {
        std::mem::take(&mut self.has_new_desync)
    }
}

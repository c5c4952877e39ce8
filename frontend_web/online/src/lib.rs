//! The network of a page: `anglerfish-net` on matchbox's WebRTC.
//!
//! It is a module of its own and the same for every game, so it is downloaded only to play online.
//! `page/online/network.d.ts` has it as the scripts see it.

mod web_rtc;

use std::cell::RefCell;
use std::time::Duration;

use anglerfish_core::input::{Event, Notice};
use anglerfish_core::multiplayer::wire::{self, News};
use anglerfish_core::multiplayer::{Connection, Role, Status};
use anglerfish_net::Network;
use matchbox_socket::RtcIceServerConfig;
use wasm_bindgen::prelude::*;
use web_rtc::{Room, WebRtc};

thread_local! {
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

#[wasm_bindgen(start)]
fn keep_panics() {
    std::panic::set_hook(Box::new(|panic| PANIC.set(Some(panic.to_string()))));
}

/// matchbox panics if its server goes in the middle of a handshake. The game need not stop for that.
#[wasm_bindgen]
pub fn take_panic() -> Option<String> {
    PANIC.take()
}

/// The notice that has a match connect, as `host`, `join` or `watch`.
#[wasm_bindgen]
pub fn invitation(role: &str, players: u8) -> Vec<u8> {
    let role = match role {
        "host" => Role::Host,
        "watch" => Role::Spectator,
        _ => Role::Guest,
    };
    let mut connection = Connection::new(role, "");
    connection.players = players;
    wire::encode(&News::Invited(connection))
}

/// The notice that ends a match's online play.
#[wasm_bindgen]
pub fn failure(cause: String) -> Vec<u8> {
    wire::encode(&News::failure(cause))
}

#[wasm_bindgen]
pub struct Line {
    network: Network<WebRtc>,
    room: Room,
}

impl Default for Line {
    fn default() -> Self {
        Self::new()
    }
}

#[wasm_bindgen]
impl Line {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let room = Room::default();
        let shared = room.clone();
        Self {
            network: Network::new(move |connection| Ok(shared.transport(connection.role))),
            room,
        }
    }

    /// Carries out a request, and gives the notice that answers it.
    pub fn serve(&mut self, request: &[u8], millis: f64) -> Option<Vec<u8>> {
        match self.network.serve(request, Duration::from_micros((millis * 1000.0) as u64))? {
            Event::Notice(Notice::Online(bytes)) => Some(bytes.to_vec()),
            _ => None,
        }
    }

    /// `offline`, `desynced` or `playing`. In the lobby it is `hosting` or `joining` until the page has named a
    /// room to [`enter`](Self::enter), and `waiting` from then on.
    pub fn stage(&self) -> String {
        let status = self.network.status();
        match self.room.is_awaited_by() {
            _ if matches!(status, Status::Desynced(_)) => "desynced",
            _ if !status.is_online() => "offline",
            _ if status.is_playing() => "playing",
            Some(Role::Host) => "hosting",
            Some(_) => "joining",
            None => "waiting",
        }
        .to_owned()
    }

    /// Connects to a room of a `matchbox_server`. With no `ice` servers, only machines that can reach one another
    /// directly will meet.
    pub fn enter(
        &self,
        url: &str,
        ice: Vec<String>,
        user: Option<String>,
        credential: Option<String>,
    ) {
        self.room.enter(url, RtcIceServerConfig { urls: ice, username: user, credential });
    }
}

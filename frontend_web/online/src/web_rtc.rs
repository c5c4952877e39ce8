//! A transport on one unreliable data channel for each peer.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use anglerfish_core::multiplayer::Role;
use anglerfish_net::Transport;
use futures_timer::Delay;
use matchbox_socket::{Packet, PeerId, RtcIceServerConfig, WebRtcSocket};
use wasm_bindgen_futures::spawn_local;

/// How long a socket outlives its transport, so that its last packets leave.
const LINGER: Duration = Duration::from_millis(500);

struct State {
    role: Role,
    /// The match connects before the player has named a server.
    socket: Option<WebRtcSocket>,
    failure: Option<String>,
}

/// The page's hold on the transport that is open now, if one is.
#[derive(Clone, Default)]
pub(crate) struct Room(Rc<RefCell<Weak<RefCell<State>>>>);

impl Room {
    pub(crate) fn transport(&self, role: Role) -> WebRtc {
        let state = Rc::new(RefCell::new(State { role, socket: None, failure: None }));
        self.0.replace(Rc::downgrade(&state));
        WebRtc { state, arrived: Vec::new().into_iter() }
    }

    /// The role of a transport that has no room yet.
    pub(crate) fn is_awaited_by(&self) -> Option<Role> {
        let state = self.0.borrow().upgrade()?;
        Some(state.borrow()).filter(|state| state.socket.is_none()).map(|state| state.role)
    }

    /// `ice` always replaces matchbox's default, which names public STUN servers.
    pub(crate) fn enter(&self, url: &str, ice: RtcIceServerConfig) {
        let weak = self.0.borrow().clone();
        let Some(state) = weak.upgrade() else { return };
        let builder = WebRtcSocket::builder(url).ice_server(ice).reconnect_attempts(Some(1));
        let (socket, messages) = builder.add_unreliable_channel().build();
        state.borrow_mut().socket = Some(socket);
        let server = url.rsplit_once('/').map_or(url, |(server, _)| server).to_owned();
        spawn_local(async move {
            if let (Err(_), Some(state)) = (messages.await, weak.upgrade()) {
                state.borrow_mut().failure =
                    Some(format!("no signalling server answers at {server}"));
            }
        });
    }
}

pub(crate) struct WebRtc {
    state: Rc<RefCell<State>>,
    arrived: std::vec::IntoIter<(PeerId, Packet)>,
}

impl WebRtc {
    fn with_socket<R>(&self, act: impl FnOnce(&mut WebRtcSocket) -> R) -> Option<R> {
        self.state.borrow_mut().socket.as_mut().map(act)
    }
}

impl Transport for WebRtc {
    type Address = PeerId;

    fn send(&mut self, to: PeerId, packet: &[u8]) {
        self.with_socket(|socket| socket.channel_mut(0).try_send(packet.to_vec().into(), to).ok());
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, PeerId)> {
        if self.arrived.len() == 0 {
            self.arrived = self.with_socket(|socket| socket.channel_mut(0).receive())?.into_iter();
        }
        let (sender, packet) = self.arrived.next()?;
        let length = packet.len().min(buffer.len());
        buffer[..length].copy_from_slice(&packet[..length]);
        Some((length, sender))
    }

    /// Everybody in the room. Only the host answers.
    fn hosts(&mut self) -> Vec<PeerId> {
        self.with_socket(|socket| socket.connected_peers().collect()).unwrap_or_default()
    }

    fn failure(&mut self) -> Option<String> {
        // This is asked in every tick, and the news of peers must not pile up.
        self.with_socket(|socket| socket.try_update_peers().ok());
        self.state.borrow().failure.clone()
    }
}

impl Drop for WebRtc {
    fn drop(&mut self) {
        let socket = self.state.borrow_mut().socket.take();
        spawn_local(async move {
            Delay::new(LINGER).await;
            drop(socket);
        });
    }
}

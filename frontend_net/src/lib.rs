//! Online play for the Anglerfish game kit, on [GGRS](ggrs).
//!
//! A game seldom names this crate: it plays in a [`Match`](anglerfish_core::multiplayer::Match), and its host has a
//! [`Network`]. That answers the match's requests, and knows nothing of the game but its inputs' bytes.
//!
//! ```text
//! Match ── Request::Online ──▶ Network ──▶ host or guest ──▶ GGRS ──▶ Transport
//!       ◀── Notice::Online ───┘            who is here       whose input is in which tick
//! ```
//!
//! GGRS decides all about inputs: their delay, prediction and resending, and the pace of each side. This crate
//! adds what it leaves open: finding one another, the setup's journey, and the vetting of what arrives.
//! Guests talk only to the host, which passes on what they have for one another.
//!
//! A loop of your own serves it like this:
//!
//! ```
//! use std::time::Duration;
//!
//! use anglerfish_core::{input::Event, sim::Request};
//! use anglerfish_net::{Network, Udp};
//!
//! fn serve(network: &mut Network<Udp>, request: Request, now: Duration) -> Option<Event> {
//!     let Request::Online(bytes) = request else { return None };
//!     network.serve(&bytes, now)
//! }
//! # let mut network = Network::new(Udp::open);
//! # assert!(serve(&mut network, Request::Quit, Duration::ZERO).is_none());
//! ```

mod download;
mod guard;
mod guest;
mod hashes;
mod host;
mod letter;
mod link;
mod network;
mod packet;
mod play;
mod round;
mod transport;
mod udp;

pub use network::Network;
pub use transport::Transport;
pub use udp::Udp;

//! What a match and `anglerfish-net` say to one another, inside `Request::Online` and `Notice::Online`.
//!
//! This is no part of the public API. It is bytes in between, since in a browser the network is a module
//! of its own, which is downloaded only for online play.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::connection::Connection;
use super::rules::Seats;
use super::status::Status;
use crate::input::{Event, Notice};
use crate::sim::StateHash;
use crate::time::Tick;

/// A player's input as an `Option` in postcard, padded with zeros. `None`, all zeros, is the default input.
pub type PackedInput = [u8; 32];

/// Everybody's input for one tick.
pub type Frame = Seats<PackedInput>;

/// What a match asks of the network.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    Open(Connection),
    /// The host has a new setup to play.
    Offer(Vec<u8>),
    /// A guest can play the setup that came last.
    Accept,
    /// Sent in each of the app's ticks. Only this is answered.
    Tick(Turn),
    /// With the reason, if it is a refusal.
    Leave(Option<String>),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Turn {
    /// It changes whenever the match starts afresh.
    pub epoch: u32,
    pub input: PackedInput,
    /// The same without its presses.
    pub held: PackedInput,
    /// Of confirmed ticks, to compare with the others'.
    pub hashes: Vec<(Tick, StateHash)>,
}

/// What a match is told.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum News {
    /// The command line or the page asks it to go online.
    Invited(Connection),
    Update(Update),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Update {
    /// That of the turn that it answers, if it answers one.
    pub epoch: Option<u32>,
    pub status: Status,
    /// `None` for a spectator, and until the host has given one.
    pub seat: Option<u8>,
    /// The longest round trip, in milliseconds.
    pub ping: Option<u32>,
    /// Where the host's script ends.
    pub last_tick: Option<Tick>,
    /// Whether this side plays a script.
    pub is_scripted: bool,
    /// A setup from the host, to accept or refuse.
    pub offer: Option<Vec<u8>>,
    /// The ticks that have been confirmed since the last update.
    pub confirmed: Vec<Frame>,
    /// All the ticks after those, up to the present.
    pub predicted: Vec<Frame>,
}

impl News {
    /// What ends online play where there is no network to say so.
    pub fn failure(cause: String) -> Self {
        Self::Update(Update { status: Status::Failed(cause), ..Update::default() })
    }

    pub fn event(&self) -> Event {
        Event::Notice(Notice::Online(encode(self).into()))
    }
}

/// Postcard can write every type of this module.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// `None` if it does not fit.
pub fn pack<I: Default + Serialize>(input: &I) -> Option<PackedInput> {
    let write = |input: &I| {
        let mut packed = PackedInput::default();
        postcard::to_slice(&Some(input), &mut packed).is_ok().then_some(packed)
    };
    // The network guesses zeros before a player's first input, and so is right about one who is idle.
    let packed = write(input)?;
    Some(if write(&I::default()) == Some(packed) { PackedInput::default() } else { packed })
}

/// Bytes that are no input are the default one, on every machine alike.
pub(super) fn unpack<I: Default + DeserializeOwned>(packed: PackedInput) -> I {
    decode::<Option<I>>(&packed).flatten().unwrap_or_default()
}

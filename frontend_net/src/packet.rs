//! What travels.
//!
//! | Bytes | Content |
//! |---|---|
//! | 4 | [`MAGIC`] |
//! | 1 | [`VERSION`] |
//! | 8, 8 | the guest's nonce and its key, little-endian |
//! | any | a [`Body`], in postcard |
//! | 8 | XXH3 of all the bytes before |
//!
//! Every version must keep this frame, so that two can tell that they differ.

use anglerfish_core::multiplayer::wire;
use anglerfish_core::sim::StateHash;
use anglerfish_core::time::Tick;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::letter::{Id, Letter};
use crate::transport::Transport;

const MAGIC: [u8; 4] = *b"AFNT";
pub(crate) const VERSION: u8 = 1;

/// A longer packet is dropped. Most are under 200 bytes, and a piece of the setup is just over 1,024.
const LONGEST: usize = 16_000;

/// How many packets are read in one tick. The system drops what is left waiting.
const MOST_READ: usize = 1024;

/// What shows that a packet is from one guest, or for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pass {
    /// The guest's own random number.
    pub nonce: u64,
    /// The host's keyed hash of that and of the guest's address. It is 0 until the host has answered, which
    /// only somebody at that address hears. The answer is no longer than the question.
    pub key: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Body {
    /// Asks for a key, or gives one.
    Hello,
    FromHost(Beat, Lobby),
    FromGuest(Beat, Progress),
    Fetch {
        round: u32,
        pieces: Vec<u32>,
    },
    Piece {
        round: u32,
        index: u32,
        bytes: Vec<u8>,
    },
    Letters {
        round: u32,
        letters: Vec<Letter>,
    },
    Bye(Farewell),
}

/// What each side sends the other twenty times a second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Beat {
    /// The sender's clock, in milliseconds.
    pub sent: u64,
    /// The `sent` of the last beat that it had, plus the time that it has had it.
    pub echo: Option<u64>,
    /// Its newest confirmed state, in a round.
    pub hash: Option<(u32, Tick, StateHash)>,
}

/// How far a guest has come.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub is_spectator: bool,
    /// The last round whose setup it can play.
    pub accepted: Option<u32>,
    /// The last in which its GGRS has reached all the others.
    pub ready: Option<u32>,
}

/// All that the host has decided. Each one replaces those before, so none needs to arrive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lobby {
    /// The receiver's.
    pub id: Id,
    /// Counts the setups that have been offered, from 1.
    pub round: u32,
    pub offer_length: u32,
    pub prediction: u8,
    pub last_tick: Option<Tick>,
    pub missing: u8,
    /// The seats of the round's players, once all have accepted it.
    pub roster: Option<Vec<Id>>,
    /// Whether all are ready too, so that tick 0 may be stepped. A spectator that was not would fall behind.
    pub has_begun: bool,
    /// The players who have left it, each with the last input that it sent for the receiver.
    pub gone: Vec<(Id, Option<Letter>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Farewell {
    Left,
    Refused(String),
    Desynced(Tick),
}

pub(crate) struct Packet<A> {
    pub sender: A,
    pub version: u8,
    pub pass: Pass,
    /// `None` if it is of another version, or cannot be read.
    pub body: Option<Body>,
}

pub(crate) fn send<T: Transport>(transport: &mut T, to: T::Address, pass: Pass, body: &Body) {
    let [nonce, key] = [pass.nonce, pass.key].map(u64::to_le_bytes);
    let mut bytes = [&MAGIC[..], &[VERSION], &nonce, &key, &wire::encode(body)].concat();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    // Nothing waits for a farewell to be heard, so it is said several times.
    let copies = if matches!(body, Body::Bye(_)) { 5 } else { usize::from(bytes.len() <= LONGEST) };
    (0..copies).for_each(|_| transport.send(to, &bytes));
}

/// Gives `hear` each whole packet that has come, until that fails.
pub(crate) fn receive<T: Transport, E>(
    transport: &mut T,
    mut hear: impl FnMut(&mut T, Packet<T::Address>) -> Result<(), E>,
) -> Result<(), E> {
    let mut buffer = [0; LONGEST + 1];
    for _ in 0..MOST_READ {
        let Some((length, sender)) = transport.receive(&mut buffer) else { break };
        if let Some(packet) = buffer[..LONGEST].get(..length).and_then(|bytes| read(bytes, sender))
        {
            hear(transport, packet)?;
        }
    }
    Ok(())
}

fn read<A>(bytes: &[u8], sender: A) -> Option<Packet<A>> {
    let (checked, sum) = bytes.split_last_chunk()?;
    let (&version, rest) = checked.strip_prefix(&MAGIC)?.split_first()?;
    let (nonce, rest) = rest.split_first_chunk()?;
    let (key, body) = rest.split_first_chunk()?;
    let pass = Pass { nonce: u64::from_le_bytes(*nonce), key: u64::from_le_bytes(*key) };
    (*sum == xxh3_64(checked).to_le_bytes() && !body.is_empty()).then(|| {
        let body = (version == VERSION).then(|| wire::decode(body)).flatten();
        Packet { sender, version, pass, body }
    })
}

/// As much of the other side's words as is shown, on one line.
pub(crate) fn tidy(words: &str) -> String {
    words.chars().map(|it| if it.is_control() { ' ' } else { it }).take(300).collect()
}

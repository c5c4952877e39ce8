//! GGRS's messages, in types whose fields can be read.

use anglerfish_core::multiplayer::wire;
use ggrs::Frame;
use serde::{Deserialize, Serialize};

/// A player's seat, from the host's 0. Spectators follow the seats.
pub(crate) type Id = u8;

pub(crate) const HOST: Id = 0;
pub(crate) const SEATS: Id = 4;
pub(crate) const SPECTATORS: Id = 8;

/// GGRS gives up on a peer before it has more frames than this to send again.
const MOST_FRAMES: usize = 256;

/// A message from one GGRS session to another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Letter {
    pub from: Id,
    pub to: Id,
    pub magic: u16,
    pub content: Content,
}

/// Postcard writes this, after the magic number, just as it writes a [`ggrs::Message`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Content {
    SyncRequest(u32),
    SyncReply(u32),
    Input(Inputs),
    InputAck(Frame),
    QualityReport { frame_advantage: i16, ping: u128 },
    QualityReply { pong: u128 },
    ChecksumReport(u128, Frame),
    KeepAlive,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Inputs {
    /// Whether each player is disconnected, and its last frame.
    pub players: Vec<(bool, Frame)>,
    pub asks_to_disconnect: bool,
    pub start: Frame,
    pub ack: Frame,
    /// For each frame, a length of two bytes and the change of input, all packed by `bitfield-rle`.
    pub bytes: Vec<u8>,
}

impl Letter {
    pub(crate) fn of(message: &ggrs::Message, from: Id, to: Id) -> Option<Self> {
        let (magic, content) = wire::decode(&wire::encode(message))?;
        Some(Self { from, to, magic, content })
    }

    pub(crate) fn message(&self) -> Option<ggrs::Message> {
        wire::decode(&wire::encode(&(self.magic, &self.content)))
    }
}

impl Inputs {
    /// The frame after its last. `None` unless it unpacks to whole inputs of `size` bytes, and not too many.
    pub(crate) fn end(&self, size: usize) -> Option<Frame> {
        let (mut rest, mut unpacked, stride) = (&self.bytes[..], Vec::new(), 2 + size);
        while !rest.is_empty() {
            // A run starts with a varint. Its lowest bit says that it repeats 0 or 255, and else its bytes follow.
            let (run, after): (u32, _) = postcard::take_from_bytes(rest).ok()?;
            rest = after;
            if run & 1 == 0 {
                unpacked.extend(rest.split_off(..(run >> 1) as usize)?);
            } else {
                let length = Some(unpacked.len() + (run >> 2) as usize)
                    .filter(|&it| it <= MOST_FRAMES * stride)?;
                unpacked.resize(length, if run & 2 == 0 { 0 } else { u8::MAX });
            }
        }
        let is_whole =
            |frame: &[u8]| frame.len() == stride && frame[..2] == (size as u16).to_le_bytes();
        let frames = unpacked.len() / stride;
        let is_sound = frames <= MOST_FRAMES && unpacked.chunks(stride).all(is_whole);
        self.start.checked_add(frames as Frame).filter(|_| is_sound)
    }
}

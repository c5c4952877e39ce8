//! Vets each letter before GGRS reads it.
//!
//! GGRS trusts its peers. It unpacks input to any length, and it panics on broken packing, on frames that are far
//! ahead, and on news that a player left long ago. No honest peer sends any of that.

use ggrs::{Frame, NULL_FRAME};

use crate::letter::{Content, Letter};

/// The most ticks of input delay, and of prediction.
pub(crate) const MOST_DELAY: u8 = 8;
pub(crate) const MOST_PREDICTION: u8 = 16;

/// How many frames an honest player's input can be from our present, with room to spare. GGRS holds 128.
const LEAD: Frame = 64;

/// GGRS drops a spectator that is 128 frames behind, so no more come at once.
const BACKLOG: Frame = 256;

/// How old a ping may be when it is answered, in milliseconds.
const OLDEST_PING: u128 = 10_000;

/// What a peer may send.
#[derive(Clone, Copy)]
pub(crate) enum Sends {
    /// One input of this many bytes for each frame, as a player does to another.
    OwnInput(usize),
    /// This many bytes of everybody's, as the host does to a spectator.
    AllInputs(usize),
    NoInput,
}

/// Watches the letters to and from one peer.
pub(crate) struct Guard {
    sends: Sends,
    /// The last frame that GGRS has taken from the peer, as its acknowledgements show.
    pub last_frame: Frame,
    last_ping: u128,
}

impl Guard {
    pub(crate) fn new(sends: Sends) -> Self {
        Self { sends, last_frame: NULL_FRAME, last_ping: 0 }
    }

    pub(crate) fn note_sent(&mut self, letter: &Letter) {
        match letter.content {
            Content::InputAck(frame) => self.last_frame = frame,
            Content::QualityReport { ping, .. } => self.last_ping = ping,
            _ => {}
        }
    }

    /// Whether a letter is safe, now that it has been made so. `present` is the session's frame.
    pub(crate) fn admits(&self, letter: &mut Letter, present: Frame) -> bool {
        let inputs = match &mut letter.content {
            Content::Input(inputs) => inputs,
            &mut Content::QualityReply { pong } => {
                return pong > 0
                    && self.last_ping.checked_sub(pong).is_some_and(|age| age < OLDEST_PING);
            }
            Content::ChecksumReport(..) => return false,
            _ => return true,
        };
        let (size, horizon) = match self.sends {
            Sends::NoInput => return false,
            Sends::AllInputs(size) => (size, present.saturating_add(BACKLOG)),
            // A player who takes none of our input would have GGRS drop it at a frame of its choosing.
            Sends::OwnInput(_) if inputs.ack < present - LEAD => return false,
            Sends::OwnInput(size) => {
                // The host says who has left, in a way that leaves everybody with the same last frame.
                inputs.players.iter_mut().for_each(|(is_gone, _)| *is_gone = false);
                (size, present.saturating_add(LEAD))
            }
        };
        let latest_start = self.last_frame.max(MOST_DELAY.into()) + 1;
        !inputs.asks_to_disconnect
            && (0..=latest_start).contains(&inputs.start)
            && inputs.end(size).is_some_and(|end| end <= horizon)
    }
}

//! How a match stands with the network.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::time::Tick;

/// How a [`Match`](super::Match) stands with the network. It prints as a notice for the player, which
/// is empty while there is nothing to say.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// All the players are at this machine.
    #[default]
    Offline,
    /// The host has not answered yet.
    Connecting,
    /// This percentage of the host's setup has come.
    Downloading(u8),
    /// Not everybody is here yet.
    Waiting {
        /// How many are missing.
        missing: u8,
        /// Why the last one who came went away again, if it said so.
        refusal: Option<String>,
    },
    /// Everybody is here, and play is about to begin.
    Starting,
    /// Ticks are being played.
    Playing,
    /// Play waits for input that is late.
    Stalled,
    /// The others have gone, and this player plays on.
    Alone,
    /// Play has reached the last tick of the host's script, and everybody has the same state.
    Finished,
    /// The machines' states differed at this tick, so play has stopped. The host keeps a replay.
    Desynced(Tick),
    /// It is offline again, for this reason.
    Failed(String),
}

impl Status {
    /// Whether the network is in use.
    pub fn is_online(&self) -> bool {
        self.is_in_lobby() || self.is_playing()
    }

    /// Whether it is online, and tick 0 is still to come.
    pub fn is_in_lobby(&self) -> bool {
        matches!(
            self,
            Self::Connecting | Self::Downloading(_) | Self::Waiting { .. } | Self::Starting
        )
    }

    /// Whether it is online, and play has begun.
    pub fn is_playing(&self) -> bool {
        matches!(self, Self::Playing | Self::Stalled)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Offline | Self::Playing => Ok(()),
            Self::Connecting => f.write_str("Calling the host…"),
            Self::Downloading(percent) => write!(f, "Fetching the level: {percent}%"),
            Self::Waiting { missing, refusal } => {
                write!(f, "Waiting for {missing} more…")?;
                refusal.iter().try_for_each(|cause| write!(f, " One could not play: {cause}"))
            }
            Self::Starting => f.write_str("Get ready…"),
            Self::Stalled => f.write_str("Waiting for the other side…"),
            Self::Alone => f.write_str("The other side left. You play on alone."),
            Self::Finished => f.write_str("The match is over."),
            Self::Desynced(tick) => {
                write!(f, "Out of sync at tick {}, so play has stopped.", tick.0)
            }
            Self::Failed(cause) => write!(f, "No online play: {cause}"),
        }
    }
}

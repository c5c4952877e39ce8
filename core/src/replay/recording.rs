//! A finished recording.

use std::fmt;
use std::sync::Arc;

use super::log::Log;
use super::{Desync, Playback, Replayable};
use crate::assets::FileError;
use crate::sim::StateHash;
use crate::time::Tick;

/// Everything needed to play a [`Session`](super::Session) again and to check the outcome.
///
/// ```
#[doc = snail!()]
/// let mut session = Session::<Snail>::new(10)?;
/// session.step(&5);
/// let file = session.replay().to_bytes();
///
/// let replay = Replay::<Snail>::from_bytes("snail.replay", &file)?;
/// assert_eq!(replay.verify()?, session.state_hash());
/// assert!(Replay::<Snail>::from_bytes("cut.replay", &file[..20]).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Replay<S: Replayable> {
    pub(super) rules: u32,
    pub(super) setup: Arc<S::Setup>,
    pub(super) log: Log<S::Input>,
    /// Absent if the last tick panicked.
    pub(super) last_hash: Option<StateHash>,
}

/// Why a replay does not play as it was recorded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The simulation refused the setup.
    #[error("the replay cannot start: {0}")]
    Start(#[from] FileError),
    /// A state differs.
    #[error(transparent)]
    Desync(#[from] Desync),
}

impl<S: Replayable> Replay<S> {
    /// The number of ticks.
    pub fn length(&self) -> Tick {
        self.log.len()
    }

    /// What it starts from.
    pub fn setup(&self) -> &S::Setup {
        &self.setup
    }

    /// The version of the rules under which it was recorded.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// The input of each tick.
    pub fn inputs(&self) -> impl Iterator<Item = &S::Input> {
        self.log.inputs()
    }

    /// The state at tick 0.
    ///
    /// # Errors
    /// Those of [`Replayable::start`].
    pub fn start(&self) -> Result<S, FileError> {
        S::start(&self.setup, self.rules)
    }

    /// Plays it to the end and returns the last state's hash.
    ///
    /// # Errors
    /// If it cannot start, or at the first checked tick whose state differs from the recorded one.
    pub fn verify(&self) -> Result<StateHash, VerifyError> {
        let mut playback = Playback::new(self.clone())?;
        while playback.desync().is_none() && playback.advance() {}
        playback.desync().map_or_else(|| Ok(playback.sim().state_hash()), |at| Err(at.into()))
    }

    /// The recorded hash at `tick`. There is one for each second, and one for the end.
    pub(super) fn hash(&self, tick: Tick) -> Option<StateHash> {
        self.log.hash(tick).or(self.last_hash.filter(|_| tick == self.length()))
    }
}

// Derives would demand the same of `S`.
impl<S: Replayable> Clone for Replay<S> {
    fn clone(&self) -> Self {
        Self { setup: Arc::clone(&self.setup), log: self.log.clone(), ..*self }
    }
}

impl<S: Replayable> fmt::Debug for Replay<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Replay({}, rules {}, {} ticks)", S::GAME, self.rules, self.length().0)
    }
}

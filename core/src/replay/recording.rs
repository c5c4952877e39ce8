//! A finished recording.

use std::fmt;
use std::sync::Arc;

use super::log::Log;
use super::{Replayable, file};
use crate::assets::FileError;
use crate::kit_rules;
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
    rules: u32,
    kit_rules: u32,
    setup: Arc<S::Setup>,
    pub(super) log: Log<S::Input>,
    /// Absent if the last tick panicked, or if later ones did not fit in the file.
    last_hash: Option<StateHash>,
    /// The file, if it is of older rules, under which its setup and inputs may have had another shape.
    old_file: Option<Arc<[u8]>>,
}

/// A state that is not the one recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("tick {} differs: its hash is {found}, and {recorded} was recorded", tick.0)]
#[non_exhaustive]
pub struct Desync {
    /// The first checked tick that differs. The cause lies in the second before it.
    pub tick: Tick,
    /// The hash in the replay.
    pub recorded: StateHash,
    /// The hash now.
    pub found: StateHash,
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
    /// A play under the newest rules.
    pub(super) fn new(
        setup: Arc<S::Setup>,
        log: Log<S::Input>,
        last_hash: Option<StateHash>,
    ) -> Self {
        Self {
            rules: S::RULES,
            kit_rules: kit_rules::NEWEST,
            setup,
            log,
            last_hash,
            old_file: None,
        }
    }

    /// Reads a file. `path` is for messages.
    ///
    /// # Errors
    /// If it is not a replay of this game, is damaged, cut short or from a newer version, lasts more
    /// than [`Tick::LIMIT`], unpacks to more than 256 MiB, or would take more than 1 GiB of memory.
    pub fn from_bytes(path: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let (heading, setup, log) =
            file::read::<S>(bytes).map_err(|cause| FileError::new(path, cause))?;
        let file::Heading { rules, kit_rules, last_hash, .. } = heading;
        let old_file = (rules < S::RULES || kit_rules < kit_rules::NEWEST).then(|| bytes.into());
        Ok(Self { rules, kit_rules, setup: Arc::new(setup), log, last_hash, old_file })
    }

    /// The file. If the play is past a limit of [`from_bytes`](Self::from_bytes), it holds the ticks
    /// that fit, and [`limit_notice`](super::limit_notice) says so.
    ///
    /// # Panics
    /// If the setup's or the input's type is one that postcard cannot write. That is a mistake in
    /// the program: see [`Replayable`].
    pub fn to_bytes(&self) -> Vec<u8> {
        if let Some(file) = &self.old_file {
            return file.to_vec();
        }
        file::write::<S>(&self.setup, &self.log, self.last_hash)
            .unwrap_or_else(|error| panic!("cannot write a replay of {}: {error}", S::GAME))
    }

    /// The number of ticks.
    pub fn length(&self) -> Tick {
        self.log.len()
    }

    /// What it starts from.
    pub fn setup(&self) -> &S::Setup {
        &self.setup
    }

    pub(super) fn shared_setup(&self) -> Arc<S::Setup> {
        Arc::clone(&self.setup)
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
        kit_rules::under(self.kit_rules, || S::start(&self.setup, self.rules))
    }

    /// Steps a state that [`start`](Self::start) made. Unlike `sim.step`, it has the kit behave as it
    /// did when the replay was recorded. [`Playback`](super::Playback) calls this for you.
    pub fn step(&self, sim: &mut S, input: &S::Input) {
        kit_rules::under(self.kit_rules, || sim.step(input));
    }

    /// Plays it to the end and returns the last state's hash.
    ///
    /// # Errors
    /// If it cannot start, or at the first checked tick whose state differs from the recorded one.
    pub fn verify(&self) -> Result<StateHash, VerifyError> {
        self.verified_end().map(|sim| sim.state_hash())
    }

    /// As [`verify`](Self::verify), and it returns the last state itself.
    ///
    /// # Errors
    /// The same.
    pub fn verified_end(&self) -> Result<S, VerifyError> {
        let mut sim = self.start()?;
        self.check(Tick(0), &sim)?;
        for (tick, input) in (1..).map(Tick).zip(self.inputs()) {
            self.step(&mut sim, input);
            self.check(tick, &sim)?;
        }
        Ok(sim)
    }

    /// There is one for each second, and one for the end.
    pub(super) fn recorded_hash(&self, tick: Tick) -> Option<StateHash> {
        self.log.hash(tick).or(self.last_hash.filter(|_| tick == self.length()))
    }

    /// Compares the state at `tick` with the recorded hash.
    pub(crate) fn check(&self, tick: Tick, sim: &S) -> Result<(), Desync> {
        match self.recorded_hash(tick).map(|recorded| (recorded, sim.state_hash())) {
            Some((recorded, found)) if found != recorded => Err(Desync { tick, recorded, found }),
            _ => Ok(()),
        }
    }
}

// Derives would demand the same of `S`.
impl<S: Replayable> Clone for Replay<S> {
    fn clone(&self) -> Self {
        let (setup, old_file) = (Arc::clone(&self.setup), self.old_file.clone());
        Self { setup, log: self.log.clone(), old_file, ..*self }
    }
}

impl<S: Replayable> fmt::Debug for Replay<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Replay({}, rules {}, {} ticks)", S::GAME, self.rules, self.length().0)
    }
}

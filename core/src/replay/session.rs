//! A simulation that is recorded as it is played, and can be rewound.

use std::sync::Arc;

use super::history::History;
use super::log::Log;
use super::{Replay, Replayable};
use crate::assets::FileError;
use crate::sim::{Simulation, SnapshotError, StateHash};
use crate::time::Tick;

/// Plays a [`Replayable`], logging each input.
///
/// It is a [`Simulation`] itself, with the hash of the one inside. Its snapshots share the log and
/// the rewind history, so they cost little more than the inner one's.
///
/// ```
#[doc = snail!()]
/// let mut session = Session::<Snail>::new(10)?;
/// session.step(&5);
/// assert!(session.rewind());
/// assert_eq!((session.sim().0, session.rewindable()), (10, Tick(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session<S: Replayable> {
    sim: S,
    setup: Arc<S::Setup>,
    log: Log<S::Input>,
    history: History<S>,
    /// Stays set if the simulation panics, when its state belongs to no tick.
    stepping: bool,
}

/// A copy of a [`Session`].
pub struct SessionSnapshot<S: Replayable> {
    sim: S::Snapshot,
    setup: Arc<S::Setup>,
    log: Log<S::Input>,
    history: History<S>,
}

impl<S: Replayable> Session<S> {
    /// Starts under the newest rules.
    ///
    /// # Errors
    /// Those of [`Replayable::start`].
    pub fn new(setup: S::Setup) -> Result<Self, FileError> {
        Ok(Self::from_start(S::start(&setup, S::RULES)?, setup))
    }

    /// Starts from a state that is already built. It must be what `setup` starts as, or the replay
    /// will fail to verify at tick 0.
    pub fn from_start(sim: S, setup: S::Setup) -> Self {
        let history = History::new(&sim);
        Self { sim, setup: Arc::new(setup), log: Log::new(), history, stepping: false }
    }

    /// The present state.
    pub fn sim(&self) -> &S {
        &self.sim
    }

    /// What it started from.
    pub fn setup(&self) -> &S::Setup {
        &self.setup
    }

    /// The number of ticks played and not rewound.
    pub fn tick(&self) -> Tick {
        self.log.len()
    }

    /// Undoes one tick, in the state and in the log, and says whether it could. It goes back as far
    /// as ten seconds before the furthest tick ever reached.
    pub fn rewind(&mut self) -> bool {
        let possible = self.rewindable() > Tick(0);
        if possible {
            let goal = self.tick() - Tick(1);
            self.stepping = true;
            self.history.go_back(goal, &mut self.sim, &self.log);
            self.log.truncate(goal);
            self.stepping = false;
        }
        possible
    }

    /// How many ticks [`rewind`](Self::rewind) can still undo.
    pub fn rewindable(&self) -> Tick {
        self.history.reach(self.tick())
    }

    /// Why rewinding has stopped working, if it has. Play and recording go on regardless.
    pub fn rewind_failure(&self) -> Option<&SnapshotError> {
        self.history.failure.as_ref()
    }

    /// The play so far, up to [`Tick::LIMIT`]. After a panic in a step it ends with the input that
    /// caused the panic, so playing it shows the fault again.
    pub fn replay(&self) -> Replay<S> {
        let present = || (!self.stepping).then(|| self.sim.state_hash());
        let last_hash = self.log.hash(Tick::LIMIT).or_else(present);
        let mut log = self.log.clone();
        log.truncate(Tick::LIMIT);
        Replay::new(Arc::clone(&self.setup), log, last_hash)
    }
}

impl<S: Replayable> Simulation for Session<S> {
    type Input = S::Input;
    type Snapshot = SessionSnapshot<S>;

    fn step(&mut self, input: &S::Input) {
        self.log.push(input, || self.sim.state_hash());
        self.stepping = true;
        self.sim.step(input);
        self.stepping = false;
        self.history.advance(self.log.len(), &self.sim);
    }

    fn state_hash(&self) -> StateHash {
        self.sim.state_hash()
    }

    fn snapshot(&self) -> Result<SessionSnapshot<S>, SnapshotError> {
        Ok(SessionSnapshot {
            sim: self.sim.snapshot()?,
            setup: Arc::clone(&self.setup),
            log: self.log.clone(),
            history: self.history.clone(),
        })
    }

    fn restore(&mut self, snapshot: &SessionSnapshot<S>) {
        self.sim.restore(&snapshot.sim);
        self.setup = Arc::clone(&snapshot.setup);
        self.log.clone_from(&snapshot.log);
        self.history.clone_from(&snapshot.history);
        self.stepping = false;
    }
}

/// Lets an app that holds a session derive `Clone`, and so use clones as its snapshots.
impl<S: Replayable + Clone> Clone for Session<S> {
    fn clone(&self) -> Self {
        Self {
            sim: self.sim.clone(),
            setup: Arc::clone(&self.setup),
            log: self.log.clone(),
            history: self.history.clone(),
            stepping: self.stepping,
        }
    }
}

/// Writes only the hash and the reach of a rewind. It is there for state hashes, and lets
/// an app that holds a session be a [`PlainState`](crate::sim::PlainState).
impl<S: Replayable> serde::Serialize for Session<S> {
    fn serialize<W: serde::Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        (self.state_hash(), self.rewindable()).serialize(writer)
    }
}

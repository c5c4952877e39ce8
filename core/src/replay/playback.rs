//! Stepping through a replay.

use super::{Desync, Replay, Replayable};
use crate::assets::FileError;
use crate::time::Tick;

/// A [`Replay`] being played one tick at a time, and checked on the way.
///
/// ```
#[doc = snail!()]
/// let mut session = Session::<Snail>::new(0)?;
/// [1, 2, 3].iter().for_each(|stride| session.step(stride));
///
/// let mut playback = Playback::new(session.replay())?;
/// while playback.sim().0 < 3 && playback.advance() {}
/// assert_eq!((playback.tick(), playback.desync()), (Tick(2), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Playback<S: Replayable> {
    pub(super) replay: Replay<S>,
    sim: S,
    tick: Tick,
    desync: Option<Desync>,
}

impl<S: Replayable> Playback<S> {
    /// Stands at tick 0.
    ///
    /// # Errors
    /// Those of [`Replayable::start`].
    pub fn new(replay: Replay<S>) -> Result<Self, FileError> {
        let mut playback = Self { sim: replay.start()?, replay, tick: Tick(0), desync: None };
        playback.check();
        Ok(playback)
    }

    /// Plays one tick, or returns `false` at the end. It plays on after a desync.
    pub fn advance(&mut self) -> bool {
        let Some(input) = self.replay.log.input(self.tick) else { return false };
        self.replay.step(&mut self.sim, input);
        self.tick += Tick(1);
        self.check();
        true
    }

    /// The present state.
    pub fn sim(&self) -> &S {
        &self.sim
    }

    /// The number of ticks played.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The first difference from the recording so far.
    pub fn desync(&self) -> Option<Desync> {
        self.desync.filter(|desync| desync.tick <= self.tick)
    }

    /// Returns to a snapshot that was taken at `tick`.
    pub(super) fn jump(&mut self, tick: Tick, snapshot: &S::Snapshot) {
        self.sim.restore(snapshot);
        self.tick = tick;
    }

    fn check(&mut self) {
        self.desync = self.desync.or_else(|| self.replay.check(self.tick, &self.sim).err());
    }
}

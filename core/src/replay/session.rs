//! A simulation that is recorded as it is played, and can be rewound.

use std::sync::Arc;

use super::history::History;
use super::log::{Log, encoded_size};
use super::{Replay, Replayable, TimeFlow, file};
use crate::assets::FileError;
use crate::draw::{Draw, DrawList};
use crate::sim::{Fields, Simulation, SnapshotError, StateHash, fields};
use crate::time::Tick;

/// Plays a [`Replayable`], logging each input.
///
/// It is a [`Simulation`] itself, with the hash of the one inside. Its snapshots share the log and
/// the rewind history, so they cost little more than the inner one's.
///
/// In each of the app's ticks, call one of `step`, [`rewind`](Self::rewind) and [`pause`](Self::pause).
/// Drawing the session then blends the frames between ticks in whichever way time is running.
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
    setup_bytes: usize,
    log: Log<S::Input>,
    history: History<S>,
    flow: TimeFlow,
    /// Stays set if the simulation panics, when its state belongs to no tick.
    stepping: bool,
}

/// A copy of a [`Session`].
pub struct SessionSnapshot<S: Replayable> {
    sim: S::Snapshot,
    setup: Arc<S::Setup>,
    setup_bytes: usize,
    log: Log<S::Input>,
    history: History<S>,
    flow: TimeFlow,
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
        Self::sharing(sim, Arc::new(setup))
    }

    fn sharing(sim: S, setup: Arc<S::Setup>) -> Self {
        let (history, flow) = (History::new(&sim), TimeFlow::Stopped);
        let setup_bytes = encoded_size(&*setup);
        Self { sim, setup, setup_bytes, log: Log::new(), history, flow, stepping: false }
    }

    /// Tick 0 of a replay's setup, under the newest rules.
    pub(crate) fn start_of(replay: &Replay<S>) -> Result<Self, FileError> {
        let setup = replay.shared_setup();
        Ok(Self::sharing(S::start(&setup, S::RULES)?, setup))
    }

    /// Goes on from `tick` of a replay file, or from its end. The session's own replay starts with
    /// those ticks, and it can rewind into them.
    ///
    /// ```
    #[doc = snail!()]
    /// let mut session = Session::<Snail>::new(0)?;
    /// [1, 2, 300].iter().for_each(|stride| session.step(stride));
    ///
    /// let mut mine = Session::<Snail>::resume(&session.replay().to_bytes(), Tick(2))?;
    /// mine.step(&4);
    /// assert_eq!(mine.replay().verify()?, Snail(7).state_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file is refused, or those ticks turn out otherwise under the newest rules.
    pub fn resume(file: &[u8], tick: Tick) -> Result<Self, FileError> {
        let replay = Replay::<S>::from_bytes("replay", file)?;
        let mut session = Self::start_of(&replay)?;
        for input in replay.inputs().take(usize::try_from(tick.0).unwrap_or(usize::MAX)) {
            session.step(input);
            replay.check(session.tick(), &session.sim).map_err(|desync| {
                let cause = "it can be watched but not continued here, as today's rules play it differently";
                FileError::new("replay", format_args!("{cause} from tick {}", desync.tick.0))
            })?;
        }
        session.pause();
        Ok(session)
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
        self.flow = if possible { TimeFlow::Backward } else { TimeFlow::Stopped };
        possible
    }

    /// Holds the picture still, until the next step or rewind. It changes nothing else.
    pub fn pause(&mut self) {
        self.flow = TimeFlow::Stopped;
    }

    /// Which way time is running. It is for show, and no part of the session's hash.
    pub fn flow(&self) -> TimeFlow {
        self.flow
    }

    /// How many ticks [`rewind`](Self::rewind) can still undo.
    pub fn rewindable(&self) -> Tick {
        self.history.reach(self.tick())
    }

    /// Why rewinding has stopped working, if it has. Play and recording go on regardless.
    pub fn rewind_failure(&self) -> Option<&SnapshotError> {
        self.history.failure.as_ref()
    }

    /// Whether its replay has reached nine tenths of the 24 hours or 256 MiB that a file holds.
    /// Play goes on past them, and the file keeps what fits.
    pub fn is_nearly_full(&self) -> bool {
        let bytes = self.setup_bytes.saturating_add(self.log.bytes());
        file::fullness(bytes, self.tick()) >= file::NEARLY_FULL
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
        self.flow = TimeFlow::Forward;
    }

    fn state_hash(&self) -> StateHash {
        self.sim.state_hash()
    }

    fn snapshot(&self) -> Result<SessionSnapshot<S>, SnapshotError> {
        Ok(SessionSnapshot {
            sim: self.sim.snapshot()?,
            setup: Arc::clone(&self.setup),
            setup_bytes: self.setup_bytes,
            log: self.log.clone(),
            history: self.history.clone(),
            flow: self.flow,
        })
    }

    fn restore(&mut self, snapshot: &SessionSnapshot<S>) {
        self.sim.restore(&snapshot.sim);
        (self.setup, self.setup_bytes) = (Arc::clone(&snapshot.setup), snapshot.setup_bytes);
        self.log.clone_from(&snapshot.log);
        self.history.clone_from(&snapshot.history);
        self.flow = snapshot.flow;
        self.stepping = false;
    }

    fn state_fields(&self) -> Fields {
        self.sim.state_fields()
    }
}

impl<S: Replayable + Draw> Draw for Session<S> {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        self.sim.draw(list, self.flow.blend(blend));
    }

    fn draw_colliders(&self, list: &mut DrawList) {
        self.sim.draw_colliders(list);
    }
}

/// Lets an app that holds a session derive `Clone`, and so use clones as its snapshots.
impl<S: Replayable + Clone> Clone for Session<S> {
    fn clone(&self) -> Self {
        Self {
            sim: self.sim.clone(),
            setup: Arc::clone(&self.setup),
            setup_bytes: self.setup_bytes,
            log: self.log.clone(),
            history: self.history.clone(),
            flow: self.flow,
            stepping: self.stepping,
        }
    }
}

/// Writes only the hash and the reach of a rewind. It is there for state hashes, and lets
/// an app that holds a session be a [`PlainState`](crate::sim::PlainState).
impl<S: Replayable> serde::Serialize for Session<S> {
    fn serialize<W: serde::Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        if fields::is_listing::<W>() {
            return self.state_fields().with("rewindable", &self.rewindable()).serialize(writer);
        }
        (self.state_hash(), self.rewindable()).serialize(writer)
    }
}

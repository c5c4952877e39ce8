//! An app for watching a replay.

mod bar;
mod inspector;
mod layout;
mod seeker;
mod style;
mod transport;

use inspector::Inspector;
use seeker::Seeker;
use transport::Transport;

use super::{Playback, Replay, Replayable};
use crate::assets::FileError;
use crate::draw::{Canvas, Draw, DrawList};
use crate::input::{InputSnapshot, Key};
use crate::sim::{App, Fields, Request, Simulation, SnapshotError, StateHash};
use crate::time::Tick;

/// Shows a replay in any frontend.
///
/// | Input | Effect |
/// |---|---|
/// | Space | Pause, play, or at the end start again |
/// | `.` and `,` | One tick on or back |
/// | Right and Left | Five seconds on or back |
/// | Home, End, a click or drag on the bar | Seek |
/// | Up and Down | Faster or slower, from ⅛ to 16 times |
/// | I | Pause, and show the [colliders](Draw::draw_colliders) and the [fields](Simulation::state_fields). Up, Down, Enter and the mouse then work the list |
/// | Escape, Q | Quit |
///
/// ```
#[doc = snail!()]
/// # use anglerfish_core::input::Script;
/// let mut session = Session::<Snail>::new(0)?;
/// (0..100).for_each(|_| session.step(&1));
///
/// let mut viewer = Viewer::new(session.replay())?;
/// for input in Script::parse("keys", b"10 tap space\n50 end")?.snapshots() {
///     viewer.step(&input);
/// }
/// assert_eq!(viewer.playback().tick(), Tick(10));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Viewer<S: Replayable> {
    seeker: Seeker<S>,
    transport: Transport,
    inspector: Inspector,
    requests: Vec<Request>,
}

/// A copy of a [`Viewer`].
pub struct ViewerSnapshot<S: Replayable> {
    sim: S::Snapshot,
    tick: Tick,
    transport: Transport,
    inspector: Inspector,
}

impl<S: Replayable> Viewer<S> {
    /// Plays from tick 0 at normal speed.
    ///
    /// # Errors
    /// Those of [`Replayable::start`].
    pub fn new(replay: Replay<S>) -> Result<Self, FileError> {
        let transport = Transport::new(replay.length());
        let seeker = Seeker::new(Playback::new(replay)?);
        Ok(Self { seeker, transport, inspector: Inspector::default(), requests: Vec::new() })
    }

    /// The same viewer for another canvas than the default.
    #[must_use]
    pub fn on(mut self, canvas: Canvas) -> Self {
        self.transport.canvas = canvas;
        self
    }

    /// What is on show.
    pub fn playback(&self) -> &Playback<S> {
        &self.seeker.playback
    }

    /// Has the inspector list the goal, after the tick before it, so that it can mark what changed.
    fn inspect(&mut self) {
        let goal = self.transport.goal();
        for tick in [goal - Tick(1), goal] {
            if self.inspector.tick().is_some_and(|shown| shown == tick || shown == goal) {
                continue;
            }
            self.seeker.approach(tick);
            let playback = self.playback();
            if playback.tick() != tick {
                return;
            }
            let input = playback.replay.log.input(tick);
            let fields = playback.sim().state_fields().and(Fields::new().with("input", &input));
            self.inspector.show(tick, fields);
        }
    }
}

impl<S: Replayable> Simulation for Viewer<S> {
    type Input = InputSnapshot;
    type Snapshot = ViewerSnapshot<S>;

    fn step(&mut self, input: &InputSnapshot) {
        let input = &*input.by_letter();
        if input.pressed(Key::Escape) || input.pressed(Key::Q) {
            self.requests.push(Request::Quit);
        }
        if input.pressed(Key::I) {
            self.inspector.is_open ^= true;
            self.transport.paused |= self.inspector.is_open;
        }
        self.transport.step(&input.filtered(|event| !self.inspector.takes(event)));
        if self.inspector.is_open {
            self.inspect();
            self.inspector.step(input, self.transport.canvas);
        }
        if !self.inspector.is_open || self.inspector.tick() == Some(self.transport.goal()) {
            self.seeker.approach(self.transport.goal());
        }
    }

    /// Covers the goal and not the tick on show, which lags it by as much as is not cached.
    fn state_hash(&self) -> StateHash {
        StateHash::of(&self.transport)
    }

    fn snapshot(&self) -> Result<ViewerSnapshot<S>, SnapshotError> {
        let (sim, tick) = (self.playback().sim().snapshot()?, self.playback().tick());
        Ok(ViewerSnapshot {
            sim,
            tick,
            transport: self.transport,
            inspector: self.inspector.clone(),
        })
    }

    fn restore(&mut self, snapshot: &ViewerSnapshot<S>) {
        self.seeker.playback.jump(snapshot.tick, &snapshot.sim);
        self.transport = snapshot.transport;
        self.inspector.clone_from(&snapshot.inspector);
    }
}

impl<S: Replayable + Draw> Draw for Viewer<S> {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        let playback = self.playback();
        if self.inspector.is_open {
            // Between two ticks, the picture would not match the colliders.
            playback.sim().draw(list, 1.0);
            playback.sim().draw_colliders(list);
            self.inspector.draw(list);
        } else {
            playback.sim().draw(list, self.transport.blend(blend));
        }
        bar::draw(list, &self.transport, playback.tick(), playback.desync());
    }
}

impl<S: Replayable + Draw> App for Viewer<S> {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn is_still(&self) -> bool {
        self.transport.paused && self.playback().tick() == self.transport.goal()
    }
}

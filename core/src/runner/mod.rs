//! The game loop as a pure value, and the trait of the frontends that it serves.
//!
//! A [`Runner`] is told the time and given events. It steps the app, passes on its requests, and
//! says when to draw and how long to sleep. So a loop around it is a few lines, whether it blocks,
//! as here, or is called back, as in a browser:
//!
//! ```
//! # use std::{io, time::Instant};
//! # use anglerfish_core::{runner::{Frontend, Runner}, sim::App};
//! fn play(app: &mut impl App, frontend: &mut dyn Frontend) -> io::Result<()> {
//!     let (mut runner, start, mut events) = (Runner::new(app), Instant::now(), Vec::new());
//!     while runner.is_running() {
//!         runner.adapt(frontend);
//!         if runner.needs_frame(frontend) {
//!             frontend.present(runner.frame(start.elapsed()))?;
//!         }
//!         let status = frontend.wait(runner.timeout(start.elapsed()), &mut events)?;
//!         runner.extend(events.drain(..));
//!         runner.report(status);
//!         runner.advance(start.elapsed(), |_request| None);
//!     }
//!     Ok(())
//! }
//! ```
//!
//! `Host::play_on`, in the `anglerfish` crate, is that loop with files, sound and a clipboard.

mod banner;
mod clock;
mod files;
mod frontend;
mod stand_in;

use std::ops::DerefMut;
use std::sync::Arc;
use std::time::Duration;

use clock::Clock;
use files::Reads;
pub use files::RequestedFiles;
pub use frontend::{Frontend, FrontendStatus};
use stand_in::StandIn;

use crate::draw::{Canvas, DrawList};
use crate::input::{Event, InputCollector, InputSnapshot, Notice, Script};
use crate::sim::{App, Request};
use crate::time::Tick;

/// How many ticks a still app is left to sleep, unless there is input.
const REST: u32 = 6;

/// Runs an [`App`] at a fixed rate, whatever the rate of frames. `P` is `&mut` the app, or a `Box`.
///
/// Times count from when the runner was made. Requests go to a function, `serve`, which may return
/// an answer for the next tick, or [`push`](Self::push) one later.
///
/// ```
/// # use anglerfish_core::{draw::*, input::InputSnapshot, sim::*};
/// # #[derive(Clone, serde::Serialize)]
/// # struct Counter(u32);
/// # impl PlainState for Counter {
/// #     type Input = InputSnapshot;
/// #     fn update(&mut self, _: &InputSnapshot) { self.0 += 1 }
/// # }
/// # impl Draw for Counter { fn draw(&self, _: &mut DrawList, _: f32) {} }
/// # impl App for Counter {}
/// use std::time::Duration;
///
/// use anglerfish_core::runner::Runner;
///
/// // An app that counts its ticks, on a display that takes 100 frames a second.
/// let mut runner = Runner::new(Box::new(Counter(0)));
/// for frame in 1..=100 {
///     runner.advance(Duration::from_millis(10 * frame), |_request| None);
/// }
/// assert_eq!(runner.app().0, 60);
/// ```
pub struct Runner<P> {
    app: P,
    clock: Clock,
    input: InputCollector,
    stand_in: StandIn,
    /// Whether an event awaits the next tick.
    has_events: bool,
    /// The input of a tick that waits for files.
    waiting: Option<InputSnapshot>,
    reads: Reads,
    canvas: Canvas,
    list: DrawList,
    /// What is shown over each frame, if anything.
    banner: String,
    /// How many ticks ago the last frame became out of date, or 0 if it is up to date.
    behind: u32,
    /// Whether the next advance steps even if no tick is due.
    is_urgent: bool,
    is_running: bool,
}

impl<A: App, P: DerefMut<Target = A>> Runner<P> {
    /// Takes charge of an app, at time zero.
    pub fn new(app: P) -> Self {
        Self {
            app,
            clock: Clock::default(),
            input: InputCollector::new(),
            stand_in: StandIn::default(),
            has_events: false,
            waiting: None,
            reads: Reads::default(),
            canvas: Canvas::DEFAULT,
            list: DrawList::new(),
            banner: String::new(),
            behind: u32::MAX,
            is_urgent: false,
            is_running: true,
        }
    }

    /// Turns what a tick reads from `files` into [`Request::Read`], each of which must be answered.
    #[must_use]
    pub fn with_files(mut self, files: Arc<RequestedFiles>) -> Self {
        self.reads.files = Some(files);
        self
    }

    /// Draws frames on another canvas than the default.
    #[must_use]
    pub fn with_canvas(mut self, canvas: Canvas) -> Self {
        self.canvas = canvas;
        self
    }

    /// Has each frame [describe](DrawList::descriptions) its menus, for a screen reader.
    #[must_use]
    pub fn with_descriptions(self) -> Self {
        Self { list: self.list.with_descriptions(), ..self }
    }

    /// Tells the app's frames what `frontend` can show, and `frontend` which keys steer the app. Call it
    /// before each frame.
    pub fn adapt(&mut self, frontend: &mut dyn Frontend) {
        if self.list.adapt(frontend.grain(), frontend.wants_descriptions()) {
            self.behind = u32::MAX;
        }
        frontend.set_virtual_pad(self.app.virtual_pad().as_ref());
    }

    /// Shows a message over every frame, such as what is wrong with a file. An empty one shows nothing.
    pub fn set_banner(&mut self, message: &str) {
        if self.banner != message {
            (self.banner, self.behind) = (message.to_owned(), u32::MAX);
        }
    }

    /// The app.
    pub fn app(&self) -> &A {
        &self.app
    }

    /// The app, to be changed between ticks. The next frame shows the change.
    pub fn app_mut(&mut self) -> &mut A {
        self.behind = u32::MAX;
        &mut self.app
    }

    /// Whether the app has not quit, and has not been closed.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// The app's [recording](App::recording) so far. After a panic in a tick, it ends with that tick.
    pub fn recording(&self) -> Option<Vec<u8>> {
        self.app.recording()
    }

    /// Adds an event to the next tick. A fixed canvas is never resized.
    pub fn push(&mut self, mut event: Event) {
        if let Event::Resize(size) = &mut event {
            if self.canvas.is_fixed() {
                return;
            }
            self.canvas = self.canvas.resized(*size);
            *size = self.canvas.size();
        }
        if matches!(event, Event::Pad(..) | Event::Blur) && !self.app.reads_gamepads() {
            self.has_events = true;
            self.stand_in.pads.push(event.clone());
            if event != Event::Blur {
                return;
            }
        }
        if let Some(event) = self.reads.intercept(event) {
            self.has_events = true;
            self.input.push(event);
        }
    }

    /// Acts on what a frontend's [`wait`](Frontend::wait) returned.
    pub fn report(&mut self, status: FrontendStatus) {
        match status {
            FrontendStatus::Open => {}
            FrontendStatus::CloseRequested if self.app.confirms_close() => {
                self.push(Event::Notice(Notice::CloseRequested));
                // Answered at once, so that a closed window comes back only if the app stays.
                self.is_urgent = true;
            }
            FrontendStatus::CloseRequested | FrontendStatus::Ended => self.is_running = false,
        }
    }

    /// Steps the ticks that are due by `now`. Time that is spent waiting for a file is not made up,
    /// and neither is a gap of more than a quarter of a second, as when the process was stopped.
    pub fn advance(&mut self, now: Duration, mut serve: impl FnMut(Request) -> Option<Event>) {
        let owed = self.clock.advance(now).max(std::mem::take(&mut self.is_urgent).into());
        for _ in 0..owed {
            self.step(&mut serve);
        }
    }

    /// Steps one tick, whatever the time, and serves its requests. Returns `false` instead if the
    /// app has ended or the tick waits for a file.
    pub fn step(&mut self, mut serve: impl FnMut(Request) -> Option<Event>) -> bool {
        if !self.is_running {
            return false;
        }
        if self.waiting.is_none() {
            self.has_events |= self.stand_in.tick(|| self.app.virtual_pad(), &mut self.input);
        }
        // A tick that waited counts as having had events, since files came for it.
        let had_events = self.waiting.is_some() || std::mem::take(&mut self.has_events);
        let input = self.waiting.take().unwrap_or_else(|| self.input.tick());
        let was_moving = !self.app.is_still();
        while !self.reads.is_waiting() {
            match self.reads.step(&mut *self.app, &input) {
                Ok(()) => {
                    let is_changed = had_events || was_moving || !self.app.is_still();
                    self.behind =
                        self.behind.saturating_add((is_changed || self.behind > 0).into());
                    let requests = self.app.take_requests();
                    self.serve(requests, serve);
                    return true;
                }
                Err(paths) => self.serve(paths.into_iter().map(Request::Read), &mut serve),
            }
        }
        self.waiting = Some(input);
        false
    }

    /// Steps through a script at full speed, and returns the number of ticks. That is the script's
    /// length, unless the app quits or a read is not answered at once.
    pub fn run(&mut self, script: &Script, serve: impl FnMut(Request) -> Option<Event>) -> Tick {
        self.run_while(script, || true, serve)
    }

    /// As [`run`](Self::run), but it also stops before any tick at which `goes_on` says no.
    pub fn run_while(
        &mut self,
        script: &Script,
        mut goes_on: impl FnMut() -> bool,
        mut serve: impl FnMut(Request) -> Option<Event>,
    ) -> Tick {
        let (mut events, mut tick) = (script.events().iter().peekable(), Tick(0));
        while tick < script.length() && goes_on() {
            while let Some((_, event)) = events.next_if(|(at, _)| *at <= tick) {
                self.push(event.clone());
            }
            if !self.step(&mut serve) {
                break;
            }
            tick += Tick(1);
        }
        tick
    }

    /// Whether `frontend` can take a frame, and there is one worth giving it.
    pub fn needs_frame(&self, frontend: &dyn Frontend) -> bool {
        // An app that is moving will soon have a frame anyway.
        let is_due =
            self.behind >= frontend.ticks_per_frame() || self.app.is_still() && frontend.is_stale();
        is_due && frontend.is_ready()
    }

    /// Draws the app as it is at `now`, between its last two ticks.
    pub fn frame(&mut self, now: Duration) -> &DrawList {
        let is_halted = self.app.is_still() || self.waiting.is_some();
        self.list.reset(self.canvas);
        self.app.draw(&mut self.list, if is_halted { 1.0 } else { self.clock.blend(now) });
        if !self.banner.is_empty() {
            banner::draw(&mut self.list, &self.banner);
        }
        self.behind = 0;
        &self.list
    }

    /// The last [`frame`](Self::frame).
    pub fn last_frame(&self) -> &DrawList {
        &self.list
    }

    /// How long the loop may sleep from `now` if no event comes: until the next tick, or for a tenth
    /// of a second while the app is [still](App::is_still) and its frame is up to date.
    pub fn timeout(&self, now: Duration) -> Duration {
        let is_idle =
            self.app.is_still() && !self.has_events && self.behind == 0 && self.waiting.is_none();
        self.clock.after(if is_idle { REST } else { 1 }).saturating_sub(now)
    }

    fn serve(
        &mut self,
        requests: impl IntoIterator<Item = Request>,
        mut serve: impl FnMut(Request) -> Option<Event>,
    ) {
        for request in requests {
            match request {
                Request::Quit => self.is_running = false,
                request => self.extend(serve(request)),
            }
        }
    }
}

impl<A: App, P: DerefMut<Target = A>> Extend<Event> for Runner<P> {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, events: I) {
        events.into_iter().for_each(|event| self.push(event));
    }
}

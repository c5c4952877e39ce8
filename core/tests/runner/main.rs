//! The loop, with made-up time, events and files.
#![cfg(test)]

mod canvas;
mod gamepads;
mod pacing;
mod reading;
mod requests;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anglerfish_core::assets::Files;
use anglerfish_core::draw::{Draw, DrawList, Rect, Text};
use anglerfish_core::input::{Event, InputSnapshot, Key, VirtualPad};
use anglerfish_core::runner::{Frontend, FrontendStatus, Runner};
use anglerfish_core::sim::{App, Request, Simulation, SnapshotError, StateHash};

/// Logs each event with its tick. P pastes, Q saves and quits, and typed text names a file to read,
/// which may name another.
#[derive(Clone, Default)]
struct Logger {
    tick: u64,
    log: Vec<String>,
    /// It is still from this tick on.
    moves_until: u64,
    confirms_close: bool,
    reads_gamepads: bool,
    pad: Option<VirtualPad>,
    files: Option<Arc<dyn Files>>,
    requests: Vec<Request>,
}

impl Logger {
    fn follow(&mut self, path: &str) {
        match self.files.as_ref().unwrap().read(path) {
            Ok(bytes) => match str::from_utf8(&bytes).unwrap().split_once("see ") {
                Some((_, next)) => self.follow(next),
                None => self.log.push(format!("{} read {}", self.tick, bytes.escape_ascii())),
            },
            Err(error) => self.log.push(format!("{} {error}", self.tick)),
        }
    }
}

impl Simulation for Logger {
    type Input = InputSnapshot;
    /// It leaves the requests out, as a snapshot may.
    type Snapshot = (u64, Vec<String>);

    fn step(&mut self, input: &InputSnapshot) {
        for (event, _) in input.events() {
            match event {
                Event::KeyDown(Key::P) => self.requests.push(Request::Paste),
                Event::KeyDown(Key::Q) => {
                    self.requests.extend([Request::Quit, Request::Copy("last words".into())]);
                }
                Event::KeyDown(Key::R) => self.requests.push(Request::Read("own".into())),
                Event::Text(path) => self.follow(path),
                event => self.log.push(format!("{} {event:?}", self.tick)),
            }
        }
        self.tick += 1;
    }

    fn state_hash(&self) -> StateHash {
        StateHash::of(&(self.tick, &self.log))
    }

    fn snapshot(&self) -> Result<Self::Snapshot, SnapshotError> {
        Ok((self.tick, self.log.clone()))
    }

    fn restore(&mut self, snapshot: &Self::Snapshot) {
        (self.tick, self.log) = snapshot.clone();
    }
}

impl Draw for Logger {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        list.text(Text::new(&format!("{} + {blend:.2}", self.tick), Rect::CANVAS));
    }
}

impl App for Logger {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn is_still(&self) -> bool {
        self.tick >= self.moves_until
    }

    fn confirms_close(&self) -> bool {
        self.confirms_close
    }

    fn reads_gamepads(&self) -> bool {
        self.reads_gamepads
    }

    fn virtual_pad(&self) -> Option<VirtualPad> {
        self.pad.clone()
    }
}

/// A frontend that is only asked about its state.
struct Gauges {
    ticks_per_frame: u32,
    is_ready: bool,
    is_stale: bool,
}

const WINDOW: Gauges = Gauges { ticks_per_frame: 1, is_ready: true, is_stale: false };

impl Frontend for Gauges {
    fn wait(&mut self, _: Duration, _: &mut Vec<Event>) -> io::Result<FrontendStatus> {
        unreachable!("a runner does no I/O")
    }

    fn present(&mut self, _: &DrawList) -> io::Result<()> {
        unreachable!("a runner does no I/O")
    }

    fn ticks_per_frame(&self) -> u32 {
        self.ticks_per_frame
    }

    fn is_ready(&self) -> bool {
        self.is_ready
    }

    fn is_stale(&self) -> bool {
        self.is_stale
    }
}

fn runner(app: Logger) -> Runner<Box<Logger>> {
    Runner::new(Box::new(app))
}

fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

//! All that a page does with the replays of one game, whose type it does not know.

use std::sync::Arc;
use std::time::Duration;

use anglerfish_core::assets::{FileError, Files, Streamed};
use anglerfish_core::draw::{Canvas, Draw, DrawList};
use anglerfish_core::input::Event;
use anglerfish_core::replay::{LinkReader, Playback, Replay, Replayable, Viewer, to_link};
use anglerfish_core::runner::{Frontend, Runner};
use anglerfish_core::sim::App;
use anglerfish_core::time::{TICK_RATE, Tick};
use serde_json::json;

/// Long work that is done a second of play at a time. It gives its result at the end, and until then how
/// far it has come.
pub(crate) type Job = Box<dyn FnMut() -> Result<Progress, FileError>>;

pub(crate) enum Progress {
    Partly(f32),
    Done(Vec<u8>),
}

type Watch = fn(&[u8], Canvas) -> Result<Box<dyn Watching>, FileError>;

#[derive(Clone, Copy)]
pub(crate) struct Replays {
    pub watch: Watch,
    pub write_link: fn(&[u8]) -> Result<String, FileError>,
    /// The job gives a replay file.
    pub read_link: fn(&str) -> Result<Job, FileError>,
    /// The job gives JSON.
    pub verify: fn(&[u8]) -> Result<Job, FileError>,
}

impl Replays {
    pub(crate) fn of<S: Replayable + Draw + 'static>() -> Self {
        let write_link = |file: &[u8]| to_link::<S>(file, &Shared);
        Self { watch: watch::<S>, write_link, read_link: read_link::<S>, verify: verify::<S> }
    }
}

/// The files that links name, as the builder has kept them.
struct Shared;

impl Files for Shared {
    fn read(&self, name: &str) -> Result<Arc<[u8]>, FileError> {
        Streamed.read(&format!("@links/{name}"))
    }

    /// Only those at hand, so that making a link fetches no old level.
    fn list(&self, _: &str) -> Result<Vec<String>, FileError> {
        let mut names = Streamed.list("@links")?;
        names.retain(|name| Streamed.peek(&format!("@links/{name}")).is_some());
        Ok(names)
    }
}

fn read_link<S: Replayable + 'static>(link: &str) -> Result<Job, FileError> {
    let mut reader = LinkReader::<S>::new(link, &Shared)?;
    Ok(Box::new(move || {
        Ok(reader.advance()?.map_or(Progress::Partly(reader.progress()), Progress::Done))
    }))
}

fn verify<S: Replayable + 'static>(file: &[u8]) -> Result<Job, FileError> {
    let replay = Replay::<S>::from_bytes("replay", file)?;
    let (length, mut playback) = (replay.length(), Playback::new(replay)?);
    Ok(Box::new(move || {
        if (0..TICK_RATE).all(|_| playback.desync().is_none() && playback.advance()) {
            return Ok(Progress::Partly(playback.tick().0 as f32 / length.0 as f32));
        }
        let (desync, hash) = (playback.desync(), playback.sim().state_hash().to_string());
        let mut verdict = json!({"ok": desync.is_none(), "tick": playback.tick().0, "hash": hash});
        if let Some(desync) = desync {
            verdict["error"] = desync.to_string().into();
        }
        Ok(Progress::Done(verdict.to_string().into()))
    }))
}

fn watch<S: Replayable + Draw + 'static>(
    file: &[u8],
    canvas: Canvas,
) -> Result<Box<dyn Watching>, FileError> {
    let viewer = Viewer::new(Replay::<S>::from_bytes("replay", file)?)?;
    Ok(Box::new(Runner::new(Box::new(viewer.on(canvas))).with_canvas(canvas).with_descriptions()))
}

/// The runner of a viewer.
pub(crate) trait Watching {
    fn hear(&mut self, event: Event);

    /// Steps the ticks that are due, and returns a frame if one is worth showing.
    fn run_until(&mut self, now: Duration, frontend: &dyn Frontend) -> Option<&DrawList>;

    /// Whether the viewer has quit.
    fn has_ended(&self) -> bool;

    /// The tick on show.
    fn tick(&self) -> Tick;

    fn status(&self) -> String;
}

impl<S: Replayable + Draw> Watching for Runner<Box<Viewer<S>>> {
    fn hear(&mut self, event: Event) {
        self.push(event);
    }

    fn run_until(&mut self, now: Duration, frontend: &dyn Frontend) -> Option<&DrawList> {
        self.advance(now, |_| None);
        (!self.app().is_still() || self.needs_frame(frontend)).then(|| self.frame(now))
    }

    fn has_ended(&self) -> bool {
        !self.is_running()
    }

    fn tick(&self) -> Tick {
        self.app().playback().tick()
    }

    fn status(&self) -> String {
        let hash = self.app().playback().sim().state_hash().to_string();
        json!({"state": "replay", "tick": self.tick().0, "hash": hash}).to_string()
    }
}

//! A game's runner with its storage, behind a trait, since the page's side is compiled before the game is.

use std::any::Any;
use std::time::Duration;

use anglerfish_core::assets::{FileError, Files, Streamed};
use anglerfish_core::draw::{Canvas, DrawList};
use anglerfish_core::input::{Event, Notice, VirtualPad};
use anglerfish_core::runner::{Frontend, Runner};
use anglerfish_core::sim::{App, Request};
use anglerfish_core::time::Tick;
use js_sys::Function;
use serde_json::{Value, json};

use crate::network::Network;
use crate::news;
use crate::patient::Patient;
use crate::storage::Storage;

pub(crate) trait AnyGame: Any {
    fn hear(&mut self, event: Event);

    /// Steps one tick, whatever the time.
    fn step(&mut self);

    /// Steps the ticks that are due, and returns a frame if one is worth showing.
    fn run_until(&mut self, now: Duration, frontend: &dyn Frontend) -> Option<&DrawList>;

    /// A file has come. `is_last` says that no tick can miss one from now on.
    fn receive(&mut self, is_last: bool);

    /// Whether a tick waits for a file.
    fn is_waiting(&self) -> bool;

    /// Adds what has happened since the last call.
    fn tell(&mut self, news: &mut Vec<Value>);

    /// Gives it the function that serves its requests of the network.
    fn use_network(&mut self, serve: Function);

    fn status(&self) -> String;
    fn pad(&self) -> Option<VirtualPad>;
    fn recording(&self) -> Option<Vec<u8>>;
    fn take_over(&mut self, replay: &[u8], tick: Tick) -> Result<(), FileError>;
}

pub(crate) struct Game<A> {
    runner: Runner<Box<Patient<A>>>,
    services: Services,
    status: fn(&A, Tick) -> String,
    has_told_end: bool,
}

struct Services {
    /// With none, the page downloads what is saved, which is then text.
    storage: Option<Storage>,
    news: Vec<Value>,
    /// The files that the app has asked for, and that have yet to come.
    reads: Vec<String>,
    network: Network,
}

impl Services {
    fn serve(&mut self, request: Request) -> Option<Event> {
        let notice = match request {
            Request::Save { path, bytes } => match self.save(&path, bytes) {
                Ok(()) => Notice::Saved(path),
                Err(error) => Notice::SaveFailed { path, cause: error.cause },
            },
            Request::Read(path) => return self.read(path),
            Request::Online(bytes) => return self.network.serve(bytes, &mut self.news),
            request => {
                self.news.extend(news::request(request));
                return None;
            }
        };
        Some(Event::Notice(notice))
    }

    fn save(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), FileError> {
        if let Some(storage) = &mut self.storage {
            return storage.save(path, bytes);
        }
        let text = String::from_utf8(bytes).map_err(|_| FileError::new(path, "it is not text"))?;
        self.news.push(json!({"kind": "download", "text": text}));
        Ok(())
    }

    fn read(&mut self, path: String) -> Option<Event> {
        Some(Event::Notice(match Streamed.read(&path) {
            Ok(bytes) => Notice::Read { path, bytes },
            Err(_) if Streamed.is_coming(&path) => {
                self.reads.push(path);
                return None;
            }
            Err(error) => Notice::ReadFailed { path, cause: error.cause },
        }))
    }
}

impl<A: App> Game<A> {
    pub(crate) fn new(
        app: A,
        canvas: Canvas,
        storage: Option<Storage>,
        status: fn(&A, Tick) -> String,
    ) -> Self {
        let runner =
            Runner::new(Box::new(Patient::new(app))).with_canvas(canvas).with_descriptions();
        Self {
            runner,
            services: Services {
                storage,
                news: Vec::new(),
                reads: Vec::new(),
                network: Network::default(),
            },
            status,
            has_told_end: false,
        }
    }

    #[cfg(feature = "editor")]
    pub(crate) fn app(&self) -> &A {
        &self.runner.app().app
    }
}

impl<A: App + 'static> AnyGame for Game<A> {
    fn hear(&mut self, event: Event) {
        self.runner.push(event);
    }

    fn step(&mut self) {
        self.runner.step(|request| self.services.serve(request));
    }

    fn run_until(&mut self, now: Duration, frontend: &dyn Frontend) -> Option<&DrawList> {
        let runner = &mut self.runner;
        if !runner.app().is_waiting() {
            runner.advance(now, |request| self.services.serve(request));
        }
        // A display may be faster than the ticks, and what moves is blended for each of its frames.
        let is_moving = runner.is_running() && !runner.app().is_still();
        (is_moving || runner.needs_frame(frontend)).then(|| runner.frame(now))
    }

    fn receive(&mut self, is_last: bool) {
        let patient = self.runner.app_mut();
        patient.is_streaming = !is_last;
        patient.catch_up();
        for path in std::mem::take(&mut self.services.reads) {
            self.runner.extend(self.services.read(path));
        }
    }

    fn is_waiting(&self) -> bool {
        self.runner.app().is_waiting()
    }

    fn tell(&mut self, news: &mut Vec<Value>) {
        news.append(&mut self.services.news);
        if let Some(Storage { notices, .. }) = &mut self.services.storage {
            news.extend(notices.drain(..).map(|text| json!({"kind": "notice", "text": text})));
        }
        if !self.runner.app().missed.is_empty() {
            news.push(json!({"kind": "missed", "paths": std::mem::take(&mut self.runner.app_mut().missed)}));
        }
        if !self.runner.is_running() && !std::mem::replace(&mut self.has_told_end, true) {
            news.push(json!({"kind": "ended"}));
        }
    }

    fn use_network(&mut self, serve: Function) {
        self.runner.extend(self.services.network.connect(serve));
    }

    fn status(&self) -> String {
        (self.status)(&self.runner.app().app, self.runner.app().tick)
    }

    fn pad(&self) -> Option<VirtualPad> {
        self.runner.app().app.virtual_pad().filter(|_| self.runner.is_running())
    }

    fn recording(&self) -> Option<Vec<u8>> {
        self.runner.app().app.recording()
    }

    fn take_over(&mut self, replay: &[u8], tick: Tick) -> Result<(), FileError> {
        self.runner.app_mut().app.take_over(replay, tick)
    }
}

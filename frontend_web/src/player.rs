//! The object that the page's scripts drive. `page/game.d.ts` has its methods as they see them.

use std::time::Duration;

use anglerfish_core::assets::{FileError, Streamed};
use anglerfish_core::draw::{Canvas, Description, Sampling};
use anglerfish_core::input::{Event, Notice, PadEvent, PadKind, Side, VirtualPad};
use anglerfish_core::math::vec2;
use anglerfish_core::runner::Frontend;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, WebGl2RenderingContext};

use crate::display::Display;
use crate::game::AnyGame;
use crate::replays::{Job, Progress, Replays, Watching};
use crate::{gamepad, news};

/// Finds the bytes of a sound by the name that the game asks for.
pub(crate) type Sounds = fn(&str) -> Option<&'static [u8]>;

/// A game in a page, and the replay that may be on show in its place.
#[wasm_bindgen]
pub struct Player {
    title: String,
    canvas: Canvas,
    sounds: Sounds,
    game: Box<dyn AnyGame>,
    replays: Option<Replays>,
    /// With its file.
    viewer: Option<(Box<dyn Watching>, Vec<u8>)>,
    display: Display,
    /// These two are as the page was last told.
    pad: Option<VirtualPad>,
    descriptions: Vec<Description>,
}

impl Player {
    pub(crate) fn new(
        title: String,
        canvas: Canvas,
        sounds: Sounds,
        game: Box<dyn AnyGame>,
        replays: Option<Replays>,
    ) -> Self {
        let (viewer, display, pad, descriptions) = Default::default();
        Self { title, canvas, sounds, game, replays, viewer, display, pad, descriptions }
    }

    /// The game, if it is a `G`.
    #[cfg(feature = "editor")]
    pub(crate) fn game<G: AnyGame>(&self) -> Option<&G> {
        (&*self.game as &dyn std::any::Any).downcast_ref()
    }

    /// Runs another game on the same display, at the size that the canvas has now.
    #[cfg(feature = "editor")]
    pub(crate) fn replace_game(&mut self, game: Box<dyn AnyGame>) {
        self.game = game;
        self.game.hear(Event::Resize(self.canvas.size()));
        self.display.refresh();
    }

    pub(crate) fn hear(&mut self, event: Event) {
        match &mut self.viewer {
            Some((viewer, _)) => viewer.hear(event),
            None => self.game.hear(event),
        }
    }

    fn replays(&self) -> Result<Replays, JsError> {
        self.replays.ok_or_else(|| JsError::new("this game has no replays"))
    }
}

/// The cause alone. The page says what it was doing.
fn cause(error: FileError) -> JsError {
    let is_ours = matches!(&*error.path, "link" | "replay");
    JsError::new(&if is_ours { error.cause } else { error.to_string() })
}

#[wasm_bindgen]
impl Player {
    /// What the page needs to know from the start, as JSON.
    pub fn about(&self) -> String {
        let (is_pixel_art, has_replays) =
            (self.canvas.sampling() == Sampling::Nearest, self.replays.is_some());
        json!({"title": self.title, "isPixelArt": is_pixel_art, "hasReplays": has_replays})
            .to_string()
    }

    pub fn use_webgl(&mut self, context: WebGl2RenderingContext) -> Result<(), JsError> {
        self.display.use_webgl(context).map_err(|log| JsError::new(&log))
    }

    pub fn use_software(&mut self, context: CanvasRenderingContext2d) {
        self.display.use_software(context);
    }

    /// Fits the canvas to a window of so many device pixels. Returns the picture's width and height in
    /// those, and then the canvas's in its own units.
    pub fn resize(&mut self, width: usize, height: usize, pixel_ratio: f32) -> Vec<f32> {
        let letterbox = self.canvas.in_dense_window((width, height), pixel_ratio);
        let (picture, size) = (letterbox.size(), letterbox.canvas().size());
        self.display.resize(picture);
        if std::mem::replace(&mut self.canvas, letterbox.canvas()).size() != size {
            self.game.hear(Event::Resize(size));
            self.viewer.iter_mut().for_each(|(viewer, _)| viewer.hear(Event::Resize(size)));
        }
        vec![picture.0 as f32, picture.1 as f32, size.x, size.y]
    }

    /// Steps and draws. Returns the news as a JSON list, if there is any.
    pub fn frame(&mut self, millis: f64) -> Result<Option<String>, JsError> {
        let (now, mut news) = (Duration::from_micros((millis * 1000.0) as u64), Vec::new());
        if self.viewer.take_if(|(viewer, _)| viewer.has_ended()).is_some() {
            self.display.refresh();
        }
        let list = match &mut self.viewer {
            Some((viewer, _)) => viewer.run_until(now, &self.display),
            None => self.game.run_until(now, &self.display),
        };
        if let Some(list) = list {
            self.display.present(list)?;
            if self.descriptions != list.descriptions() {
                self.descriptions = list.descriptions().to_vec();
                news.push(news::descriptions(&self.descriptions));
            }
        }
        let pad = self.game.pad().filter(|_| self.viewer.is_none());
        if pad != self.pad {
            news.push(news::pad(pad.as_ref()));
            self.pad = pad;
        }
        self.game.tell(&mut news);
        news.extend(
            Some(Streamed.take_missed())
                .filter(|it| !it.is_empty())
                .map(|paths| json!({"kind": "missed", "paths": paths})),
        );
        Ok((!news.is_empty()).then(|| json!(news).to_string()))
    }

    pub fn status(&self) -> String {
        self.viewer.as_ref().map_or_else(|| self.game.status(), |(viewer, _)| viewer.status())
    }

    /// A file has been supplied. `is_last` says that all have, but for sounds.
    pub fn receive(&mut self, is_last: bool) {
        self.game.receive(is_last);
        self.display.refresh();
    }

    pub fn is_waiting(&self) -> bool {
        self.viewer.is_none() && self.game.is_waiting()
    }

    pub fn sound(&self, name: &str) -> Option<Vec<u8>> {
        (self.sounds)(name).map(<[u8]>::to_vec)
    }

    /// Presses or releases a key or a mouse button by its name. Returns whether there is such a one.
    pub fn press(&mut self, name: &str, is_down: bool) -> bool {
        name.parse()
            .map(if is_down { Event::down } else { Event::up })
            .map(|event| self.hear(event))
            .is_ok()
    }

    /// Says what is printed on the key of that name.
    pub fn label(&mut self, name: &str, label: &str) {
        if let (Ok(key), Ok(label)) = (name.parse(), label.parse()) {
            self.game.hear(Event::KeyLabel(key, label));
            self.viewer.iter_mut().for_each(|(viewer, _)| viewer.hear(Event::KeyLabel(key, label)));
        }
    }

    pub fn plug_pad(&mut self, pad: u8, vendor: u16) {
        self.game.hear(Event::Pad(pad, PadEvent::Connected(PadKind::of_vendor(vendor))));
    }

    pub fn unplug_pad(&mut self, pad: u8) {
        self.game.hear(Event::Pad(pad, PadEvent::Disconnected));
    }

    pub fn pad_button(&mut self, pad: u8, button: usize, push: f32) {
        if let Some(event) = gamepad::button(button, push) {
            self.game.hear(Event::Pad(pad, event));
        }
    }

    pub fn pad_stick(&mut self, pad: u8, is_left: bool, x: f32, y: f32) {
        let side = if is_left { Side::Left } else { Side::Right };
        self.game.hear(Event::Pad(pad, PadEvent::Stick(side, vec2(x, y))));
    }

    pub fn text(&mut self, text: String) {
        self.hear(Event::Text(text));
    }

    pub fn paste(&mut self, text: String) {
        self.hear(Event::Paste(text));
    }

    /// A NaN takes the pointer off the canvas.
    pub fn point(&mut self, x: f32, y: f32) {
        self.hear(Event::Pointer(Some(vec2(x, y))));
    }

    pub fn wheel(&mut self, notches: f32) {
        self.hear(Event::Wheel(notches));
    }

    pub fn blur(&mut self) {
        self.hear(Event::Blur);
        // A hidden page gets no frames, and the game should not wait until it is shown again to pause.
        if self.viewer.is_none() {
            self.game.step();
        }
    }

    pub fn reduce_motion(&mut self, is_on: bool) {
        self.game.hear(Event::Notice(Notice::ReducedMotion(is_on)));
    }

    pub fn use_network(&mut self, serve: js_sys::Function) {
        self.game.use_network(serve);
    }

    pub fn hear_online(&mut self, notice: Vec<u8>) {
        self.viewer = None;
        self.game.hear(Event::Notice(Notice::Online(notice.into())));
    }

    /// The replay on show, or else the game's.
    pub fn recording(&self) -> Option<Vec<u8>> {
        self.viewer.as_ref().map(|(_, file)| file.clone()).or_else(|| self.game.recording())
    }

    pub fn write_link(&self, file: &[u8]) -> Result<String, JsError> {
        (self.replays()?.write_link)(file).map_err(cause)
    }

    pub fn read_link(&self, link: &str) -> Result<Task, JsError> {
        (self.replays()?.read_link)(link).map(Task::new).map_err(cause)
    }

    pub fn verify(&self, file: &[u8]) -> Result<Task, JsError> {
        (self.replays()?.verify)(file).map(Task::new).map_err(cause)
    }

    /// Shows a replay in place of the game, which pauses.
    pub fn watch(&mut self, file: Vec<u8>) -> Result<(), JsError> {
        let viewer = (self.replays()?.watch)(&file, self.canvas).map_err(cause)?;
        self.blur();
        self.viewer = Some((viewer, file));
        Ok(())
    }

    pub fn is_watching(&self) -> bool {
        self.viewer.is_some()
    }

    /// Has the game go on from the tick on show.
    pub fn take_over(&mut self) -> Result<(), JsError> {
        if let Some((viewer, file)) = &self.viewer {
            self.game.take_over(file, viewer.tick()).map_err(cause)?;
            self.viewer = None;
        }
        Ok(())
    }
}

/// Long work, which the page does a little of between frames.
#[wasm_bindgen]
pub struct Task {
    job: Job,
    progress: f32,
}

impl Task {
    fn new(job: Job) -> Self {
        Self { job, progress: 0.0 }
    }
}

#[wasm_bindgen]
impl Task {
    /// Does a little, and returns the result if that was the last.
    pub fn advance(&mut self) -> Result<Option<Vec<u8>>, JsError> {
        match (self.job)().map_err(cause)? {
            Progress::Partly(progress) => self.progress = progress,
            Progress::Done(result) => return Ok(Some(result)),
        }
        Ok(None)
    }

    pub fn progress(&self) -> f32 {
        self.progress
    }
}

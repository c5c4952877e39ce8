//! Tidepool: a pixel-art platformer with a menu, music, replays, rewind and a saved best time.
//!
//! `cargo run --example platformer` plays it, and `-- --help` lists its other commands. In a debug
//! build, every file in `assets` reloads as it is saved. F3 shows the colliders.

mod explore;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use anglerfish::assets::{Asset, Assets, FileError, Packed, map::Map};
use anglerfish::draw::{Canvas, Draw, DrawList};
use anglerfish::host::{DataFolder, Error, Host};
use anglerfish::input::{InputSnapshot, Key, VirtualPad};
use anglerfish::save::{SaveFile, SaveFormat};
use anglerfish::sim::{App, PlainState, Request, Simulation};
use anglerfish::{
    audio::Sound,
    clap,
    gui::Screen,
    replay::{Replayable, Session},
    time::Tick,
};
use rules::{Controls, Run};
use serde::{Deserialize, Serialize};

const CANVAS: Canvas = Canvas::pixels(320, 180);
static ASSETS: Assets = anglerfish::assets!("$CARGO_MANIFEST_DIR/examples/platformer/assets");

#[derive(clap::Args, Default)]
struct Options {
    /// Skip the menu, and play this Tiled map
    #[arg(long, value_name = "FILE.tmx")]
    level: Option<String>,
}

/// The best time on each level, in milliseconds.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Records {
    best: std::collections::BTreeMap<String, u64>,
}

impl SaveFormat for Records {
    const NAME: &str = "records.toml";

    /// Of two running copies' times, the better stays.
    fn reconcile(&mut self, _base: &Self, _ours: &Self, theirs: &Self) {
        for (level, best) in &mut self.best {
            *best = theirs.best.get(level).map_or(*best, |other| *other.min(best));
        }
    }
}

#[derive(Clone, Serialize)]
struct Game {
    level: Asset<Packed<Map>>,
    run: Session<Run>,
    menu: Screen,
    records: SaveFile<Records>,
    /// The run began as somebody's replay, so it sets no record.
    is_borrowed: bool,
    shows_colliders: bool,
    #[serde(skip)]
    requests: Vec<Request>,
}

impl Game {
    fn new(
        _: u64,
        data: Option<&mut DataFolder>,
        Options { level }: Options,
    ) -> Result<Self, Error> {
        let menu = Screen::load(&ASSETS, "menu.gui", CANVAS, [("paused", level.is_none().into())])?;
        let level =
            level.map_or_else(|| ASSETS.load("level.tmx"), |it| ASSETS.load_outside(&it))?;
        let run = Session::new(Packed::clone(&level.get()))?;
        let records = data.map(DataFolder::load_or_default).unwrap_or_default();
        let (is_borrowed, shows_colliders, requests) = Default::default();
        Ok(Self { level, run, menu, records, is_borrowed, shows_colliders, requests })
    }

    fn play(&mut self, input: &InputSnapshot) {
        self.run.step(&Controls::from(input));
        let state = &self.run.sim().state;
        for (name, ..) in state.events.iter().filter(|(_, tick, _)| *tick == state.tick) {
            let pitch = if *name == "coin" { 1.0 + state.coins as f32 / 50.0 } else { 1.0 };
            self.requests.push(Request::Play(Sound::effect(format!("{name}.wav")).pitch(pitch)));
        }
        if state.finished == Some(state.tick) && !self.is_borrowed {
            let best = self.records.value.best.entry(self.level.path().into()).or_insert(u64::MAX);
            *best = state.tick.millis().0.min(*best);
            self.requests.extend(self.records.save());
        }
    }
}

impl PlainState for Game {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        if input.blurred() {
            _ = self.menu.call("Pause", &[true.into()]);
        }
        let is_paused = self.menu.is_true("paused");
        if !is_paused && input.is_down(Key::Backspace) {
            self.run.rewind();
        } else if !is_paused {
            self.play(input);
        }
        self.shows_colliders ^= input.pressed(Key::F3);
        self.menu.set("finished", self.run.sim().state.finished.map(|tick| tick.millis().0));
        self.menu.set("best", self.records.value.best.get(self.level.path()).copied());
        self.menu.step(input);
        let actions = self.menu.take_actions();
        let chose = |name: &str| actions.iter().any(|action| action.name == name);
        if chose("restart") || input.changed(self.level.path()) {
            self.menu.hide_error();
            match Session::new(Packed::clone(&self.level.get())) {
                Ok(run) => (self.run, self.is_borrowed) = (run, false),
                Err(error) => self.menu.show_error(error.into()),
            }
        }
        self.requests.extend(chose("quit").then_some(Request::Quit));
        let music = Sound::music(if is_paused { "menu.ogg" } else { "music.ogg" });
        self.requests.push(Request::Play(music.volume(0.7)));
    }
}

impl Draw for Game {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        let run = self.run.sim();
        run.draw(list, blend);
        if self.shows_colliders {
            run.draw_colliders(list);
        }
        self.menu.draw(list, blend);
    }
}

impl App for Game {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn report(&self) -> impl Serialize {
        self.run.sim().replay_report()
    }

    fn recording(&self) -> Option<Vec<u8>> {
        Some(self.run.replay().to_bytes())
    }

    fn take_over(&mut self, replay: &[u8], tick: Tick) -> Result<(), FileError> {
        (self.run, self.is_borrowed) = (Session::resume(replay, tick)?, true);
        self.menu.set("paused", false);
        Ok(())
    }

    fn virtual_pad(&self) -> Option<VirtualPad> {
        let pad = VirtualPad::arrows().button("Jump", Key::Space).button("Rewind", Key::Backspace);
        (!self.menu.is_true("paused")).then(|| pad.pause(Key::Escape))
    }
}

fn main() -> std::process::ExitCode {
    let host = Host::new("Tidepool").version(env!("CARGO_PKG_VERSION")).canvas(CANVAS);
    host.assets(&ASSETS).main_with_explorer::<Run, _, _>(Game::new)
}

//! The app joins the rules to keys, a menu and a host.

mod rules;
#[cfg(test)]
mod tests;

use anglerfish::assets::{Asset, Assets, FileError, Packed, map::Map};
use anglerfish::draw::{Canvas, Draw, DrawList};
use anglerfish::gui::Screen;
use anglerfish::host::{Error, Host};
use anglerfish::input::{InputSnapshot, Key, VirtualPad};
use anglerfish::replay::{Replayable, Session};
use anglerfish::sim::{App, PlainState, Request, Simulation};
use anglerfish::time::Tick;
use rules::{Controls, Level};

/// For pixel art, try `Canvas::pixels(320, 180)`.
const CANVAS: Canvas = Canvas::smooth(1280, 720);
static ASSETS: Assets = anglerfish::assets!("$CARGO_MANIFEST_DIR/assets");

#[derive(Clone, serde::Serialize)]
struct Game {
    map: Asset<Packed<Map>>,
    /// A session records the rules, and rewinds them.
    session: Session<Level>,
    menu: Screen,
    #[serde(skip)]
    requests: Vec<Request>,
}

impl Game {
    fn new() -> Result<Self, Error> {
        let map = ASSETS.load("level.tmx")?;
        let session = Session::new(Packed::clone(&map.get()))?;
        let menu = Screen::load(&ASSETS, "menu.gui", CANVAS, [])?;
        Ok(Self { map, session, menu, requests: Vec::new() })
    }

    fn play(&mut self, input: &InputSnapshot) {
        let (way, jump) = (input.axis(Key::Left, Key::Right), input.pressed(Key::Space));
        self.session.step(&Controls { way, jump });
    }

    fn restart(&mut self) {
        self.menu.hide_error();
        match Session::new(Packed::clone(&self.map.get())) {
            Ok(session) => self.session = session,
            Err(error) => self.menu.show_error(error.into()),
        }
    }
}

impl PlainState for Game {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        if input.changed(self.map.path()) {
            self.restart();
        } else if input.is_down(Key::Backspace) {
            self.session.rewind();
        } else if !self.menu.is_true("paused") {
            self.play(input);
        }
        if input.blurred() && !self.menu.is_true("paused") {
            _ = self.menu.call("Toggle", &[]);
        }
        self.menu.set("coins", format!("Coins: {}", self.session.sim().coins));
        self.menu.step(input);
        self.requests.extend(self.menu.take_requests());
        for action in self.menu.take_actions() {
            match action.name.as_str() {
                "restart" => self.restart(),
                "quit" => self.requests.push(Request::Quit),
                _ => {}
            }
        }
    }
}

impl Draw for Game {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        self.session.draw(list, blend);
        self.menu.draw(list, blend);
    }
}

impl App for Game {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn report(&self) -> impl serde::Serialize {
        self.session.sim().replay_report()
    }

    fn recording(&self) -> Option<Vec<u8>> {
        Some(self.session.replay().to_bytes())
    }

    fn take_over(&mut self, replay: &[u8], tick: Tick) -> Result<(), FileError> {
        self.session = Session::resume(replay, tick)?;
        self.menu.set("paused", false);
        Ok(())
    }

    /// What a phone and a gamepad press, in a browser.
    fn virtual_pad(&self) -> Option<VirtualPad> {
        let pad = VirtualPad::arrows().button("Jump", Key::Space).button("Rewind", Key::Backspace);
        (!self.menu.is_true("paused")).then(|| pad.pause(Key::Escape))
    }
}

fn main() -> std::process::ExitCode {
    let title = "{title}";
    let host = Host::new(title).version(env!("CARGO_PKG_VERSION")).canvas(CANVAS).assets(&ASSETS);
    host.main_with_replays::<Level, _>(|_seed, _data| Game::new())
}

//! A tank duel against the computer, with a menu, replays, rewind and a saved count of wins.
//!
//! `cargo run --example tanks` plays it, and `-- --help` lists its other commands.

mod duel;
#[cfg(test)]
mod tests;
mod view;

use std::process::ExitCode;

use anglerfish::draw::{Canvas, Draw, DrawList};
use anglerfish::gui::Screen;
use anglerfish::host::{DataFolder, Error, Host};
use anglerfish::input::{InputSnapshot, Key};
use anglerfish::replay::{Session, TimeFlow};
use anglerfish::save::{SaveFile, SaveFormat};
use anglerfish::sim::{App, PlainState, Request, Simulation};
use duel::{ASSETS, Duel, Orders};

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Record {
    wins: u32,
}

impl SaveFormat for Record {
    const NAME: &str = "record.toml";

    /// The wins of two running copies add up.
    fn reconcile(&mut self, base: &Self, ours: &Self, theirs: &Self) {
        self.wins = theirs.wins.saturating_add(ours.wins - base.wins);
    }
}

#[derive(Clone, serde::Serialize)]
struct Tanks {
    screen: Screen,
    duel: Session<Duel>,
    record: SaveFile<Record>,
    #[serde(skip)]
    requests: Vec<Request>,
}

impl Tanks {
    fn new(seed: u64, data: Option<&mut DataFolder>) -> Result<Self, Error> {
        let screen = Screen::load(&ASSETS, "menu.gui", Canvas::DEFAULT, [])?;
        let record = data.map(DataFolder::load_or_default).unwrap_or_default();
        Ok(Self { screen, duel: Session::new(seed)?, record, requests: Vec::new() })
    }
}

impl PlainState for Tanks {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        self.duel.pause();
        if input.is_down(Key::Backspace) {
            self.duel.rewind();
        } else if !self.screen.is_true("paused") {
            let (drive, turn) = (input.axis(Key::Down, Key::Up), input.axis(Key::Left, Key::Right));
            let fire = input.is_down(Key::Space) || input.pressed(Key::Space);
            self.duel.step(&Orders { drive, turn, fire });
        }
        self.screen.set("scores", self.duel.sim().scores);
        self.screen.set("winner", self.duel.sim().winner().map(|side| ["Victory", "Defeat"][side]));
        self.screen.set("rewinding", self.duel.flow() == TimeFlow::Backward);
        self.screen.set("wins", self.record.value.wins);
        self.screen.step(input);
        for action in self.screen.take_actions() {
            // Both actions leave the duel. Until then, a rewind could take a win back.
            self.record.value.wins += u32::from(self.duel.sim().winner() == Some(0));
            self.requests.extend(self.record.save());
            match Session::new(self.duel.setup().wrapping_add(1)) {
                Ok(next) if action.name == "new" => self.duel = next,
                _ => self.requests.push(Request::Quit),
            }
        }
    }
}

impl Draw for Tanks {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        self.duel.draw(list, blend);
        self.screen.draw(list, blend);
    }
}

impl App for Tanks {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn recording(&self) -> Option<Vec<u8>> {
        Some(self.duel.replay().to_bytes())
    }
}

fn main() -> ExitCode {
    Host::new("Tanks").assets(&ASSETS).main_with_replays::<Duel, _>(Tanks::new)
}

//! A tank duel against the computer or a friend, with a menu, replays, rewind and a saved count of wins.
//!
//! `cargo run --example tanks` plays it, and `-- --help` lists its other commands. For a duel online, one runs
//! `-- play --host 0.0.0.0:7777` and the other `-- play --join IP:7777`.

mod duel;
#[cfg(test)]
mod tests;
mod view;

use std::process::ExitCode;

use anglerfish::draw::{Canvas, Draw, DrawList};
use anglerfish::gui::Screen;
use anglerfish::host::{DataFolder, Error, Host};
use anglerfish::input::{InputSnapshot, Key};
use anglerfish::multiplayer::{Match, Status};
use anglerfish::replay::TimeFlow;
use anglerfish::save::{SaveFile, SaveFormat};
use anglerfish::serde_json::json;
use anglerfish::sim::{App, PlainState, Request};
use duel::{ASSETS, Duel, Orders};

/// Each player's keys to drive on, back up, turn left, turn right and fire.
const KEYS: [[Key; 5]; 2] = [
    [Key::Up, Key::Down, Key::Left, Key::Right, Key::Space],
    [Key::W, Key::S, Key::A, Key::D, Key::F],
];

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
    duel: Match<Duel>,
    record: SaveFile<Record>,
    #[serde(skip)]
    requests: Vec<Request>,
}

impl Tanks {
    fn new(seed: u64, data: Option<&mut DataFolder>) -> Result<Self, Error> {
        let screen = Screen::load(&ASSETS, "menu.gui", Canvas::DEFAULT, [])?;
        let record = data.map(DataFolder::load_or_default).unwrap_or_default();
        Ok(Self { screen, duel: Match::new(seed)?, record, requests: Vec::new() })
    }
}

impl PlainState for Tanks {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        self.duel.receive(input);
        if input.is_down(Key::Backspace) {
            self.duel.rewind();
        } else if !self.screen.is_true("paused") {
            let orders = KEYS.map(|[up, down, left, right, fire]| Orders {
                drive: input.axis(down, up),
                turn: input.axis(left, right),
                fire: input.strength(fire) > 0.0,
            });
            self.duel.play(&orders[..=usize::from(self.screen.is_true("versus"))]);
        }
        self.requests.extend(self.duel.take_requests());

        // Online, only the confirmed state can tell who has won.
        let (own, duel) = (self.duel.seat().unwrap_or(0), self.duel.session().sim());
        let has_won = duel.winner().map(|side| side == own);
        // A rewind could take a win back until the duel is left. Online nothing can, and the host may move on.
        let is_new_win = has_won == Some(true) && !self.screen.is_true("winner");
        if is_new_win && self.duel.seat().is_some() {
            self.record.value.wins += 1;
            self.requests.extend(self.record.save());
        }
        self.screen.set("scores", duel.scores);
        self.screen
            .set("winner", has_won.map(|has_won| if has_won { "Victory" } else { "Defeat" }));
        self.screen.set("seat", self.duel.seat());
        self.screen.set("canChoose", self.duel.can_restart());
        self.screen.set("online", self.duel.status().is_online());
        self.screen.set("network", self.duel.status().to_string());
        self.screen.set("rewinding", self.duel.flow() == TimeFlow::Backward);
        self.screen.set("wins", self.record.value.wins);
        self.screen.step(&input.filtered(|_| !self.duel.is_scripted()));
        for action in self.screen.take_actions() {
            let is_offline = *self.duel.status() == Status::Offline;
            self.record.value.wins += u32::from(has_won == Some(true) && is_offline);
            self.requests.extend(self.record.save());
            let seed = self.duel.session().setup().wrapping_add(1);
            if action.name != "new" || self.duel.restart(seed).is_err() {
                self.requests.push(Request::Quit);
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

    fn report(&self) -> impl serde::Serialize {
        let duel = self.duel.session().sim();
        json!({"ticks": duel.tick, "players": duel.tanks.map(|tank| tank.at), "scores": duel.scores})
    }

    fn recording(&self) -> Option<Vec<u8>> {
        Some(self.duel.session().replay().to_bytes())
    }
}

fn main() -> ExitCode {
    Host::new("Tanks").assets(&ASSETS).online().main_with_replays::<Duel, _>(Tanks::new)
}

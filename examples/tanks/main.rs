//! A tank duel against the computer, with a menu, replays and rewind.
//!
//! `cargo run --example tanks` plays it, and `-- --help` lists its other commands.

mod duel;
#[cfg(test)]
mod tests;
mod view;

use std::process::ExitCode;

use anglerfish::draw::{Draw, DrawList};
use anglerfish::gui::{Screen, Value};
use anglerfish::host::{Error, Host};
use anglerfish::input::{InputSnapshot, Key};
use anglerfish::replay::Session;
use anglerfish::sim::{App, PlainState, Request, Simulation};
use duel::{Duel, Orders};

#[derive(Clone, serde::Serialize)]
struct Tanks {
    screen: Screen,
    duel: Session<Duel>,
    /// 1 in play, -1 in a rewind, 0 in the menu.
    pace: f32,
    quit: bool,
}

impl Tanks {
    fn new(seed: u64) -> Result<Self, Error> {
        let screen = Screen::from_source(include_str!("menu.gui"))?;
        Ok(Self { screen, duel: Session::new(seed)?, pace: 0.0, quit: false })
    }
}

impl PlainState for Tanks {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        self.pace = 0.0;
        if input.is_down(Key::Backspace) {
            self.pace = -f32::from(self.duel.rewind());
        } else if !self.screen.get("paused").is_some_and(Value::is_true) {
            let (drive, turn) = (input.axis(Key::Down, Key::Up), input.axis(Key::Left, Key::Right));
            let fire = input.is_down(Key::Space) || input.pressed(Key::Space);
            self.duel.step(&Orders { drive, turn, fire });
            self.pace = 1.0;
        }
        self.screen.set("scores", self.duel.sim().scores);
        self.screen.set("winner", self.duel.sim().winner().map(|side| ["Victory", "Defeat"][side]));
        self.screen.set("rewinding", self.pace < 0.0);
        self.screen.step(input);
        for action in self.screen.take_actions() {
            self.quit |= action.name == "quit";
            if action.name == "new"
                && let Ok(next) = Session::new(self.duel.setup().wrapping_add(1))
            {
                self.duel = next;
            }
        }
    }
}

impl Draw for Tanks {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        let moment = if self.pace > 0.0 { blend } else { 1.0 + self.pace * blend };
        self.duel.sim().draw(list, moment);
        self.screen.draw(list, blend);
    }
}

impl App for Tanks {
    fn take_requests(&mut self) -> Vec<Request> {
        self.quit.then_some(Request::Quit).into_iter().collect()
    }

    fn recording(&self) -> Option<Vec<u8>> {
        Some(self.duel.replay().to_bytes())
    }
}

fn main() -> ExitCode {
    Host::new("Tanks").main_with_replays::<Duel, _>(|seed, _| Tanks::new(seed))
}

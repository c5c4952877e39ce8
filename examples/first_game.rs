//! A whole game: steer with the arrows and collect coins.
//!
//! `cargo run --example first_game` plays it; add `-- play --term` for the terminal.

use std::process::ExitCode;

use anglerfish::draw::{CANVAS, Color, Draw, DrawList, Rect, Text};
use anglerfish::host::Host;
use anglerfish::input::{InputSnapshot, Key};
use anglerfish::math::{Rng, Vec2};
use anglerfish::sim::{App, PlainState};

#[derive(Clone, serde::Serialize)]
struct Coins {
    player: Vec2,
    coin: Vec2,
    score: u32,
    rng: Rng,
}

impl PlainState for Coins {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        let way = Vec2::new(input.axis(Key::Left, Key::Right), input.axis(Key::Up, Key::Down));
        self.player = (self.player + way * 7.0).clamp(Vec2::ZERO, CANVAS);
        if self.player.distance(self.coin) < 50.0 {
            self.score += 1;
            self.coin = CANVAS / 2.0 + self.rng.direction() * 300.0;
        }
    }
}

impl Draw for Coins {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        list.fill(Rect::CANVAS, Color::hex(0x10_2030));
        list.disc(self.coin, 20.0, Color::hex(0xFF_D166));
        list.disc(self.player, 30.0, Color::hex(0x4F_B6E8));
        list.text(Text::new(&format!("Coins: {}", self.score), Rect::new(32.0, 20.0, 400.0, 40.0)));
    }
}

impl App for Coins {}

fn main() -> ExitCode {
    Host::new("Coins").main(|seed, _| {
        Ok(Coins { player: CANVAS / 2.0, coin: CANVAS / 4.0, score: 0, rng: Rng::new(seed) })
    })
}

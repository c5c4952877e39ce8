//! A ball that drops and swells, then does it all backwards, for ever. An event counts its landings.

use std::error::Error;
use std::process::ExitCode;

use anglerfish::animation::{Animator, Timeline, Tween};
use anglerfish::draw::{Color, Draw, DrawList, Rect, Text};
use anglerfish::host::Host;
use anglerfish::input::InputSnapshot;
use anglerfish::math::{Vec2, vec2};
use anglerfish::sim::{App, PlainState};
use anglerfish::time::{Millis, Tick};

#[derive(Clone, Default, serde::Serialize)]
struct Ball {
    at: Vec2,
    radius: f32,
}

#[derive(Clone, Default, serde::Serialize)]
struct Demo {
    tick: Tick,
    ball: Ball,
    animator: Animator<Ball>,
    landings: u32,
}

impl PlainState for Demo {
    type Input = InputSnapshot;

    fn update(&mut self, _: &InputSnapshot) {
        // A tick is no whole number of milliseconds, so the total is converted and nothing drifts.
        self.tick += Tick(1);
        let step = self.tick.millis() - self.animator.now();
        self.animator.advance(step, &mut self.ball, |_, _signal| self.landings += 1);
    }
}

impl Draw for Demo {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        list.fill(Rect::CANVAS, Color::hex(0x10_2030));
        list.disc(self.ball.at, self.ball.radius, Color::hex(0x4F_B6E8));
        list.text(Text::new(
            &format!("Landings: {}", self.landings),
            Rect::new(32.0, 20.0, 400.0, 40.0),
        ));
    }
}

impl App for Demo {}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let fall = Tween::new(vec2(640.0, 100.0), vec2(640.0, 600.0), Millis(1500));
    let drop = Timeline::parallel([
        Timeline::of(|ball: &mut Ball| &mut ball.at, fall.ease("out bounce".parse()?)),
        Timeline::of(|ball: &mut Ball| &mut ball.radius, Tween::new(20.0, 70.0, Millis(900))),
    ]);
    let cycle = Timeline::sequence([drop.clone(), Timeline::event("landed"), drop.reverse()?]);
    let mut demo = Demo::default();
    demo.animator.play(cycle.repeat_for_ever()?);
    Ok(Host::new("Timelines").main(|_, _| Ok(demo)))
}

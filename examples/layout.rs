//! A screen in the layout language. Rust sets its values and acts on its actions.

use std::process::ExitCode;

use anglerfish::draw::{Color, Draw, DrawList, Rect};
use anglerfish::gui::Screen;
use anglerfish::host::Host;
use anglerfish::input::InputSnapshot;
use anglerfish::sim::{App, PlainState};

const LAYOUT: &str = r#"Main ()
{
    Panel (400, -300, 480, 300, name: "gauge")
    {
        Text (40, 40, "At the surface", bind: "status", size: 28);
        Meter (40, 120, 400, 24, bind: "depth", max: 1000);
        Button (40, 200, 180, 56, "Sink", action: "move", tag: 100, size: 24, focus: true);
        Button (260, 200, 180, 56, "Rise", action: "move", tag: -100, size: 24);
    }
    gauge.animateCenter (640, 360, 0, 900, "out bounce");
}"#;

#[derive(Clone, serde::Serialize)]
struct Submarine {
    screen: Screen,
    depth: f64,
}

impl PlainState for Submarine {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        self.screen.step(input);
        for action in self.screen.take_actions() {
            let metres = action.args[0].as_number().unwrap_or(0.0);
            self.depth = (self.depth + metres).clamp(0.0, 1000.0);
            self.screen.set("depth", self.depth);
            self.screen.set("status", format!("{} m down", self.depth));
        }
    }
}

impl Draw for Submarine {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        list.fill(
            Rect::CANVAS,
            Color::hex(0x20_70A0).lerp(Color::BLACK, self.depth as f32 / 1000.0),
        );
        self.screen.draw(list, blend);
    }
}

impl App for Submarine {}

fn main() -> ExitCode {
    Host::new("Layout")
        .main(|_, _| Ok(Submarine { screen: Screen::from_source(LAYOUT)?, depth: 0.0 }))
}

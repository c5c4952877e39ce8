//! Held keys, single presses, the pointer, the wheel and typed text.

use std::process::ExitCode;

use anglerfish::draw::{CANVAS, Color, Draw, DrawList, Rect, Text};
use anglerfish::host::Host;
use anglerfish::input::{Bindings, Button, InputSnapshot, Key};
use anglerfish::math::Vec2;
use anglerfish::sim::{App, PlainState};

#[derive(Clone, serde::Serialize)]
struct Lamp {
    keys: Bindings<&'static str>,
    at: Vec2,
    radius: f32,
    lit: bool,
    typed: String,
}

impl PlainState for Lamp {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        // A hold acts on every tick; a press acts once, however long the key stays down.
        self.at.x += 6.0 * self.keys.axis(&"left", &"right", input);
        self.lit ^= self.keys.pressed(&"switch", input);
        self.at = input.pointer().filter(|_| input.is_down(Button::Left)).unwrap_or(self.at);
        self.radius = (self.radius + 5.0 * input.wheel()).clamp(10.0, 200.0);
        // Text comes from the keyboard's layout, not from key names.
        self.typed += &input.text();
    }
}

impl Draw for Lamp {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        list.fill(Rect::CANVAS, Color::hex(0x10_2030));
        list.disc(self.at, self.radius, Color::hex(if self.lit { 0xFF_D166 } else { 0x50_6070 }));
        let help = format!("Left, Right, Enter, drag, scroll, or type: {}", self.typed);
        list.text(Text::new(&help, Rect::new(32.0, 20.0, 1216.0, 40.0)));
    }
}

impl App for Lamp {}

fn main() -> ExitCode {
    let keys = Bindings::new().with("left", Key::Left).with("right", Key::Right);
    let keys = keys.with("switch", Key::Enter).with("switch", Button::Right);
    let lamp = Lamp { keys, at: CANVAS / 2.0, radius: 60.0, lit: true, typed: String::new() };
    Host::new("Input").main(|_, _| Ok(lamp))
}

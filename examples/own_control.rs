//! A control of your own, in one file: a dial that layouts, themes and the editor treat as any other.
//!
//! ```sh
//! cargo run --example own_control
//! cargo run --example own_control -- gui edit dials.gui   # Dial is first under "All".
//! ```

use std::f32::consts::{FRAC_PI_2, TAU};
use std::process::ExitCode;
use std::sync::Arc;

use anglerfish::assets::Bundle;
use anglerfish::draw::{Align, Canvas, DrawList, Hint, Rect};
use anglerfish::gui::{Appearance, ControlEvent, CustomControl, CustomKind, Layout, Value, Viewer};
use anglerfish::host::Host;
use anglerfish::input::Key;
use anglerfish::math::{Vec2, atan2, vec2};

const LAYOUT: &str = r##"
Main ()
{
    Row (0, 0, 1280, 720, gap: 60, justify: "center", align: "center")
    {
        Dial (0, 0, 180, 180, value: 3, bind: "depth", size: 44, focus: true, tooltip: "Drag it, or use Up and Down");
        Dial (0, 0, 180, 180, value: 12, notches: 20, size: 44, accent: "#6fc8e8");
        Button (0, 0, "auto", "auto", "Quit", size: 22, action: "quit");
    }
}"##;

static CONTROLS: &[CustomKind] = &[CustomKind::of::<Dial>()];

/// The part of a turn that the notches take. The gap is at the bottom.
const SWEEP: f32 = 0.75 * TAU;

#[derive(Clone, Debug, serde::Serialize)]
struct Dial {
    value: u8,
    notches: u8,
}

impl Default for Dial {
    fn default() -> Self {
        Self { value: 0, notches: 10 }
    }
}

impl Dial {
    fn turn_to(&mut self, notch: f32) {
        self.value = (notch.round() as u8).min(self.notches);
    }

    fn direction(&self, notch: u8) -> Vec2 {
        Vec2::from_angle(SWEEP * (f32::from(notch) / f32::from(self.notches) - 0.5) - FRAC_PI_2)
    }
}

impl CustomControl for Dial {
    const NAME: &str = "Dial";
    const PROPERTIES: &[&str] = &["value", "notches"];
    const SIZE: Vec2 = vec2(120.0, 120.0);

    fn get(&self, property: &str) -> Value {
        if property == "value" { self.value.min(self.notches) } else { self.notches }.into()
    }

    fn set(&mut self, property: &str, value: &Value) -> Result<(), String> {
        let number = value.as_number().filter(|it| (0.0..=100.0).contains(it));
        let number = number.ok_or("expected a number from 0 to 100")? as u8;
        match property {
            "value" => self.value = number,
            _ => self.notches = number.max(1),
        }
        Ok(())
    }

    fn draw(&self, list: &mut DrawList, look: &Appearance) {
        let (center, radius) = (look.rect.center(), 0.44 * look.rect.size().min_element());
        for notch in 0..=self.notches {
            let color = if notch <= self.value {
                look.accent
            } else {
                look.ink.fade(0.25 + 0.2 * look.hover)
            };
            let [from, to] =
                [0.76, 1.0].map(|along| center + self.direction(notch) * radius * along);
            list.line(from, to, 0.09 * radius, color);
        }
        list.text(look.text(&self.get("value").to_string(), look.rect).align(Align::Center));
        let full = f32::from(self.value) / f32::from(self.notches);
        list.hint(Hint::Meter(full), Rect { h: 0.2 * radius, ..look.rect }, look.accent);
    }

    fn handle(&mut self, event: ControlEvent, size: Vec2) -> bool {
        match event {
            ControlEvent::Key(Key::Up) => self.turn_to(f32::from(self.value) + 1.0),
            ControlEvent::Key(Key::Down) => self.turn_to(f32::from(self.value) - 1.0),
            ControlEvent::Press(at) | ControlEvent::Drag(at) => {
                let from_top = atan2(at.x - size.x / 2.0, size.y / 2.0 - at.y);
                self.turn_to((from_top / SWEEP + 0.5) * f32::from(self.notches));
            }
            _ => return false,
        }
        true
    }
}

fn main() -> ExitCode {
    Host::new("Dials").controls(CONTROLS).main(|_, _| {
        let files = Arc::new(Bundle::new().with("dials.gui", LAYOUT));
        let layout = Layout::load_with(&*files, "dials.gui", CONTROLS)?;
        Ok(Viewer::show(Canvas::DEFAULT, &layout, files, None)?)
    })
}

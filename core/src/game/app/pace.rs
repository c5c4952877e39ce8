//! The speed assist: a slowed dive is stepped in only some of the game's ticks.

use serde::Serialize;

use crate::game::Controls;
use crate::game::saved::Percent;
use crate::math;

/// Slower than this, a dive would seem to have stopped.
const SLOWEST: u8 = 30;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Pace {
    /// The percentage of a step that each tick earns, and what has been earned so far.
    speed: u8,
    credit: u8,
    /// Whether the light, reverse and lunge were pressed since the last step.
    pressed: [bool; 3],
}

impl Pace {
    pub(super) const FULL: Self = Self { speed: 100, credit: 0, pressed: [false; 3] };

    /// Spends a tick, and gives the controls to step with if a step is due.
    pub(super) fn tick(&mut self, speed: Percent, controls: Controls) -> Option<Controls> {
        self.speed = speed.0.max(SLOWEST);
        self.credit = if self.speed == 100 { 100 } else { self.credit + self.speed };
        let controls = controls.with_buttons(std::mem::take(&mut self.pressed));
        if self.credit < 100 {
            self.pressed = controls.buttons();
            return None;
        }
        self.credit -= 100;
        Some(controls)
    }

    /// How far the dive is between two of its ticks, when the game is `blend` between two of its own.
    pub(super) fn blend(self, blend: f32) -> f32 {
        math::min(1.0, f32::from(self.credit) / 100.0 + blend * (f32::from(self.speed) / 100.0))
    }
}

//! How controls answer the pointer and the focus. It is only for show, and is not hashed.

use super::Screen;
use crate::gui::control::ControlId;
use crate::time::{Millis, Tick};

/// A caret blinks for this long after the last touch, and then the screen can rest.
const BLINKING: Millis = Millis(5000);

/// How far a control has eased towards its hovered, pressed and focused looks, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Glow {
    pub hover: f32,
    pub press: f32,
    pub focus: f32,
}

fn approach(from: f32, to: f32) -> f32 {
    if (to - from).abs() < 0.02 { to } else { from + (to - from) * 0.28 }
}

impl Screen {
    fn glow_target(&self, id: ControlId) -> Glow {
        let hover = self.pointer.hovered.contains(&id);
        let press = hover && self.pointer.pressed.contains(&id);
        let focus = self.stage.focus == Some(id);
        Glow { hover: hover.into(), press: press.into(), focus: focus.into() }
    }

    /// A control's look. One that had the focus from the start shows it at once.
    pub(super) fn glow(&self, id: ControlId) -> Glow {
        match self.glows.get(&id) {
            Some(glow) => *glow,
            None if self.ticks <= Tick(1) => self.glow_target(id),
            None => Glow::default(),
        }
    }

    /// Shows a press that was too short to see, such as one by a key.
    pub(super) fn flash(&mut self, id: ControlId) {
        self.glows.insert(id, Glow { press: 1.0, ..self.glow(id) });
    }

    pub(super) fn ease_glows(&mut self) {
        for &id in self.pointer.hovered.iter().chain(&self.stage.focus) {
            self.glows.insert(id, self.glow(id));
        }
        let mut glows = std::mem::take(&mut self.glows);
        glows.retain(|&id, glow| {
            let to = self.glow_target(id);
            glow.hover = approach(glow.hover, to.hover);
            glow.press = approach(glow.press, to.press);
            glow.focus = approach(glow.focus, to.focus);
            *glow != Glow::default()
        });
        self.glows = glows;
    }

    /// Eases as many times as there would have been ticks. Half a second of them is enough to settle.
    pub(super) fn ease_glows_since(&mut self, before: Millis) {
        let [from, to] = [before, self.stage.now].map(|time| time.0 / Tick(1).millis().0);
        (from..to).take(30).for_each(|_| self.ease_glows());
    }

    pub(super) fn caret_is_lit(&self) -> bool {
        let idle = self.stage.now - self.touched;
        idle >= BLINKING || idle.0 % 1000 < 600
    }

    pub(super) fn looks_settled(&self) -> bool {
        let blinking = self.is_typing() && self.stage.now - self.touched < BLINKING;
        let mut lit = self.glows.keys().chain(&self.stage.focus);
        !blinking
            && !self.pointer.is_waiting(self.stage.now)
            && lit.all(|&id| self.glow(id) == self.glow_target(id))
    }
}

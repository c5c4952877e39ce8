//! The screens on show: a stack of them, and the overlay above it.

use super::layouts::{Layouts, Values, shortened};
use super::mode::Mode;
use crate::assets::FileError;
use crate::draw::{Draw, DrawList};
use crate::gui::{Screen, Value};
use crate::state_stack::StateStack;
use crate::time::Tick;

#[derive(Clone)]
pub(super) struct OpenScreen {
    pub mode: Mode,
    pub screen: Screen,
}

#[derive(Clone)]
pub(super) struct Screens {
    pub stack: StateStack<OpenScreen>,
    /// The curtain between scenes, and messages.
    pub overlay: Screen,
    pub layouts: Layouts,
}

impl Screens {
    pub(super) fn new(mode: Mode, values: &Values) -> Result<Self, FileError> {
        let mut layouts = Layouts::default();
        let overlay = layouts.open(Mode::Overlay, &[])?;
        let stack = StateStack::new(OpenScreen { mode, screen: layouts.open(mode, values)? });
        Ok(Self { stack, overlay, layouts })
    }

    pub(super) fn mode(&self) -> Mode {
        self.stack.top().mode
    }

    pub(super) fn is_diving(&self) -> bool {
        self.has(Mode::Game)
    }

    pub(super) fn has(&self, mode: Mode) -> bool {
        self.stack.iter().any(|open| open.mode == mode)
    }

    /// Opens a screen over the others, unless it is among them.
    pub(super) fn push(&mut self, mode: Mode, values: &Values) -> Result<(), FileError> {
        // A layout of the user's could otherwise open itself without end.
        if self.has(mode) {
            return Ok(());
        }
        self.stack.push(OpenScreen { mode, screen: self.layouts.open(mode, values)? });
        Ok(())
    }

    /// Replaces the whole stack, behind the curtain.
    pub(super) fn change_scene(
        &mut self,
        mode: Mode,
        values: &Values,
        is_calm: bool,
        now: Tick,
    ) -> Result<(), FileError> {
        self.stack = StateStack::new(OpenScreen { mode, screen: self.layouts.open(mode, values)? });
        self.overlay.set("calm", is_calm);
        self.overlay.set("scene", now.0 as f64);
        Ok(())
    }

    /// Reads every layout again, and fills each screen with the `values` of its mode.
    pub(super) fn reload(&mut self, values: impl Fn(Mode) -> Values) {
        self.layouts.forget();
        for OpenScreen { mode, screen } in self.stack.iter_mut() {
            self.layouts.reopen(screen, *mode, &values(*mode));
        }
        self.layouts.reopen(&mut self.overlay, Mode::Overlay, &[]);
    }

    pub(super) fn show_message(&mut self, message: &str, now: Tick) {
        let shown = self.overlay.get("message").and_then(Value::as_list).unwrap_or_default();
        // Messages that come together are shown together.
        let message = match shown {
            [tick, earlier] if tick.as_number() == Some(now.0 as f64) => {
                format!("{earlier}\n{message}")
            }
            _ => message.to_owned(),
        };
        self.overlay
            .set("message", vec![Value::from(now.0 as f64), shortened(message.trim()).into()]);
    }

    pub(super) fn is_still(&self) -> bool {
        self.stack.top().screen.is_still() && self.overlay.is_still()
    }
}

impl Draw for Screens {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        // The HUD stays on show under the death screen.
        let shown = if self.mode() == Mode::Death { 2 } else { 1 };
        for open in self.stack.iter().skip(self.stack.iter().count() - shown) {
            open.screen.draw(list, blend);
        }
        self.overlay.draw(list, blend);
    }
}

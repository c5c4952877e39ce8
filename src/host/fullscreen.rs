//! Whether the window should fill the screen.

use std::io;

use anglerfish_core::draw::Canvas;
use anglerfish_core::input::{Event, Key};
use anglerfish_core::runner::Frontend;
use anglerfish_core::sim::Request;

pub(super) struct Fullscreen {
    is_wanted: bool,
    /// What the frontend was last asked for.
    asked: bool,
    /// Whether F11 is down, if that key toggles it. A held key may arrive as many presses.
    key: Option<bool>,
}

impl Fullscreen {
    /// Only a game that has chosen its canvas gets F11, which an older one may use for itself.
    pub(super) fn new(canvas: Option<Canvas>) -> Self {
        let is_wanted = canvas.is_some_and(Canvas::is_fullscreen);
        Self { is_wanted, asked: false, key: canvas.map(|_| false) }
    }

    pub(super) fn hear(&mut self, event: &Event) {
        let Some(is_down) = &mut self.key else { return };
        match event {
            Event::KeyDown(Key::F11) => self.is_wanted ^= !std::mem::replace(is_down, true),
            Event::KeyUp(Key::F11) | Event::Blur => *is_down = false,
            _ => {}
        }
    }

    pub(super) fn obey(&mut self, request: &Request) {
        if let Request::Fullscreen(is_on) = *request {
            self.is_wanted = is_on;
        }
    }

    /// Tells the frontend of any change.
    pub(super) fn apply(&mut self, frontend: &mut dyn Frontend) -> io::Result<()> {
        if std::mem::replace(&mut self.asked, self.is_wanted) == self.is_wanted {
            return Ok(());
        }
        frontend.set_fullscreen(self.is_wanted)
    }
}

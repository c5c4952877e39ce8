//! The gamepads of a live session.

use std::time::Duration;

use anglerfish_core::input::{Event, PadEvent, Rumble};
#[cfg(feature = "gamepads")]
use anglerfish_gamepad::Gamepads;

/// A pad cannot wake a loop that sleeps, so while there is one it is asked this often.
const POLL: Duration = Duration::from_millis(16);

pub(super) struct Pads(Gamepads);

impl Pads {
    pub(super) fn open() -> Self {
        Self(Gamepads::open())
    }

    /// As much of `timeout` as the loop may sleep for.
    pub(super) fn shorten(&self, timeout: Duration) -> Duration {
        if self.0.are_connected() { timeout.min(POLL) } else { timeout }
    }

    /// Adds what the pads have done. Every program hears them, so without the focus only their coming and
    /// going counts.
    pub(super) fn poll(&mut self, has_focus: bool, events: &mut Vec<Event>) {
        let mut all = Vec::new();
        self.0.poll(&mut all);
        let is_plug = |event: &Event| {
            matches!(event, Event::Pad(_, PadEvent::Connected(_) | PadEvent::Disconnected))
        };
        events.extend(all.into_iter().filter(|event| has_focus || is_plug(event)));
    }

    pub(super) fn rumble(&mut self, rumble: Rumble) {
        self.0.rumble(rumble);
    }
}

#[cfg(not(feature = "gamepads"))]
struct Gamepads;

#[cfg(not(feature = "gamepads"))]
#[expect(clippy::unused_self, reason = "it stands in for the real one")]
impl Gamepads {
    fn open() -> Self {
        Self
    }

    fn are_connected(&self) -> bool {
        false
    }

    fn poll(&mut self, _: &mut Vec<Event>) {}

    fn rumble(&mut self, _: Rumble) {}
}

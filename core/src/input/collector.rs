//! Gathers events between ticks.

use super::{Event, InputSnapshot, Switch};

/// Turns events, whenever they come, into exactly one snapshot per tick.
///
/// ```
/// use anglerfish_core::input::{Event, InputCollector, Key};
///
/// let mut input = InputCollector::new();
/// input.push(Event::KeyDown(Key::F));
/// let (first, second) = (input.tick(), input.tick());
/// assert!(first.pressed(Key::F) && first.is_down(Key::F));
/// assert!(!second.pressed(Key::F) && second.is_down(Key::F));
/// ```
#[derive(Clone, Debug, Default)]
pub struct InputCollector {
    next: InputSnapshot,
}

impl InputCollector {
    /// A collector with nothing held.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an event to the coming tick. Events that say nothing, such as the release of a key that
    /// is not held, are dropped, so presses and releases always alternate.
    pub fn push(&mut self, event: Event) {
        let next = &self.next;
        match event {
            Event::KeyDown(key) | Event::KeyRepeat(key) if next.is_down(key) => {
                self.note(Event::KeyRepeat(key));
            }
            Event::KeyDown(key) => self.set(key.into(), true),
            Event::KeyUp(key) => self.set(key.into(), false),
            Event::ButtonDown(button) => self.set(button.into(), true),
            Event::ButtonUp(button) => self.set(button.into(), false),
            Event::Text(mut text) => {
                text.retain(|character| !character.is_control());
                if !text.is_empty() {
                    self.note(Event::Text(text));
                }
            }
            Event::Pointer(at) => {
                let at = at.filter(|at| at.is_finite());
                if at != next.pointer {
                    self.next.pointer = at;
                    self.note(Event::Pointer(at));
                }
            }
            Event::Blur => {
                self.note(Event::Blur);
                Switch::all().for_each(|switch| self.set(switch, false));
            }
            Event::Wheel(notches) if notches.is_normal() => self.note(event),
            Event::Paste(_) | Event::Notice(_) => self.note(event),
            Event::Resize(size) if size.is_finite() && size.min_element() >= 1.0 => {
                self.note(event);
            }
            Event::Wheel(_) | Event::KeyRepeat(_) | Event::Resize(_) => {}
        }
    }

    /// Ends the tick: returns all that was pushed since the last call.
    pub fn tick(&mut self) -> InputSnapshot {
        let InputSnapshot { held, pointer, .. } = self.next;
        std::mem::replace(&mut self.next, InputSnapshot { held, pointer, ..Default::default() })
    }

    fn set(&mut self, switch: Switch, down: bool) {
        if self.next.is_down(switch) == down {
            return;
        }
        self.next.held ^= switch.bit();
        if down {
            self.next.pressed |= switch.bit();
            self.note(Event::down(switch));
        } else {
            self.next.released |= switch.bit();
            self.note(Event::up(switch));
        }
    }

    fn note(&mut self, event: Event) {
        let modifiers = self.next.modifiers();
        self.next.events.push((event, modifiers));
    }
}

impl Extend<Event> for InputCollector {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, events: I) {
        events.into_iter().for_each(|event| self.push(event));
    }
}

//! The terminal's reports as the core's events.

#[cfg(unix)]
mod decoder;
mod hold;
mod keys;
#[cfg(unix)]
mod kitty_keys;
mod reader;
mod report;
mod steering;
#[cfg(all(test, unix))]
mod tests;

use std::time::Instant;

use anglerfish_core::input::{Event, Key, PhysicalKeys, VirtualPad};
use crossterm::event::{KeyCode, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind};

use self::keys::MODIFIERS;
pub(crate) use self::reader::Reader;
use self::report::Keystroke;
pub(crate) use self::report::{Answer, Report};
use self::steering::Steering;
use crate::grid::View;

/// Translates reports, supplying the key releases that most terminals do not send.
#[derive(Debug)]
pub(crate) struct Input {
    /// Whether the terminal is known to report releases, as it does under the kitty protocol.
    reports_releases: bool,
    steering: Steering,
    /// The keys that are down, where releases are reported.
    keys: PhysicalKeys<KeyCode>,
    modifiers: KeyModifiers,
    pub has_focus: bool,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            reports_releases: cfg!(windows),
            steering: Steering::default(),
            keys: PhysicalKeys::default(),
            modifiers: KeyModifiers::NONE,
            has_focus: true,
        }
    }
}

impl Input {
    pub(crate) fn translate(
        &mut self,
        report: Report,
        at: Instant,
        view: &View,
        events: &mut Vec<Event>,
    ) {
        match report {
            Report::Key(stroke) => self.key(stroke, at, events),
            Report::Mouse(mouse) => self.mouse(mouse, view, events),
            Report::Paste(text) => events.push(Event::Paste(text)),
            Report::Focus(true) => self.has_focus = true,
            Report::Focus(false) => {
                self.has_focus = false;
                self.blur(events);
            }
            Report::Answer(Answer::Releases) => self.trust_releases(events),
            Report::Answer(_) | Report::Resize => {}
        }
    }

    pub(crate) fn set_pad(&mut self, pad: Option<&VirtualPad>) {
        self.steering.set_pad(pad);
    }

    /// Releases a key whose repeats have stopped, and its modifiers with it.
    pub(crate) fn expire(&mut self, now: Instant, events: &mut Vec<Event>) {
        let was_holding = self.steering.is_holding();
        self.steering.expire(now, events);
        if was_holding && !self.steering.is_holding() {
            self.set_modifiers(KeyModifiers::NONE, events);
        }
    }

    pub(crate) fn blur(&mut self, events: &mut Vec<Event>) {
        self.steering.forget(events);
        self.keys.clear();
        self.modifiers = KeyModifiers::NONE;
        events.push(Event::Blur);
    }

    fn trust_releases(&mut self, events: &mut Vec<Event>) {
        self.reports_releases = true;
        self.steering.forget(events);
    }

    fn key(&mut self, stroke: Keystroke, at: Instant, events: &mut Vec<Event>) {
        let Keystroke { code, key, label, text, mut modifiers, kind } = stroke;
        let modifier = MODIFIERS.into_iter().find(|&(_, named)| Some(named) == key);
        if kind != KeyEventKind::Press || modifier.is_some() {
            self.trust_releases(events);
        }
        self.steering.make_way(key, self.modifiers == modifiers, at, events);

        let is_down = kind != KeyEventKind::Release;
        if let Some((flag, key)) = modifier {
            _ = if is_down { self.keys.press(code, key) } else { self.keys.release(&code) };
            modifiers.set(flag, self.keys.is_down(key));
        }
        self.set_modifiers(modifiers, events);
        if let Some(key) = key.filter(|_| modifier.is_none()) {
            events.extend(label.map(|label| Event::KeyLabel(key, label)));
            if self.reports_releases {
                events.push(edge(key, is_down));
            } else {
                self.steering.arrive(key, at, events);
            }
        }
        events.extend(text.filter(|_| is_down).map(Event::Text));
    }

    fn mouse(&mut self, mouse: MouseEvent, view: &View, events: &mut Vec<Event>) {
        self.set_modifiers(mouse.modifiers, events);
        events.push(Event::Pointer(view.to_canvas(mouse.column, mouse.row)));
        events.extend(match mouse.kind {
            MouseEventKind::Down(button) => Some(Event::ButtonDown(keys::button(button))),
            MouseEventKind::Up(button) => Some(Event::ButtonUp(keys::button(button))),
            MouseEventKind::ScrollUp => Some(Event::Wheel(1.0)),
            MouseEventKind::ScrollDown => Some(Event::Wheel(-1.0)),
            _ => None,
        });
    }

    fn set_modifiers(&mut self, modifiers: KeyModifiers, events: &mut Vec<Event>) {
        let changed = std::mem::replace(&mut self.modifiers, modifiers) ^ modifiers;
        let changes = MODIFIERS.into_iter().filter(|&(flag, _)| changed.contains(flag));
        events.extend(changes.map(|(flag, key)| edge(key, modifiers.contains(flag))));
    }
}

fn edge(key: Key, down: bool) -> Event {
    if down { Event::KeyDown(key) } else { Event::KeyUp(key) }
}

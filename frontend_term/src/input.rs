//! The terminal's events as the core's.

use std::time::Instant;

use anglerfish_core::input::{Event, Key};
use crossterm::event::{
    self as device, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};

use crate::grid::View;
use crate::hold::Hold;
use crate::keys::{self, MODIFIERS};

/// Translates events, supplying the key releases that most terminals do not send.
#[derive(Debug)]
pub(crate) struct Input {
    /// Whether the terminal is known to report releases, as it does under the kitty protocol.
    reports_releases: bool,
    hold: Hold,
    modifiers: KeyModifiers,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            reports_releases: cfg!(windows),
            hold: Hold::default(),
            modifiers: KeyModifiers::NONE,
        }
    }
}

impl Input {
    pub(crate) fn translate(
        &mut self,
        event: device::Event,
        at: Instant,
        view: &View,
        events: &mut Vec<Event>,
    ) {
        match event {
            device::Event::Key(key) => self.key(&key, at, events),
            device::Event::Mouse(mouse) => self.mouse(mouse, view, events),
            device::Event::Paste(text) => events.push(Event::Paste(text)),
            device::Event::FocusLost => self.blur(events),
            device::Event::FocusGained | device::Event::Resize(..) => {}
        }
    }

    /// Releases a key whose repeats have stopped, and its modifiers with it.
    pub(crate) fn expire(&mut self, now: Instant, events: &mut Vec<Event>) {
        let was_held = self.hold.key().is_some();
        self.hold.expire(now, events);
        if was_held && self.hold.key().is_none() {
            self.set_modifiers(KeyModifiers::NONE, events);
        }
    }

    pub(crate) fn blur(&mut self, events: &mut Vec<Event>) {
        self.hold.forget();
        self.modifiers = KeyModifiers::NONE;
        events.push(Event::Blur);
    }

    fn key(&mut self, event: &KeyEvent, at: Instant, events: &mut Vec<Event>) {
        let key = keys::key(event.code);
        let modifier = MODIFIERS.into_iter().find(|&(_, named)| Some(named) == key);
        if event.kind != KeyEventKind::Press || modifier.is_some() {
            self.reports_releases = true;
            self.hold.forget();
        }
        if self.hold.key() != key || self.modifiers != event.modifiers {
            self.hold.release(events);
        }

        let down = event.kind != KeyEventKind::Release;
        let mut modifiers = event.modifiers;
        if let Some((flag, _)) = modifier {
            modifiers.set(flag, down);
        }
        self.set_modifiers(modifiers, events);
        match key.filter(|_| modifier.is_none()) {
            Some(key) if self.reports_releases => events.push(edge(key, down)),
            Some(key) => self.hold.arrive(key, at, events),
            None => {}
        }
        events.extend(keys::text(event).filter(|_| down).map(Event::Text));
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use crossterm::event::KeyCode;

    use super::*;

    /// The events for some keys, followed by ten seconds of silence.
    fn events(keys: &[(char, KeyModifiers, KeyEventKind)]) -> Vec<Event> {
        let (now, mut input, mut events) = (Instant::now(), Input::default(), Vec::new());
        for &(character, modifiers, kind) in keys {
            let key = KeyEvent::new_with_kind(KeyCode::Char(character), modifiers, kind);
            input.translate(device::Event::Key(key), now, &View::new(80, 24), &mut events);
        }
        input.expire(now + Duration::from_secs(10), &mut events);
        events
    }

    const PRESS: (char, KeyModifiers, KeyEventKind) =
        ('d', KeyModifiers::NONE, KeyEventKind::Press);
    const RELEASE: (char, KeyModifiers, KeyEventKind) = (PRESS.0, PRESS.1, KeyEventKind::Release);

    #[test]
    fn a_press_and_its_release_are_one_key_and_one_character() {
        let expected = [Event::KeyDown(Key::D), Event::Text("d".into()), Event::KeyUp(Key::D)];
        assert_eq!(events(&[PRESS, RELEASE]), expected);
    }

    #[test]
    fn where_releases_are_reported_a_key_stays_down_until_its_own() {
        assert_eq!(events(&[PRESS, RELEASE, PRESS]).last(), Some(&Event::Text("d".into())));
    }

    #[test]
    #[cfg(unix)]
    fn a_shortcut_holds_its_modifier_and_types_nothing() {
        let expected = [(Key::Ctrl, true), (Key::S, true), (Key::S, false), (Key::Ctrl, false)];
        assert_eq!(
            events(&[('s', KeyModifiers::CONTROL, KeyEventKind::Press)]),
            expected.map(|(key, down)| edge(key, down))
        );
    }

    #[test]
    fn a_letter_with_no_key_is_still_typed() {
        assert_eq!(events(&[('ж', PRESS.1, PRESS.2)]), [Event::Text("ж".into())]);
    }
}

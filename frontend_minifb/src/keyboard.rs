//! minifb's calls for keys and characters as events, with what each system gets wrong put right.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anglerfish_core::input::{Event, Key, PhysicalKeys};
use minifb::Key as Device;

use crate::callback::Call;
use crate::keys;
use crate::system::System;

/// Wayland leaves repeating to each program, and minifb keeps the user's rate to itself.
const REPEAT_DELAY: Duration = Duration::from_millis(500);
const REPEAT_INTERVAL: Duration = Duration::from_millis(33);

const MODIFIERS: [Key; 4] = [Key::Shift, Key::Ctrl, Key::Alt, Key::Super];

pub(crate) struct Keyboard {
    system: System,
    /// Those that have yet to be translated.
    pub calls: VecDeque<Call>,
    keys: PhysicalKeys<Device>,
    /// Whether the left Ctrl and the right Alt are down. Windows reports `AltGr` as the two together.
    alt_gr: [bool; 2],
    /// The last character key typed nothing, so the next character may be two keys' work.
    is_dead: bool,
    /// The events that repeat, and when they next do.
    repeat: Option<(Device, Vec<Event>, Instant)>,
    /// Alt+F4 was pressed on Windows, where minifb keeps that from the system.
    pub wants_to_close: bool,
}

impl Keyboard {
    pub(crate) fn new(system: System) -> Self {
        let (calls, keys, alt_gr, repeat) = Default::default();
        Self { system, calls, keys, alt_gr, is_dead: false, repeat, wants_to_close: false }
    }

    /// Translates all the calls, and repeats a held key where the system does not.
    pub(crate) fn drain(&mut self, now: Instant, events: &mut Vec<Event>) {
        while let Some(call) = self.calls.pop_front() {
            match (call, self.calls.front().copied()) {
                // Wayland alone has a key's character come first.
                (Call::Character(typed), Some(Call::Key(key, true)))
                    if self.system == System::Wayland =>
                {
                    self.calls.pop_front();
                    self.press(key, Some(typed), now, events);
                }
                (Call::Key(key, true), Some(Call::Character(typed)))
                    if self.system != System::Wayland =>
                {
                    self.calls.pop_front();
                    self.press(key, Some(typed), now, events);
                }
                (Call::Key(key, true), _) => self.press(key, None, now, events),
                (Call::Key(key, false), _) => self.release(key, events),
                (Call::Character(typed), _) => events.extend(self.text(typed)),
            }
        }
        if let Some((_, repeated, due)) = self.repeat.as_mut().filter(|(.., due)| *due <= now) {
            events.extend(repeated.iter().cloned());
            *due = now + REPEAT_INTERVAL;
        }
    }

    /// Takes a key that the X server reported. A character key goes by that, since minifb names it for its
    /// letter or not at all. Any other goes by minifb's next call, which an input method may have withheld.
    pub(crate) fn follow(&mut self, place: Option<Key>, is_down: bool, events: &mut Vec<Event>) {
        let mut types = is_down && !self.keys.is_down(Key::Ctrl);
        if let Some(key) = place {
            events.push(if is_down { Event::KeyDown(key) } else { Event::KeyUp(key) });
        } else if let Some(&Call::Key(key, is_down)) = self.calls.front() {
            self.calls.pop_front();
            self.change(key, is_down, events);
            types &= keys::translate(key).and_then(Key::to_char).is_some();
        }
        if let Some(&Call::Character(typed)) = self.calls.front().filter(|_| types) {
            self.calls.pop_front();
            events.extend(self.text(typed));
        }
    }

    /// Drops the calls that [`follow`](Self::follow) has no use for. Call it before that.
    pub(crate) fn drop_character_keys(&mut self) {
        self.calls.retain(|call| match *call {
            Call::Key(key, _) => !keys::is_character(key),
            Call::Character(typed) => !typed.is_control(),
        });
    }

    pub(crate) fn blur(&mut self, events: &mut Vec<Event>) {
        *self = Self::new(self.system);
        events.push(Event::Blur);
    }

    fn press(
        &mut self,
        device: Device,
        typed: Option<char>,
        now: Instant,
        events: &mut Vec<Event>,
    ) {
        if keys::is_character(device) && matches!(self.system, System::Windows | System::MacOs) {
            let label = typed.filter(|_| !self.is_dead).and_then(|typed| self.label(typed));
            events.extend(
                keys::translate(device).zip(label).map(|(key, label)| Event::KeyLabel(key, label)),
            );
            self.is_dead = typed.is_none();
        }
        self.wants_to_close |=
            self.system == System::Windows && device == Device::F4 && self.keys.is_down(Key::Alt);
        let start = events.len();
        self.change(device, true, events);
        events.extend(typed.and_then(|typed| self.text(typed)));
        if self.system == System::Wayland
            && keys::translate(device).is_some_and(|key| !MODIFIERS.contains(&key))
        {
            self.repeat = Some((device, events[start..].to_vec(), now + REPEAT_DELAY));
        }
    }

    fn release(&mut self, device: Device, events: &mut Vec<Event>) {
        self.repeat.take_if(|(repeating, ..)| *repeating == device);
        self.change(device, false, events);
    }

    fn change(&mut self, device: Device, is_down: bool, events: &mut Vec<Event>) {
        const ALT_GR: [Device; 2] = [Device::LeftCtrl, Device::RightAlt];
        let half = ALT_GR
            .iter()
            .position(|&half| half == device)
            .filter(|_| self.system == System::Windows);
        if let Some(half) = half {
            // The state of Alt is sent again and again.
            if std::mem::replace(&mut self.alt_gr[half], is_down) == is_down {
                return;
            }
            if self.alt_gr == [true; 2] {
                return events.extend(ALT_GR.iter().filter_map(|half| self.keys.release(half)));
            }
        }
        match keys::translate(device) {
            Some(key) if is_down => {
                // macOS reports every modifier whenever one changes.
                let is_news = !MODIFIERS.contains(&key) || !self.keys.is_down(key);
                events.extend(self.keys.press(device, key).filter(|_| is_news));
            }
            _ => events.extend(self.keys.release(&device)),
        }
    }

    /// What a key bears, to judge by what it has just typed.
    fn label(&self, typed: char) -> Option<char> {
        match typed {
            _ if self.keys.is_down(Key::Alt) || self.alt_gr == [true; 2] => None,
            // Ctrl and a letter.
            '\x01'..='\x1A' => Some(char::from(b'a' - 1 + typed as u8)),
            _ if self.keys.is_down(Key::Shift) && !typed.is_alphabetic() => None,
            _ => typed.to_lowercase().next(),
        }
    }

    fn text(&self, typed: char) -> Option<Event> {
        let is_shortcut = self.keys.is_down(Key::Ctrl) && !self.keys.is_down(Key::Alt)
            || self.keys.is_down(Key::Super)
            || self.system == System::Windows
                && self.keys.is_down(Key::Alt)
                && !self.keys.is_down(Key::Ctrl);
        (!is_shortcut && !typed.is_control()).then(|| Event::Text(typed.into()))
    }
}

#[cfg(test)]
mod tests {
    use Call::{Character, Key as Press};
    use anglerfish_core::input::{InputCollector, InputSnapshot};
    use rstest::rstest;

    use super::*;

    /// The calls in these tests are in the order that minifb's source makes them on each system.
    fn tick(system: System, calls: &[Call]) -> (InputSnapshot, Keyboard) {
        let (mut keyboard, mut events, mut input) =
            (Keyboard::new(system), Vec::new(), InputCollector::new());
        keyboard.calls.extend(calls);
        keyboard.drain(Instant::now(), &mut events);
        input.extend(events);
        (input.tick(), keyboard)
    }

    #[test]
    fn on_macos_a_left_modifier_is_held_although_the_right_one_is_reported_up() {
        let flags = [Press(Device::LeftShift, true), Press(Device::RightShift, false)];
        let (input, _) = tick(System::MacOs, &[flags, flags].concat());
        assert!(input.events().map(|(event, _)| event).eq([&Event::KeyDown(Key::Shift)]));
    }

    #[rstest]
    fn on_windows_alt_gr_types_and_holds_no_modifier(#[values(0, 1)] first: usize) {
        let halves = [Press(Device::LeftCtrl, true), Press(Device::RightAlt, true)];
        let calls =
            [halves[first], halves[1 - first], halves[1], Press(Device::Q, true), Character('@')];
        let (input, _) = tick(System::Windows, &calls);
        let (event, held) = input.events().last().unwrap();
        assert!(*event == Event::Text("@".into()) && !held.ctrl && !held.alt, "{input:?}");
        assert!(input.by_letter().pressed(Key::Q));
    }

    #[rstest]
    #[case::alt(System::Windows, Device::LeftAlt, true)]
    #[case::shift(System::Windows, Device::LeftShift, false)]
    #[case::the_desktop_does_it(System::X11, Device::LeftAlt, false)]
    fn on_windows_alt_f4_closes(
        #[case] system: System,
        #[case] held: Device,
        #[case] closes: bool,
    ) {
        let (_, keyboard) = tick(system, &[Press(held, true), Press(Device::F4, true)]);
        assert_eq!(keyboard.wants_to_close, closes);
    }

    #[test]
    fn on_windows_alt_and_a_letter_types_nothing() {
        let calls = [Press(Device::LeftAlt, true), Press(Device::F, true), Character('f')];
        assert_eq!(tick(System::Windows, &calls).0.text(), "");
    }

    #[rstest]
    #[case::windows(System::Windows, Device::LeftCtrl, '\x1A')]
    #[case::macos(System::MacOs, Device::LeftSuper, 'z')]
    fn on_qwertz_undo_is_on_the_key_that_bears_z(
        #[case] system: System,
        #[case] held: Device,
        #[case] typed: char,
    ) {
        let (input, _) =
            tick(system, &[Press(held, true), Press(Device::Y, true), Character(typed)]);
        assert!(
            input.pressed(Key::Y) && input.by_letter().pressed(Key::Z) && input.text().is_empty()
        );
    }

    #[test]
    fn an_accent_is_no_label() {
        let calls = [Press(Device::LeftBracket, true), Press(Device::E, true), Character('ê')];
        let (input, _) = tick(System::Windows, &calls);
        assert!(
            input.text() == "ê" && !input.events().any(|(it, _)| matches!(it, Event::KeyLabel(..)))
        );
    }
}

//! Gathers events between ticks.

use std::collections::BTreeMap;

use super::snapshot::Devices;
use super::{Event, Gamepad, InputSnapshot, Key, PadEvent, PadKind, Switch};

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
    /// The keys that are known to bear something else than on a US keyboard.
    labels: BTreeMap<Key, char>,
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
                (0..Gamepad::MOST).for_each(|id| self.change_pad(id, Gamepad::release));
            }
            Event::Pad(id, event) if id < Gamepad::MOST => self.push_from_pad(id, event),
            Event::KeyLabel(key, label) => self.label(key, label),
            Event::KeyStrength(key, strength) if next.is_down(key) => {
                let strengths = &mut self.next.devices.strengths;
                strengths.retain(|&(other, _)| other != key);
                strengths.extend((strength < 1.0).then(|| (key, (strength * 100.0).round() as u8)));
            }
            Event::Composing(text) => {
                self.note(Event::Composing(text.replace(char::is_control, "")));
            }
            Event::Wheel(notches) if notches.is_normal() => self.note(event),
            Event::Paste(_) | Event::Notice(_) => self.note(event),
            Event::Resize(size) if size.is_finite() && size.min_element() >= 1.0 => {
                self.note(event);
            }
            Event::Wheel(_)
            | Event::KeyRepeat(_)
            | Event::Resize(_)
            | Event::Pad(..)
            | Event::KeyStrength(..) => {}
        }
    }

    /// Adds the event of a key that a gamepad stands in for, so that the pad counts as the device in use.
    pub(crate) fn push_for_pad(&mut self, event: Event, kind: Option<PadKind>) {
        let before = self.next.devices.pad_in_use;
        self.push(event);
        self.next.devices.pad_in_use = kind.or(before);
    }

    /// Ends the tick: returns all that was pushed since the last call.
    pub fn tick(&mut self) -> InputSnapshot {
        let InputSnapshot { held, pointer, released, .. } = self.next;
        let mut devices = self.next.devices.clone();
        devices.pads.retain(|pad| !pad.is_gone);
        devices.pads.iter_mut().for_each(Gamepad::end_tick);
        let letters = self.labels.iter().filter_map(|(&key, &label)| {
            let is_concerned = (held | released) & Switch::Key(key).bit() != 0;
            Some((key, is_concerned.then(|| Key::from_char(label))??))
        });
        self.next.devices.letters = letters.collect();
        std::mem::replace(
            &mut self.next,
            InputSnapshot { held, pointer, devices, ..Default::default() },
        )
    }

    fn label(&mut self, key: Key, label: char) {
        let Some(usual) = key.to_char() else { return };
        let is_printed = !label.is_control() && !label.is_whitespace();
        if is_printed && *self.labels.get(&key).unwrap_or(&usual) != label {
            self.labels.insert(key, label);
            self.labels.retain(|key, label| key.to_char() != Some(*label));
            self.note(Event::KeyLabel(key, label));
        }
    }

    fn push_from_pad(&mut self, id: u8, event: PadEvent) {
        match event {
            PadEvent::Connected(kind) => return self.connect(id, kind),
            PadEvent::Disconnected => return self.disconnect(id),
            _ => self.connect(id, self.next.gamepad(id).map(Gamepad::kind).unwrap_or_default()),
        }
        self.change_pad(id, |pad| match event {
            PadEvent::Down(button) => Vec::from_iter(pad.set(button, true)),
            PadEvent::Up(button) => Vec::from_iter(pad.set(button, false)),
            PadEvent::Stick(side, to) if to.is_finite() => pad.move_stick(side, to),
            PadEvent::Trigger(side, to) => Vec::from_iter(pad.move_trigger(side, to)),
            _ => Vec::new(),
        });
    }

    fn connect(&mut self, id: u8, kind: PadKind) {
        if self.next.gamepad(id).is_some_and(|pad| pad.kind == kind) {
            return;
        }
        let pads = &mut self.next.devices.pads;
        match pads.binary_search_by_key(&id, Gamepad::id) {
            Ok(place) => (pads[place].kind, pads[place].is_gone) = (kind, false),
            Err(place) => pads.insert(place, Gamepad::new(id, kind)),
        }
        self.note(Event::Pad(id, PadEvent::Connected(kind)));
    }

    fn disconnect(&mut self, id: u8) {
        self.change_pad(id, |pad| {
            pad.is_gone = true;
            [pad.release(), vec![PadEvent::Disconnected]].concat()
        });
        if self.next.gamepads().next().is_none() {
            self.next.devices.pad_in_use = None;
        }
    }

    /// Notes the events that `change` returns, if there is such a pad.
    fn change_pad(&mut self, id: u8, change: impl FnOnce(&mut Gamepad) -> Vec<PadEvent>) {
        let Devices { pads, pad_in_use, .. } = &mut self.next.devices;
        let Some(pad) = pads.iter_mut().find(|pad| pad.id == id && !pad.is_gone) else { return };
        let events = change(pad);
        if events.iter().any(|event| matches!(event, PadEvent::Down(_))) {
            *pad_in_use = Some(pad.kind);
        }
        for event in events {
            self.note(Event::Pad(id, event));
        }
    }

    fn set(&mut self, switch: Switch, down: bool) {
        if self.next.is_down(switch) == down {
            return;
        }
        self.next.held ^= switch.bit();
        if down {
            self.next.pressed |= switch.bit();
            self.next.devices.pad_in_use = None;
            self.note(Event::down(switch));
        } else {
            self.next.released |= switch.bit();
            self.next.devices.strengths.retain(|&(key, _)| switch != key.into());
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

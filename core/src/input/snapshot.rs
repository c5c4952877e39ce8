//! The input of one tick.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Event, Gamepad, Key, Modifiers, Notice, PadButton, PadEvent, PadKind, Switch};
use crate::math::{Vec2, max};

/// In a stored snapshot, this bit of `held` says that [`Devices`] follow.
const HAS_DEVICES: u128 = 1 << 112;

/// What the devices did during one tick. The default is a tick in which nothing is touched.
///
/// Games ask about [held keys](Self::is_down) and [edges](Self::pressed). Text fields and drags,
/// where order matters, read the [`events`](Self::events).
///
/// ```
/// use anglerfish_core::input::{Event, InputCollector, Key};
///
/// let mut collector = InputCollector::new();
/// collector.extend([Event::KeyDown(Key::Left), Event::KeyUp(Key::Left)]);
/// let tap = collector.tick();
/// assert!(tap.pressed(Key::Left) && tap.released(Key::Left) && !tap.is_down(Key::Left));
/// assert_eq!(tap.axis(Key::Left, Key::Right), -1.0);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InputSnapshot {
    pub(super) held: u128,
    pub(super) pressed: u128,
    pub(super) released: u128,
    pub(super) pointer: Option<Vec2>,
    pub(super) events: Vec<(Event, Modifiers)>,
    pub(super) devices: Devices,
}

/// What the first release knew nothing of. A snapshot with none of it is stored just as it was then.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Devices {
    /// In order of number.
    pub pads: Vec<Gamepad>,
    pub pad_in_use: Option<PadKind>,
    /// Each key that is held or has moved, and that bears the letter of another key.
    pub letters: Vec<(Key, Key)>,
    /// Each held key that counts less than in full, in hundredths.
    pub strengths: Vec<(Key, u8)>,
}

impl InputSnapshot {
    /// Whether a key or button is held at the end of the tick.
    pub fn is_down(&self, switch: impl Into<Switch>) -> bool {
        self.has(switch.into(), self.held, Gamepad::is_down)
    }

    /// Whether a key or button went down during the tick. Auto-repeat does not count.
    pub fn pressed(&self, switch: impl Into<Switch>) -> bool {
        self.has(switch.into(), self.pressed, Gamepad::pressed)
    }

    /// Whether a key or button came up during the tick.
    pub fn released(&self, switch: impl Into<Switch>) -> bool {
        self.has(switch.into(), self.released, Gamepad::released)
    }

    /// How far a key, a button, a trigger or one way of a stick is pushed, from 0 to 1. A tap shorter than
    /// a tick counts in full.
    pub fn strength(&self, switch: impl Into<Switch>) -> f32 {
        let switch = switch.into();
        if let Switch::Pad(button) = switch {
            return self.gamepads().map(|pad| pad.strength(button)).fold(0.0, max);
        }
        match self.devices.strengths.iter().find(|&&(key, _)| switch == key.into()) {
            Some(&(_, hundredths)) => f32::from(hundredths) / 100.0,
            None => f32::from(self.is_down(switch) || self.pressed(switch)),
        }
    }

    /// The gamepads that are connected, in order of number.
    pub fn gamepads(&self) -> impl Iterator<Item = &Gamepad> {
        self.devices.pads.iter().filter(|pad| !pad.is_gone)
    }

    /// The gamepad with this number, if it is connected.
    pub fn gamepad(&self, id: u8) -> Option<&Gamepad> {
        self.gamepads().find(|pad| pad.id == id)
    }

    /// The same tick as one of several players has it: with their gamepad, and no other.
    #[must_use]
    pub fn with_only_pad(&self, id: u8) -> Self {
        let mut own = self.filtered(|event| !matches!(event, Event::Pad(other, _) if *other != id));
        own.devices.pads.retain(|pad| pad.id == id);
        own
    }

    /// The kind of gamepad that was used last, unless a key or a mouse button has been pressed since.
    pub fn pad_in_use(&self) -> Option<PadKind> {
        self.devices.pad_in_use
    }

    /// The same tick with each key named for the letter on it, and not for its place. Shortcuts read this,
    /// and a [`Screen`](crate::gui::Screen) does by itself. A key with no Latin letter keeps its name.
    ///
    /// ```
    /// # use anglerfish_core::input::{Key, Script};
    /// let input = Script::parse("qwertz.txt", b"0 label y z\n0 tap ctrl+y")?.snapshots().next().unwrap();
    /// assert!(input.pressed(Key::Y) && input.by_letter().pressed(Key::Z));
    /// # Ok::<(), anglerfish_core::assets::FileError>(())
    /// ```
    pub fn by_letter(&self) -> Cow<'_, Self> {
        let letters = &self.devices.letters;
        if letters.is_empty() {
            return Cow::Borrowed(self);
        }
        let rename = |key: &mut Key| {
            *key =
                letters.iter().find(|(place, _)| place == key).map_or(*key, |&(_, letter)| letter);
        };
        let bit = |key: &Key| Switch::Key(*key).bit();
        let mut renamed = self.clone();
        for set in [&mut renamed.held, &mut renamed.pressed, &mut renamed.released] {
            let moved = || letters.iter().filter(|(place, _)| *set & bit(place) != 0);
            let kept = moved().fold(*set, |set, (place, _)| set & !bit(place));
            *set = moved().fold(kept, |set, (_, letter)| set | bit(letter));
        }
        for (event, _) in &mut renamed.events {
            if let Event::KeyDown(key) | Event::KeyRepeat(key) | Event::KeyUp(key) = event {
                rename(key);
            }
        }
        renamed.devices.strengths.iter_mut().for_each(|(key, _)| rename(key));
        renamed.devices.letters.clear();
        Cow::Owned(renamed)
    }

    /// -1, 0 or 1, as one or the other of two opposed keys is held. A tap shorter than a tick counts.
    pub fn axis(&self, negative: impl Into<Switch>, positive: impl Into<Switch>) -> f32 {
        let pushed = |switch| f32::from(self.is_down(switch) || self.pressed(switch));
        pushed(positive.into()) - pushed(negative.into())
    }

    /// Where the pointer is on the canvas at the end of the tick, if it is on it.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// The modifiers that are held at the end of the tick.
    pub fn modifiers(&self) -> Modifiers {
        Modifiers {
            shift: self.is_down(Key::Shift),
            ctrl: self.is_down(Key::Ctrl) || self.is_down(Key::Super),
            alt: self.is_down(Key::Alt),
        }
    }

    /// The tick's events in order, each with the modifiers that were held then.
    pub fn events(&self) -> impl Iterator<Item = (&Event, Modifiers)> {
        self.events.iter().map(|(event, modifiers)| (event, *modifiers))
    }

    /// The keys and buttons that went down, in order.
    pub fn presses(&self) -> impl Iterator<Item = Switch> {
        self.events().filter_map(|(event, _)| match *event {
            Event::KeyDown(key) => Some(key.into()),
            Event::ButtonDown(button) => Some(button.into()),
            Event::Pad(_, PadEvent::Down(button)) => Some(button.into()),
            _ => None,
        })
    }

    /// How many notches the wheel turned. Away from the user is positive.
    pub fn wheel(&self) -> f32 {
        self.events().fold(0.0, |sum, (event, _)| match event {
            Event::Wheel(notches) => sum + notches,
            _ => sum,
        })
    }

    /// What was typed.
    pub fn text(&self) -> String {
        let typed = self.events().filter_map(|(event, _)| match event {
            Event::Text(text) => Some(text.as_str()),
            _ => None,
        });
        typed.collect()
    }

    /// Whether focus was lost.
    pub fn blurred(&self) -> bool {
        self.events().any(|(event, _)| *event == Event::Blur)
    }

    /// The host's news.
    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.events().filter_map(|(event, _)| match event {
            Event::Notice(notice) => Some(notice),
            _ => None,
        })
    }

    /// Whether the file or the [asset](crate::assets::Asset::path) at `path` has just changed.
    pub fn changed(&self, path: &str) -> bool {
        self.notices().any(|notice| matches!(notice, Notice::Changed(changed) if changed == path))
    }

    /// The canvas's new size, if it has [changed](crate::draw::Canvas::resized). An app that needs
    /// the size keeps its canvas in its state:
    ///
    /// ```
    /// # use anglerfish_core::{draw::Canvas, input::Script, math::vec2};
    /// let mut canvas = Canvas::pixels(320, 180).expanding();
    /// for input in Script::parse("wide.txt", b"0 resize 400 180")?.snapshots() {
    ///     canvas = input.resized().map_or(canvas, |size| canvas.resized(size));
    /// }
    /// assert_eq!(canvas.size(), vec2(400.0, 180.0));
    /// # Ok::<(), anglerfish_core::assets::FileError>(())
    /// ```
    pub fn resized(&self) -> Option<Vec2> {
        self.events().fold(None, |last, (event, _)| match *event {
            Event::Resize(size) => Some(size),
            _ => last,
        })
    }

    /// The same tick with only some of its [`events`](Self::events), as for a HUD that gets the
    /// mouse and not the keys. What is held, and the edges, stay as they are.
    #[must_use]
    pub fn filtered(&self, keep: impl Fn(&Event) -> bool) -> Self {
        Self {
            events: self.events.iter().filter(|(event, _)| keep(event)).cloned().collect(),
            devices: self.devices.clone(),
            ..*self
        }
    }

    /// Whether nothing happened and nothing is held.
    pub fn is_idle(&self) -> bool {
        self.events.is_empty() && self.held == 0 && self.gamepads().all(Gamepad::is_idle)
    }

    fn has(&self, switch: Switch, set: u128, on_pad: fn(&Gamepad, PadButton) -> bool) -> bool {
        match switch {
            Switch::Pad(button) => self.devices.pads.iter().any(|pad| on_pad(pad, button)),
            _ => set & switch.bit() != 0,
        }
    }
}

impl Serialize for InputSnapshot {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        let has_devices = self.devices != Devices::default();
        let mut fields = writer.serialize_struct("InputSnapshot", 5 + usize::from(has_devices))?;
        fields.serialize_field("held", &(self.held | if has_devices { HAS_DEVICES } else { 0 }))?;
        fields.serialize_field("pressed", &self.pressed)?;
        fields.serialize_field("released", &self.released)?;
        fields.serialize_field("pointer", &self.pointer)?;
        fields.serialize_field("events", &self.events)?;
        if has_devices {
            fields.serialize_field("devices", &self.devices)?;
        }
        fields.end()
    }
}

impl<'de> Deserialize<'de> for InputSnapshot {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        const FIELDS: &[&str] = &["held", "pressed", "released", "pointer", "events", "devices"];
        let stored = reader.deserialize_struct("InputSnapshot", FIELDS, StoredVisitor)?;
        Ok(Self { held: stored.held & !HAS_DEVICES, ..stored })
    }
}

/// A snapshot in a format with field names.
#[derive(Deserialize)]
#[serde(remote = "InputSnapshot")]
struct Named {
    held: u128,
    pressed: u128,
    released: u128,
    pointer: Option<Vec2>,
    events: Vec<(Event, Modifiers)>,
    #[serde(default)]
    devices: Devices,
}

struct StoredVisitor;

impl<'de> Visitor<'de> for StoredVisitor {
    type Value = InputSnapshot;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an input snapshot")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<InputSnapshot, A::Error> {
        fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
            fields: &mut A,
        ) -> Result<T, A::Error> {
            fields
                .next_element()?
                .ok_or_else(|| de::Error::custom("an input snapshot is cut short"))
        }

        let held: u128 = next(&mut fields)?;
        Ok(InputSnapshot {
            held,
            pressed: next(&mut fields)?,
            released: next(&mut fields)?,
            pointer: next(&mut fields)?,
            events: next(&mut fields)?,
            devices: if held & HAS_DEVICES == 0 { Devices::default() } else { next(&mut fields)? },
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<InputSnapshot, A::Error> {
        Named::deserialize(de::value::MapAccessDeserializer::new(fields))
    }
}

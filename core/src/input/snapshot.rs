//! The input of one tick.

use serde::{Deserialize, Serialize};

use super::{Event, Key, Modifiers, Notice, Switch};
use crate::math::Vec2;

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
// Replays may store this as it is declared, so it gains no fields: new input travels in `events`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InputSnapshot {
    pub(super) held: u128,
    pub(super) pressed: u128,
    pub(super) released: u128,
    pub(super) pointer: Option<Vec2>,
    pub(super) events: Vec<(Event, Modifiers)>,
}

impl InputSnapshot {
    /// Whether a key or button is held at the end of the tick.
    pub fn is_down(&self, switch: impl Into<Switch>) -> bool {
        self.held & switch.into().bit() != 0
    }

    /// Whether a key or button went down during the tick. Auto-repeat does not count.
    pub fn pressed(&self, switch: impl Into<Switch>) -> bool {
        self.pressed & switch.into().bit() != 0
    }

    /// Whether a key or button came up during the tick.
    pub fn released(&self, switch: impl Into<Switch>) -> bool {
        self.released & switch.into().bit() != 0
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
            ..*self
        }
    }

    /// Whether nothing happened and nothing is held.
    pub fn is_idle(&self) -> bool {
        self.events.is_empty() && self.held == 0
    }
}

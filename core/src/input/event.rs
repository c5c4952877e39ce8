//! Everything that can reach an app from outside.
//!
//! A game whose input is the whole snapshot stores these types in its replays, so their declarations
//! are a file format: a new variant goes last, and no variant or struct gains a field.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Button, Key, PadEvent, Switch};
use crate::math::Vec2;

/// One thing that a device or the host reported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A key went down. The collector turns one for a held key into [`KeyRepeat`](Self::KeyRepeat).
    KeyDown(Key),
    /// The system repeated a held key.
    KeyRepeat(Key),
    /// A key came up.
    KeyUp(Key),
    /// Characters were typed. The collector drops control characters.
    Text(String),
    /// Text was pasted. It may hold anything, line breaks included.
    Paste(String),
    /// The pointer moved to a point on the canvas, or off it.
    Pointer(Option<Vec2>),
    /// A mouse button went down.
    ButtonDown(Button),
    /// A mouse button came up.
    ButtonUp(Button),
    /// The wheel turned by this many notches. Away from the user, which scrolls up, is positive.
    Wheel(f32),
    /// Focus was lost. The releases that follow it cancel a drag instead of finishing it.
    Blur,
    /// The host has news.
    Notice(Notice),
    /// A [canvas](crate::draw::Canvas) that follows its window now has this size.
    Resize(Vec2),
    /// News from the [gamepad](super::Gamepad) with this number. A snapshot lists what it does to the
    /// buttons, and keeps only the last position of each stick and trigger.
    Pad(u8, PadEvent),
    /// The key in this place types this character when no modifier is held. Until a frontend says so, a
    /// key is taken to bear what it does on a US keyboard.
    KeyLabel(Key, char),
    /// A held key [counts](super::InputSnapshot::strength) only this much, from 0 to 1. A terminal says
    /// so while it cannot tell a tap from a hold. A snapshot keeps the value, and does not list the event.
    KeyStrength(Key, f32),
    /// An input method shows this text at the caret while it is being composed. An empty one ends that.
    /// The finished text comes as [`Text`](Self::Text).
    Composing(String),
}

impl Event {
    /// The event that presses a key or a button. A gamepad's is that of pad 0.
    pub fn down(switch: Switch) -> Self {
        match switch {
            Switch::Key(key) => Self::KeyDown(key),
            Switch::Button(button) => Self::ButtonDown(button),
            Switch::Pad(button) => Self::Pad(0, PadEvent::Down(button)),
        }
    }

    /// The event that releases it.
    pub fn up(switch: Switch) -> Self {
        match switch {
            Switch::Key(key) => Self::KeyUp(key),
            Switch::Button(button) => Self::ButtonUp(button),
            Switch::Pad(button) => Self::Pad(0, PadEvent::Up(button)),
        }
    }

    /// A whole click of the left button on a point of the canvas.
    pub(crate) fn click(at: Vec2) -> [Self; 3] {
        [Self::Pointer(Some(at)), Self::ButtonDown(Button::Left), Self::ButtonUp(Button::Left)]
    }
}

/// News from the host. Paths are as the app named them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Notice {
    /// A file that the app read has changed on disk.
    Changed(String),
    /// A save that the app asked for is done.
    Saved(String),
    /// A save failed, and the old file is as it was.
    SaveFailed {
        /// The file.
        path: String,
        /// What went wrong, for the user.
        cause: String,
    },
    /// The user wants to close an app that [asks first](crate::sim::App::confirms_close).
    CloseRequested,
    /// A file that the app [asked for](crate::sim::Request::Read).
    Read {
        /// The file.
        path: String,
        /// Its whole content.
        bytes: Arc<[u8]>,
    },
    /// A file that the app asked for could not be read.
    ReadFailed {
        /// The file.
        path: String,
        /// What went wrong, for the user.
        cause: String,
    },
    /// [Unsaved work](crate::sim::App::unsaved_work) that an earlier start left, the newest first.
    /// Its backup is deleted unless the app lists it again.
    Recovered(Arc<[u8]>),
    /// The system's setting for less motion is now on, or off again. It is off until this says otherwise.
    ReducedMotion(bool),
    /// News from the network, which only a [`Match`](crate::multiplayer::Match) can read.
    Online(Arc<[u8]>),
}

/// The modifier keys that are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Modifiers {
    /// Shift.
    pub shift: bool,
    /// Ctrl, or the Super or Command key.
    pub ctrl: bool,
    /// Alt.
    pub alt: bool,
}

//! The keys that a touch screen or a gamepad stands in for.

use super::{Key, Switch};

/// A stick and some buttons, each of which presses a key. A phone shows them over the game, and a
/// gamepad works them. So a game that is played with keys needs no other code for either.
///
/// ```
/// use anglerfish_core::input::{Key, VirtualPad};
///
/// let pad = VirtualPad::arrows().button("Jump", Key::Space).button("Fire", Key::X).pause(Key::Escape);
/// assert_eq!(pad.buttons[0], ("Jump".to_owned(), Key::Space.into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct VirtualPad {
    /// What the stick presses when it is pushed up, down, left and right.
    pub stick: [Option<Switch>; 4],
    /// Other keys that steer the same four ways. A terminal needs to know them: see [`Self::or_stick`].
    pub other_sticks: Vec<[Option<Switch>; 4]>,
    /// Each button's label and what it presses, the most used first. There is room for six.
    pub buttons: Vec<(String, Switch)>,
    /// What the pause button presses.
    pub pause: Option<Switch>,
}

impl VirtualPad {
    /// A stick for the arrow keys, and no buttons.
    pub fn arrows() -> Self {
        let stick = [Key::Up, Key::Down, Key::Left, Key::Right].map(|key| Some(key.into()));
        Self { stick, other_sticks: Vec::new(), buttons: Vec::new(), pause: None }
    }

    /// The same pad, for a game that is also steered up, down, left and right by these keys. A terminal
    /// that reports no releases lets the keys of a stick make diagonals, and stay down under other keys.
    pub fn or_stick(mut self, keys: [Key; 4]) -> Self {
        self.other_sticks.push(keys.map(|key| Some(key.into())));
        self
    }

    /// The same pad with one more button.
    pub fn button(mut self, label: impl Into<String>, switch: impl Into<Switch>) -> Self {
        self.buttons.push((label.into(), switch.into()));
        self
    }

    /// The same pad with a pause button.
    pub fn pause(self, switch: impl Into<Switch>) -> Self {
        Self { pause: Some(switch.into()), ..self }
    }
}

//! Keys and mouse buttons, and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::PadButton;

/// Declares each key with its name and the character that it types on a US keyboard.
macro_rules! keys {
    ($($key:ident $name:literal $($types:literal)?,)*) => {
        /// A key, named for its place on a US keyboard. The left and right modifiers count as one, and so do
        /// the two Enter keys.
        ///
        /// ```
        /// use anglerfish_core::input::Key;
        ///
        /// assert_eq!("ESC".parse(), Ok(Key::Escape));
        /// assert_eq!(Key::from_char('Q'), Some(Key::Q));
        /// assert_eq!(Key::Digit7.to_string(), "7");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The ", $name, " key.")] $key,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &'static [Self] = &[$(Self::$key),*];

            fn name(self) -> &'static str {
                match self { $(Self::$key => $name,)* }
            }

            /// The character that it types without Shift on a US keyboard.
            pub fn to_char(self) -> Option<char> {
                match self { $(Self::$key => None$(.or(Some($types)))?,)* }
            }
        }
    };
}

// A key's place in this list is its number in replays and hashes, so a new key goes last.
keys! {
    A "A" 'a', B "B" 'b', C "C" 'c', D "D" 'd', E "E" 'e', F "F" 'f', G "G" 'g', H "H" 'h',
    I "I" 'i', J "J" 'j', K "K" 'k', L "L" 'l', M "M" 'm', N "N" 'n', O "O" 'o', P "P" 'p',
    Q "Q" 'q', R "R" 'r', S "S" 's', T "T" 't', U "U" 'u', V "V" 'v', W "W" 'w', X "X" 'x',
    Y "Y" 'y', Z "Z" 'z', Digit0 "0" '0', Digit1 "1" '1', Digit2 "2" '2', Digit3 "3" '3',
    Digit4 "4" '4', Digit5 "5" '5', Digit6 "6" '6', Digit7 "7" '7', Digit8 "8" '8', Digit9 "9" '9',
    Space "Space" ' ', Minus "Minus" '-', Equal "Equal" '=', LeftBracket "LeftBracket" '[',
    RightBracket "RightBracket" ']', Backslash "Backslash" '\\', Semicolon "Semicolon" ';',
    Apostrophe "Apostrophe" '\'', Backquote "Backquote" '`', Comma "Comma" ',', Period "Period" '.',
    Slash "Slash" '/', Left "Left", Right "Right", Up "Up", Down "Down", Enter "Enter",
    Escape "Escape", Tab "Tab", Backspace "Backspace", Delete "Delete", Insert "Insert",
    Home "Home", End "End", PageUp "PageUp", PageDown "PageDown", Shift "Shift", Ctrl "Ctrl",
    Alt "Alt", Super "Super", F1 "F1", F2 "F2", F3 "F3", F4 "F4", F5 "F5", F6 "F6", F7 "F7",
    F8 "F8", F9 "F9", F10 "F10", F11 "F11", F12 "F12",
}

/// Other names that people use for keys.
const ALIASES: [(&str, Key); 12] = [
    ("esc", Key::Escape),
    ("return", Key::Enter),
    ("control", Key::Ctrl),
    ("cmd", Key::Super),
    ("del", Key::Delete),
    ("pgup", Key::PageUp),
    ("pgdn", Key::PageDown),
    ("spacebar", Key::Space),
    ("arrowleft", Key::Left),
    ("arrowright", Key::Right),
    ("arrowup", Key::Up),
    ("arrowdown", Key::Down),
];

impl Key {
    /// The key that bears a character on a US keyboard. Letters may be in either case.
    pub fn from_char(character: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.to_char() == Some(character.to_ascii_lowercase()))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let mut names = Self::ALL.iter().map(|&key| (key.name(), key)).chain(ALIASES);
        let named = names.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, key)| key);
        named.or_else(|| Self::from_char(name.parse().ok()?)).ok_or_else(|| UnknownKey(name.into()))
    }
}

/// A name that no key or button has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no key named {0:?}")]
pub struct UnknownKey(String);

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// The main button.
    Left,
    /// The secondary button.
    Right,
    /// The wheel, pressed.
    Middle,
}

impl Button {
    /// Every button.
    pub const ALL: &'static [Self] = &[Self::Left, Self::Right, Self::Middle];
}

/// Anything that can be held down. Its name is a key's; `MouseLeft`, `MouseRight` or `MouseMiddle`; or
/// `Pad` and a [`PadButton`]'s, such as `PadSouth`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Switch {
    /// A key.
    Key(Key),
    /// A mouse button.
    Button(Button),
    /// A button of any gamepad.
    Pad(PadButton),
}

impl Switch {
    /// Whether it is on a gamepad.
    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// Those of the keyboard and the mouse.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let buttons = Button::ALL.iter().map(|&button| Self::Button(button));
        Key::ALL.iter().map(|&key| Self::Key(key)).chain(buttons)
    }

    /// Its place in a set of switches. Keys count up from the bottom and buttons down from the top.
    /// Each gamepad has a set of its own, and the snapshot has a use for bit 112.
    pub(super) fn bit(self) -> u128 {
        const { assert!(Key::ALL.len() <= 112 && Button::ALL.len() <= 8) };
        match self {
            Self::Key(key) => 1 << key as u32,
            Self::Button(button) => 1 << (127 - button as u32),
            Self::Pad(_) => 0,
        }
    }
}

impl From<Key> for Switch {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Button> for Switch {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

impl From<PadButton> for Switch {
    fn from(button: PadButton) -> Self {
        Self::Pad(button)
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Button(button) => write!(f, "Mouse{button:?}"),
            Self::Pad(button) => write!(f, "Pad{button}"),
        }
    }
}

impl FromStr for Switch {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let mut buttons = Button::ALL.iter().map(|&button| Self::Button(button));
        let button = buttons.find(|button| button.to_string().eq_ignore_ascii_case(name));
        let pad = name.split_at_checked(3).filter(|(prefix, _)| prefix.eq_ignore_ascii_case("pad"));
        let button = button.or_else(|| PadButton::named(pad?.1).map(Self::Pad));
        button.map_or_else(|| name.parse().map(Self::Key), Ok)
    }
}

impl From<Switch> for String {
    fn from(switch: Switch) -> Self {
        switch.to_string()
    }
}

impl TryFrom<String> for Switch {
    type Error = UnknownKey;

    fn try_from(name: String) -> Result<Self, UnknownKey> {
        name.parse()
    }
}

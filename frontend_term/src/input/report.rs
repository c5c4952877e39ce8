//! What a terminal sends.

use anglerfish_core::input::Key;
use crossterm::event::{KeyCode, KeyEventKind, KeyModifiers, MouseEvent};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Report {
    Key(Keystroke),
    Mouse(MouseEvent),
    Paste(String),
    Focus(bool),
    Resize,
    #[cfg_attr(not(unix), expect(dead_code, reason = "the Windows console is asked nothing"))]
    Answer(Answer),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keystroke {
    /// Tells apart two keys that count as one.
    pub code: KeyCode,
    /// By its place if the terminal says that, and else by its letter.
    pub key: Option<Key>,
    /// What it types with no modifier, where the place is known.
    pub label: Option<char>,
    pub text: Option<String>,
    pub modifiers: KeyModifiers,
    pub kind: KeyEventKind,
}

impl Keystroke {
    /// Whether it is the press of Ctrl and a letter.
    pub(crate) fn is_control(&self, letter: Key) -> bool {
        self.kind == KeyEventKind::Press
            && self.modifiers == KeyModifiers::CONTROL
            && self.label.and_then(Key::from_char).or(self.key) == Some(letter)
    }
}

/// An answer to one of the [questions](crate::abilities::questions).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "the Windows console is asked nothing"))]
pub(crate) enum Answer {
    /// It reports the releases of keys.
    Releases,
    KittyGraphics,
    /// The terminal's name and version.
    Name(String),
    /// The width and height of a cell, in pixels.
    CellSize(u16, u16),
    /// Every terminal gives this one, and it is asked for last.
    Attributes {
        has_sixel: bool,
    },
}

//! A key with its modifiers, as `OnKey` names it.

use std::str::FromStr;

use super::diagnostic::Fault;
use crate::input::{Key, Modifiers};
use crate::stable_hash::hashed_struct;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Chord {
    key: Key,
    ctrl: bool,
    shift: bool,
    alt: bool,
}

hashed_struct!(Chord { key, ctrl, shift, alt });

impl Chord {
    pub(super) fn new(key: Key, held: Modifiers) -> Self {
        Self { key, ctrl: held.ctrl, shift: held.shift, alt: held.alt }
    }
}

impl FromStr for Chord {
    type Err = Fault;

    /// Reads `escape` or `Ctrl+Shift+Z`.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let key = |name: &str| {
            let known = Key::ALL.iter().map(Key::to_string);
            name.trim().parse::<Key>().map_err(|_| Fault::unknown("key", name, known))
        };
        let mut names = text.rsplit('+');
        let mut chord = Self::new(key(names.next().unwrap_or(text))?, Modifiers::default());
        for name in names {
            match key(name)? {
                Key::Ctrl | Key::Super => chord.ctrl = true,
                Key::Shift => chord.shift = true,
                Key::Alt => chord.alt = true,
                other => return Err(format!("{other} is not Ctrl, Shift or Alt").into()),
            }
        }
        Ok(chord)
    }
}

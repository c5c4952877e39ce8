//! What an operation is made of: its name, its shortcuts and what it does.

use crate::gui::editor::document::Document;
use crate::gui::editor::status::StatusLine;
use crate::input::{Key, Modifiers};
use crate::kit_rules;
use crate::stable_hash::hashed_struct;

/// A key going down, or being repeated while it is held.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KeyPress {
    pub key: Key,
    pub held: Modifiers,
    pub is_repeat: bool,
}

/// A key, and the modifiers that matter. One that is `None` may be up or down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shortcut {
    key: Key,
    ctrl: Option<bool>,
    shift: Option<bool>,
    repeats: bool,
}

impl Shortcut {
    pub(super) const fn key(key: Key) -> Self {
        Self { key, ctrl: None, shift: None, repeats: false }
    }

    pub(super) const fn ctrl(key: Key) -> Self {
        Self { ctrl: Some(true), ..Self::key(key) }
    }

    /// Requires Shift to be down, or to be up.
    pub(super) const fn shift(self, is_down: bool) -> Self {
        Self { shift: Some(is_down), ..self }
    }

    /// Acts again and again while the key is held.
    pub(super) const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    fn matches(self, press: KeyPress) -> bool {
        self.key == press.key
            && self.ctrl.is_none_or(|ctrl| ctrl == press.held.ctrl)
            && self.shift.is_none_or(|shift| shift == press.held.shift)
            && (self.repeats || !press.is_repeat)
    }
}

/// A command that needs only the document. It runs with no edit in progress.
#[derive(Debug)]
pub(crate) struct Operation {
    /// It stands for the operation in a state hash, so it never changes.
    pub(super) name: &'static str,
    /// Whether an action of the same name runs it in a replay of the first release too.
    pub(super) is_action: bool,
    pub(super) shortcuts: &'static [Shortcut],
    /// Whether its shortcuts work in a preview, where other keys go to the layout.
    pub works_in_preview: bool,
    pub run: fn(&mut Document, &mut StatusLine),
}
hashed_struct!(Operation { name } skipped { is_action, shortcuts, works_in_preview, run });

impl Operation {
    /// One that the interface can run, and that a preview keeps its keys from.
    pub(super) const fn new(
        name: &'static str,
        shortcuts: &'static [Shortcut],
        run: fn(&mut Document, &mut StatusLine),
    ) -> Self {
        Self { name, is_action: true, shortcuts, works_in_preview: false, run }
    }

    pub(crate) fn deletes(&self) -> bool {
        self.name == "delete"
    }

    pub(super) fn matches_key(&self, press: KeyPress) -> bool {
        self.shortcuts.iter().any(|shortcut| shortcut.matches(press))
    }

    pub(super) fn matches_action(&self, name: &str) -> bool {
        self.name == name && (self.is_action || !kit_rules::has_first_screens())
    }
}

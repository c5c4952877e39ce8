//! Undo and redo.

use super::operation::{Operation, Shortcut};
use crate::input::Key;

pub(super) const OPERATIONS: &[Operation] = &[
    Operation {
        name: "undo",
        is_action: true,
        shortcuts: &[Shortcut::ctrl(Key::Z).shift(false).repeating()],
        works_in_preview: true,
        run: |document, status| {
            if !document.undo() {
                status.say("Nothing to undo");
            }
        },
    },
    Operation {
        name: "redo",
        is_action: true,
        shortcuts: &[
            Shortcut::ctrl(Key::Y).repeating(),
            Shortcut::ctrl(Key::Z).shift(true).repeating(),
        ],
        works_in_preview: true,
        run: |document, status| {
            if !document.redo() {
                status.say("Nothing to redo");
            }
        },
    },
];

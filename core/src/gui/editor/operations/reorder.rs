//! Moving the selected controls through the draw order of their siblings.

use super::operation::{Operation, Shortcut};
use crate::gui::editor::document::Document;
use crate::gui::editor::edit::{self, Reordering};
use crate::gui::editor::status::StatusLine;
use crate::input::Key;

pub(super) const OPERATIONS: &[Operation] = &[
    Operation {
        name: "raise",
        is_action: true,
        shortcuts: &[Shortcut::key(Key::PageUp).shift(false).repeating()],
        works_in_preview: false,
        run: |document, status| reorder(document, status, Reordering::Raise),
    },
    Operation {
        name: "lower",
        is_action: true,
        shortcuts: &[Shortcut::key(Key::PageDown).shift(false).repeating()],
        works_in_preview: false,
        run: |document, status| reorder(document, status, Reordering::Lower),
    },
    Operation {
        name: "toFront",
        is_action: false,
        shortcuts: &[Shortcut::key(Key::PageUp).shift(true).repeating()],
        works_in_preview: false,
        run: |document, status| reorder(document, status, Reordering::ToFront),
    },
    Operation {
        name: "toBack",
        is_action: false,
        shortcuts: &[Shortcut::key(Key::PageDown).shift(true).repeating()],
        works_in_preview: false,
        run: |document, status| reorder(document, status, Reordering::ToBack),
    },
];

fn reorder(document: &mut Document, status: &mut StatusLine, how: Reordering) {
    status.report(document.edit(|scene, ids| edit::reorder(scene, ids, how)));
}

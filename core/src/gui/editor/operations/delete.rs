//! Deleting the selected controls.

use super::operation::{Operation, Shortcut};
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::input::Key;

pub(super) const OPERATIONS: &[Operation] = &[Operation {
    name: "delete",
    is_action: true,
    shortcuts: &[Shortcut::key(Key::Delete), Shortcut::key(Key::Backspace)],
    works_in_preview: false,
    run: |document, status| status.report(delete(document, false)),
}];

/// Deletes the selection, whose source may be on its way to the clipboard.
pub(crate) fn delete(document: &mut Document, is_copied: bool) -> Result<(), String> {
    let outcome = document.propose(|scene, ids| edit::delete(scene, ids, is_copied));
    // Controls are numbered as they are made, so the deleted ids now belong to others.
    if outcome.is_ok() {
        document.selection.set([]);
    }
    document.commit();
    outcome
}

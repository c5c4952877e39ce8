//! Deleting the selected controls.

use super::operation::{Operation, Shortcut};
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::status::StatusLine;
use crate::input::Key;

pub(super) const OPERATIONS: &[Operation] = &[Operation {
    name: "delete",
    is_action: true,
    shortcuts: &[Shortcut::key(Key::Delete), Shortcut::key(Key::Backspace)],
    works_in_preview: false,
    run: delete,
}];

fn delete(document: &mut Document, status: &mut StatusLine) {
    let outcome = document.propose(edit::delete);
    // Controls are numbered as they are made, so the deleted ids now belong to others.
    if outcome.is_ok() {
        document.selection.set([]);
    }
    document.commit();
    status.report(outcome);
}

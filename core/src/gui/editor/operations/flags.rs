//! Locking and hiding the selected controls, in the editor only.

use super::operation::{Operation, Shortcut};
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::scene::Flag;
use crate::gui::editor::status::StatusLine;
use crate::input::Key;

pub(super) const OPERATIONS: &[Operation] = &[
    Operation::new("lock", &[Shortcut::ctrl(Key::L)], |document, status| {
        toggle(document, status, Flag::Locked);
    }),
    Operation::new("hide", &[Shortcut::ctrl(Key::H)], |document, status| {
        toggle(document, status, Flag::Hidden);
    }),
];

fn toggle(document: &mut Document, status: &mut StatusLine, flag: Flag) {
    status.report(document.edit(|scene, ids| edit::toggle_flag(scene, ids, flag)));
}

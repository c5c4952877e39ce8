//! Copying the selected controls.

use super::operation::{Operation, Shortcut};
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::status::StatusLine;
use crate::input::Key;
use crate::math::Vec2;

/// How far a copy is from its original, so that both show.
const OFFSET: Vec2 = Vec2::splat(10.0);

pub(super) const OPERATIONS: &[Operation] = &[Operation {
    name: "duplicate",
    is_action: true,
    shortcuts: &[Shortcut::ctrl(Key::D)],
    works_in_preview: false,
    run: duplicate,
}];

fn duplicate(document: &mut Document, status: &mut StatusLine) {
    status.report(document.edit(|scene, ids| edit::duplicate(scene, ids, OFFSET)));
}

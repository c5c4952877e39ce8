//! Putting the selected controls in a group or a box, and taking them out.

use super::operation::{Operation, Shortcut};
use crate::gui::Kind;
use crate::gui::control::ControlId;
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::scene::{Scene, Track};
use crate::gui::editor::status::StatusLine;
use crate::gui::editor::text::EditResult;
use crate::input::Key;

pub(super) const OPERATIONS: &[Operation] = &[
    Operation::new("group", &[Shortcut::ctrl(Key::G).shift(false)], |document, status| {
        in_place(document, status, |scene, ids| edit::wrap(scene, ids, Kind::Group));
        warn_of_clipping(document, status);
    }),
    Operation::new("ungroup", &[Shortcut::ctrl(Key::G).shift(true)], |document, status| {
        let lost = edit::lost_by_unwrap(document.scene(), &document.selection);
        in_place(document, status, edit::unwrap);
        if !lost.is_empty() && !status.is_warning() {
            status.warn(format!("Ungrouped. These went with it: {}", lost.join(", ")));
        }
    }),
    Operation::new("wrapRow", &[], |document, status| wrap(document, status, Kind::Row)),
    Operation::new("wrapColumn", &[], |document, status| wrap(document, status, Kind::Column)),
    Operation::new("wrapGrid", &[], |document, status| wrap(document, status, Kind::Grid)),
];

fn wrap(document: &mut Document, status: &mut StatusLine, kind: Kind) {
    status.report(document.edit(|scene, ids| edit::wrap(scene, ids, kind)));
    warn_of_clipping(document, status);
}

fn warn_of_clipping(document: &Document, status: &mut StatusLine) {
    let scene = document.scene();
    let leaves = |track: &Track| {
        let is_child = document.selection.contains(&scene.parent(track.id.control));
        is_child && matches!(track.label(), "slide" | "move" | "path" | "size" | "bounds")
    };
    if !status.is_warning() && scene.tracks().iter().any(leaves) {
        status.warn("Done, but what moves in it shows only inside its edges. Enlarge it, or animate it as a whole");
    }
}

/// Makes an edit that adds or removes containers, unless it would move something. In a box, it may.
fn in_place(
    document: &mut Document,
    status: &mut StatusLine,
    edit: impl FnOnce(&Scene, &[ControlId]) -> EditResult,
) {
    let before = document.begin_edit();
    let is_in_box = before.selection.iter().any(|&id| before.scene.is_box(before.scene.parent(id)));
    let outcome = document.propose(edit);
    if outcome.is_ok() && !is_in_box && !before.scene.has_places_of(document.scene()) {
        document.cancel();
        return status.warn("Not done: other code places these controls, so they would move");
    }
    document.commit();
    status.report(outcome);
}

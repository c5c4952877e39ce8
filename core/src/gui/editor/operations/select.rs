//! Changing the selection from the keyboard.

use super::operation::{Operation, Shortcut};
use crate::gui::control::ControlId;
use crate::gui::editor::document::Document;
use crate::input::Key;

pub(super) const OPERATIONS: &[Operation] = &[
    Operation {
        name: "selectNext",
        is_action: false,
        shortcuts: &[Shortcut::key(Key::Tab).shift(false).repeating()],
        works_in_preview: false,
        run: |document, _| select_next(document, false),
    },
    Operation {
        name: "selectPrevious",
        is_action: false,
        shortcuts: &[Shortcut::key(Key::Tab).shift(true).repeating()],
        works_in_preview: false,
        run: |document, _| select_next(document, true),
    },
    Operation {
        name: "selectSiblings",
        is_action: false,
        shortcuts: &[Shortcut::ctrl(Key::A)],
        works_in_preview: false,
        run: |document, _| select_siblings(document),
    },
    Operation {
        name: "selectParent",
        is_action: false,
        shortcuts: &[Shortcut::key(Key::Escape)],
        works_in_preview: false,
        run: |document, _| select_parent(document),
    },
];

/// Goes through the controls in draw order, and round from the last to the first.
fn select_next(document: &mut Document, backwards: bool) {
    let mut order = document.scene().index.order.clone();
    if backwards {
        order.reverse();
    }
    let current = order.iter().position(|id| Some(id) == document.selection.last());
    let next = order.get(current.map_or(0, |at| at + 1)).or(order.first());
    document.selection.set_indirectly(next.copied());
}

fn select_siblings(document: &mut Document) {
    let siblings = document.scene().children(parent(document));
    document.selection.set(siblings);
}

/// At the top level, this selects nothing.
fn select_parent(document: &mut Document) {
    let parent = Some(parent(document)).filter(|&id| id != ControlId::ROOT);
    document.selection.set_indirectly(parent);
}

/// The parent of the control that was selected last, or the root if there is none.
fn parent(document: &Document) -> ControlId {
    document.selection.last().map_or(ControlId::ROOT, |&id| document.scene().parent(id))
}

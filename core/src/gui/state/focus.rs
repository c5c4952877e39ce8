//! What a screen remembers of where the focus has been, so that it can bring it back.

use std::collections::BTreeSet;

use crate::gui::control::{ControlId, Tree};

const MOST_DEFAULTS: usize = 256;

/// An open control with `modal: true`.
#[derive(Clone, Copy)]
pub(in crate::gui) struct Dialog {
    pub id: ControlId,
    /// The control that had the focus before it opened.
    pub opener: Option<ControlId>,
    /// Whether the focus has been inside it.
    pub is_entered: bool,
}

/// It is left out of the hash, so that a screen that uses nothing new hashes as it always has. All that
/// it decides is the focus, which is hashed.
#[derive(Clone, Default)]
pub(in crate::gui) struct FocusMemory {
    /// The topmost last.
    pub dialogs: Vec<Dialog>,
    /// The control that could not keep the focus, if no other has had it since.
    pub lost: Option<ControlId>,
    /// The control that last gave the focus up to one in another dialog.
    pub left_for_dialog: Option<ControlId>,
    /// The control that the layout has just taken the focus from, for a hidden one.
    pub displaced: Option<ControlId>,
    /// The last few controls that were given the focus while hidden. Each is its dialog's default.
    pub defaults: BTreeSet<ControlId>,
    /// Whether the layout has moved the focus, perhaps out of sight.
    pub must_reveal: bool,
}

impl FocusMemory {
    pub(super) fn note_move(
        &mut self,
        tree: &Tree,
        from: Option<ControlId>,
        to: Option<ControlId>,
    ) {
        let dialog =
            |id| tree.lineage(id).find(|(_, control)| control.common.modal).map(|(id, _)| id);
        if let Some(entered) = to.and_then(dialog)
            && from.and_then(dialog) != Some(entered)
        {
            self.left_for_dialog = from.or(self.lost);
        }
        let hidden = to.filter(|&id| tree.placed(id).is_some_and(|it| !it.visible));
        self.displaced = hidden.and(self.displaced.or(from));
        self.defaults.extend(hidden);
        if self.defaults.len() > MOST_DEFAULTS {
            self.defaults.pop_first();
        }
        self.lost = None;
    }
}

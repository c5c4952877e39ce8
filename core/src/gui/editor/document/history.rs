//! Undo and redo. A step holds only the bytes that it changed, so there is no limit on steps.

use crate::gui::control::ControlId;
use crate::gui::syntax::difference;
use crate::stable_hash::hashed_struct;

/// How to get from one version of the text to the one before or after it.
#[derive(Clone, Debug)]
struct TextChange {
    /// The byte at which `remove` starts.
    at: usize,
    remove: String,
    insert: String,
    /// The selection in the version that it leads to, and in the one that it leaves.
    selections: [Vec<ControlId>; 2],
}
hashed_struct!(TextChange { at, remove, insert, selections });

impl TextChange {
    /// Changes `text`, and turns into the change that goes back. Returns the new selection.
    fn apply(&mut self, text: &mut String) -> Vec<ControlId> {
        text.replace_range(self.at..self.at + self.remove.len(), &self.insert);
        std::mem::swap(&mut self.remove, &mut self.insert);
        self.selections.reverse();
        self.selections[1].clone()
    }
}

/// The steps that can be undone and redone. Each is one or more changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct UndoHistory {
    past: Vec<Vec<TextChange>>,
    future: Vec<Vec<TextChange>>,
}
hashed_struct!(UndoHistory { past, future });

impl UndoHistory {
    /// Records the text and the selection before and after an edit. One that `joins_last` is undone
    /// together with the last step.
    pub(super) fn record(
        &mut self,
        [before, after]: [&str; 2],
        selections: [Vec<ControlId>; 2],
        joins_last: bool,
    ) {
        let (old, new) = difference(before, after);
        let (at, remove, insert) = (old.start, after[new].into(), before[old].into());
        let change = TextChange { at, remove, insert, selections };
        match self.past.last_mut() {
            Some(last) if joins_last => last.push(change),
            _ => self.past.push(vec![change]),
        }
        self.future.clear();
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The text and the selection one step before `text`.
    pub(super) fn undo(&mut self, text: &str) -> Option<(String, Vec<ControlId>)> {
        take_step(&mut self.past, &mut self.future, text)
    }

    /// The text and the selection one step after `text`.
    pub(super) fn redo(&mut self, text: &str) -> Option<(String, Vec<ControlId>)> {
        take_step(&mut self.future, &mut self.past, text)
    }
}

/// Applies the last step of `from`, and puts its inverse on `to`.
fn take_step(
    from: &mut Vec<Vec<TextChange>>,
    to: &mut Vec<Vec<TextChange>>,
    text: &str,
) -> Option<(String, Vec<ControlId>)> {
    let (mut changes, mut text, mut selection) = (from.pop()?, text.to_owned(), Vec::new());
    changes.reverse();
    for change in &mut changes {
        selection = change.apply(&mut text);
    }
    to.push(changes);
    Some((text, selection))
}

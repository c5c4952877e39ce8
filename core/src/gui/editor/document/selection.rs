//! What the user has selected, on the canvas and in the source.

use std::ops::Deref;

use crate::gui::control::ControlId;
use crate::stable_hash::hashed_struct;

/// Controls of the scene, in the order in which they were selected.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    controls: Vec<ControlId>,
    /// The control that was last selected by pointing at it on the canvas. One that was selected in
    /// any other way may lie under others, so a press anywhere in its rectangle grabs it.
    pub pointed: Option<ControlId>,
    /// The byte that the source pane shows. With `None`, it follows the last control.
    pub source_offset: Option<usize>,
    /// Which of the last control's tracks the inspector shows.
    pub track: usize,
    /// The key point that was just clicked, by its place among all of them.
    pub key_point: Option<usize>,
}
// The editor hashes the skipped fields itself, since they come later in its encoding.
hashed_struct!(Selection { controls } added { 1 => track = 0, 2 => key_point = None } skipped { pointed, source_offset });

impl Selection {
    pub(crate) fn set(&mut self, controls: impl IntoIterator<Item = ControlId>) {
        self.controls = controls.into_iter().collect();
    }

    /// Selects controls that the user chose without pointing at them.
    pub(crate) fn set_indirectly(&mut self, controls: impl IntoIterator<Item = ControlId>) {
        self.set(controls);
        self.pointed = None;
    }

    /// Adds a control, or takes it out if it is selected.
    pub(crate) fn toggle(&mut self, id: ControlId) {
        match self.controls.iter().position(|other| *other == id) {
            Some(at) => _ = self.controls.remove(at),
            None => self.controls.push(id),
        }
    }
}

impl Deref for Selection {
    type Target = [ControlId];

    fn deref(&self) -> &[ControlId] {
        &self.controls
    }
}

//! Where an edit in progress started.

use std::ops::Range;
use std::sync::Arc;

use super::presentation::Presentation;
use crate::gui::control::ControlId;
use crate::gui::editor::scene::{Scene, Track};
use crate::gui::editor::text::{EditResult, apply};
use crate::gui::limits;
use crate::kit_rules;
use crate::stable_hash::hashed_struct;

/// How things stood before a drag, or before typing in a field. Every step of the edit starts again
/// from here, so the steps leave no trace in the text.
#[derive(Clone)]
pub(crate) struct Baseline {
    pub scene: Arc<Scene>,
    pub selection: Vec<ControlId>,
    pub presentation: Arc<Presentation>,
    pub tracks: Arc<[Track]>,
}
hashed_struct!(Baseline { scene, selection } skipped { presentation, tracks });

impl Baseline {
    /// The text after an edit, and the bytes in it whose controls are to be selected.
    pub(super) fn edited(
        &self,
        edit: impl FnOnce(&Scene, &[ControlId]) -> EditResult,
    ) -> Result<(String, Vec<Range<usize>>), String> {
        let scene = &self.scene;
        if !scene.compiles {
            // The status line is in the hash.
            let first = "Mend the errors in a text editor first. The file reloads when saved";
            return Err(if kit_rules::has_first_screens() {
                first
            } else {
                "Mend the errors in the source first"
            }
            .into());
        }
        let (text, made) = apply(&scene.text, 0..scene.text.len(), edit(scene, &self.selection)?);
        if text.len() > limits::SOURCE_BYTES {
            return Err("The file would be over the layout source limit of 4 MiB".into());
        }
        Ok((text, made))
    }

    /// Refuses an edited scene that fails, unless the layout already failed in the same way.
    pub(super) fn check(&self, edited: &Scene) -> Result<(), String> {
        let Some(error) = edited.error.as_ref().map(|errors| &errors[0]) else { return Ok(()) };
        if self.scene.error.as_ref().is_some_and(|old| old[0].message == error.message) {
            return Ok(());
        }
        Err(format!("Not done: {}, in {}", error.message, error.source_line().trim()))
    }
}

//! A scene as the canvas shows it for one selection.

use std::collections::BTreeSet;

use crate::gui::Screen;
use crate::gui::control::{ControlId, Property};
use crate::gui::editor::edit::linked_controls;
use crate::gui::editor::scene::{Flag, Scene};
use crate::gui::state::boxes;
use crate::time::Millis;

/// The alpha at which a wholly transparent control is shown while it is selected.
const REVEALED_ALPHA: f32 = 0.6;

/// What the user sees, and so what the pointer can hit and snap to.
pub(crate) struct Presentation {
    /// The scene's screen, with the selected controls revealed, and without those that are hidden in the editor.
    pub screen: Screen,
    /// The unselected controls that an edit would also change.
    pub linked: BTreeSet<ControlId>,
}

impl Presentation {
    /// `property` is the one that is being typed, if any.
    pub(super) fn new(scene: &Scene, selection: &[ControlId], property: Option<Property>) -> Self {
        let mut screen = scene.screen.untraced();
        for (id, control) in selection.iter().flat_map(|&id| scene.tree().lineage(id)) {
            _ = screen.state_mut().tree.edit(control.parent, |parent| {
                let page = parent
                    .widget
                    .page()
                    .and_then(|_| parent.children.iter().position(|it| *it == id));
                page.map(|page| parent.set(Property::Selected, &page.into(), Millis(0)))
            });
            _ = screen.state_mut().tree.edit(id, |control| {
                control.common.visible = true;
                control.common.alpha =
                    if control.common.alpha > 0.0 { control.common.alpha } else { REVEALED_ALPHA };
            });
        }
        // They keep their room in a box, as they would not if they were not `visible`.
        for &id in scene.flagged(Flag::Hidden) {
            _ = screen.state_mut().tree.edit(id, |control| control.common.alpha = 0.0);
        }
        _ = boxes::arrange(screen.state_mut());
        Self { screen, linked: linked_controls(scene, selection, property) }
    }
}

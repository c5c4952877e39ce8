//! What the editor shows: the zoom and pan of the canvas, and all that follows from the selection.

mod paint;
mod panes;

use std::collections::BTreeSet;

use serde::Serialize;

use super::Editor;
use super::scene::Scene;
use crate::draw::{CANVAS, Rect};
use crate::gui::Screen;
use crate::gui::control::{ControlId, Property};
use crate::gui::screen::View;
use crate::math::{Vec2, max, pow};

/// The space round a layout that is fitted to the canvas.
const MARGIN: f32 = 12.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Camera {
    zoom: f32,
    /// The point of the layout that is in the middle of the canvas.
    center: Vec2,
}

/// A scene as it is shown for one selection.
pub(super) struct Look {
    /// The scene's screen, with the selected controls uncovered if they were hidden.
    pub screen: Screen,

    /// The other controls that an edit would change.
    pub kin: BTreeSet<ControlId>,
}

impl Look {
    pub(super) fn of(scene: &Scene, selection: &[ControlId], field: Option<Property>) -> Self {
        let mut screen = scene.screen.clone();
        screen.stage.trace = None;
        for (id, _) in selection.iter().flat_map(|&id| scene.tree().lineage(id)) {
            _ = screen.stage.tree.edit(id, |control| {
                control.visible = true;
                control.alpha = if control.alpha > 0.0 { control.alpha } else { 0.6 };
            });
        }
        Self { screen, kin: scene.kin(selection, field) }
    }
}

impl View {
    /// The point of the layout that is drawn at a point of the window.
    pub(super) fn unproject(self, at: Vec2) -> Vec2 {
        (at - self.offset) / self.scale
    }
}

impl Editor {
    fn area(&self) -> Rect {
        let tree = &self.ui.stage.tree;
        tree.named("canvas")
            .and_then(|id| tree.placed(id))
            .map_or(Rect::CANVAS, |placed| placed.rect)
    }

    fn camera(&self) -> Camera {
        let zoom = max(0.05, ((self.area().size() - 2.0 * MARGIN) / CANVAS).min_element());
        self.camera.unwrap_or(Camera { zoom, center: CANVAS / 2.0 })
    }

    pub(super) fn view(&self) -> View {
        let Camera { zoom, center } = self.camera();
        View { offset: (self.area().center() - center * zoom).round(), scale: zoom }
    }

    /// Zooms by steps of √2, about a point of the window or else the selection.
    pub(super) fn zoom(&mut self, steps: f32, about: Option<Vec2>) {
        let (old, view) = (self.camera(), self.view());
        // Going by whole quarters of a doubling passes through 100%.
        let quarters = (libm::log2f(old.zoom) * 4.0 + 2.0 * steps).round();
        let quarters = if (pow(2.0, quarters / 4.0) - old.zoom) * steps > 0.0 {
            quarters
        } else {
            quarters + steps.signum()
        };
        let zoom = pow(2.0, quarters.clamp(-8.0, 12.0) / 4.0);
        let center = match about.map(|at| view.unproject(at)) {
            Some(fixed) => fixed + (old.center - fixed) * old.zoom / zoom,
            None if self.selection.is_empty() => old.center,
            None => self.scene.bounds(&self.selection).center(),
        };
        self.camera = Some(Camera { zoom, center });
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        let camera = self.camera();
        self.camera = Some(Camera { center: camera.center + by, ..camera });
    }
}

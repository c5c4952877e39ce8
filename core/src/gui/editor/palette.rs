//! New controls: how large each kind starts, and where a click on the palette puts one.

use super::Editor;
use super::scene::is_container;
use crate::draw::Rect;
use crate::gui::Action;
use crate::gui::control::{ControlId, Kind};
use crate::math::{Vec2, vec2};

/// The kind that an action names.
pub(super) fn kind_in(action: &Action) -> Option<Kind> {
    let name = action.args.first()?.as_str()?;
    Kind::ALL.into_iter().find(|kind| kind.name() == name)
}

/// The size of a new control.
pub(super) fn first_size(kind: Kind) -> Vec2 {
    match kind {
        Kind::Text => vec2(32.0, 16.0),
        Kind::Panel | Kind::Group => vec2(400.0, 300.0),
        Kind::Button => vec2(140.0, 40.0),
        Kind::Bitmap => vec2(100.0, 100.0),
        Kind::Meter => vec2(200.0, 20.0),
        Kind::List => vec2(200.0, 120.0),
        _ => vec2(200.0, 40.0),
    }
}

impl Editor {
    /// Adds a control beside the selected one or inside it: under the others there, if it fits.
    pub(super) fn add(&mut self, kind: Kind) {
        let scene = self.scene.clone();
        let mut holders =
            self.selection.last().into_iter().flat_map(|&id| scene.tree().lineage(id));
        let holder = holders.find(|&(id, control)| is_container(control) && scene.can_fill(id));
        let parent = holder.map_or(ControlId::ROOT, |(id, _)| id);
        let (room, size) = (scene.rect(parent), first_size(kind));
        let children = scene.all(|placed| placed.control.parent == parent);
        let taken = scene.bounds(&children);
        let corner = match children[..] {
            [] if parent == ControlId::ROOT => None,
            [] => Some(room.min() + 20.0),
            _ => Some(vec2(taken.x, taken.max().y + 10.0)),
        };
        let corner = corner.filter(|corner| (*corner + size).cmple(room.max()).all());
        let rect = Rect::around(corner.map_or(room.center(), |corner| corner + size / 2.0), size);
        let function = self.entry.function.clone();
        self.edit(|scene, _| scene.added(kind, rect, parent, &function));
    }
}

//! Pressing, dragging and dropping the rows of the tree. A Tree does all but the dropping itself.

use super::drag::Grab;
use crate::draw::Rect;
use crate::gui::control::{ControlId, Scrolling};
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::interface::{Interface, TREE_PANE};
use crate::gui::editor::scene::{Scene, TreePosition, is_container};
use crate::input::Modifiers;
use crate::math::Vec2;

/// The control whose row is at a point of the window, and how far down the row that is, from 0 to 1.
pub(super) fn row_at(scene: &Scene, interface: &Interface, at: Vec2) -> Option<(ControlId, f32)> {
    let (rect, rows) = interface.rows_of(TREE_PANE)?;
    let on_rows = Rect { w: rect.w - Scrolling::BAR, ..rect }.contains(at);
    let id = *scene.index.order.get(rows.row_at(at.y - rect.y).filter(|_| on_rows)?)?;
    Some((id, ((at.y - rect.y + rows.offset) / rows.row_height).fract()))
}

/// Selects a control's row, and takes hold of all the selected rows.
pub(super) fn press(document: &mut Document, id: ControlId, held: Modifiers) -> Grab {
    document.selection.pointed = None;
    match document.selection.last() {
        Some(&last) if held.shift => {
            let index = &document.scene().index;
            let [a, b] = [last, id].map(|id| index.rank(id).unwrap_or(0));
            let range = index.order[a.min(b)..=a.max(b)].to_vec();
            document.selection.set(range);
        }
        _ if held.ctrl => document.selection.toggle(id),
        _ if !document.selection.contains(&id) => document.selection.set([id]),
        _ => {}
    }
    Grab::Rows { click: Some(id).filter(|_| !held.shift && !held.ctrl), position: None }
}

/// Where the selected rows go if they are dropped at a point of the window.
pub(super) fn drop_position(
    document: &Document,
    interface: &Interface,
    at: Vec2,
) -> Option<TreePosition> {
    let scene = document.scene();
    let Some((id, down)) = row_at(scene, interface, at) else {
        let (rect, rows) = interface.rows_of(TREE_PANE)?;
        let is_below_all = rect.contains(at) && rows.row_at(at.y - rect.y).is_none();
        return is_below_all.then_some(TreePosition::Inside(ControlId::ROOT));
    };
    if document.selection.iter().any(|&moving| scene.is_within(id, moving)) {
        return None;
    }
    let control = scene.control(id)?;
    let has_children = !control.children.is_empty();
    let can_enter = (is_container(control) || has_children) && edit::can_hold_children(scene, id);
    // The foot of a row with children borders on the first of them, so it too means inside.
    Some(if can_enter && down >= 0.25 && (down < 0.75 || has_children) {
        TreePosition::Inside(id)
    } else if down < 0.5 {
        TreePosition::Before(id)
    } else {
        TreePosition::After(id)
    })
}

/// Moves the selection in the tree. It stays where it is on the canvas, unless its new parent would
/// cut it off.
pub(crate) fn drop_at(document: &mut Document, position: TreePosition) -> Result<(), String> {
    document.edit(|scene, ids| {
        let parent = scene.parent_at(position);
        let (room, bounds) = (scene.rect(parent), scene.bounds(ids));
        let keeps_parent = ids.iter().all(|&id| scene.parent(id) == parent);
        let corner = bounds.min().min(room.max() - bounds.size()).max(room.min());
        let by = if keeps_parent { Vec2::ZERO } else { (corner - bounds.min()).round() };
        edit::move_in_tree(scene, ids, position, by)
    })
}

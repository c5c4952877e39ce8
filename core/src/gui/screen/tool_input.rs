//! What the pointer does only for the tool controls.

use super::runtime::Runtime;
use crate::gui::control::{ControlId, ControlInput, Kind, Tree, is_in_cell_of};
use crate::gui::defaults::CELL;
use crate::gui::left_out;
use crate::gui::state::ScreenState;
use crate::math::Vec2;

#[inline]
pub(super) fn is_tool(tree: &Tree, id: ControlId) -> bool {
    tree.get(id).is_ok_and(|it| it.kind.is_tool())
}

/// Ends the drags of those of some controls that keep one.
pub(super) fn cancel(state: &mut ScreenState, controls: &[ControlId]) {
    for &id in controls {
        if is_tool(&state.tree, id) {
            _ = state.tree.edit(id, |control| control.handle(ControlInput::Cancel));
        }
    }
}

/// Closes the topmost dialog if it is a menu and the pointer is not on it. Returns whether it did.
pub(super) fn dismiss_menu(runtime: &mut Runtime, hovered: &[ControlId]) -> bool {
    let tree = &runtime.state.tree;
    let is_menu = |id: &ControlId| tree.get(*id).is_ok_and(|it| it.kind.is_tool_of(Kind::Menu));
    let menu = tree.modal().filter(|id| is_menu(id) && hovered.is_empty());
    menu.map(|id| runtime.operate(id, ControlInput::PressOutside)).is_some()
}

pub(super) fn is_middle_of_cell(point: Vec2) -> bool {
    (((point / CELL).floor() + 0.5) * CELL).abs_diff_eq(point, 0.01)
}

/// Gives a terminal's pointer to a splitter that runs through its cell, in place of the panes there.
pub(super) fn catch_splitter(state: &ScreenState, point: Vec2, hits: &mut Vec<ControlId>) {
    if left_out::TOOL_CONTROLS || !is_middle_of_cell(point) || state.popup().is_some() {
        return;
    }
    let tree = &state.tree;
    let splitters = tree.all().filter(|(_, it)| it.kind == Kind::Splitter);
    let caught = splitters.filter_map(|(id, _)| tree.placed(id)).find(|bar| {
        // What floats over the panes, as a menu does, reaches across the bar.
        let is_beside = |&hit: &ControlId| {
            let pane = tree.lineage(hit).find(|(_, it)| it.parent == bar.control.parent);
            let Some(pane) = pane.and_then(|(id, _)| tree.placed(id)) else {
                return tree.is_within(bar.id, Some(hit));
            };
            let across = usize::from(bar.rect.w > bar.rect.h);
            pane.id < bar.id
                || pane.rect.min()[across] >= bar.rect.min()[across]
                || pane.rect.max()[across] <= bar.rect.max()[across]
        };
        bar.enabled
            && is_in_cell_of(bar.shown(), point)
            && tree.is_within(bar.id, tree.modal())
            && hits.first().is_none_or(is_beside)
    });
    if let Some(bar) = caught {
        *hits = vec![bar.id];
    }
}

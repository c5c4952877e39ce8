//! Which control has the keyboard: how it is kept on one that can be used, and how Tab and the arrows move it.

use super::runtime::Runtime;
use super::steering;
use crate::gui::control::{Control, ControlId, ControlInput, Placed, Tree};
use crate::gui::state::ScreenState;
use crate::gui::state::focus::Dialog;
use crate::kit_rules;
use crate::math::Vec2;

fn is_usable(tree: &Tree, id: ControlId, dialog: Option<ControlId>) -> bool {
    tree.placed(id).is_some_and(|it| it.visible && it.enabled) && tree.is_within(id, dialog)
}

/// Takes the focus from a control that was removed, hidden, disabled or covered by a dialog, and gives it
/// to the one that a player would look for.
pub(super) fn mend(state: &mut ScreenState) {
    let dialog = state.tree.modal();
    let usable = |state: &ScreenState, id: Option<ControlId>| {
        id.filter(|&id| is_usable(&state.tree, id, dialog))
    };
    if kit_rules::has_first_screens() {
        return state.set_focus(usable(state, state.focus));
    }
    let (opener, displaced) = (follow_dialogs(state, dialog), state.focus_memory.displaced.take());
    if usable(state, state.focus).is_none() {
        let is_disabled = |id: &ControlId| {
            state.tree.placed(*id).is_some_and(|it| it.visible) && state.tree.is_within(*id, dialog)
        };
        let (disabled, lost) =
            (state.focus.filter(is_disabled), opener.or(state.focus).or(state.focus_memory.lost));
        let is_new_dialog = state.focus_memory.dialogs.last().is_some_and(|it| !it.is_entered);
        let next = usable(state, lost).or(usable(state, displaced)).or_else(|| match disabled {
            Some(id) => neighbours(state, id).into_iter().flatten().next(),
            None if is_new_dialog => {
                let inside = reachable(state, None);
                inside
                    .iter()
                    .find(|it| state.focus_memory.defaults.contains(&it.id))
                    .or(inside.first())
                    .map(|it| it.id)
            }
            None => None,
        });
        state.set_focus(next);
        state.focus_memory.lost = lost.filter(|_| next.is_none());
        state.focus_memory.must_reveal = true;
    }
    if let Some(dialog) = state.focus_memory.dialogs.last_mut() {
        dialog.is_entered |= state.focus.is_some();
    }
}

/// Notes the dialogs that have opened and closed. Returns the control to which a closed one gives the focus back.
fn follow_dialogs(state: &mut ScreenState, topmost: Option<ControlId>) -> Option<ControlId> {
    let (tree, memory, mut back) = (&state.tree, &mut state.focus_memory, None);
    let is_open = |id| tree.placed(id).is_some_and(|it| it.visible && it.control.common.modal);
    // What was opened from a dialog that is gone returns to where that would have.
    memory.dialogs.retain_mut(|dialog| {
        dialog.opener = back.take().or(dialog.opener);
        back = dialog.opener.filter(|_| !is_open(dialog.id));
        is_open(dialog.id)
    });
    let left = memory.left_for_dialog.take();
    if let Some(id) = topmost.filter(|&id| memory.dialogs.iter().all(|known| known.id != id)) {
        let opener = [back.take(), state.focus, left, memory.lost]
            .into_iter()
            .flatten()
            .find(|&it| !tree.is_within(it, topmost));
        memory.dialogs.push(Dialog { id, opener, is_entered: false });
    }
    back
}

/// The controls that the keyboard can reach just after one, in draw order, and just before it.
fn neighbours(state: &ScreenState, id: ControlId) -> [Option<ControlId>; 2] {
    let order: Vec<_> = reachable(state, Some(id)).iter().map(|placed| placed.id).collect();
    // One that has been removed is placed by its age.
    let at = order
        .iter()
        .position(|it| *it == id)
        .unwrap_or_else(|| order.iter().take_while(|it| **it < id).count());
    [order[at..].iter().find(|it| **it != id).copied(), order[..at].last().copied()]
}

/// The control from which the keys go on. After one in a page that has gone, they start afresh.
fn origin(state: &ScreenState) -> Option<ControlId> {
    let tree = &state.tree;
    let is_in_sight = |id: &ControlId| {
        tree.get(*id).ok().and_then(|it| tree.placed(it.parent)).is_none_or(|it| it.visible)
    };
    let is_outside =
        |id: &ControlId| tree.modal().is_some_and(|dialog| !tree.is_within(*id, Some(dialog)));
    state.focus.or(state.focus_memory.lost.filter(|id| is_in_sight(id) && !is_outside(id)))
}

/// Moves to the next or the previous control in draw order, round and round.
pub(super) fn cycle(runtime: &mut Runtime, forwards: bool) {
    let state = &runtime.state;
    let beside = origin(state).and_then(|id| neighbours(state, id)[usize::from(!forwards)]);
    let order = reachable(state, state.focus);
    if let Some(next) =
        beside.or(if forwards { order.first() } else { order.last() }.map(|it| it.id))
    {
        move_by_key(runtime, next);
    }
}

/// Moves to the nearest control in a direction. At the top or the bottom it wraps round.
pub(super) fn steer(runtime: &mut Runtime, direction: Vec2) {
    let state = &runtime.state;
    // A box has closed the gap that a hidden child left.
    let has_place = |it: &Placed<'_>| it.visible || !it.control.common.frame.is_in_box;
    let Some(from) = origin(state).and_then(|id| state.tree.placed(id)).filter(has_place) else {
        return cycle(runtime, direction.element_sum() > 0.0);
    };
    let next = steering::nearest(&state.tree, &from, &reachable(state, state.focus), direction);
    if let Some((pane, stride)) = steering::pane_to_scroll(&state.tree, &from, next, direction) {
        runtime.state.tree.scroll(pane, |offset| offset + stride);
    } else if let Some(id) = next.map(|(_, id)| id) {
        move_by_key(runtime, id);
    } else if direction.x == 0.0 || state.focus.is_none() {
        cycle(runtime, direction.element_sum() > 0.0);
    }
}

/// Focuses a control as the keyboard does: its text is selected, and it is scrolled into view.
pub(super) fn move_by_key(runtime: &mut Runtime, id: ControlId) {
    runtime.state.set_focus(Some(id));
    runtime.operate(id, ControlInput::SelectAll);
    runtime.state.tree.reveal(id);
    runtime.reached = Some((id, runtime.state.now));
}

/// The controls that the keyboard can reach, in draw order, and `also` among them whatever its state.
fn reachable(state: &ScreenState, also: Option<ControlId>) -> Vec<Placed<'_>> {
    let (tree, dialog) = (&state.tree, state.tree.modal());
    let mut found = Vec::new();
    tree.walk(|placed| {
        let is_reachable = || {
            // One that is only scrolled out of its panes can be reached, and is then scrolled to.
            let mut panes = tree.panes_above(placed.id);
            let pane = if kit_rules::has_first_screens() { panes.next() } else { panes.last() };
            let shown = match pane.and_then(|pane| tree.placed(pane)) {
                Some(pane) => placed.visible && placed.alpha > 0.0 && !pane.shown().is_empty(),
                None => !placed.shown().is_empty(),
            };
            shown
                && (!placed.control.is_pane() || needs_keys(tree, placed))
                && tree.is_within(placed.id, dialog)
        };
        if also == Some(placed.id)
            || (placed.control.kind.takes_focus() && placed.enabled && is_reachable())
        {
            found.push(*placed);
        }
    });
    found
}

/// Whether a pane has more than it shows, and nothing in it could take the focus to there.
fn needs_keys(tree: &Tree, pane: &Placed<'_>) -> bool {
    fn holds_focusable(tree: &Tree, control: &Control) -> bool {
        let mut children = control.children.iter().filter_map(|&id| tree.get(id).ok());
        children.any(|it| {
            it.common.visible
                && it.common.enabled
                && (it.kind.takes_focus() || holds_focusable(tree, it))
        })
    }
    !kit_rules::has_first_screens()
        && tree.content_height(pane.control) > pane.rect.h
        && !holds_focusable(tree, pane.control)
}

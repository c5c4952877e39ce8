//! Which control has the keyboard, and how Tab and the arrows move that.

use super::runtime::Runtime;
use crate::gui::control::{ControlId, ControlInput, Placed, Tree};
use crate::gui::state::ScreenState;
use crate::math::{Vec2, max};

/// Takes the focus from a control that was removed, hidden, disabled or covered by a dialog.
pub(super) fn drop_if_unusable(state: &mut ScreenState) {
    if !state.focused().is_some_and(|placed| state.tree.is_within(placed.id, state.tree.modal())) {
        state.set_focus(None);
    }
}

/// Moves to the next or the previous control in draw order, round and round.
pub(super) fn cycle(runtime: &mut Runtime, forwards: bool) {
    let mut order: Vec<_> = focusable(&runtime.state).iter().map(|placed| placed.id).collect();
    if !forwards {
        order.reverse();
    }
    let after = order.iter().position(|id| Some(*id) == runtime.state.focus).map_or(0, |at| at + 1);
    if let Some(&next) = order.get(after).or(order.first()) {
        move_by_key(runtime, next);
    }
}

/// Moves to the nearest control in a direction. At the top or the bottom it wraps round.
pub(super) fn steer(runtime: &mut Runtime, direction: Vec2) {
    let Some(from) = runtime.state.focused().map(|placed| placed.rect) else {
        return cycle(runtime, direction.element_sum() > 0.0);
    };
    let (along, across) = (direction.abs(), direction.perp().abs());
    let scored = focusable(&runtime.state).into_iter().filter_map(|to| {
        let apart = to.rect.center() - from.center();
        let gap = apart.abs() - (to.rect.size() + from.size()) / 2.0;
        let (ahead, aside) = (apart.dot(direction), max(0.0, gap.dot(across)));
        // Neighbours that overlap along the direction are beside one another, not ahead.
        let clear = gap.dot(along) > -from.size().dot(along) / 2.0;
        let in_reach = direction.x == 0.0 || (ahead > 0.0 && aside <= ahead);
        let score = ahead + 2.0 * aside + apart.dot(across).abs() / 100.0;
        (clear && in_reach).then_some((ahead < 0.0, score, to.id))
    });
    if let Some((.., id)) = scored.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))) {
        move_by_key(runtime, id);
    } else if direction.x == 0.0 {
        cycle(runtime, direction.y > 0.0);
    }
}

/// Focuses a control as the keyboard does: its text is selected, and it is scrolled into view.
pub(super) fn move_by_key(runtime: &mut Runtime, id: ControlId) {
    runtime.state.set_focus(Some(id));
    runtime.operate(id, ControlInput::SelectAll);
    let tree = &mut runtime.state.tree;
    if let Some(list) = scroller_above(tree, id)
        && let (Some(scrolling), Some(placed)) = (list.control.widget.scrolling(), tree.placed(id))
    {
        let top = placed.rect.y - list.rect.y + scrolling.offset;
        let offset = scrolling.offset_showing(top, placed.rect.h, list.rect.h);
        _ = tree.edit(list.id, |list| list.widget.scroll_to(offset));
    }
}

/// The controls that the keyboard can reach, in draw order.
fn focusable(state: &ScreenState) -> Vec<Placed<'_>> {
    let (tree, modal) = (&state.tree, state.tree.modal());
    let mut found = Vec::new();
    tree.walk(|placed| {
        if !placed.control.kind.takes_focus() || !placed.enabled {
            return;
        }
        // One that is only scrolled out of its list can be reached, and is then scrolled to.
        let shown = match scroller_above(tree, placed.id) {
            Some(list) => placed.visible && placed.alpha > 0.0 && !list.shown().is_empty(),
            None => !placed.shown().is_empty(),
        };
        let only_scrolls = placed.control.widget.scrolling().is_some_and(|it| it.rows == 0);
        let reachable = shown && !only_scrolls && tree.is_within(placed.id, modal);
        if reachable || state.focus == Some(placed.id) {
            found.push(*placed);
        }
    });
    found
}

fn scroller_above(tree: &Tree, id: ControlId) -> Option<Placed<'_>> {
    let mut above = tree.lineage(id).skip(1);
    tree.placed(above.find(|(_, control)| control.widget.scrolling().is_some())?.0)
}

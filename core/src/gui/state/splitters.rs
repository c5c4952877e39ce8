//! Moves a splitter and its panes.

use super::ScreenState;
use crate::gui::control::{ControlId, moved_panes};
use crate::gui::diagnostic::Fault;

/// Takes a splitter as near to the `value` that it was given as its panes allow.
pub(super) fn move_to_destination(state: &mut ScreenState, id: ControlId) -> Result<(), Fault> {
    let Some(to) = state.tree.edit(id, |bar| bar.widget.take_destination())? else { return Ok(()) };
    for sibling in state.tree.get(state.tree.get(id)?.parent)?.children.clone() {
        state.catch_up(sibling);
        state.steps += 1;
    }
    for (pane, settings) in moved_panes(&state.tree, id, to)? {
        state.change(pane, |pane, now| {
            settings.iter().try_for_each(|&(property, it)| pane.set(property, &it.into(), now))
        })?;
        state.tree.disarrange(pane);
    }
    Ok(())
}

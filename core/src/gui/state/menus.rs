//! Pops a menu up.

use super::{ScreenState, boxes};
use crate::gui::control::{ControlId, ControlInput, Halt, Kind};
use crate::gui::diagnostic::Fault;
use crate::math::{Vec2, max, min, vec2};

/// Shows a menu with its corner as near to a point of the canvas as keeps it all on that, and focuses it.
pub(in crate::gui) fn pop_up(
    state: &mut ScreenState,
    id: ControlId,
    at: Vec2,
) -> Result<(), Fault> {
    let kind = state.tree.get(id)?.kind;
    if !kind.is_tool_of(Kind::Menu) {
        return Err(format!("only a Menu pops up, and this is a {}", kind.name()).into());
    }
    boxes::arrange_for(state, id)?;
    let (canvas, parent) = (state.tree.root().rect.size(), state.tree.get(id)?.parent);
    let origin =
        state.tree.placed(parent).map_or(Vec2::ZERO, |it| it.rect.min() - it.control.scroll());
    state.change(id, |menu, _| {
        menu.common.halt(Halt::Bounds);
        menu.handle(ControlInput::PopUp(canvas));
        menu.refit();
        let size = menu.common.frame.own_rect().size();
        let size = vec2(min(size.x, canvas.x), min(size.y, canvas.y));
        let [x, y] = [0, 1].map(|axis| max(0.0, min(at[axis], canvas[axis] - size[axis])));
        menu.common.fit([true; 2], size);
        menu.common.frame.loosen();
        menu.common.frame.center_on(vec2(x, y) - origin + size / 2.0);
        menu.common.visible = true;
        Ok(())
    })?;
    state.set_focus(Some(id));
    Ok(())
}

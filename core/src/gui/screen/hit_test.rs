//! Which controls the mouse reaches at a point.

use crate::gui::control::{Control, ControlId, HitTest, Placed, Tree};
use crate::gui::state::ScreenState;
use crate::math::Vec2;

/// The topmost control at a point, then those that it lets the mouse through to.
pub(super) fn hits(state: &ScreenState, point: Vec2) -> Vec<ControlId> {
    if let Some(owner) = state.popup() {
        return vec![owner.id];
    }
    let (tree, mut hits) = (&state.tree, Vec::new());
    tree.walk(|placed| {
        let control = placed.control;
        let can_be_seen = placed.visible && placed.alpha > 0.0 && placed.clip.contains(point);
        if can_be_seen
            && control.widget.covers(&control.common, placed.rect, point, state.now)
            && (wants_mouse(control) || is_solid(tree, control))
        {
            if !control.common.pass_thru {
                hits.clear();
            }
            hits.push(placed.id);
        }
    });
    let modal = tree.modal();
    hits.retain(|&id| tree.is_within(id, modal));
    hits.reverse();
    hits
}

/// A point at which a click reaches the control of that name, or why there is none.
pub(super) fn aim(state: &ScreenState, name: &str) -> Result<Vec2, &'static str> {
    let tree = &state.tree;
    aim_at(state, &tree.named(name).and_then(|id| tree.placed(id)).ok_or("does not exist")?)
}

/// The same for any control.
pub(super) fn aim_at(state: &ScreenState, placed: &Placed<'_>) -> Result<Vec2, &'static str> {
    /// Fractions of each side, the middle first.
    const TRIES: [f32; 3] = [0.5, 0.1, 0.9];
    let (tree, shown) = (&state.tree, placed.shown());
    if shown.is_empty() {
        return Err("is hidden");
    }
    if !placed.enabled {
        return Err("is disabled");
    }
    let fractions = TRIES.into_iter().flat_map(|y| TRIES.map(|x| Vec2::new(x, y)));
    fractions
        .map(|fraction| shown.min() + shown.size() * fraction)
        .find(|&at| hits(state, at).into_iter().any(|hit| tree.is_within(hit, Some(placed.id))))
        .ok_or("is covered, or takes no clicks")
}

/// Whether a player can do something with it.
pub(super) fn is_interactive(control: &Control) -> bool {
    control.kind.takes_focus() || obeys_mouse(control)
}

fn obeys_mouse(Control { common, .. }: &Control) -> bool {
    common.handlers.keys().any(|handler| handler.is_mouse_handler()) || common.action.is_some()
}

fn wants_mouse(control: &Control) -> bool {
    obeys_mouse(control) || control.common.tooltip.is_some()
}

fn is_solid(tree: &Tree, control: &Control) -> bool {
    match control.kind.spec().hit_test {
        HitTest::Solid | HitTest::SolidWithDecorations => true,
        HitTest::SolidIfSeen => !control.is_bare_box(),
        HitTest::Transparent => false,
        HitTest::Decoration => !takes_decorations(tree, control.parent),
    }
}

/// Whether labels and pictures in a control count as part of it, or of one around the boxes that hold them.
fn takes_decorations(tree: &Tree, id: ControlId) -> bool {
    tree.get(id).is_ok_and(|control| match control.kind.spec().hit_test {
        HitTest::SolidWithDecorations => true,
        HitTest::SolidIfSeen => wants_mouse(control) || takes_decorations(tree, control.parent),
        _ => false,
    })
}

//! Where in a Row, a Column or a Grid something goes that is dragged over it.

use std::collections::BTreeSet;

use crate::gui::control::{ControlId, Kind};
use crate::gui::editor::scene::{Scene, TreePosition};
use crate::math::Vec2;

/// The position among the children of `parent` for controls that are dropped at a point of the layout. In a box, that
/// is beside the nearest child. `None` if that is one of those that are `moving`, which then stay where they are.
pub(super) fn position_at(
    scene: &Scene,
    parent: ControlId,
    point: Vec2,
    moving: &[ControlId],
) -> Option<TreePosition> {
    let moving: BTreeSet<_> = moving.iter().copied().collect();
    let children = if scene.is_box(parent) { scene.children(parent) } else { Vec::new() };
    let distance =
        |id: &ControlId| point.clamp(scene.rect(*id).min(), scene.rect(*id).max()).distance(point);
    let shown = children.iter().filter(|&&id| scene.tree().placed(id).is_some_and(|it| it.visible));
    let Some(&nearest) = shown.min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
        return Some(TreePosition::Inside(parent));
    };
    // One of its own children takes the place of the one that it is dragged onto.
    let is_after = if let Some(first) = children.iter().find(|id| moving.contains(id)) {
        scene.index.rank(*first) < scene.index.rank(nearest)
    } else {
        let axis = usize::from(scene.control(parent).is_some_and(|it| it.kind == Kind::Column));
        point[axis] > scene.rect(nearest).center()[axis]
    };
    (!moving.contains(&nearest)).then_some(if is_after {
        TreePosition::After(nearest)
    } else {
        TreePosition::Before(nearest)
    })
}

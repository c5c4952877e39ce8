//! Changes the numbers of controls that get another parent, so that they stay where they are.

use super::site::{SiteKind, find_site};
use super::targets::move_targets;
use super::values::add_to_numbers;
use crate::gui::control::{ControlId, Property as P};
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::EditResult;
use crate::gui::editor::text::constant::{self, round_distance};
use crate::math::Vec2;

/// Gives controls the numbers that leave them in place in a parent whose children start at `corner`.
pub(super) fn keep_in_place(scene: &Scene, ids: &[ControlId], corner: Vec2) -> EditResult {
    let offset = |id| scene.content_corner(scene.parent(id)) - corner;
    let changes = ids.iter().flat_map(|&id| {
        let written =
            [P::X, P::Y].map(|side| scene.written(id, side).as_number().unwrap_or(0.0) as f32);
        let by = match scene.control(id).and_then(|control| control.common.frame.slot) {
            Some(slot) => offset(id) + slot.min().round() - Vec2::from(written),
            None => offset(id),
        };
        [(id, P::X, round_distance(by.x)), (id, P::Y, round_distance(by.y))]
    });
    let mut splices = add_to_numbers(scene, changes)?;
    splices
        .extend(move_targets(scene, &ids.iter().map(|&id| (id, offset(id))).collect::<Vec<_>>()));
    Ok(splices)
}

/// Writes 0 for the `x` and `y` of controls that go into a box, which ignores them. Code that works one out stays.
pub(super) fn forget_places(scene: &Scene, ids: &[ControlId]) -> EditResult {
    let zero = |(id, side)| match find_site(scene, id, side).ok()?.kind {
        SiteKind::Expression(node) => Some((id, side, -constant::number(&node)?)),
        _ => None,
    };
    add_to_numbers(scene, ids.iter().flat_map(|&id| [(id, P::X), (id, P::Y)]).filter_map(zero))
}

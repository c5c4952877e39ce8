//! Changes the numbers of controls that get another parent, so that they stay where they are.

use super::key_point::move_key_point;
use super::site::{SiteKind, find_site};
use super::values::{add_to_numbers, round_distance};
use crate::gui::control::{ControlId, Property as P};
use crate::gui::editor::scene::{Scene, key_points};
use crate::gui::editor::text::constant::{self, Spacing};
use crate::gui::editor::text::{EditResult, Splice};
use crate::gui::syntax::{Node, NodeExt};
use crate::kit_rules;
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
    let has_new_parent =
        |id: &&ControlId| !kit_rules::has_first_screens() && offset(**id) != Vec2::ZERO;
    let mut targets: Vec<_> = ids
        .iter()
        .filter(has_new_parent)
        .flat_map(|&id| move_targets(scene, id, offset(id)))
        .collect();
    targets.sort_by_key(|splice| splice.range.start);
    targets.dedup_by_key(|splice| splice.range.start);
    splices.extend(targets);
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

/// Moves the places that a control is animated to, where they are written as plain numbers.
fn move_targets(scene: &Scene, id: ControlId, by: Vec2) -> Vec<Splice> {
    let calls = scene.trace().motions.iter().filter(|call| call.control == id);
    let to_places =
        calls.filter(|call| matches!(call.name, "setCenter" | "animateCenter" | "animateBounds"));
    let shift = |(node, by): (Node, f32)| {
        constant::number(&node).filter(|_| by != 0.0)?;
        Some(constant::shift(&node, round_distance(by), &mut Spacing::default()))
    };
    let mut splices: Vec<_> = to_places
        .filter_map(|call| scene.own_node(*call.origin.0.first()?))
        .flat_map(|method| {
            method.arguments().0.into_iter().zip(by.to_array()).filter_map(shift).flatten()
        })
        .collect();
    if scene.trace().riders.contains_key(&id) {
        let points =
            key_points(&scene.screen).into_iter().filter(|point| point.follower == Some(id));
        splices.extend(points.filter_map(|point| move_key_point(scene, &point, by).ok()).flatten());
    }
    splices
}

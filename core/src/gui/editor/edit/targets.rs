//! Moves the places that controls are animated to, where they are written as plain numbers.

use std::collections::BTreeMap;

use super::key_point::move_key_point;
use super::statements::making_calls;
use crate::gui::control::ControlId;
use crate::gui::editor::scene::{Scene, key_points};
use crate::gui::editor::text::Splice;
use crate::gui::editor::text::constant::{self, Spacing, round_distance};
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::kit_rules;
use crate::math::Vec2;

/// Moves all of them, each by the amount of its control.
pub(super) fn move_targets(scene: &Scene, moves: &[(ControlId, Vec2)]) -> Vec<Splice> {
    shifts(scene, moves, &["setCenter", "animateCenter", "animateBounds"])
        .into_iter()
        .map(|(_, splice)| splice)
        .collect()
}

/// Moves those of animations on a control's own call. Other code may mean a fixed place.
pub(super) fn move_own_targets(scene: &Scene, moves: &[(ControlId, Vec2)]) -> Vec<Splice> {
    let is_own = |(id, splice): &(ControlId, Splice)| {
        let chain = making_calls(scene, *id).last().and_then(|(call, _)| call.parent());
        chain.is_some_and(|it| {
            it.kind() == Syntax::Chain && it.range().contains(&splice.range.start)
        })
    };
    shifts(scene, moves, &["animateCenter", "animateBounds"])
        .into_iter()
        .filter(is_own)
        .map(|(_, splice)| splice)
        .collect()
}

fn shifts(
    scene: &Scene,
    moves: &[(ControlId, Vec2)],
    methods: &[&str],
) -> Vec<(ControlId, Splice)> {
    let moves = moves.iter().filter(|(_, by)| *by != Vec2::ZERO && !kit_rules::has_first_screens());
    let (moves, trace, mut shifts) =
        (moves.copied().collect::<BTreeMap<_, _>>(), scene.trace(), Vec::new());
    let shift = |(node, by): (Node, f32)| {
        constant::number(&node).filter(|_| by != 0.0)?;
        Some(constant::shift(&node, round_distance(by), &mut Spacing::default()))
    };
    for call in &trace.motions {
        if methods.contains(&call.name)
            && let Some(by) = moves.get(&call.control)
            && let Some(method) = call.origin.0.first().and_then(|&span| scene.own_node(span))
        {
            let splices = method.arguments().0.into_iter().zip(by.to_array()).filter_map(shift);
            shifts.extend(splices.flatten().map(|splice| (call.control, splice)));
        }
    }
    if moves.keys().any(|id| trace.riders.contains_key(id)) {
        for point in key_points(&scene.screen) {
            let Some((&id, &by)) = point.follower.and_then(|id| moves.get_key_value(&id)) else {
                continue;
            };
            shifts
                .extend(move_key_point(scene, &point, by).into_iter().flatten().map(|it| (id, it)));
        }
    }
    shifts.sort_by_key(|(_, splice)| splice.range.start);
    shifts.dedup_by_key(|(_, splice)| splice.range.start);
    shifts
}

//! Edits to which controls there are, what holds them, and their order.

use std::collections::BTreeSet;

use super::names::FreeNames;
use super::reparent::{forget_places, keep_in_place};
use super::statements::{
    enclosing_statements, format_of, in_another_file, making_calls, statements_of, without_binding,
};
use super::values::move_by;
use crate::draw::Rect;
use crate::gui::control::{Class, ControlId, Property as P};
use crate::gui::editor::scene::{Scene, TreePosition};
use crate::gui::editor::text::statement::{Gap, Snippet};
use crate::gui::editor::text::{EditResult, Pending, constant};
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::math::Vec2;

/// Adds a control at a rectangle of the canvas. One whose parent is the root goes in the function
/// that the scene calls.
pub(crate) fn add(scene: &Scene, kind: Class, rect: Rect, position: TreePosition) -> EditResult {
    let parent = scene.parent_at(position);
    let at = if scene.is_box(parent) {
        Vec2::ZERO
    } else {
        (rect.min() - scene.content_corner(parent)).round()
    };
    let numbers = [at.x, at.y, rect.w, rect.h].map(|it| constant::numeral(it.into()));
    let sides = kind.parameters().filter(|it| matches!(it, P::X | P::Y | P::W | P::H)).count();
    let numbers = numbers[..sides].iter().map(String::as_str);
    let arguments: Vec<_> = numbers.chain(kind.spec().sample_arguments.iter().copied()).collect();
    let text = format!("{} ({});", kind.name(), arguments.join(", "));
    let gap = gap_at(scene, position, &[])?;
    Ok(format_of(scene).insert(&gap, &[Snippet::line(text)]))
}

/// Removes the statements that make controls.
pub(crate) fn delete(scene: &Scene, ids: &[ControlId]) -> EditResult {
    let format = format_of(scene);
    Ok(statements_of(scene, ids, false)?.iter().map(|statement| format.remove(statement)).collect())
}

/// Puts a copy of each control after it, `by` away and with names of its own.
pub(crate) fn duplicate(scene: &Scene, ids: &[ControlId], by: Vec2) -> EditResult {
    let (format, mut splices) = (format_of(scene), Vec::new());
    // A copy whose place is worked out elsewhere starts where the original is.
    let mut moves = Pending::new(move_by(scene, ids, by).unwrap_or_default());
    let mut names = FreeNames::of(scene);
    for statement in statements_of(scene, ids, false)? {
        let mut changes = names.rename(&statement);
        changes.extend(moves.take_within(&statement.range()));
        changes.extend(without_binding(&statement));
        let snippet = format.snippet(&statement, changes);
        let is_return = statement.kind() == Syntax::Return;
        let gap = if is_return { Gap::Before(statement) } else { Gap::After(statement) };
        splices.extend(format.insert(&gap, &[snippet]));
    }
    Ok(splices)
}

/// Moves controls to another position in the tree, and `by` on the canvas.
pub(crate) fn move_in_tree(
    scene: &Scene,
    ids: &[ControlId],
    position: TreePosition,
    by: Vec2,
) -> EditResult {
    let (ids, format) = (scene.outermost(ids), format_of(scene));
    let (TreePosition::Inside(target) | TreePosition::Before(target) | TreePosition::After(target)) =
        position;
    let parent = scene.parent_at(position);
    let statements = statements_of(scene, &ids, true)?;
    let moving = scene.made_by(&statements.iter().map(Node::range).collect::<Vec<_>>());
    if scene.tree().lineage(target).any(|(above, _)| moving.contains(&above)) {
        return Err("A control cannot go inside or beside what moves with it".into());
    }
    let moves = if scene.is_box(parent) {
        let entering: Vec<_> =
            ids.iter().copied().filter(|&id| scene.parent(id) != parent).collect();
        forget_places(scene, &entering)?
    } else {
        keep_in_place(scene, &ids, scene.content_corner(parent) - by)?
    };
    let mut moves = Pending::new(moves);
    let snippet = |it| format.snippet(it, moves.take_within(&it.range()));
    let snippets: Vec<_> = statements.iter().map(snippet).collect();
    let mut splices = moves.into_rest();
    splices.extend(statements.iter().map(|statement| format.remove(statement)));
    splices.extend(format.insert(&gap_at(scene, position, &ids)?, &snippets));
    Ok(splices)
}

/// A move in draw order: past one sibling, or past all.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reordering {
    Raise,
    Lower,
    ToFront,
    ToBack,
}

/// Moves controls in draw order. Only those with the same parent as the first of them move.
pub(crate) fn reorder(scene: &Scene, ids: &[ControlId], how: Reordering) -> EditResult {
    let up = matches!(how, Reordering::Raise | Reordering::ToFront);
    let all = matches!(how, Reordering::ToFront | Reordering::ToBack);
    let mut ids = scene.outermost(ids);
    let Some(&first) = ids.first() else { return Ok(Vec::new()) };
    ids.retain(|&id| scene.parent(id) == scene.parent(first));
    let mut siblings = scene.children(scene.parent(first));
    if up {
        siblings.reverse();
    }
    // The siblings still to pass, from the farthest, each with the statements that would swap.
    let moving: BTreeSet<_> = ids.iter().collect();
    let ahead = siblings.iter().take_while(|sibling| !moving.contains(sibling)).count();
    let mut swaps = siblings[..ahead].iter().filter_map(|&sibling| {
        let pairs = ids.iter().map(|&id| sibling_statements(scene, id, sibling));
        pairs.collect::<Option<Vec<_>>>()
    });
    let swap = if all { swaps.next() } else { swaps.next_back() };
    let mut pairs =
        swap.ok_or(if up { "It is already in front" } else { "It is already at the back" })?;
    let (format, target) = (format_of(scene), pairs[0].1.clone());
    pairs.retain(|(_, other)| *other == target);
    pairs.dedup();
    let snippets: Vec<_> = pairs.iter().map(|(own, _)| format.snippet(own, Vec::new())).collect();
    let gap = if up { Gap::After(target) } else { Gap::Before(target) };
    Ok(pairs
        .iter()
        .map(|(own, _)| format.remove(own))
        .chain(format.insert(&gap, &snippets))
        .collect())
}

/// The statements that make two controls, taken from the innermost block that holds both.
fn sibling_statements(scene: &Scene, a: ControlId, b: ControlId) -> Option<(Node, Node)> {
    let (a, b) = (enclosing_statements(scene, a), enclosing_statements(scene, b));
    let pairs = a.iter().rev().zip(b.iter().rev());
    let (a, b) = pairs.into_iter().find(|(a, b)| a != b)?;
    (a.parent() == b.parent()).then(|| (a.clone(), b.clone()))
}

/// Where in the text the statements of `moving` go, for them to be at a position in the tree.
pub(super) fn gap_at(
    scene: &Scene,
    position: TreePosition,
    moving: &[ControlId],
) -> Result<Gap, String> {
    let elsewhere = |id| in_another_file(scene, "It is made", scene.origin(id));
    let beside = |id| {
        let near = moving.first().and_then(|&first| sibling_statements(scene, first, id));
        near.map(|(_, other)| other)
            .or_else(|| enclosing_statements(scene, id).pop())
            .ok_or_else(|| elsewhere(id))
    };
    Ok(match position {
        TreePosition::Before(id) => Gap::Before(beside(id)?),
        TreePosition::After(id) => Gap::After(beside(id)?),
        TreePosition::Inside(ControlId::ROOT) => scene
            .body_of(&scene.function)
            .map_or_else(|| Gap::NewFunction("Main ()".into()), Gap::EndOf),
        TreePosition::Inside(id) => {
            let (call, _) = making_calls(scene, id).last().ok_or_else(|| elsewhere(id))?;
            let chain = call.parent().filter(|parent| parent.kind() == Syntax::Chain);
            let holder = chain.unwrap_or(call);
            holder.child(Syntax::Block).map_or(Gap::Inside(holder), Gap::EndOf)
        }
    })
}

//! Edits to which controls there are, what holds them, and their order.

use std::collections::BTreeSet;

use super::followers::{followers, with_followers};
use super::names::FreeNames;
use super::pages::{moved, relabel};
use super::reparent::{forget_places, keep_in_place};
use super::scope::{add_up, keep_meaning};
use super::statements::{
    enclosing_statements, format_of, in_another_file, making_calls, statements_of, without_binding,
};
use super::values::{move_by, refuse_locked};
use crate::draw::Rect;
use crate::gui::control::{Class, ControlId, Property as P};
use crate::gui::editor::scene::{Scene, TreePosition};
use crate::gui::editor::text::statement::{Gap, Snippet};
use crate::gui::editor::text::{EditResult, Pending, constant};
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::kit_rules;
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

/// Removes the statements that make controls. One that `is_copied` takes its followers, which are then not lost.
pub(crate) fn delete(scene: &Scene, ids: &[ControlId], is_copied: bool) -> EditResult {
    let (format, own) = (format_of(scene), statements_of(scene, ids, false)?);
    let statements = if is_copied { with_followers(scene, own) } else { own };
    let labels = relabel(scene, ids, |pages| moved(pages, ids, None, false));
    Ok(statements.iter().map(|statement| format.remove(statement)).chain(labels).collect())
}

/// Puts a copy of each control after it, `by` away and with names of its own.
pub(crate) fn duplicate(scene: &Scene, ids: &[ControlId], by: Vec2) -> EditResult {
    let (format, mut splices) = (format_of(scene), Vec::new());
    // A copy whose place is worked out elsewhere starts where the original is.
    let mut moves = Pending::new(move_by(scene, ids, by).unwrap_or_default());
    let mut names = FreeNames::of(scene);
    let statements = statements_of(scene, ids, false)?;
    for (statement, followers) in statements.iter().zip(followers(scene, &statements)) {
        let all: Vec<_> = [statement.clone()].into_iter().chain(followers).collect();
        let mut changes = Pending::new(names.rename(&all, all.len() > 1));
        let copy = |it: &Node| {
            let mut changes = changes.take_within(&it.range());
            changes.extend(moves.take_within(&it.range()));
            changes.extend(without_binding(it).filter(|_| all.len() == 1));
            format.snippet(it, changes)
        };
        let (snippets, last) =
            (all.iter().map(copy).collect::<Vec<_>>(), all[all.len() - 1].clone());
        let gap = if last.kind() == Syntax::Return { Gap::Before(last) } else { Gap::After(last) };
        splices.extend(format.insert(&gap, &snippets));
    }
    let twice = |&page: &ControlId| vec![page; 1 + usize::from(ids.contains(&page))];
    splices.extend(relabel(scene, ids, |pages| pages.iter().flat_map(twice).collect()));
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
    let own = statements_of(scene, &ids, true)?;
    let ran_once = own
        .iter()
        .all(|it| it.kind() == Syntax::For || scene.only_one_made_by(&it.range()).is_some());
    let statements = with_followers(scene, own);
    let moving = scene.made_by(&statements.iter().map(Node::range).collect::<Vec<_>>());
    if scene.tree().lineage(target).any(|(above, _)| moving.contains(&above)) {
        return Err("A control cannot go inside or beside what moves with it".into());
    }
    let mut moves = if scene.is_box(parent) {
        let entering: Vec<_> =
            ids.iter().copied().filter(|&id| scene.parent(id) != parent).collect();
        forget_places(scene, &entering)?
    } else {
        keep_in_place(scene, &ids, scene.content_corner(parent) - by)?
    };
    let gap = gap_at(scene, position, &ids)?;
    let written = if kit_rules::has_first_screens() {
        Vec::new()
    } else {
        keep_meaning(scene, &statements, &gap, ran_once)?
    };
    let has_written = !written.is_empty();
    moves.extend(written);
    let mut moves = Pending::new(moves);
    let take = |it: &Node| {
        let (removal, mut snippet) = format.take(it, moves.take_within(&it.range()));
        if has_written {
            snippet.text = add_up(&it.to_string(), snippet.text);
        }
        (removal, snippet)
    };
    let (mut splices, snippets): (Vec<_>, Vec<_>) = statements.iter().map(take).unzip();
    splices.extend(moves.into_rest());
    splices.extend(format.insert(&gap, &snippets));
    splices.extend(relabel(scene, &ids, |pages| match position {
        TreePosition::Inside(tabs) if scene.parent(pages[0]) == tabs => {
            let (own, rest): (Vec<_>, Vec<_>) = pages.iter().partition(|it| ids.contains(it));
            [rest, own].concat()
        }
        TreePosition::Inside(_) => moved(pages, &ids, None, false),
        TreePosition::Before(page) => moved(pages, &ids, Some(page), false),
        TreePosition::After(page) => moved(pages, &ids, Some(page), true),
    }));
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
    if scene.is_box(scene.parent(first)) {
        refuse_locked(scene, ids.iter())?;
    }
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
    let mut statements: Vec<_> = pairs.into_iter().map(|(own, _)| own).collect();
    // A follower cannot come before what it follows.
    let passed = followers(scene, &statements).into_iter().flatten();
    statements.extend(passed.filter(|it| up && it.range().start < target.range().start));
    statements.sort_by_key(|it| it.range().start);
    let (mut splices, snippets): (Vec<_>, Vec<_>) =
        statements.iter().map(|it| format.take(it, Vec::new())).unzip();
    let others = scene.outermost(&scene.made_by(&[target.range()]));
    let beside = if up { others.last() } else { others.first() };
    splices.extend(relabel(scene, &ids, |pages| moved(pages, &ids, beside.copied(), up)));
    splices.extend(
        format.insert(&if up { Gap::After(target) } else { Gap::Before(target) }, &snippets),
    );
    Ok(splices)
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
            .body_of(&scene.call.function)
            .map_or_else(|| Gap::NewFunction("Main ()".into()), Gap::EndOf),
        TreePosition::Inside(id) => {
            let (call, _) = making_calls(scene, id).last().ok_or_else(|| elsewhere(id))?;
            let chain = call.parent().filter(|parent| parent.kind() == Syntax::Chain);
            let holder = chain.unwrap_or(call);
            holder.child(Syntax::Block).map_or(Gap::Inside(holder), Gap::EndOf)
        }
    })
}

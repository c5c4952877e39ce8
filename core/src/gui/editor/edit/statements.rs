//! Finds the calls and statements that make a control.

use std::collections::BTreeSet;

use crate::gui::control::ControlId;
use crate::gui::diagnostic::Span;
use crate::gui::editor::path::file_name;
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::Splice;
use crate::gui::editor::text::statement::SourceFormat;
use crate::gui::syntax::{Node, NodeExt, Syntax};

pub(super) fn format_of(scene: &Scene) -> SourceFormat<'_> {
    SourceFormat::new(&scene.text, &scene.root())
}

/// Takes the `let a =` or the `return` off a statement that is being copied. A second `let` would take the
/// variable from the original, and a second `return` never run.
pub(super) fn without_binding(statement: &Node) -> Option<Splice> {
    let value = statement
        .first_child()
        .filter(|_| matches!(statement.kind(), Syntax::Let | Syntax::Return))?;
    Some(Splice::remove(statement.range().start..value.range().start))
}

/// The statements that contain a node, innermost first.
pub(super) fn statements_around(node: &Node) -> impl Iterator<Item = Node> + use<> {
    node.ancestors().filter(|node| node.parent().is_some_and(|it| it.kind() == Syntax::Block))
}

/// The call to delete, copy or move for a control. It is the innermost call in this file that makes
/// it, unless a caller returns the control, or makes only it where the inner call makes several.
pub(super) fn call_of(scene: &Scene, id: ControlId) -> Result<Node, String> {
    let origin = scene.origin(id);
    let only = |call: &Node| scene.only_one_made_by(&call.range());
    let mut chosen: Option<Node> = None;
    for &span in origin {
        let Some(call) = scene.own_node(span) else { continue };
        let is_better = |inner: &Node| {
            scene.returns(span, id) || (only(inner).is_none() && only(&call) == Some(id))
        };
        if !chosen.as_ref().is_none_or(is_better) {
            break;
        }
        chosen = Some(call);
    }
    chosen.ok_or_else(|| in_another_file(scene, "It is made", origin))
}

/// The statement that holds the [`call_of`] a control.
pub(super) fn statement_of(scene: &Scene, id: ControlId) -> Result<Node, String> {
    let call = call_of(scene, id)?;
    Ok(statements_around(&call).next().unwrap_or(call))
}

/// The statements of some controls, once each and none inside another, in the file's order.
/// With `whole`, a loop or an `if` that makes nothing else is taken in place of the statement in it.
pub(super) fn statements_of(
    scene: &Scene,
    ids: &[ControlId],
    whole: bool,
) -> Result<Vec<Node>, String> {
    let (mut statements, mut covered) = (Vec::new(), BTreeSet::new());
    for id in scene.outermost(ids) {
        if covered.contains(&id) {
            continue;
        }
        let statement = statement_of(scene, id)?;
        let made: BTreeSet<_> = scene.index.starting_in(&statement.range()).collect();
        let wraps = |outer: &Node| {
            let controls_flow = matches!(outer.kind(), Syntax::For | Syntax::If);
            let is_made = |id| made.contains(&id);
            whole && controls_flow && scene.index.starting_in(&outer.range()).all(is_made)
        };
        let wrapper = statements_around(&statement).skip(1).take_while(wraps).last();
        statements.push(wrapper.unwrap_or(statement));
        covered.extend(made);
    }
    statements.sort_by_key(|node| (node.range().start, usize::MAX - node.range().end));
    statements.dedup_by(|later, earlier| later.range().start < earlier.range().end);
    Ok(statements)
}

/// The statements that make a control, from the innermost out to the block of its parent.
pub(super) fn enclosing_statements(scene: &Scene, id: ControlId) -> Vec<Node> {
    let calls = scene.origin(id);
    let own = calls.iter().filter_map(|&span| scene.own_node(span));
    let mut levels = Vec::new();
    for statement in own.flat_map(|call| statements_around(&call)) {
        let holder = statement.parent().and_then(|block| block.parent());
        levels.push(statement);
        if holder.is_some_and(|holder| holder.kind() == Syntax::Chain) {
            break;
        }
    }
    levels
}

/// The calls in this file that make or return a control, innermost first. Each comes with the call
/// stack from the control's own call out to it.
pub(super) fn making_calls(scene: &Scene, id: ControlId) -> impl Iterator<Item = (Node, &[Span])> {
    let calls = scene.origin(id);
    let returns = move |level: &usize| *level == 0 || scene.returns(calls[*level], id);
    let levels = (0..calls.len()).take_while(returns);
    levels.filter_map(|level| Some((scene.own_node(calls[level])?, &calls[..=level])))
}

/// Whether this file has a call that a block of children for the control can follow.
pub(crate) fn can_hold_children(scene: &Scene, id: ControlId) -> bool {
    making_calls(scene, id).next().is_some()
}

/// The reason to give for refusing an edit to code in an included file.
pub(super) fn in_another_file(scene: &Scene, what: &str, origin: &[Span]) -> String {
    let place = origin.first().and_then(|span| {
        let source = scene.screen.layout().program.sources.get(span.source as usize)?;
        Some(source.place(span.range().start))
    });
    let place = place.as_deref().map_or("another file", file_name);
    format!("{what} at {place}. Open that file to change it")
}

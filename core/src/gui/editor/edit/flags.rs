//! Locking and hiding controls.

use std::collections::BTreeSet;

use super::statements::call_of;
use crate::gui::control::ControlId;
use crate::gui::editor::scene::{Flag, Scene};
use crate::gui::editor::text::{EditResult, Splice};
use crate::gui::syntax::{NodeExt, Syntax, Token};

/// Takes a flag off controls if they all have it, and otherwise gives it to those that lack it.
pub(crate) fn toggle_flag(scene: &Scene, ids: &[ControlId], flag: Flag) -> EditResult {
    let lacking = ids.iter().filter(|id| !scene.flagged(flag).contains(id));
    let ends: Result<BTreeSet<_>, String> =
        lacking.map(|&id| Ok(call_of(scene, id)?.range().end - 1)).collect();
    let (ends, root) = (ends?, scene.root());
    if !ends.is_empty() {
        return Ok(ends
            .into_iter()
            .map(|at| Splice::insert(at, format!(" {}", flag.comment())))
            .collect());
    }
    let calls: BTreeSet<_> = ids.iter().flat_map(|&id| scene.origin(id)).collect();
    let own = flag.comments(&scene.text, &root).filter(|(_, call)| calls.contains(call));
    let with_space = |comment: Token| {
        let space =
            comment.prev_token().filter(|it| it.kind() == Syntax::Space && it.text() == " ");
        Splice::remove(
            space.as_ref().unwrap_or(&comment).text_range().cover(comment.text_range()).into(),
        )
    };
    Ok(own.map(|(comment, _)| with_space(comment)).collect())
}

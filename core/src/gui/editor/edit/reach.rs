//! What an edit would touch: which other controls, and which part of the file.

use std::collections::BTreeSet;
use std::ops::Range;

use super::site::find_site;
use super::statements::{call_of, statement_of, statements_around};
use crate::gui::control::{ControlId, Property as P};
use crate::gui::editor::scene::Scene;
use crate::gui::syntax::{NodeExt, Syntax};

/// The other controls that share code with `ids`, and so change when `property` of those does.
/// With no property, the others that change when `ids` are moved or deleted.
pub(crate) fn linked_controls(
    scene: &Scene,
    ids: &[ControlId],
    property: Option<P>,
) -> BTreeSet<ControlId> {
    let mut linked = BTreeSet::new();
    for &id in ids {
        if linked.contains(&id) {
            continue;
        }
        let properties = property.map_or(vec![P::X, P::Y], |property| vec![property]);
        let sites = properties.into_iter().filter_map(|it| find_site(scene, id, it).ok());
        linked.extend(sites.flat_map(|site| site.users));
        if let (None, Ok(statement)) = (property, statement_of(scene, id)) {
            linked.extend(scene.outermost(&scene.made_by(&[statement.range()])));
        }
    }
    for id in ids {
        linked.remove(id);
    }
    linked
}

/// The byte of the file that best shows where a control or its property comes from.
pub(crate) fn source_offset(scene: &Scene, id: ControlId, property: Option<P>) -> Option<usize> {
    let site = property.and_then(|property| find_site(scene, id, property).ok());
    Some(site.map(|site| site.range()).or_else(|| Some(call_of(scene, id).ok()?.range()))?.start)
}

/// The bytes of the call that makes a control.
pub(crate) fn call_bytes(scene: &Scene, id: ControlId) -> Option<Range<usize>> {
    Some(call_of(scene, id).ok()?.range())
}

/// The controls that a caret in the file is on: those of the innermost call that makes any, or else of the
/// statement that it is in or beside.
pub(crate) fn controls_at(scene: &Scene, caret: usize) -> Vec<ControlId> {
    let (before, after) = scene.text.split_at(scene.text.floor_char_boundary(caret));
    let blanks = [' ', '\t'];
    let is_indent = before.trim_end_matches(blanks).ends_with(['\r', '\n']);
    let at = match after.trim_start_matches(blanks) {
        rest if is_indent => scene.text.len() - rest.len(),
        rest if rest.starts_with(['\r', '\n']) => {
            before.trim_end_matches(blanks).len().saturating_sub(1)
        }
        _ => before.len(),
    };
    let Some(node) =
        scene.root().token_at_offset((at as u32).into()).right_biased().and_then(|it| it.parent())
    else {
        return Vec::new();
    };
    let calls = node
        .ancestors()
        .take_while(|it| it.kind() != Syntax::Block)
        .filter(|it| it.kind() == Syntax::Call);
    let made = calls
        .chain(statements_around(&node))
        .map(|it| scene.made_by(&[it.range()]))
        .find(|made| !made.is_empty());
    scene.outermost(&made.unwrap_or_default())
}

//! What an edit would touch: which other controls, and which part of the file.

use std::collections::BTreeSet;

use super::site::find_site;
use super::statements::{call_of, statement_of};
use crate::gui::control::{ControlId, Property as P};
use crate::gui::editor::scene::Scene;
use crate::gui::syntax::NodeExt;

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

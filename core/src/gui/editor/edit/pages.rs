//! Keeps the labels of Tabs with their pages.

use std::collections::BTreeSet;

use super::site::{SiteKind, find_site};
use crate::gui::control::{ControlId, Kind, Property};
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::Splice;
use crate::gui::syntax::{NodeExt, Syntax};

/// Gives the labels of any Tabs that holds one of `ids` the order that `change` gives its pages.
/// That takes a plain list with one label for each page.
pub(super) fn relabel(
    scene: &Scene,
    ids: &[ControlId],
    change: impl Fn(&[ControlId]) -> Vec<ControlId>,
) -> Vec<Splice> {
    let parents: BTreeSet<_> =
        scene.outermost(ids).into_iter().map(|id| scene.parent(id)).collect();
    let relabel = |tabs| {
        scene.control(tabs).filter(|it| it.kind == Kind::Tabs)?;
        let site = find_site(scene, tabs, Property::Items).ok()?;
        let SiteKind::Expression(list) = site.kind else { return None };
        let (labels, pages) = (list.children().collect::<Vec<_>>(), scene.children(tabs));
        let has_comment = list.children_with_tokens().any(|it| it.kind() == Syntax::Comment);
        if list.kind() != Syntax::List || has_comment || labels.len() != pages.len() {
            return None;
        }
        let [first, last] = [labels.first()?, labels.last()?].map(NodeExt::range);
        let between =
            labels.get(1).map_or(", ", |second| &scene.text[first.end..second.range().start]);
        let label = |page| Some(labels[pages.iter().position(|it| *it == page)?].to_string());
        let new: Vec<_> = change(&pages).into_iter().filter_map(label).collect();
        let bytes = if new.is_empty() {
            list.range().start + 1..list.range().end - 1
        } else {
            first.start..last.end
        };
        Some(Splice::replace(bytes, new.join(between)))
    };
    parents.into_iter().filter_map(relabel).collect()
}

/// `pages` with `moving` taken out, and put back before or after `target` if that is one of them.
pub(super) fn moved(
    pages: &[ControlId],
    moving: &[ControlId],
    target: Option<ControlId>,
    after: bool,
) -> Vec<ControlId> {
    let (own, mut rest): (Vec<_>, Vec<_>) = pages.iter().partition(|it| moving.contains(it));
    if let Some(at) = rest.iter().position(|it| Some(*it) == target) {
        let at = at + usize::from(after);
        rest.splice(at..at, own);
    }
    rest
}

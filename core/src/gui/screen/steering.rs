//! Which control an arrow key leads to.

use std::collections::BTreeMap;

use crate::draw::Rect;
use crate::gui::control::{ControlId, Placed, Tree};
use crate::kit_rules;
use crate::math::{Vec2, max, min};

const MARGIN: f32 = 16.0;

/// The nearest of `candidates` in a direction. With none ahead, up and down go to the furthest behind,
/// and the flag says so.
///
/// The focus leaves a pane only when nothing in it lies ahead, and enters one at a control that is in sight.
pub(super) fn nearest(
    tree: &Tree,
    from: &Placed<'_>,
    candidates: &[Placed<'_>],
    direction: Vec2,
) -> Option<(bool, ControlId)> {
    if kit_rules::has_first_screens() {
        return least(
            candidates
                .iter()
                .filter_map(|to| Some((score(from.rect, to.rect, direction)?, 0.0, to.id))),
        );
    }
    let (mut inner, mut behind) = (None, None);
    for scope in tree.panes_above(from.id).map(Some).chain([None]) {
        let start = seen_from(tree, from, scope).rect;
        let is_inside = |pane: Option<ControlId>, id| {
            pane.is_some_and(|pane| id != pane && tree.is_within(id, Some(pane)))
        };
        let seen = candidates
            .iter()
            .filter(|to| to.id != from.id && (scope.is_none() || is_inside(scope, to.id)));
        let seen: Vec<_> = seen.map(|to| (to, seen_from(tree, to, scope))).collect();
        let mut clearest = BTreeMap::new();
        for (_, seen) in &seen {
            let sight = clearest.entry(seen.pane).or_insert(seen.sight);
            *sight = seen.sight.max(*sight);
        }
        let scored = seen.iter().filter_map(|(to, seen)| {
            let (is_behind, distance) = score(start, seen.rect, direction)?;
            // Those in the pane that it comes from have had their turn, unless it wraps round.
            let counts = if is_inside(inner, to.id) {
                is_behind
            } else {
                clearest[&seen.pane] == seen.sight
            };
            counts.then(|| {
                (
                    (is_behind, distance),
                    (to.rect.center() - from.rect.center()).dot(direction),
                    to.id,
                )
            })
        });
        match least(scored) {
            ahead @ Some((false, _)) => return ahead,
            found => behind = found.or(behind),
        }
        inner = scope;
    }
    behind
}

/// A pane that the focus would leave for `next` before its end has been seen, and how far to scroll it instead.
pub(super) fn pane_to_scroll(
    tree: &Tree,
    from: &Placed<'_>,
    next: Option<(bool, ControlId)>,
    direction: Vec2,
) -> Option<(ControlId, f32)> {
    let stays_in =
        |pane| next.is_some_and(|(is_behind, id)| !is_behind && tree.is_within(id, Some(pane)));
    let panes =
        from.control.is_pane().then_some(from.id).into_iter().chain(tree.panes_above(from.id));
    let pane =
        panes.take_while(|&pane| !stays_in(pane)).filter_map(|id| tree.placed(id)).find(|pane| {
            let offset = pane.control.scroll().y;
            let rest = if direction.y < 0.0 {
                offset
            } else {
                tree.content_height(pane.control) - pane.rect.h - offset
            };
            // A margin at its end is not worth a key.
            rest > if pane.id == from.id { 0.0 } else { MARGIN }
        });
    pane.filter(|_| direction.y != 0.0 && !kit_rules::has_first_screens())
        .map(|pane| (pane.id, direction.y * pane.rect.h / 2.0))
}

/// The one with the least score, and whether it is behind. The number in the middle settles a tie.
fn least(scored: impl Iterator<Item = ((bool, f32), f32, ControlId)>) -> Option<(bool, ControlId)> {
    let best = scored
        .min_by(|a, b| a.0.0.cmp(&b.0.0).then(a.0.1.total_cmp(&b.0.1)).then(a.1.total_cmp(&b.1)));
    best.map(|((is_behind, _), _, id)| (is_behind, id))
}

/// Whether `to` is behind, and how far off it is, if the key can lead there at all.
fn score(from: Rect, to: Rect, direction: Vec2) -> Option<(bool, f32)> {
    let (along, across) = (direction.abs(), direction.perp().abs());
    let apart = to.center() - from.center();
    let gap = apart.abs() - (to.size() + from.size()) / 2.0;
    let (ahead, aside) = (apart.dot(direction), max(0.0, gap.dot(across)));
    // Neighbours that overlap along the direction are beside one another, not ahead.
    let clear = gap.dot(along) > -from.size().dot(along) / 2.0;
    let in_reach = direction.x == 0.0 || (ahead > 0.0 && aside <= ahead);
    (clear && in_reach)
        .then_some((ahead < 0.0, ahead + 2.0 * aside + apart.dot(across).abs() / 100.0))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    Hidden,
    Part,
    Whole,
}

/// A control as it looks from outside the panes that hold it.
struct Seen {
    /// The nearest place to its own that is in sight.
    rect: Rect,
    sight: Sight,
    /// The outermost of those panes.
    pane: Option<ControlId>,
}

/// Counts only the panes inside `scope`.
fn seen_from(tree: &Tree, placed: &Placed<'_>, scope: Option<ControlId>) -> Seen {
    let height =
        placed.control.widget.page().map_or(placed.rect.h, |(_, strip)| min(strip, placed.rect.h));
    let mut seen =
        Seen { rect: Rect { h: height, ..placed.rect }, sight: Sight::Whole, pane: None };
    for pane in tree
        .panes_above(placed.id)
        .take_while(|pane| Some(*pane) != scope)
        .filter_map(|id| tree.placed(id))
    {
        let (rect, view) = (seen.rect, pane.rect);
        let h = min(rect.h, view.h);
        let y = max(view.y, min(rect.y, view.max().y - h));
        let sight = match (y - rect.y).abs() {
            moved if moved < 0.5 => Sight::Whole,
            _ if rect.intersect(view).is_empty() => Sight::Hidden,
            _ => Sight::Part,
        };
        seen =
            Seen { rect: Rect { y, h, ..rect }, sight: seen.sight.min(sight), pane: Some(pane.id) };
    }
    seen
}

//! Works out which panes a splitter moves, and how far they let it go.

use super::{Control, ControlId, Kind, Property as P, Tree};
use crate::draw::Rect;
use crate::gui::defaults::CELL;
use crate::gui::diagnostic::Fault;
use crate::math::{Vec2, max, min};
use crate::time::Millis;

/// Edges this close count as level, since a parent's resize rounds each by itself.
const SLACK: f32 = 0.01;

/// A control, and the properties to give it.
type Change = (ControlId, [(P, f32); 2]);

/// A sibling with an edge that follows the bar.
struct Pane {
    id: ControlId,
    rect: Rect,
    /// 1 if it grows as the bar moves right or down, and -1 if it shrinks.
    sign: f32,
    /// The length below which the bar may not take it.
    least: f32,
    grows: bool,
}

/// Where a control is, or is gliding to in its box.
fn place(control: &Control) -> Rect {
    control.common.frame.slot.unwrap_or_else(|| control.common.frame.rect())
}

/// The axis along which a bar moves.
fn across(bar: Rect) -> usize {
    usize::from(bar.w > bar.h)
}

/// The changes that take the middle of the splitter `id` as near to `to` as it can go.
pub(crate) fn moved_panes(tree: &Tree, id: ControlId, to: f32) -> Result<Vec<Change>, Fault> {
    let control = tree.get(id)?;
    let (parent, bar) = (tree.get(control.parent)?, place(control));
    let (axis, least) = (across(bar), control.get(P::Min, Millis(0)).float()?);
    let (start, length) = [(P::X, P::W), (P::Y, P::H)][axis];
    let pane = |&id: &ControlId| {
        let sibling = tree.get(id).ok().filter(|it| it.kind != Kind::Menu)?;
        let (rect, is_bar) = (place(sibling), sibling.kind == Kind::Splitter);
        // Another bar must stay longer than it is thick, and a box of no length would fit its content.
        let least = max(least, if is_bar { rect.size()[1 - axis] } else { 0.0 } + 1.0);
        let sign = if rect.center()[axis] < bar.center()[axis] { 1.0 } else { -1.0 };
        let grows = sibling.common.extras().grow > 0.0;
        (!is_bar || across(rect) != axis).then_some(Pane { id, rect, sign, least, grows })
    };
    // The distance that the bar can go, within its parent and with each of some panes long enough.
    let distance = |panes: &mut dyn Iterator<Item = &Pane>| {
        let room = parent.common.frame.rect().size()[axis];
        let (mut low, mut high) = (-bar.min()[axis], room - bar.max()[axis]);
        for pane in panes {
            let spare = pane.rect.size()[axis] - pane.least;
            if pane.sign > 0.0 {
                low = max(low, -spare);
            } else {
                high = min(high, spare);
            }
        }
        max(min(low, 0.0), min(max(high, 0.0), to - bar.center()[axis]))
    };

    if control.common.frame.is_in_box {
        let at = parent.children.iter().position(|it| *it == id).unwrap_or_default();
        let is_shown = |id: &&ControlId| tree.get(**id).is_ok_and(|it| it.common.visible);
        let before = parent.children[..at].iter().rfind(is_shown);
        let after = parent.children[at + 1..].iter().find(is_shown);
        let panes: Vec<_> = before.into_iter().chain(after).filter_map(pane).collect();
        let Some(resized) = panes.iter().find(|it| !it.grows).or(panes.first()) else {
            return Ok(Vec::new());
        };
        let by = distance(&mut panes.iter().filter(|it| it.grows || it.id == resized.id));
        let changes = panes.iter().filter(|_| by != 0.0).filter_map(|pane| {
            let (size, common) =
                (pane.rect.size()[axis] + pane.sign * by, &tree.get(pane.id).ok()?.common);
            let grow = if pane.id == resized.id { 0.0 } else { common.extras().grow };
            // A box never shrinks a child, so one that grows must not ask for more than is left.
            let is_squeezed = pane.grows && size < common.frame.own_rect().size()[axis];
            (pane.id == resized.id || is_squeezed)
                .then_some((pane.id, [(length, size), (P::Grow, grow)]))
        });
        return Ok(changes.collect());
    }

    let touches = |pane: &Pane| {
        let edge = if pane.sign > 0.0 { pane.rect.max() } else { pane.rect.min() }[axis];
        let overlap = min(pane.rect.max()[1 - axis], bar.max()[1 - axis])
            - max(pane.rect.min()[1 - axis], bar.min()[1 - axis]);
        overlap > SLACK && (bar.min()[axis] - SLACK..=bar.max()[axis] + SLACK).contains(&edge)
    };
    let panes: Vec<_> = parent.children.iter().filter_map(pane).filter(touches).collect();
    let by = distance(&mut panes.iter());
    let moved = panes.iter().map(|&Pane { id, rect, sign, .. }| {
        let shift = if sign > 0.0 { 0.0 } else { by };
        (id, [(start, rect.min()[axis] + shift), (length, rect.size()[axis] + sign * by)])
    });
    let own = (id, [(start, bar.min()[axis] + by), (length, bar.size()[axis])]);
    Ok(moved.chain([own]).filter(|_| by != 0.0).collect())
}

/// Whether the middle of a terminal's cell is in the line of cells that stands for a bar. Between two
/// lines, that is the one less likely to hold a scroll bar or a heading: the right or the upper one.
pub(crate) fn is_in_cell_of(bar: Rect, point: Vec2) -> bool {
    let axis = across(bar);
    let beyond = (point - bar.center())[axis] * [1.0, -1.0][axis];
    let is_along = (bar.min()[1 - axis]..bar.max()[1 - axis]).contains(&point[1 - axis]);
    !bar.is_empty() && is_along && -CELL[axis] / 2.0 < beyond && beyond <= CELL[axis] / 2.0
}

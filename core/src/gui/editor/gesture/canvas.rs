//! What is under the pointer on the canvas, and what a press there takes hold of.

use std::collections::BTreeSet;

use super::drag::Grab;
use crate::draw::Rect;
use crate::gui::control::{ControlId, Kind};
use crate::gui::editor::document::Document;
use crate::gui::editor::scene::{
    Flag, KeyPoint, is_container, key_points, midpoints, nearest_key_point,
};
use crate::gui::editor::viewport::to_layout;
use crate::gui::view::View;
use crate::input::Modifiers;
use crate::math::{Vec2, vec2};

/// How near the pointer must be to a handle, in pixels of the window.
pub(super) const REACH: f32 = 6.0;
/// How near it must be when nothing else is there. A terminal's pointer moves by about this much.
const FAR_REACH: Vec2 = vec2(16.0, 30.0);

/// The resize handles of a rectangle. Each is the `side` of a [`Grab::Handle`], and where it is.
pub(crate) fn handles(rect: Rect) -> impl Iterator<Item = (Vec2, Vec2)> {
    let sides = (0..9).map(|at| vec2((at % 3 - 1) as f32, (at / 3 - 1) as f32));
    // A short side has no room for a handle in its middle.
    let fits =
        move |side: &Vec2| (side.x != 0.0 || rect.w > 20.0) && (side.y != 0.0 || rect.h > 20.0);
    let sides = sides.filter(|side| *side != Vec2::ZERO).filter(fits);
    sides.map(move |side| (side, rect.center() + side * rect.size() / 2.0))
}

/// The topmost control that shows at a point of the window. A group draws nothing, so it does not
/// hide a control that is behind it.
pub(crate) fn control_at(document: &Document, view: View, at: Vec2) -> Option<ControlId> {
    let (point, mut found) = (to_layout(view, at), None);
    document.presentation().screen.state().tree.walk(|placed| {
        let is_in_front = |below| {
            placed.control.kind != Kind::Group || document.scene().is_within(placed.id, below)
        };
        if placed.shown().contains(point)
            && found.is_none_or(is_in_front)
            && !document.scene().has_flag(placed.id, Flag::Locked)
        {
            found = Some(placed.id);
        }
    });
    found
}

/// The side of the selected control whose handle is at a point of the window.
pub(crate) fn handle_at(document: &Document, view: View, at: Vec2) -> Option<Vec2> {
    let [id] = document.selection[..] else { return None };
    let (scene, under) = (document.scene(), control_at(document, view, at));
    if scene.has_flag(id, Flag::Locked) {
        return None;
    }
    let rect = view.rect(scene.rect(id));
    let is_clear = !rect.contains(at) && under.is_none_or(|under| scene.is_within(id, under));
    // The middle of a small control is for moving it.
    let middle = Rect::around(rect.center(), rect.size() / 2.0);
    let reach = if is_clear { FAR_REACH } else { Vec2::splat(REACH) };
    let near = handles(rect).filter(|(_, place)| (*place - at).abs().cmple(reach).all());
    let nearest = near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)));
    nearest.filter(|_| !middle.contains(at)).map(|(side, _)| side)
}

/// The key point at a point of the window.
pub(super) fn key_point_at(document: &Document, view: View, at: Vec2) -> Option<KeyPoint> {
    let is_clear = control_at(document, view, at)
        .is_none_or(|id| document.scene().control(id).is_some_and(is_container));
    let reach = if is_clear { FAR_REACH * 0.6 } else { Vec2::splat(REACH + 2.0) };
    nearest_key_point(key_points(document.screen()), view, at, reach)
}

/// Selects a key point, for Delete or a menu to act on.
pub(super) fn select_key_point(document: &mut Document, point: &KeyPoint) {
    let is_it = |other: &KeyPoint| (other.call, other.index) == (point.call, point.index);
    document.selection.key_point = key_points(document.screen()).iter().position(is_it);
}

/// Selects what a right click at a point of the window is on, unless that is part of the selection.
pub(super) fn select_for_menu(document: &mut Document, view: View, at: Vec2) {
    let under = control_at(document, view, at);
    let is_selected =
        |&id: &ControlId| under.is_some_and(|under| document.scene().is_within(under, id));
    if let Some(point) = key_point_at(document, view, at) {
        select_key_point(document, &point);
    } else if !document.selection.iter().any(is_selected) {
        document.selection.set(under);
        document.selection.pointed = under;
    }
}

/// What the left button takes hold of at a point of the window, which it may first select. In a
/// preview, only a key point can be held.
pub(super) fn press(
    document: &mut Document,
    view: View,
    at: Vec2,
    held: Modifiers,
) -> Option<Grab> {
    let (scene, selection) = (document.scene(), &document.selection);
    let under = control_at(document, view, at);
    if let Some(point) = key_point_at(document, view, at) {
        document.selection.source_offset = Some(point.call.range().start);
        return Some(Grab::KeyPoint(point));
    }
    if let Some(point) =
        nearest_key_point(midpoints(document.screen(), view), view, at, Vec2::splat(REACH + 2.0))
    {
        return Some(Grab::Midpoint(point));
    }
    if document.preview().is_some() {
        return None;
    }
    if held.shift {
        return Some(Grab::Band { kept: selection.to_vec(), click: under });
    }
    if let Some(side) = handle_at(document, view, at) {
        return Some(Grab::Handle { side, click: under });
    }
    // What was selected in the tree or by keys may lie under other controls, and can still be dragged.
    let is_beneath = |&id: &ControlId| {
        Some(id) != selection.pointed
            && view.rect(scene.rect(id)).contains(at)
            && !scene.has_flag(id, Flag::Locked)
    };
    // A control that fills the layout would otherwise leave nowhere to start a band.
    let page = scene.rect(ControlId::ROOT);
    let is_backdrop = |id| scene.rect(id).intersect(page) == page;
    Some(match under {
        Some(id) if selection.contains(&id) || selection.iter().any(is_beneath) => {
            Grab::Controls { click: id }
        }
        Some(id) if !is_backdrop(id) => {
            document.selection.set([id]);
            document.selection.pointed = Some(id);
            Grab::Controls { click: id }
        }
        click => Grab::Band { kept: Vec::new(), click },
    })
}

/// Selects `kept`, and the controls that lie wholly inside a rectangle of the layout.
pub(super) fn select_band(document: &mut Document, kept: &[ControlId], band: Rect) {
    let mut inside = Vec::new();
    document.presentation().screen.state().tree.walk(|placed| {
        let shown = placed.shown();
        let whole = band.min().cmple(shown.min()).all() && shown.max().cmple(band.max()).all();
        inside.extend(Some(placed.id).filter(|_| whole && !shown.is_empty()));
    });
    inside.retain(|&id| !document.scene().has_flag(id, Flag::Locked));
    let kept_ids: BTreeSet<_> = kept.iter().collect();
    let added = document.scene().outermost(&inside).into_iter().filter(|id| !kept_ids.contains(id));
    document.selection.set(kept.iter().copied().chain(added));
}

//! The points of the paths that a layout has made with `KeyPoints`.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::gui::Screen;
use crate::gui::control::ControlId;
use crate::gui::diagnostic::Span;
use crate::gui::view::View;
use crate::kit_rules;
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;

/// One point of a path.
#[derive(Clone, Debug)]
pub(crate) struct KeyPoint {
    /// The `KeyPoints` call.
    pub call: Span,
    /// Its position in the path, from 0.
    pub index: usize,
    /// The control that the path is relative to: the parent of the one that follows it.
    pub parent: ControlId,
    pub follower: Option<ControlId>,
    /// Where it is in the layout's coordinates.
    pub at: Vec2,
}
hashed_struct!(KeyPoint { index, parent, at } skipped { call, follower });

/// The points of every path, each path's in order.
pub(crate) fn key_points(screen: &Screen) -> Vec<KeyPoint> {
    let (trace, tree) = (screen.trace(), &screen.state().tree);
    let paths = trace.paths.iter().filter(|(call, _)| call.source == 0);
    // The first control to follow each path.
    let followers: BTreeMap<_, _> =
        trace.riders.iter().rev().map(|(&id, path)| (Arc::as_ptr(&path.0), id)).collect();
    let points = paths.flat_map(|(&call, path)| {
        let follower = followers.get(&Arc::as_ptr(&path.0)).copied();
        let parent =
            follower.and_then(|id| tree.get(id).ok()).map_or(ControlId::ROOT, |it| it.parent);
        let corner = tree.placed(parent).map(|placed| placed.rect.min()).unwrap_or_default();
        let point =
            move |(index, value)| KeyPoint { call, index, parent, follower, at: corner + value };
        path.0.values().enumerate().map(point)
    });
    points.collect()
}

/// The point nearest to a place in the window, if one is within reach.
pub(crate) fn nearest_key_point(
    points: Vec<KeyPoint>,
    view: View,
    to: Vec2,
    reach: Vec2,
) -> Option<KeyPoint> {
    let away = |point: &KeyPoint| view.point(point.at) - to;
    let near = points.into_iter().filter(|point| away(point).abs().cmple(reach).all());
    near.min_by(|a, b| away(a).length().total_cmp(&away(b).length()))
}

/// The middle of each stretch of a path that is long enough in the window to add a point to. Each has the
/// `index` of the point before it.
pub(crate) fn midpoints(screen: &Screen, view: View) -> Vec<KeyPoint> {
    const SHORTEST: f32 = 48.0;
    let points = if kit_rules::has_first_screens() { Vec::new() } else { key_points(screen) };
    let is_long = |pair: &&[KeyPoint]| {
        pair[1].index > 0 && pair[0].at.distance(pair[1].at) * view.scale >= SHORTEST
    };
    points
        .windows(2)
        .filter(is_long)
        .map(|pair| KeyPoint { at: pair[0].at.midpoint(pair[1].at), ..pair[0].clone() })
        .collect()
}

//! The key-point paths that a layout has made, and the numbers behind each point.

use std::sync::Arc;

use serde::Serialize;

use super::edit::Edit;
use super::scene::Scene;
use super::text::constant;
use crate::gui::Screen;
use crate::gui::control::ControlId;
use crate::gui::diagnostic::Span;
use crate::gui::screen::View;
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::gui::trace::Trace;
use crate::math::Vec2;

#[derive(Clone, Debug, Serialize)]
pub(super) struct KeyPoint {
    /// The `KeyPoints` call.
    #[serde(skip)]
    call: Span,
    pub index: usize,
    /// The control that the path is relative to: the parent of the one that follows it.
    pub parent: ControlId,
    /// Where it is in the layout's coordinates.
    pub at: Vec2,
}

/// The points of every path, each path's in order.
pub(super) fn all(screen: &Screen) -> Vec<KeyPoint> {
    let (trace, tree) = (Trace::of(screen), &screen.stage.tree);
    let paths = trace.paths.iter().filter(|(call, _)| call.source == 0);
    let points = paths.flat_map(|(&call, path)| {
        let rider = trace.riders.iter().find(|(_, ridden)| Arc::ptr_eq(&ridden.0, &path.0));
        let parent =
            rider.and_then(|(&id, _)| tree.get(id).ok()).map_or(ControlId::ROOT, |it| it.parent);
        let corner = tree.placed(parent).map(|placed| placed.rect.min()).unwrap_or_default();
        let point = move |(index, value)| KeyPoint { call, index, parent, at: corner + value };
        path.0.values().enumerate().map(point)
    });
    points.collect()
}

/// The point nearest to a place in the window, if one is within reach.
pub(super) fn nearest(screen: &Screen, view: View, to: Vec2, reach: Vec2) -> Option<KeyPoint> {
    let away = |point: &KeyPoint| view.point(point.at) - to;
    let near = all(screen).into_iter().filter(|point| away(point).abs().cmple(reach).all());
    near.min_by(|a, b| away(a).length().total_cmp(&away(b).length()))
}

impl Scene {
    pub(super) fn point_moved(&self, point: &KeyPoint, by: Vec2) -> Edit {
        let pair =
            self.pair(point).ok_or("This point is worked out by code, so cannot be dragged")?;
        let moves = pair.children().zip(by.to_array()).filter(|(_, by)| *by != 0.0);
        Ok(moves.flat_map(|(number, by)| constant::shift(&number, super::edit::tidy(by))).collect())
    }

    /// The `[x, y]` that a point is written as.
    fn pair(&self, point: &KeyPoint) -> Option<Node> {
        let (plain, named) = self.own_node(point.call)?.arguments();
        let is_values = |node: &&Node| node.name().is_some_and(|name| name.text() == "values");
        let values =
            plain.first().cloned().or_else(|| named.iter().find(is_values)?.first_child())?;
        list(list(values)?.children().nth(point.index)?)
    }
}

impl KeyPoint {
    /// The byte at which its path is made.
    pub(super) fn offset(&self) -> usize {
        self.call.range().start
    }
}

/// The list that an expression is, or that the variable which it names was declared as.
fn list(expression: Node) -> Option<Node> {
    let value = if expression.kind() == Syntax::Variable {
        let name = expression.to_string();
        let mut earlier =
            expression.ancestors().flat_map(|it| it.siblings(rowan::Direction::Prev).skip(1));
        let declares =
            |it: &Node| it.kind() == Syntax::Let && it.name().is_some_and(|it| it.text() == name);
        earlier.find(declares)?.first_child()?
    } else {
        expression
    };
    (value.kind() == Syntax::List).then_some(value)
}

//! Edits to the points of a `KeyPoints` call.

use super::values::round_distance;
use crate::gui::editor::scene::{KeyPoint, Scene};
use crate::gui::editor::text::{EditResult, constant};
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::math::Vec2;

/// Moves a point that is written as `[x, y]`.
pub(crate) fn move_key_point(scene: &Scene, point: &KeyPoint, by: Vec2) -> EditResult {
    let pair = written_pair(scene, point)
        .ok_or("This point is worked out by code, so cannot be dragged")?;
    let moves = pair.children().zip(by.to_array()).filter(|(_, by)| *by != 0.0);
    let mut spacing = constant::Spacing::default();
    Ok(moves
        .flat_map(|(number, by)| constant::shift(&number, round_distance(by), &mut spacing))
        .collect())
}

/// The `[x, y]` that a point is written as.
fn written_pair(scene: &Scene, point: &KeyPoint) -> Option<Node> {
    let (plain, named) = scene.own_node(point.call)?.arguments();
    let is_values = |node: &&Node| node.name().is_some_and(|name| name.text() == "values");
    let values = plain.first().cloned().or_else(|| named.iter().find(is_values)?.first_child())?;
    list(list(values)?.children().nth(point.index)?)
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

//! Edits to the points of a `KeyPoints` call.

use crate::gui::editor::scene::{KeyPoint, Scene};
use crate::gui::editor::text::{
    EditResult,
    constant::{self, numeral, round_distance},
};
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

/// Adds a point after another, at a place of the layout. Its time is halfway to the next one's.
pub(crate) fn add_key_point(scene: &Scene, after: &KeyPoint, at: Vec2) -> EditResult {
    let [value, time] = entries(scene, after)?;
    let at = (at - scene.rect(after.parent).min()).round();
    let pair = format!("[{}, {}]", numeral(at.x.into()), numeral(at.y.into()));
    let mut splices = Vec::from_iter(value.map(|value| constant::add_after(&value, &pair)));
    if let Some(time) = time {
        let numbers =
            constant::number(&time).zip(time.next_sibling().as_ref().and_then(constant::number));
        let (from, to) = numbers.ok_or(COMPUTED)?;
        splices.push(constant::add_after(&time, &numeral(f64::midpoint(from, to))));
    }
    Ok(splices)
}

/// Takes a point out of its path, with its time.
pub(crate) fn remove_key_point(scene: &Scene, point: &KeyPoint) -> EditResult {
    let entries = entries(scene, point)?;
    if entries[0].as_ref().and_then(Node::parent).is_some_and(|list| list.children().count() <= 2) {
        return Err("A path needs two points".into());
    }
    Ok(entries.iter().flatten().flat_map(constant::remove_argument).collect())
}

const COMPUTED: &str = "This path is worked out by code, so its points cannot be changed here";

/// A point's entry among the `values`, and among the `times` if the path has any.
fn entries(scene: &Scene, point: &KeyPoint) -> Result<[Option<Node>; 2], String> {
    let entry = |argument: Option<Node>| {
        argument.map(|it| list(it).and_then(|it| it.children().nth(point.index)).ok_or(COMPUTED))
    };
    let value = entry(argument(scene, point, 0, "values")).ok_or(COMPUTED)??;
    Ok([Some(value), entry(argument(scene, point, 1, "times")).transpose()?])
}

/// An argument of a point's `KeyPoints` call, given by position or by name.
fn argument(scene: &Scene, point: &KeyPoint, position: usize, name: &str) -> Option<Node> {
    let (plain, named) = scene.own_node(point.call)?.arguments();
    let has_name = |node: &&Node| node.name().is_some_and(|own| own.text() == name);
    plain.get(position).cloned().or_else(|| named.iter().find(has_name)?.first_child())
}

/// The `[x, y]` that a point is written as.
fn written_pair(scene: &Scene, point: &KeyPoint) -> Option<Node> {
    list(list(argument(scene, point, 0, "values")?)?.children().nth(point.index)?)
}

/// The list that an expression is, or that the variable which it names was declared as.
fn list(expression: Node) -> Option<Node> {
    let value = if expression.kind() == Syntax::Variable {
        let name = expression.to_string();
        let mut earlier =
            expression.ancestors().flat_map(|it| it.siblings(rowan::Direction::Prev).skip(1));
        let declares = |it: &Node| it.kind() == Syntax::Let && it.is_named(&name);
        earlier.find(declares)?.first_child()?
    } else {
        expression
    };
    (value.kind() == Syntax::List).then_some(value)
}

//! What the variables in a statement mean, so that it means the same in another place.

use std::collections::BTreeSet;

use crate::gui::Value;
use crate::gui::diagnostic::Span;
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::statement::Gap;
use crate::gui::editor::text::{EditResult, Splice, apply, constant};
use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree};

/// The `let`, `for` or function that gives a name its meaning at a node. A control's name has none.
pub(super) fn declaration(name: &str, at: &Node) -> Option<Node> {
    at.ancestors().find_map(|node| {
        let parent = node.parent()?;
        let declares = match (parent.kind(), node.kind()) {
            (Syntax::Block | Syntax::File, _) => return last_let(name, node.prev_sibling()),
            (Syntax::For, Syntax::Block) => parent.is_named(name),
            (Syntax::Function, Syntax::Block) => {
                parent.child(Syntax::Parameters)?.tokens().any(|it| it.text() == name)
            }
            _ => false,
        };
        declares.then_some(parent)
    })
}

/// The nearest `let` of a name, going back from a statement.
fn last_let(name: &str, from: Option<Node>) -> Option<Node> {
    std::iter::successors(from, Node::prev_sibling)
        .find(|it| it.kind() == Syntax::Let && it.is_named(name))
}

fn declaration_in(gap: &Gap, name: &str) -> Option<Node> {
    match gap {
        Gap::After(last) => last_let(name, Some(last.clone())).or_else(|| declaration(name, last)),
        Gap::EndOf(block) => {
            last_let(name, block.last_child()).or_else(|| declaration(name, block))
        }
        Gap::Before(node) | Gap::Inside(node) => declaration(name, node),
        Gap::NewFunction(_) => None,
    }
}

/// The places where some statements read a variable that none of them declares.
fn outer_variables(scene: &Scene, statements: &[Node]) -> Vec<(Node, Node)> {
    let own: BTreeSet<_> = statements.iter().map(|it| it.range().start).collect();
    let is_own = |declared: &Node| declared.ancestors().any(|it| own.contains(&it.range().start));
    let reads = statements.iter().flat_map(Node::descendants);
    let reads = reads.filter(|node| node.kind() == Syntax::Variable);
    // Looking back through a long function for each of its handlers and controls would be quadratic.
    let program = &scene.screen.layout().program;
    let reads = reads.filter(|node| !program.has(&node.to_string()));
    let declared = reads.filter_map(|node| Some((declaration(&node.to_string(), &node)?, node)));
    declared
        .filter(|(declared, _)| !is_own(declared))
        .map(|(declared, node)| (node, declared))
        .collect()
}

/// Writes out each variable that some statements read from around them, if its value can be written.
pub(super) fn write_out_all(scene: &Scene, statements: &[Node]) -> Vec<Splice> {
    let outer = outer_variables(scene, statements);
    outer.iter().filter_map(|(read, declared)| write_out(scene, read, declared)).collect()
}

/// Writes out the variables that would mean something else, or nothing, if some statements stood in a gap.
/// `ran_once` is whether each of those has only one value.
pub(super) fn keep_meaning(
    scene: &Scene,
    statements: &[Node],
    gap: &Gap,
    ran_once: bool,
) -> EditResult {
    let outer = outer_variables(scene, statements).into_iter();
    outer
        .filter(|(read, declared)| {
            declaration_in(gap, &read.to_string()).as_ref() != Some(declared)
        })
        .map(|(read, declared)| {
            let written = write_out(scene, &read, &declared).filter(|_| ran_once);
            written
                .ok_or_else(|| format!("Not done: it uses `{read}`, which it would not have there"))
        })
        .collect()
}

fn write_out(scene: &Scene, read: &Node, declared: &Node) -> Option<Splice> {
    let source = match scene.variable_values().get(&Span::new(0, read.range()))? {
        // A path has no literal, but the call that made it serves.
        Value::Path(_) if declared.kind() == Syntax::Let => {
            let call = declared.first_child()?;
            apply(&scene.text, call.range(), write_out_all(scene, std::slice::from_ref(&call))).0
        }
        value => source_of(scene, value)?,
    };
    let is_operand = source.starts_with('-') && read.parent()?.kind() == Syntax::Binary;
    Some(Splice::replace(read.range(), if is_operand { format!("({source})") } else { source }))
}

/// A literal, or the name of a function that the layout already has.
pub(super) fn source_of(scene: &Scene, value: &Value) -> Option<String> {
    let Value::Function(id) = value else { return constant::literal(value) };
    Some(scene.screen.layout().program.functions.get(id.0 as usize)?.name.clone())
}

/// Adds up the sums of plain numbers that writing out variables has left in `new`. Those that `old` had stay.
pub(super) fn add_up(old: &str, new: String) -> String {
    fn number(node: &Node) -> Option<f64> {
        match node.kind() {
            Syntax::Parenthesised => number(&node.first_child()?),
            _ => constant::number(node),
        }
    }
    if !new.contains(['+', '-']) {
        return new;
    }
    let total = |sum: Node| {
        let terms = constant::terms(&sum);
        let is_plain = terms.len() == sum.children().count() && !sum.to_string().contains('/');
        let signed = terms.iter().map(|(sign, term)| {
            let is_minus = sign.as_ref().is_some_and(|it| it.kind() == Syntax::Minus);
            number(term).map(|it| if is_minus { -it } else { it })
        });
        let total =
            signed.sum::<Option<f64>>().filter(|_| is_plain && !old.contains(&sum.to_string()))?;
        Some(Splice::replace(sum.range(), constant::numeral(total)))
    };
    let root = SyntaxTree::parse_statements(&new).root();
    let sums = root.descendants().filter(|it| it.kind() == Syntax::Binary).filter_map(total);
    apply(&new, 0..new.len(), sums.collect()).0
}

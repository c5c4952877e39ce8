//! The later statements that finish a control, such as `b.text = "Go";` after `let b = Button (…);`.

use std::collections::{BTreeMap, BTreeSet};

use crate::gui::editor::scene::Scene;
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::kit_rules;

/// For each of some statements, the later ones in its block that are about a control which it makes.
pub(super) fn followers(scene: &Scene, statements: &[Node]) -> Vec<Vec<Node>> {
    let mut all = vec![Vec::new(); statements.len()];
    let numbers: BTreeMap<_, _> =
        statements.iter().zip(0..).map(|(it, n)| (it.range().start, n)).collect();
    let named =
        statements.iter().filter(|it| !kit_rules::has_first_screens() && !names(it).is_empty());
    let mut blocks = BTreeSet::new();
    for first in named.filter(|it| blocks.insert(it.parent().map(|block| block.range().start))) {
        let mut owners = BTreeMap::<String, usize>::new();
        for statement in std::iter::successors(Some(first.clone()), Node::next_sibling) {
            if let Some(&number) = numbers.get(&statement.range().start) {
                owners.extend(names(&statement).into_iter().map(|name| (name, number)));
            } else if let Some(name) = rebound(&statement) {
                owners.remove(&name);
            } else if let Some(&owner) = subject(scene, &statement).and_then(|it| owners.get(&it)) {
                all[owner].push(statement);
            }
        }
    }
    all
}

/// Some statements and their followers, in the file's order.
pub(super) fn with_followers(scene: &Scene, mut statements: Vec<Node>) -> Vec<Node> {
    statements.extend(followers(scene, &statements).into_iter().flatten());
    statements.sort_by_key(|it| it.range().start);
    statements
}

/// The names by which later statements can reach what a statement makes.
fn names(statement: &Node) -> Vec<String> {
    let given =
        statement.descendants().filter(|it| it.kind() == Syntax::Named && it.is_named("name"));
    let variable = statement.name().filter(|_| statement.kind() == Syntax::Let);
    let given = given.filter_map(|it| it.first_child()?.string());
    given.chain(variable.map(|it| it.text().to_owned())).collect()
}

/// The variable that a statement declares or assigns to.
fn rebound(statement: &Node) -> Option<String> {
    let variable = match statement.kind() {
        Syntax::Let => Some(statement.clone()),
        _ => statement
            .first_child()
            .filter(|it| it.kind() == Syntax::Variable && it.next_sibling().is_some()),
    };
    Some(variable?.name()?.text().to_owned())
}

/// The `b` in `b.x = 5;`, in `b { … }`, or in `Arrive (b);` if that makes nothing.
fn subject(scene: &Scene, statement: &Node) -> Option<String> {
    let head = statement.first_child().filter(|_| statement.kind() == Syntax::Statement)?;
    let subject = match head.kind() {
        Syntax::Chain => head.first_child(),
        Syntax::Call if scene.index.starting_in(&head.range()).next().is_none() => {
            head.arguments().0.into_iter().next()
        }
        _ => None,
    };
    subject.filter(|it| it.kind() == Syntax::Variable).map(|it| it.to_string())
}

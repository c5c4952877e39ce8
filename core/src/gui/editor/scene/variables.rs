//! How each function uses its variables, found once so that an edit to many controls is not quadratic.

use std::collections::BTreeMap;

use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree};

/// What a function does with one name.
#[derive(Clone, Copy, Default)]
pub(crate) struct Uses {
    pub mentions: usize,
    /// Whether it is assigned to, or declared again.
    pub is_changed: bool,
}

/// By the number of the source, the byte at which the function starts, and the name.
pub(super) type Variables = BTreeMap<(u32, usize, String), Uses>;

pub(super) fn of<'a>(trees: impl Iterator<Item = &'a SyntaxTree>) -> Variables {
    let mut variables = Variables::new();
    for (source, tree) in (0..).zip(trees) {
        for function in tree.root().children().filter(|node| node.kind() == Syntax::Function) {
            let mentions = function
                .descendants()
                .filter(|node| matches!(node.kind(), Syntax::Variable | Syntax::Let | Syntax::For));
            for (name, node) in mentions.filter_map(|node| Some((node.name()?, node))) {
                let key = (source, function.range().start, name.text().to_owned());
                let uses = variables.entry(key).or_default();
                uses.mentions += 1;
                uses.is_changed |= !is_read(&node);
            }
        }
    }
    variables
}

fn is_read(mention: &Node) -> bool {
    let is_assigned = mention.next_sibling().is_some()
        && mention.parent().is_some_and(|parent| parent.kind() == Syntax::Statement);
    mention.kind() == Syntax::Variable && !is_assigned
}

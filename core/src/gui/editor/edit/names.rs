//! Names for copies of controls.

use std::collections::{BTreeMap, BTreeSet};

use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::Splice;
use crate::gui::syntax::{Node, NodeExt, Syntax, quote};

/// Hands out names that no control of a scene has.
pub(super) struct FreeNames<'a> {
    taken: BTreeSet<&'a str>,
    /// The last number that was given after each stem.
    numbers: BTreeMap<String, usize>,
}

impl<'a> FreeNames<'a> {
    pub(super) fn of(scene: &'a Scene) -> Self {
        Self { taken: scene.tree().names().map(|name| &**name).collect(), numbers: BTreeMap::new() }
    }

    /// Gives each `name: "go"` in a statement a name such as `go2`, wherever the statement uses it.
    pub(super) fn rename(&mut self, statement: &Node) -> Vec<Splice> {
        let (mut splices, mut names) = (Vec::new(), BTreeMap::new());
        let naming = statement.descendants().filter(|node| {
            node.kind() == Syntax::Named && node.name().is_some_and(|name| name.text() == "name")
        });
        for value in naming.filter_map(|node| node.first_child()) {
            let Some(old) = value.string() else { continue };
            let new = self.like(&old);
            splices.push(Splice::replace(value.range(), quote(&new)));
            names.insert(old, new);
        }
        let variables = statement.descendants().filter(|node| node.kind() == Syntax::Variable);
        let uses = variables
            .filter_map(|it| Some(Splice::replace(it.range(), names.get(&it.to_string())?)));
        splices.into_iter().chain(uses).collect()
    }

    fn like(&mut self, old: &str) -> String {
        let stem = old.trim_end_matches(|it: char| it.is_ascii_digit());
        let number = self.numbers.entry(stem.to_owned()).or_insert(1);
        loop {
            *number += 1;
            let name = format!("{stem}{number}");
            if !self.taken.contains(name.as_str()) {
                return name;
            }
        }
    }
}

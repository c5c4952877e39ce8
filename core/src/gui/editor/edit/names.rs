//! Names for copies of controls.

use std::collections::{BTreeMap, BTreeSet};

use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::Splice;
use crate::gui::syntax::{Node, NodeExt, Syntax, quote};
use crate::kit_rules;

/// Hands out names that no control of a scene has.
pub(super) struct FreeNames {
    taken: BTreeSet<String>,
    /// The last number that was given after each stem.
    numbers: BTreeMap<String, usize>,
}

impl FreeNames {
    /// The names that only a handler would give are taken too.
    pub(super) fn of(scene: &Scene) -> Self {
        let written = &scene.screen.layout().program.control_names;
        let written = written.iter().filter(|_| !kit_rules::has_first_screens()).cloned();
        let taken = scene.tree().names().map(ToString::to_string).chain(written).collect();
        Self { taken, numbers: BTreeMap::new() }
    }

    /// Gives each `name: "go"` in some statements that is taken a name such as `go2`, wherever they use it.
    pub(super) fn rename(&mut self, statements: &Node) -> Vec<Splice> {
        let (mut splices, mut names) = (Vec::new(), BTreeMap::new());
        let is = |node: &Node, kind, name| {
            node.kind() == kind && node.name().is_some_and(|it| it.text() == name)
        };
        let is_first_rules = kit_rules::has_first_screens();
        for value in statements
            .descendants()
            .filter(|it| is(it, Syntax::Named, "name"))
            .filter_map(|it| it.first_child())
        {
            let Some(old) =
                value.string().filter(|old| !self.taken.insert(old.clone()) || is_first_rules)
            else {
                continue;
            };
            let new = self.like(&old);
            splices.push(Splice::replace(value.range(), quote(&new)));
            names.insert(old, new);
        }
        let uses = statements.descendants().filter_map(|node| match node.kind() {
            Syntax::Variable => Some(Splice::replace(node.range(), names.get(&node.to_string())?)),
            _ if !is_first_rules
                && (is(&node, Syntax::Call, "find") || is(&node, Syntax::Call, "exists")) =>
            {
                let name = node.arguments().0.into_iter().next()?;
                Some(Splice::replace(name.range(), quote(names.get(&name.string()?)?)))
            }
            _ => None,
        });
        splices.into_iter().chain(uses).collect()
    }

    fn like(&mut self, old: &str) -> String {
        let stem = old.trim_end_matches(|it: char| it.is_ascii_digit());
        let number = self.numbers.entry(stem.to_owned()).or_insert(1);
        loop {
            *number += 1;
            let name = format!("{stem}{number}");
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }
}

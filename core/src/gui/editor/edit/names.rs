//! Names for copies of controls, and the uses of a name that changes.

use std::collections::{BTreeMap, BTreeSet};

use super::scope::declaration;
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::Splice;
use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree, quote};
use crate::kit_rules;

/// Hands out names that no control of a scene has.
pub(super) struct FreeNames<'a> {
    scene: &'a Scene,
    /// Whether `taken` has the file's variables too, which takes a search.
    has_variables: bool,
    taken: BTreeSet<String>,
    /// The last number that was given after each stem.
    numbers: BTreeMap<String, usize>,
}

impl<'a> FreeNames<'a> {
    /// The names that only a handler would give are taken too.
    pub(super) fn of(scene: &'a Scene) -> Self {
        let written = &scene.screen.layout().program.control_names;
        let written = written.iter().filter(|_| !kit_rules::has_first_screens()).cloned();
        let taken = scene.tree().names().map(ToString::to_string).chain(written).collect();
        Self { scene, has_variables: false, taken, numbers: BTreeMap::new() }
    }

    /// Gives each `name: "go"` in some statements that is taken a name such as `go2`, wherever they use it.
    /// With `keeps_lets`, it does the same for the variables that they declare.
    pub(super) fn rename(&mut self, statements: &[Node], keeps_lets: bool) -> Vec<Splice> {
        let (mut splices, mut names) = (Vec::new(), BTreeMap::new());
        let all = || statements.iter().flat_map(Node::descendants);
        let is_first_rules = kit_rules::has_first_screens();
        for value in all()
            .filter(|it| it.kind() == Syntax::Named && it.is_named("name"))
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
        let lets = statements.iter().filter(|it| keeps_lets && it.kind() == Syntax::Let);
        let mut variables = BTreeMap::new();
        for (statement, old) in lets.filter_map(|it| Some((it, it.name()?))) {
            if let Some(new) = self.variable_like(old.text()) {
                splices.push(Splice::replace(old.text_range().into(), &new));
                variables.insert(statement.range().start, new);
            }
        }
        let uses = all().filter_map(|node| {
            if node.kind() != Syntax::Variable {
                let name = looked_up(&node).filter(|_| !is_first_rules)?;
                return Some(Splice::replace(name.range(), quote(names.get(&name.string()?)?)));
            }
            let old = node.to_string();
            let may_change = !is_first_rules && (names.contains_key(&old) || !variables.is_empty());
            let new = match may_change.then(|| declaration(&old, &node)).flatten() {
                Some(declared) => variables.get(&declared.range().start),
                None => names.get(&old),
            };
            Some(Splice::replace(node.range(), new?))
        });
        splices.into_iter().chain(uses).collect()
    }

    /// Another name for a variable, if the file uses its own.
    fn variable_like(&mut self, old: &str) -> Option<String> {
        if !std::mem::replace(&mut self.has_variables, true) {
            let mentions = self.scene.root().descendants();
            let mentions =
                mentions.filter(|it| matches!(it.kind(), Syntax::Variable | Syntax::Let));
            self.taken.extend(mentions.filter_map(|it| Some(it.name()?.text().to_owned())));
        }
        (!self.taken.insert(old.to_owned())).then(|| self.like(old))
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

/// The argument of `find` or `exists`.
fn looked_up(call: &Node) -> Option<Node> {
    let looks_up =
        call.kind() == Syntax::Call && (call.is_named("find") || call.is_named("exists"));
    looks_up.then(|| call.arguments().0.into_iter().next())?
}

/// Makes the code in this file that uses a control's name use its new one.
pub(super) fn follow_name(scene: &Scene, old: &str, new: &str) -> Vec<Splice> {
    let parsed = SyntaxTree::parse_statements(&format!("{new};"));
    let is_word = parsed.errors.is_empty()
        && parsed
            .root()
            .descendants()
            .any(|it| it.kind() == Syntax::Variable && it.to_string() == new)
        && !scene.screen.layout().program.has(new);
    let follow = |node: Node| {
        if let Some(name) = looked_up(&node) {
            return (name.string()? == old).then(|| Splice::replace(name.range(), quote(new)));
        }
        let is_use = node.kind() == Syntax::Variable
            && node.is_named(old)
            && declaration(old, &node).is_none();
        is_use.then(|| {
            let is_plain = is_word && declaration(new, &node).is_none();
            Splice::replace(
                node.range(),
                if is_plain { new.to_owned() } else { format!("find ({})", quote(new)) },
            )
        })
    };
    scene.root().descendants().filter_map(follow).collect()
}

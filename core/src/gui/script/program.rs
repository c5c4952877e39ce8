//! The compiled functions of a layout and of the files that it includes.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use super::op::Op;
use crate::gui::control::{Class, CustomKind, Property};
use crate::gui::diagnostic::{Fault, Source, Span};
use crate::gui::ids::FunctionId;

#[derive(Debug, Default)]
pub(in crate::gui) struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// The place of its name.
    pub span: Span,
    /// How many variables it has, parameters first.
    pub(super) slots: usize,
    pub(super) code: Vec<(Op, Span)>,
    /// Those that declare no variable, in the order in which they start.
    pub(super) statements: Vec<Statement>,
}

/// Which operations a statement became.
#[derive(Debug)]
pub(super) struct Statement {
    pub bytes: Range<usize>,
    pub ops: Range<usize>,
    /// A digest of the variables that it could see.
    pub scope: u64,
}

#[derive(Debug)]
pub(in crate::gui) struct KeyUse {
    pub key: String,
    pub arguments: Vec<Arc<str>>,
    pub span: Span,
}

#[derive(Debug, Default)]
pub(in crate::gui) struct Program {
    /// The layout's own file, then those that it includes.
    pub sources: Vec<Source>,
    pub functions: Vec<Function>,
    /// The game's own kinds of control.
    pub customs: &'static [CustomKind],
    /// Each call of `tr` whose key is written out.
    pub keys: Vec<KeyUse>,
    pub(super) ids: BTreeMap<String, FunctionId>,
    /// The names that a literal `name: "…"` gives to controls.
    pub control_names: BTreeSet<String>,
    /// Every string literal, if some control's name is computed and so may start with any of them.
    pub(super) name_stems: BTreeSet<String>,
}

impl Program {
    pub(in crate::gui) fn find(&self, name: &str) -> Result<FunctionId, Fault> {
        self.ids.get(name).copied().ok_or_else(|| {
            let some = self.functions.iter().take(8).map(|function| function.name.as_str());
            let help = match some.collect::<Vec<_>>().join(", ") {
                none if none.is_empty() => format!("add `{name} () {{ … }}`"),
                names => format!("add `{name} () {{ … }}`, or call another function: {names}"),
            };
            Fault::unknown("function", name, self.ids.keys()).help(help)
        })
    }

    pub(in crate::gui) fn has(&self, name: &str) -> bool {
        self.ids.contains_key(name)
    }

    /// Every kind of control. The game's own come first, so a kit that gains one of that name breaks nothing.
    pub(in crate::gui) fn classes(&self) -> impl Iterator<Item = Class> + Clone + use<> {
        self.customs.iter().map(Class::Custom).chain(Class::built_in())
    }

    pub(in crate::gui) fn class(&self, name: &str) -> Option<Class> {
        self.classes().find(|class| class.name() == name)
    }

    /// Every property, those of the game's own controls last. Some of those may come twice.
    pub(in crate::gui) fn properties(&self) -> impl Iterator<Item = Property> + use<> {
        Property::all().chain(self.classes().flat_map(Class::custom_properties))
    }

    pub(in crate::gui) fn property(&self, name: &str) -> Option<Property> {
        Property::named(name).or_else(|| self.properties().find(|property| property.name() == name))
    }

    /// What a property is to a kind of control. If the kind is not known, a game's own has the name first.
    pub(super) fn meaning_of(&self, property: Property, kind: Option<Class>) -> Property {
        let customs = self.customs.iter().map(Class::Custom).filter(|_| kind.is_none());
        customs.chain(kind).fold(property, |property, kind| kind.meaning_of(property))
    }

    /// Whether a control could bear this name when the program runs.
    pub(super) fn may_name_control(&self, name: &str) -> bool {
        self.control_names.contains(name)
            || (1..=name.len().min(64)).any(|end| self.name_stems.contains(&name[..end]))
    }
}

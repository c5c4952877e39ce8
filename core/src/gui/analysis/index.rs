//! The functions and the named controls of a layout and of all that it includes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::declarations;
use super::tokens::{Tokens, back};
use crate::assets::Files;
use crate::gui::control::{Class, CustomKind, Property};
use crate::gui::diagnostic::Source;
use crate::gui::layout::Layout;
use crate::gui::script::{Program, accessor, function_signatures, method_signatures};
use crate::gui::sources::{decode, parse_readable};
use crate::gui::syntax::Syntax;

/// A token of one of the index's files.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub file: usize,
    pub token: usize,
}

/// What a name with `(` after it calls.
#[derive(Clone, Copy)]
pub(super) enum Callee {
    /// A function of the layout's, by its name in its definition.
    Function(Place),
    Kind(Class),
    /// These two hold a name and its parameters.
    BuiltIn(&'static str, &'static str),
    Method(&'static str, &'static str),
    Getter(Property),
    Setter(Property),
}

pub(super) struct Index {
    /// The layout's own file, then the others. An included file comes after one that includes it.
    pub files: Vec<Tokens>,
    pub functions: BTreeMap<String, Place>,
    /// Where controls are given each name.
    pub controls: BTreeMap<String, Vec<Place>>,
    /// It has no functions, but knows the kinds of control and their properties.
    pub program: Arc<Program>,
}

impl Index {
    pub(super) fn read(files: &dyn Files, path: &str, customs: &'static [CustomKind]) -> Self {
        let (functions, controls) = Default::default();
        let program = Layout::empty(path, customs).program;
        let mut index = Self { files: Vec::new(), functions, controls, program };
        index.add(files, path);
        index
    }

    /// Adds a file and its includes, but for those that are here already.
    pub(super) fn add(&mut self, files: &dyn Files, path: &str) {
        let text = files.read(path).ok().and_then(|bytes| decode(path, &bytes).ok());
        let first = Source { path: path.into(), text: text.unwrap_or_default().into() };
        let (mut parsed, _) = parse_readable(files, first, &[]);
        let known: BTreeSet<_> = self.files.iter().map(Tokens::source).collect();
        parsed.retain(|(source, _)| !known.contains(&*source.text));
        for (source, tree) in parsed {
            let (file, tokens) = (self.files.len(), Tokens::new(source, &tree));
            for &token in &tokens.functions {
                self.functions
                    .entry(tokens.text(token).to_owned())
                    .or_insert(Place { file, token });
            }
            for (name, token) in declarations::control_names(&tokens) {
                self.controls.entry(name).or_default().push(Place { file, token });
            }
            self.files.push(tokens);
        }
    }

    pub(super) fn main(&self) -> &Tokens {
        &self.files[0]
    }

    pub(super) fn parameters(&self, function: Place) -> Vec<&str> {
        let file = &self.files[function.file];
        declarations::parameters(file, function.token).map(|at| file.text(at)).collect()
    }

    /// What a name calls, looked for in the compiler's order.
    pub(super) fn callee(&self, file: &Tokens, token: usize) -> Option<Callee> {
        let name = file.text(token);
        let is_it = |(known, _): &(&str, &str)| *known == name;
        if file.kind(back(token, 1)) == Syntax::Dot {
            let property = |prefix| accessor(self.program.properties(), name, prefix);
            let method = method_signatures(None).find(is_it);
            method
                .map(|(name, signature)| Callee::Method(name, signature))
                .or_else(|| property("get").map(Callee::Getter))
                .or_else(|| property("set").map(Callee::Setter))
        } else {
            let own = self.functions.get(name).copied().map(Callee::Function);
            own.or_else(|| self.program.class(name).map(Callee::Kind)).or_else(|| {
                let (name, signature) = function_signatures().find(is_it)?;
                Some(Callee::BuiltIn(name, signature))
            })
        }
    }
}

//! The compiled functions of a layout and of the files that it includes.

use std::collections::{BTreeMap, BTreeSet};

use super::Op;
use super::statement::Compiler;
use crate::gui::diagnostic::{Diagnostic, Diagnostics, Fault, Source, Span};
use crate::gui::limits;
use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree};
use crate::gui::value::FunctionId;

#[derive(Debug, Default)]
pub(in crate::gui) struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// The place of its name.
    pub span: Span,
    /// How many variables it has, parameters first.
    pub(super) slots: usize,
    pub(super) code: Vec<(Op, Span)>,
}

#[derive(Debug, Default)]
pub(in crate::gui) struct Program {
    /// The layout's own file, then those that it includes.
    pub sources: Vec<Source>,
    pub functions: Vec<Function>,
    pub(super) ids: BTreeMap<String, FunctionId>,
    /// The names that a literal `name: "…"` gives to controls.
    pub(super) control_names: BTreeSet<String>,
    /// Every string literal, if some control's name is computed and so may start with any of them.
    name_stems: BTreeSet<String>,
}

/// Collects up to the limit of errors. Finding a suggestion is slow, so the rest are never made.
#[derive(Default)]
pub(super) struct Errors(Vec<(Span, Fault)>);

impl Errors {
    pub(super) fn report(&mut self, span: Span, fault: impl FnOnce() -> Fault) {
        if self.0.len() < limits::ERRORS {
            self.0.push((span, fault()));
        }
    }

    fn of_syntax(&mut self, source: usize, tree: &SyntaxTree) {
        for (range, fault) in &tree.errors {
            self.report(Span::new(source, range.clone()), || fault.clone());
        }
    }

    fn finish<'a>(mut self, source: impl Fn(Span) -> &'a Source) -> Result<(), Diagnostics> {
        self.0.sort_by_key(|(span, _)| *span);
        let locate = |(span, fault)| Diagnostic::at(source(span), span.range(), fault);
        let all: Vec<_> = self.0.into_iter().map(locate).collect();
        if all.is_empty() { Ok(()) } else { Err(Diagnostics(all)) }
    }
}

impl Program {
    /// Checks and compiles parsed files. Functions with syntax errors are left out of the checks.
    pub(in crate::gui) fn compile(files: &[(Source, SyntaxTree)]) -> Result<Self, Diagnostics> {
        let sources = files.iter().map(|(source, _)| source.clone()).collect();
        let mut program = Self { sources, ..Self::default() };
        let mut errors = Errors::default();
        let mut bodies = Vec::new();
        for (source, (_, tree)) in files.iter().enumerate() {
            errors.of_syntax(source, tree);
            for node in tree.root().children().filter(|node| node.kind() == Syntax::Function) {
                let bytes = node.range();
                let broken =
                    tree.errors.iter().any(|(at, _)| (bytes.start..=bytes.end).contains(&at.start));
                if (node.child(Syntax::Block).is_some()
                    && program.declare(source, &node, &mut errors))
                    && !broken
                {
                    bodies.push((program.functions.len() - 1, source, node));
                }
            }
        }
        program.collect_control_names(files);
        // An unclosed brace swallows the functions after it, which would then all seem unknown.
        let unclosed = |(source, tree): &(Source, SyntaxTree)| {
            tree.errors.iter().any(|(at, _)| source.text.get(at.clone()) == Some("{"))
        };
        if !files.iter().any(unclosed) {
            for (index, source, node) in bodies {
                let parameters = &program.functions[index].parameters;
                let body = node.child(Syntax::Block).unwrap_or(node);
                let compiled =
                    Compiler::new(&program, source, &mut errors).function(parameters, &body);
                (program.functions[index].slots, program.functions[index].code) = compiled;
            }
        }
        errors.finish(|span| &program.sources[span.source as usize])?;
        Ok(program)
    }

    /// Compiles statements from outside the layout. Their source is numbered after the program's.
    pub(in crate::gui) fn compile_call(&self, source: &Source) -> Result<Function, Diagnostics> {
        let tree = SyntaxTree::parse_statements(&source.text);
        let mut errors = Errors::default();
        errors.of_syntax(self.sources.len(), &tree);
        let mut function = Function::default();
        if tree.is_valid() {
            let compiler = Compiler::new(self, self.sources.len(), &mut errors);
            (function.slots, function.code) = compiler.function(&[], &tree.root());
        }
        errors.finish(|_| source)?;
        Ok(function)
    }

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

    /// Whether a control could bear this name when the program runs.
    pub(super) fn may_name_control(&self, name: &str) -> bool {
        self.control_names.contains(name)
            || (1..=name.len().min(64)).any(|end| self.name_stems.contains(&name[..end]))
    }

    fn declare(&mut self, source: usize, node: &Node, errors: &mut Errors) -> bool {
        let Some(token) = node.name() else { return false };
        let (name, span) = (token.text().to_owned(), Span::new(source, token.text_range()));
        if let Some(first) = self.ids.get(&name).map(|id| self.functions[id.0 as usize].span) {
            errors.report(span, || {
                let place = self.sources[first.source as usize].place(first.range().start);
                Fault::from(format!("`{name}` is defined twice"))
                    .help(format!("the first is at {place}"))
            });
            return false;
        }
        let mut parameters = Vec::new();
        let mut seen = BTreeSet::new();
        let list = node.child(Syntax::Parameters).unwrap_or_else(|| node.clone());
        for token in list.tokens().filter(|token| token.kind() == Syntax::Name) {
            if !seen.insert(token.text().to_owned()) {
                let span = Span::new(source, token.text_range());
                errors.report(span, || format!("two parameters are named `{token}`").into());
            }
            parameters.push(token.text().to_owned());
        }
        self.ids.insert(name.clone(), FunctionId(self.functions.len() as u32));
        self.functions.push(Function { name, parameters, span, ..Function::default() });
        true
    }

    fn collect_control_names(&mut self, files: &[(Source, SyntaxTree)]) {
        let nodes = || files.iter().flat_map(|(_, tree)| tree.root().descendants());
        let mut computed = false;
        for value in nodes().filter_map(|node| name_given_by(&node)) {
            match value.string() {
                Some(name) => _ = self.control_names.insert(name),
                None => computed = true,
            }
        }
        if computed {
            self.name_stems = nodes().filter_map(|node| node.string()).collect();
        }
    }
}

/// The value in `name: value`, `.setName (value)` or `.name = value`.
fn name_given_by(node: &Node) -> Option<Node> {
    let is = |node: &Node, kind, name| {
        node.kind() == kind && node.name().is_some_and(|own| own.text() == name)
    };
    if is(node, Syntax::Named, "name") {
        node.first_child()
    } else if is(node, Syntax::Member, "setName") {
        node.first_child()?.first_child()
    } else if node.kind() == Syntax::Statement {
        let target = node.first_child()?;
        target
            .next_sibling()
            .filter(|_| target.last_child().is_some_and(|last| is(&last, Syntax::Member, "name")))
    } else {
        None
    }
}

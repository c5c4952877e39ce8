//! Syntax trees to a program.

mod code;
mod constants;
mod errors;
mod function;
mod reuse;
mod scope;

use std::collections::BTreeSet;

use self::errors::Errors;
use self::function::Compiler;
use self::reuse::Reuse;
use super::builtins::TRANSLATE;
use super::program::{Function, KeyUse, Program};
use crate::gui::control::CustomKind;
use crate::gui::diagnostic::{Diagnostics, Fault, Source, Span};
use crate::gui::ids::FunctionId;
use crate::gui::syntax::{Node, NodeExt, Syntax, SyntaxTree};

/// Checks and compiles parsed files. Functions with syntax errors are left out of the checks.
/// What has not changed since an `earlier` version is copied from that.
pub(in crate::gui) fn compile(
    files: &[(Source, SyntaxTree)],
    customs: &'static [CustomKind],
    earlier: Option<&Program>,
) -> Result<Program, Diagnostics> {
    let sources = files.iter().map(|(source, _)| source.clone()).collect();
    let mut program = Program { sources, customs, ..Program::default() };
    let mut errors = Errors::default();
    let mut bodies = Vec::new();
    for (source, (_, tree)) in files.iter().enumerate() {
        errors.of_syntax(source, tree);
        for node in tree.root().children().filter(|node| node.kind() == Syntax::Function) {
            let bytes = node.range();
            let broken =
                tree.errors.iter().any(|(at, _)| (bytes.start..=bytes.end).contains(&at.start));
            if (node.child(Syntax::Block).is_some()
                && declare(&mut program, source, &node, &mut errors))
                && !broken
            {
                bodies.push((program.functions.len() - 1, source, node));
            }
        }
    }
    collect_control_names(&mut program, files);
    if !program.has(TRANSLATE.name) {
        program.keys =
            files.iter().enumerate().flat_map(|(source, (_, tree))| keys(source, tree)).collect();
    }
    // An unclosed brace swallows the functions after it, which would then all seem unknown.
    let unclosed = |(source, tree): &(Source, SyntaxTree)| {
        tree.errors.iter().any(|(at, _)| source.text.get(at.clone()) == Some("{"))
    };
    if !files.iter().any(unclosed) {
        let reuses: Vec<_> =
            (0..files.len()).map(|source| Reuse::new(earlier?, &program, source)).collect();
        for (index, source, node) in bodies {
            let parameters = &program.functions[index].parameters;
            let body = node.child(Syntax::Block).unwrap_or(node);
            let compiler = Compiler::new(&program, source, &mut errors)
                .reusing(reuses[source].as_ref(), index);
            let (slots, code) = compiler.function(parameters, &body);
            let function = &mut program.functions[index];
            (function.slots, function.code, function.statements) =
                (slots, code.ops, code.statements);
        }
    }
    errors.finish(|span| &program.sources[span.source as usize])?;
    Ok(program)
}

/// Compiles statements from outside the layout. Their source is numbered after the program's.
pub(in crate::gui) fn compile_call(
    program: &Program,
    source: &Source,
) -> Result<Function, Diagnostics> {
    let tree = SyntaxTree::parse_statements(&source.text);
    let mut errors = Errors::default();
    errors.of_syntax(program.sources.len(), &tree);
    let mut function = Function::default();
    if tree.is_valid() {
        let compiler = Compiler::new(program, program.sources.len(), &mut errors);
        let (slots, code) = compiler.function(&[], &tree.root());
        (function.slots, function.code) = (slots, code.ops);
    }
    errors.finish(|_| source)?;
    Ok(function)
}

fn declare(program: &mut Program, source: usize, node: &Node, errors: &mut Errors) -> bool {
    let Some(token) = node.name() else { return false };
    let (name, span) = (token.text().to_owned(), Span::new(source, token.text_range()));
    if let Some(first) = program.ids.get(&name).map(|id| program.functions[id.0 as usize].span) {
        errors.report(span, || {
            let place = program.sources[first.source as usize].place(first.range().start);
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
    program.ids.insert(name.clone(), FunctionId(program.functions.len() as u32));
    program.functions.push(Function { name, parameters, span, ..Function::default() });
    true
}

fn collect_control_names(program: &mut Program, files: &[(Source, SyntaxTree)]) {
    let naming = files.iter().flat_map(|(_, tree)| tree.nodes_named(&["name", "setName"]));
    let mut computed = false;
    for value in naming.filter_map(|node| name_given_by(&node)) {
        match value.string() {
            Some(name) => _ = program.control_names.insert(name),
            None => computed = true,
        }
    }
    if computed {
        let strings =
            files.iter().flat_map(|(_, tree)| tree.find_tokens(|kind, _| kind == Syntax::String));
        program.name_stems = strings.filter_map(|token| token.parent()?.string()).collect();
    }
}

fn keys(source: usize, tree: &SyntaxTree) -> impl Iterator<Item = KeyUse> {
    tree.nodes_named(&[TRANSLATE.name]).filter(|node| node.kind() == Syntax::Call).filter_map(
        move |call| {
            let (positional, named) = call.arguments();
            let arguments =
                named.iter().filter_map(|node| Some(node.name()?.text().into())).collect();
            let key = positional.first()?;
            Some(KeyUse {
                key: key.string()?,
                arguments,
                span: Span::new(source, key.text_range()),
            })
        },
    )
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
    } else if is(node, Syntax::Member, "name") && node.next_sibling().is_none() {
        let target = node.parent()?;
        target
            .next_sibling()
            .filter(|_| target.parent().is_some_and(|it| it.kind() == Syntax::Statement))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const LINES: [&str; 12] = [
        "Main () {",
        "let a = 1;",
        r#"Panel (a, 0, 9, 9, name: "p") {"#,
        "for (i in 0..2) { let b = i; if (b && a) { Dot (b); } else { p.x = 2; } }",
        "Text (0, 0, a);",
        "}",
        "p.onClick = Dot;",
        "Dot (a || 2);",
        "}",
        "Dot (x) {",
        "return Group (x, 0, 1, 1);",
        "}",
    ];
    const NEW_LINES: &[&str] = &[
        "",
        "let a = 2;",
        "let p = 3;",
        "Dot (7);",
        "} Text (x, y, z) {",
        "} Dot2 () {",
        "{",
        "// Text (",
        "Dot (x, y) {",
    ];

    fn compiled(lines: &[&str], earlier: Option<&Program>) -> Result<Program, Diagnostics> {
        let text = lines.join("\n");
        compile(
            &[(Source { path: "a".into(), text: text.as_str().into() }, SyntaxTree::parse(&text))],
            &[],
            earlier,
        )
    }

    proptest! {
        #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn code_that_is_copied_from_the_last_version_is_what_a_whole_compile_gives(
            edits in prop::collection::vec((any::<Index>(), 0..2_usize, select(NEW_LINES)), 1..4),
        ) {
            let (mut lines, mut last) = (LINES.to_vec(), compiled(&LINES, None).ok());
            for (at, removed, line) in edits {
                let at = at.index(lines.len());
                lines.splice(at..at + removed, [line]);
                let again = compiled(&lines, last.as_ref());
                prop_assert_eq!(format!("{again:?}"), format!("{:?}", compiled(&lines, None)));
                last = again.ok().or(last);
            }
        }
    }
}

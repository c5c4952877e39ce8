//! Compiles expressions, and resolves the names in them.

use super::statement::Compiler;
use super::{Op, builtins, check_arity, methods};
use crate::gui::control::{Kind, Property};
use crate::gui::diagnostic::{Fault, Span};
use crate::gui::syntax::{Node, NodeExt, Syntax, Token};
use crate::gui::value::Value;

impl Compiler<'_> {
    pub(super) fn expression(&mut self, node: &Node) {
        match node.kind() {
            Syntax::Literal => self.literal(node),
            Syntax::Variable => self.variable(node),
            Syntax::Binary => self.binary(node),
            Syntax::Call => self.call(node),
            Syntax::Chain => node.children().for_each(|link| self.link(&link)),
            Syntax::List => {
                let count = self.operands(node);
                self.emit(Op::List(count), node);
            }
            Syntax::Unary => {
                self.operands(node);
                let operator = node.first_token().map_or(Syntax::Not, |token| token.kind());
                self.emit(Op::Unary(operator), node);
            }
            _ => drop(self.operands(node)),
        }
    }

    /// Compiles each child, and counts them.
    pub(super) fn operands(&mut self, node: &Node) -> usize {
        node.children().map(|child| self.expression(&child)).count()
    }

    fn token_span(&self, token: &Token) -> Span {
        Span::new(self.source, token.text_range())
    }

    fn check(&mut self, span: Span, result: Result<(), Fault>) {
        if let Err(fault) = result {
            self.errors.report(span, || fault);
        }
    }

    fn literal(&mut self, node: &Node) {
        let Some(token) = node.first_token() else { return };
        let value = match token.kind() {
            Syntax::Number => Value::Number(token.text().parse().unwrap_or(f64::INFINITY)),
            Syntax::String => node.string().into(),
            word => Value::Bool(word == Syntax::True),
        };
        self.check(self.span(node), value.clone().checked().map(drop));
        self.emit(Op::Push(value), node);
    }

    fn variable(&mut self, node: &Node) {
        let (name, program) = (node.to_string(), self.program);
        let outside_layout = self.source == program.sources.len();
        let op = if let Some(&slot) = self.variables.get(&name) {
            Op::Load(slot)
        } else if let Some(&function) = program.ids.get(&name) {
            Op::Push(Value::Function(function))
        } else if outside_layout || program.may_name_control(&name) {
            Op::Find(name.into())
        } else {
            return self.errors.report(self.span(node), || {
                let known = self.variables.keys().chain(&program.control_names);
                Fault::unknown("name", &name, known.chain(program.ids.keys()))
            });
        };
        self.emit(op, node);
    }

    /// Orders a flat run of operands and operators by precedence, as a shunting yard does.
    fn binary(&mut self, node: &Node) {
        // Operators that wait for their right operand: each with its left one and its jump, if any.
        let mut waiting: Vec<(Syntax, Span, Option<usize>)> = Vec::new();
        let mut operators = node.tokens().map(|token| token.kind());
        for operand in node.children() {
            self.expression(&operand);
            let (mut span, next) = (self.span(&operand), operators.next());
            let binds = next.and_then(Syntax::precedence);
            while let Some((operator, left, jump)) =
                waiting.pop_if(|top| top.0.precedence() >= binds)
            {
                span.start = left.start;
                self.emit_at(Op::Binary(operator), span);
                if let Some(jump) = jump {
                    self.land(jump);
                }
            }
            if let Some(operator) = next {
                let settle = Op::Settle { when: operator == Syntax::Or, end: 0 };
                let lazy = matches!(operator, Syntax::And | Syntax::Or);
                waiting.push((operator, span, lazy.then(|| self.emit_at(settle, span))));
            }
        }
    }

    /// One part of a chain such as `find ("a").getCenter ()[0]`.
    pub(super) fn link(&mut self, node: &Node) {
        match node.kind() {
            Syntax::Index => {
                self.operands(node);
                self.emit(Op::Index, node);
            }
            Syntax::Block => {
                let parent = node.prev_sibling().unwrap_or_else(|| node.clone());
                self.emit(Op::Enter, &parent);
                self.block(node);
                self.emit(Op::Leave, &parent);
            }
            Syntax::Member if node.first_child().is_some() => self.method(node),
            Syntax::Member => {
                if let Some(property) = self.property(node, None) {
                    self.emit(Op::Get(property), node);
                }
            }
            _ => self.expression(node),
        }
    }

    /// The property that `node` names, on a kind of control if that is known.
    pub(super) fn property(&mut self, node: &Node, kind: Option<Kind>) -> Option<Property> {
        let name = node.name()?;
        let span = self.token_span(&name);
        let Some(property) = Property::all().find(|property| property.name() == name.text()) else {
            let fitting = Property::all().filter(|p| kind.is_none_or(|kind| p.fits(kind).is_ok()));
            let known = fitting.map(Property::name);
            self.errors.report(span, || Fault::unknown("property", name.text(), known));
            return None;
        };
        self.check(span, kind.map_or(Ok(()), |kind| property.fits(kind)));
        Some(property)
    }

    fn method(&mut self, node: &Node) {
        let Some(token) = node.name() else { return };
        let (name, span) = (token.text(), self.token_span(&token));
        let (arguments, named) = node.arguments();
        arguments.iter().for_each(|argument| self.expression(argument));
        self.refuse_properties(name, &named);
        let count = arguments.len();
        if let Some(method) = methods::find(name) {
            self.check(span, check_arity(name, method.signature, count));
            self.emit(Op::Method(method, count), node);
        } else if let Some(property) = methods::accessor(name, "get") {
            self.check(span, check_arity(name, "", count));
            self.emit(Op::Get(property), node);
        } else if let Some(property) = methods::accessor(name, "set") {
            self.check(span, check_arity(name, "value, more...", count));
            if count > 1 {
                self.emit(Op::List(count), node);
            }
            self.emit(Op::Set(property), node);
        } else {
            self.errors.report(span, || Fault::unknown("method", name, methods::names()));
        }
    }

    fn refuse_properties(&mut self, name: &str, named: &[Node]) {
        if let Some(first) = named.first() {
            let fault = || format!("`{name}` takes no `name: value` arguments").into();
            self.errors.report(self.span(first), fault);
        }
    }

    fn call(&mut self, node: &Node) {
        let Some(token) = node.name() else { return };
        let (name, span, program) = (token.text(), self.token_span(&token), self.program);
        let (arguments, named) = node.arguments();
        if let Some(&id) = program.ids.get(name) {
            let parameters = &program.functions[id.0 as usize].parameters;
            if parameters.len() != arguments.len() {
                self.check(span, check_arity(name, &parameters.join(", "), arguments.len()));
            }
            arguments.iter().for_each(|argument| self.expression(argument));
            self.emit(Op::Call(id), node);
            self.properties(&named, None);
        } else if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name() == name) {
            self.check(span, check_arity(name, kind.signature(), arguments.len()));
            self.emit(Op::Create(kind), node);
            for (argument, property) in arguments.iter().zip(kind.parameters()) {
                self.expression(argument);
                self.emit(Op::Set(property), argument);
            }
            self.properties(&named, Some(kind));
        } else if name == builtins::KEY_POINTS.name {
            self.key_points(node, &arguments, &named);
        } else if let Some(builtin) = builtins::all().find(|builtin| builtin.name == name) {
            self.check(span, check_arity(name, builtin.signature, arguments.len()));
            arguments.iter().for_each(|argument| self.expression(argument));
            self.refuse_properties(name, &named);
            self.emit(Op::Builtin(builtin, arguments.len()), node);
        } else if name == "Include" {
            self.errors.report(span, || "`Include` must stand outside any function".into());
        } else {
            self.errors.report(span, || {
                let own = program.ids.keys().map(String::as_str);
                let builtins = builtins::all().map(|builtin| builtin.name);
                Fault::unknown(
                    "function",
                    name,
                    own.chain(Kind::ALL.map(Kind::name)).chain(builtins),
                )
            });
        }
    }

    fn properties(&mut self, named: &[Node], kind: Option<Kind>) {
        let mut settings: Vec<(Property, &Node)> = Vec::new();
        for node in named {
            let Some(property) = self.property(node, kind) else { continue };
            if settings.iter().any(|(earlier, _)| *earlier == property) {
                let fault = || format!("`{}` is given twice", property.name()).into();
                self.errors.report(self.span(node), fault);
            } else {
                settings.push((property, node));
            }
        }
        settings.sort_by_key(|(property, _)| property.stage());
        for (property, node) in settings {
            self.operands(node);
            self.emit(Op::Set(property), node);
        }
    }

    /// `KeyPoints` takes each argument by position or by name; those left out are nothing.
    fn key_points(&mut self, node: &Node, arguments: &[Node], named: &[Node]) {
        let builtin = &builtins::KEY_POINTS;
        let names: Vec<_> =
            builtin.signature.split(", ").map(|n| n.trim_end_matches('?')).collect();
        let given = arguments.len() + named.len();
        self.check(self.span(node), check_arity(builtin.name, builtin.signature, given));
        let mut values: Vec<_> = (0..names.len()).map(|at| arguments.get(at).cloned()).collect();
        for (argument, name) in named.iter().filter_map(|node| Some((node, node.name()?))) {
            let span = self.token_span(&name);
            match names.iter().position(|known| *known == name.text()) {
                Some(at) if values[at].is_none() => values[at] = argument.first_child(),
                Some(_) => self.errors.report(span, || format!("`{name}` is given twice").into()),
                None => {
                    self.errors.report(span, || Fault::unknown("argument", name.text(), &names))
                }
            }
        }
        for value in &values {
            match value {
                Some(value) => self.expression(value),
                None => drop(self.emit(Op::Push(Value::Nothing), node)),
            }
        }
        self.emit(Op::Builtin(builtin, values.len()), node);
    }
}

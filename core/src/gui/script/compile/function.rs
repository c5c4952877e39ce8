//! Compiles one function. Statements, expressions and calls hold one another, so they share a walk.

use super::code::Code;
use super::constants;
use super::errors::Errors;
use super::reuse::Reuse;
use super::scope::Scope;
use crate::gui::control::{Class, ControlId, Property};
use crate::gui::diagnostic::{Fault, Span};
use crate::gui::script::op::Op;
use crate::gui::script::program::{Program, Statement};
use crate::gui::script::signature::check_arity;
use crate::gui::script::{builtins, methods};
use crate::gui::syntax::{Node, NodeExt, Syntax, Token};
use crate::gui::value::Value;

/// Compiles a function whose tree has no syntax errors.
pub(super) struct Compiler<'a> {
    program: &'a Program,
    source: usize,
    errors: &'a mut Errors,
    code: Code,
    scope: Scope,
    /// The last version of the source, and the number of this function.
    reuse: Option<(&'a Reuse<'a>, usize)>,
}

impl<'a> Compiler<'a> {
    pub(super) fn new(program: &'a Program, source: usize, errors: &'a mut Errors) -> Self {
        Self {
            program,
            source,
            errors,
            code: Code::default(),
            scope: Scope::default(),
            reuse: None,
        }
    }

    pub(super) fn reusing(self, reuse: Option<&'a Reuse<'a>>, function: usize) -> Self {
        Self { reuse: reuse.map(|reuse| (reuse, function)), ..self }
    }

    /// The function's number of slots, and its code.
    pub(super) fn function(mut self, parameters: &[String], body: &Node) -> (usize, Code) {
        for parameter in parameters {
            self.scope.declare(parameter);
        }
        self.block(body);
        self.emit(Op::Push(Value::Nothing), body);
        self.emit(Op::Return, body);
        (self.scope.slots, self.code)
    }

    fn span(&self, node: &Node) -> Span {
        Span::new(self.source, node.text_range())
    }

    fn token_span(&self, token: &Token) -> Span {
        Span::new(self.source, token.text_range())
    }

    /// Adds an operation, for whose failure `node` is blamed, and returns its index.
    fn emit(&mut self, op: Op, node: &Node) -> usize {
        self.code.push(op, self.span(node))
    }

    fn declare_name_of(&mut self, node: &Node) {
        let slot = self.scope.declare(node.name().as_ref().map_or("", |name| name.text()));
        self.emit(Op::Store(slot), node);
    }

    // Statements.

    fn block(&mut self, block: &Node) {
        let outer = self.scope.next_slot();
        for node in block.children() {
            if node.kind() == Syntax::Let {
                self.operands(&node);
                self.declare_name_of(&node);
            } else if !self.reuse.is_some_and(|(reuse, function)| {
                reuse.copy((self.program, function), node.range(), &mut self.scope, &mut self.code)
            }) {
                self.any_statement(&node);
            }
        }
        self.scope.end(outer);
    }

    fn any_statement(&mut self, node: &Node) {
        let (index, first) = (self.code.statements.len(), self.code.ops.len());
        self.code.statements.push(Statement {
            bytes: node.range(),
            ops: first..first,
            scope: self.scope.digest(),
        });
        match node.kind() {
            Syntax::Block => self.block(node),
            Syntax::If => self.branches(node),
            Syntax::For => self.repeat(node),
            Syntax::Return => {
                if self.operands(node) == 0 {
                    self.emit(Op::Push(Value::Nothing), node);
                }
                self.emit(Op::Return, node);
            }
            _ => self.statement(node),
        }
        self.code.statements[index].ops.end = self.code.ops.len();
    }

    fn branches(&mut self, node: &Node) {
        let mut exits = Vec::new();
        let mut skip = None;
        for part in node.children() {
            if part.kind() == Syntax::Block {
                self.block(&part);
                if let Some(skip) = skip.take() {
                    exits.push(self.emit(Op::Jump(0), &part));
                    self.code.land(skip);
                }
            } else {
                self.expression(&part);
                skip = Some(self.emit(Op::JumpUnless(0), &part));
            }
        }
        for exit in exits {
            self.code.land(exit);
        }
    }

    fn repeat(&mut self, node: &Node) {
        let parts: Vec<Node> = node.children().collect();
        let [heads @ .., over, body] = &parts[..] else { return };
        match heads.first() {
            Some(start) => self.expression(start),
            None => drop(self.emit(Op::Push(Value::Number(0.0)), over)),
        }
        self.expression(over);
        let (slot, bound) = (self.scope.declare(""), self.scope.declare(""));
        self.emit(Op::Store(bound), over);
        self.emit(Op::Store(slot), over);
        let head = Span { end: self.span(over).end, ..self.span(&parts[0]) };
        let next = self.code.push(Op::Next { slot, range: !heads.is_empty(), end: 0 }, head);
        self.declare_name_of(node);
        self.block(body);
        self.code.push(Op::Jump(next), head);
        self.code.land(next);
        self.scope.end(slot);
    }

    fn statement(&mut self, node: &Node) {
        let mut parts = node.children();
        match (parts.next(), parts.next()) {
            (Some(target), Some(value)) => self.assignment(&target, &value),
            (Some(lone), None) if lone.kind() == Syntax::Variable => {
                self.errors.report(self.span(&lone), || {
                    Fault::from("a name alone does nothing").help(format!("call it: `{lone} ()`"))
                });
            }
            (Some(expression), None) => {
                self.expression(&expression);
                self.emit(Op::Pop, node);
            }
            (None, _) => {}
        }
    }

    fn assignment(&mut self, target: &Node, value: &Node) {
        let member = target
            .last_child()
            .filter(|last| last.kind() == Syntax::Member && last.first_child().is_none());
        if let (Syntax::Chain, Some(member)) = (target.kind(), member) {
            for link in target.children().filter(|link| *link != member) {
                self.link(&link);
            }
            if let Some(property) = self.property(&member, None) {
                self.set(property, None, value);
            }
            self.emit(Op::Pop, target);
        } else if target.kind() == Syntax::Variable {
            self.expression(value);
            let name = target.to_string();
            match self.scope.slot(&name) {
                Some(slot) => drop(self.emit(Op::Store(slot), target)),
                None => self.errors.report(self.span(target), || {
                    let known = self.scope.names();
                    Fault::unknown("variable", &name, known).help("declare it with `let`")
                }),
            }
        } else {
            let message = "only a variable or a control's property can be assigned to";
            self.errors.report(self.span(target), || message.into());
        }
    }

    // Expressions.

    fn expression(&mut self, node: &Node) {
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
    fn operands(&mut self, node: &Node) -> usize {
        node.children().map(|child| self.expression(&child)).count()
    }

    fn literal(&mut self, node: &Node) {
        let value = constants::literal(node);
        self.errors.check(self.span(node), value.clone().checked().map(drop));
        self.emit(Op::Push(value), node);
    }

    fn variable(&mut self, node: &Node) {
        let (name, program) = (node.to_string(), self.program);
        let outside_layout = self.source == program.sources.len();
        let op = if let Some(slot) = self.scope.slot(&name) {
            Op::Load(slot)
        } else if let Some(&function) = program.ids.get(&name) {
            Op::Push(Value::Function(function))
        } else if outside_layout || program.may_name_control(&name) {
            Op::Find(name.into())
        } else {
            return self.errors.report(self.span(node), || {
                let known = self.scope.names().chain(&program.control_names);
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
                self.code.push(Op::Binary(operator), span);
                if let Some(jump) = jump {
                    self.code.land(jump);
                }
            }
            if let Some(operator) = next {
                let skip = Op::ShortCircuit { when: operator == Syntax::Or, end: 0 };
                let lazy = matches!(operator, Syntax::And | Syntax::Or);
                waiting.push((operator, span, lazy.then(|| self.code.push(skip, span))));
            }
        }
    }

    /// One part of a chain such as `find ("a").getCenter ()[0]`.
    fn link(&mut self, node: &Node) {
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

    // Calls, with their `name: value` arguments.

    /// The property that `node` names, on a kind of control if that is known.
    fn property(&mut self, node: &Node, kind: Option<Class>) -> Option<Property> {
        let name = node.name()?;
        let span = self.token_span(&name);
        let Some(property) = self.program.property(name.text()) else {
            let fitting =
                self.program.properties().filter(|p| kind.is_none_or(|kind| kind.has(*p)));
            let known = fitting.map(Property::name);
            self.errors.report(span, || Fault::unknown("property", name.text(), known));
            return None;
        };
        self.errors.check(span, kind.map_or(Ok(()), |kind| kind.require(property)));
        Some(property)
    }

    fn method(&mut self, node: &Node) {
        let Some(token) = node.name() else { return };
        let (name, span) = (token.text(), self.token_span(&token));
        let (arguments, named) = node.arguments();
        self.arguments(&arguments);
        self.refuse_properties(name, &named);
        let count = arguments.len();
        if let Some(method) = methods::find(name) {
            self.errors.check(span, check_arity(name, method.signature, count));
            self.check_arguments(name, method.signature, &arguments);
            self.emit(Op::Method(method, count), node);
        } else if let Some(property) = methods::accessor(self.program.properties(), name, "get") {
            self.errors.check(span, check_arity(name, "", count));
            self.emit(Op::Get(property), node);
        } else if let Some(property) = methods::accessor(self.program.properties(), name, "set") {
            self.errors.check(span, check_arity(name, "value, more...", count));
            if let [value] = &arguments[..] {
                self.check_property(property, None, value);
            } else {
                self.emit(Op::List(count), node);
            }
            self.emit(Op::Set(property), node);
        } else {
            self.errors.report(span, || Fault::unknown("method", name, methods::names()));
        }
    }

    fn arguments(&mut self, arguments: &[Node]) {
        for argument in arguments {
            self.expression(argument);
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
                self.errors.check(span, check_arity(name, &parameters.join(", "), arguments.len()));
            }
            self.arguments(&arguments);
            self.emit(Op::Call(id), node);
            self.properties(&named, None);
        } else if let Some(kind) = program.class(name) {
            self.errors.check(span, check_arity(name, kind.spec().signature, arguments.len()));
            self.errors.check(span, kind.require_in_build());
            self.emit(Op::Create(kind), node);
            for (argument, property) in arguments.iter().zip(kind.parameters()) {
                self.set(property, Some(kind), argument);
            }
            self.properties(&named, Some(kind));
        } else if name == builtins::TRANSLATE.name {
            self.translation(node, &arguments, &named);
        } else if name == "Theme" {
            self.errors.check(span, check_arity(name, "file", arguments.len()));
            self.refuse_properties(name, &named);
            self.emit(Op::Push(Value::Control(ControlId::ROOT)), node);
            for file in &arguments {
                self.set(Property::Theme, None, file);
            }
        } else if name == builtins::KEY_POINTS.name {
            self.key_points(node, &arguments, &named);
        } else if let Some(builtin) = builtins::all().find(|builtin| builtin.name == name) {
            self.errors.check(span, check_arity(name, builtin.signature, arguments.len()));
            self.arguments(&arguments);
            self.refuse_properties(name, &named);
            self.check_arguments(name, builtin.signature, &arguments);
            self.emit(Op::Builtin(builtin, arguments.len()), node);
        } else if name == "Include" {
            self.errors.report(span, || "`Include` must stand outside any function".into());
        } else if name == "while" {
            let fault = Fault::from("the language has no `while`");
            self.errors.report(span, || fault.help("loop with `for (i in 0..n) { … }`"));
        } else {
            self.errors.report(span, || {
                let own = program.ids.keys().map(String::as_str);
                let functions = builtins::function_signatures().map(|(name, _)| name);
                let built_in: Vec<_> =
                    program.classes().map(Class::name).chain(functions).collect();
                Fault::unknown("function", name, own.chain(built_in.iter().copied()))
            });
        }
    }

    fn properties(&mut self, named: &[Node], kind: Option<Class>) {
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
        settings.sort_by_key(|(it, _)| self.program.meaning_of(*it, kind).setting_order());
        for (property, node) in settings {
            node.children().for_each(|value| self.set(property, kind, &value));
        }
    }

    /// Gives a value to a property of the control that is on top of the stack.
    fn set(&mut self, property: Property, kind: Option<Class>, value: &Node) {
        self.check_property(property, kind, value);
        self.expression(value);
        self.emit(Op::Set(property), value);
    }

    /// `tr` takes a key, and then the name and the value of each `name: value` argument.
    fn translation(&mut self, node: &Node, arguments: &[Node], named: &[Node]) {
        let builtin = &builtins::TRANSLATE;
        self.errors
            .check(self.span(node), check_arity(builtin.name, builtin.signature, arguments.len()));
        self.arguments(arguments);
        for argument in named {
            self.emit(Op::Push(argument.name().as_ref().map(Token::text).into()), argument);
            self.operands(argument);
        }
        self.emit(Op::Builtin(builtin, 1 + 2 * named.len()), node);
    }

    /// `KeyPoints` takes each argument by position or by name; those left out are nothing.
    fn key_points(&mut self, node: &Node, arguments: &[Node], named: &[Node]) {
        let builtin = &builtins::KEY_POINTS;
        let names: Vec<_> =
            builtin.signature.split(", ").map(|n| n.trim_end_matches('?')).collect();
        let given = arguments.len() + named.len();
        self.errors.check(self.span(node), check_arity(builtin.name, builtin.signature, given));
        let mut values: Vec<_> = (0..names.len()).map(|at| arguments.get(at).cloned()).collect();
        for (argument, name) in named.iter().filter_map(|node| Some((node, node.name()?))) {
            let span = self.token_span(&name);
            match names.iter().position(|known| *known == name.text()) {
                Some(at) if values[at].is_none() => values[at] = argument.first_child(),
                Some(_) => self.errors.report(span, || format!("`{name}` is given twice").into()),
                None => {
                    self.errors.report(span, || Fault::unknown("argument", name.text(), &names));
                }
            }
        }
        for (value, parameter) in values.iter().zip(builtin.signature.split(", ")) {
            match value {
                Some(value) => {
                    self.check_argument(builtin.name, parameter, value);
                    self.expression(value);
                }
                None => drop(self.emit(Op::Push(Value::Nothing), node)),
            }
        }
        self.emit(Op::Builtin(builtin, values.len()), node);
    }

    fn check_property(&mut self, property: Property, kind: Option<Class>, node: &Node) {
        if let Some(value) = constants::value_of(self.program, &self.scope, node) {
            let result = constants::check_property(self.program, property, kind, &value);
            self.errors.check(self.span(node), result);
        }
    }

    fn check_arguments(&mut self, function: &str, signature: &str, arguments: &[Node]) {
        for (parameter, node) in signature.split(", ").zip(arguments) {
            self.check_argument(function, parameter, node);
        }
    }

    fn check_argument(&mut self, function: &str, parameter: &str, node: &Node) {
        if let Some(value) = constants::value_of(self.program, &self.scope, node) {
            let result = constants::check_argument(self.program, function, parameter, &value);
            self.errors.check(self.span(node), result);
        }
    }
}

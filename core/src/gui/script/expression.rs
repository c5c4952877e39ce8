//! Compiles expressions, and resolves the names in them.

use super::Op;
use super::statement::Compiler;
use crate::gui::diagnostic::{Fault, Span};
use crate::gui::syntax::{Node, NodeExt, Syntax, Token};
use crate::gui::value::Value;

/// The value that a literal stands for.
pub(super) fn literal(node: &Node) -> Value {
    match node.first_token() {
        Some(token) if token.kind() == Syntax::Number => {
            Value::Number(token.text().parse().unwrap_or(f64::INFINITY))
        }
        Some(token) if token.kind() == Syntax::String => node.string().into(),
        word => Value::Bool(word.is_some_and(|word| word.kind() == Syntax::True)),
    }
}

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

    pub(super) fn token_span(&self, token: &Token) -> Span {
        Span::new(self.source, token.text_range())
    }

    pub(super) fn check(&mut self, span: Span, result: Result<(), Fault>) {
        if let Err(fault) = result {
            self.errors.report(span, || fault);
        }
    }

    fn literal(&mut self, node: &Node) {
        let value = literal(node);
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
}

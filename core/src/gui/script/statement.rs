//! Compiles statements, and keeps track of variables.

use std::collections::BTreeMap;

use super::Op;
use super::program::{Errors, Program};
use crate::gui::diagnostic::{Fault, Span};
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::gui::value::Value;

/// Compiles one function, whose tree has no syntax errors.
pub(super) struct Compiler<'a> {
    pub program: &'a Program,
    pub source: usize,
    pub errors: &'a mut Errors,
    code: Vec<(Op, Span)>,
    /// The slot of each variable in scope.
    pub variables: BTreeMap<String, usize>,
    /// Each slot in use: its variable, and the slot of the variable that it hides.
    declared: Vec<(String, Option<usize>)>,
    slots: usize,
}

impl<'a> Compiler<'a> {
    pub(super) fn new(program: &'a Program, source: usize, errors: &'a mut Errors) -> Self {
        let (code, variables, declared) = Default::default();
        Self { program, source, errors, code, variables, declared, slots: 0 }
    }

    /// The function's number of slots, and its code.
    pub(super) fn function(
        mut self,
        parameters: &[String],
        body: &Node,
    ) -> (usize, Vec<(Op, Span)>) {
        for parameter in parameters {
            self.declare(parameter);
        }
        self.block(body);
        self.emit(Op::Push(Value::Nothing), body);
        self.emit(Op::Return, body);
        (self.slots, self.code)
    }

    pub(super) fn span(&self, node: &Node) -> Span {
        Span::new(self.source, node.text_range())
    }

    /// Adds an operation, for whose failure `node` is blamed, and returns its index.
    pub(super) fn emit(&mut self, op: Op, node: &Node) -> usize {
        self.emit_at(op, self.span(node))
    }

    pub(super) fn emit_at(&mut self, op: Op, span: Span) -> usize {
        self.code.push((op, span));
        self.code.len() - 1
    }

    /// Points an earlier jump at the next operation.
    pub(super) fn land(&mut self, jump: usize) {
        let here = self.code.len();
        if let Op::Jump(end) | Op::JumpUnless(end) | Op::Settle { end, .. } | Op::Next { end, .. } =
            &mut self.code[jump].0
        {
            *end = here;
        }
    }

    fn declare(&mut self, name: &str) -> usize {
        let slot = self.declared.len();
        self.declared.push((name.to_owned(), self.variables.insert(name.to_owned(), slot)));
        self.slots = self.slots.max(slot + 1);
        slot
    }

    fn declare_name_of(&mut self, node: &Node) {
        let slot = self.declare(node.name().as_ref().map_or("", |name| name.text()));
        self.emit(Op::Store(slot), node);
    }

    /// Forgets all but the first `count` variables.
    fn end_scope(&mut self, count: usize) {
        for (name, hidden) in self.declared.drain(count..).rev() {
            match hidden {
                Some(slot) => self.variables.insert(name, slot),
                None => self.variables.remove(&name),
            };
        }
    }

    pub(super) fn block(&mut self, block: &Node) {
        let outer = self.declared.len();
        for node in block.children() {
            match node.kind() {
                Syntax::Block => self.block(&node),
                Syntax::If => self.branches(&node),
                Syntax::For => self.repeat(&node),
                Syntax::Let => {
                    self.operands(&node);
                    self.declare_name_of(&node);
                }
                Syntax::Return => {
                    if self.operands(&node) == 0 {
                        self.emit(Op::Push(Value::Nothing), &node);
                    }
                    self.emit(Op::Return, &node);
                }
                _ => self.statement(&node),
            }
        }
        self.end_scope(outer);
    }

    fn branches(&mut self, node: &Node) {
        let mut exits = Vec::new();
        let mut skip = None;
        for part in node.children() {
            if part.kind() == Syntax::Block {
                self.block(&part);
                if let Some(skip) = skip.take() {
                    exits.push(self.emit(Op::Jump(0), &part));
                    self.land(skip);
                }
            } else {
                self.expression(&part);
                skip = Some(self.emit(Op::JumpUnless(0), &part));
            }
        }
        for exit in exits {
            self.land(exit);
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
        let (slot, bound) = (self.declare(""), self.declare(""));
        self.emit(Op::Store(bound), over);
        self.emit(Op::Store(slot), over);
        let head = Span { end: self.span(over).end, ..self.span(&parts[0]) };
        let next = self.emit_at(Op::Next { slot, range: !heads.is_empty(), end: 0 }, head);
        self.declare_name_of(node);
        self.block(body);
        self.emit_at(Op::Jump(next), head);
        self.land(next);
        self.end_scope(slot);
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
            match self.variables.get(&name) {
                Some(&slot) => drop(self.emit(Op::Store(slot), target)),
                None => self.errors.report(self.span(target), || {
                    let known = self.variables.keys();
                    Fault::unknown("variable", &name, known).help("declare it with `let`")
                }),
            }
        } else {
            let message = "only a variable or a control's property can be assigned to";
            self.errors.report(self.span(target), || message.into());
        }
    }
}

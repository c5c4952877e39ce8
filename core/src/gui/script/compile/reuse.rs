//! Lets a layout that is being edited take the code of its unchanged statements from its last version.

use std::ops::Range;

use super::code::Code;
use super::scope::Scope;
use crate::gui::diagnostic::Span;
use crate::gui::script::op::Op;
use crate::gui::script::program::{Function, Program, Statement};
use crate::gui::syntax::difference;

/// An earlier version of one source's code.
pub(super) struct Reuse<'a> {
    program: &'a Program,
    /// The bytes that have changed: as they were, and as they are.
    old: Range<usize>,
    new: Range<usize>,
}

impl<'a> Reuse<'a> {
    /// `None` unless every function still has its number and its parameters, so that code means what it did.
    pub(super) fn new(earlier: &'a Program, now: &Program, source: usize) -> Option<Self> {
        let is_same = |a: &Function, b: &Function| {
            (&a.name, &a.parameters, a.span.source) == (&b.name, &b.parameters, b.span.source)
        };
        let are_same = earlier.functions.len() == now.functions.len()
            && earlier.functions.iter().zip(&now.functions).all(|(a, b)| is_same(a, b));
        let old = earlier.sources.get(source).filter(|_| are_same)?;
        let (old, new) = difference(&old.text, &now.sources[source].text);
        Some(Self { program: earlier, old, new })
    }

    /// Adds the code of the statement at `bytes` of a function, if that is as it was. Returns whether it is.
    pub(super) fn copy(
        &self,
        (program, function): (&Program, usize),
        bytes: Range<usize>,
        scope: &mut Scope,
        code: &mut Code,
    ) -> bool {
        let start = match bytes {
            _ if bytes.end <= self.new.start => bytes.start,
            _ if bytes.start >= self.new.end => bytes.start - self.new.end + self.old.end,
            _ => return false,
        };
        let Function { statements, code: earlier, .. } = &self.program.functions[function];
        let Ok(first) = statements.binary_search_by_key(&start, |it| it.bytes.start) else {
            return false;
        };
        let found = &statements[first];
        let ops = &earlier[found.ops.clone()];
        let is_lost =
            |(op, _): &(Op, Span)| matches!(op, Op::Find(name) if !program.may_name_control(name));
        if found.bytes.len() != bytes.len()
            || found.scope != scope.digest()
            || ops.iter().any(is_lost)
        {
            return false;
        }
        let first_op = code.ops.len();
        let byte = |at: usize| at - start + bytes.start;
        let index = |at: usize| at - found.ops.start + first_op;
        code.ops.extend(ops.iter().map(|(op, span)| {
            let mut op = op.clone();
            if let Some(target) = op.target() {
                *target = index(*target);
            }
            (op, Span::new(span.source as usize, byte(span.range().start)..byte(span.range().end)))
        }));
        let inside = statements[first..].iter().take_while(|it| it.bytes.start < found.bytes.end);
        code.statements.extend(inside.map(|it| Statement {
            bytes: byte(it.bytes.start)..byte(it.bytes.end),
            ops: index(it.ops.start)..index(it.ops.end),
            scope: it.scope,
        }));
        let last_slot = |(op, _): &(Op, Span)| if let Op::Store(slot) = op { slot + 1 } else { 0 };
        scope.slots = ops.iter().map(last_slot).fold(scope.slots, usize::max);
        true
    }
}

//! The operations of one function, as they are written.

use crate::gui::diagnostic::Span;
use crate::gui::script::op::Op;
use crate::gui::script::program::Statement;

#[derive(Default)]
pub(super) struct Code {
    /// Each operation, with the source that is blamed if it fails.
    pub ops: Vec<(Op, Span)>,
    pub statements: Vec<Statement>,
}

impl Code {
    /// Adds an operation, and returns its index.
    pub(super) fn push(&mut self, op: Op, span: Span) -> usize {
        self.ops.push((op, span));
        self.ops.len() - 1
    }

    /// Points an earlier jump at the next operation.
    pub(super) fn land(&mut self, jump: usize) {
        let here = self.ops.len();
        if let Some(target) = self.ops[jump].0.target() {
            *target = here;
        }
    }
}

//! The operations of one function, as they are written.

use crate::gui::diagnostic::Span;
use crate::gui::script::op::Op;

/// Each operation, with the source that is blamed if it fails.
#[derive(Default)]
pub(super) struct Code(pub Vec<(Op, Span)>);

impl Code {
    /// Adds an operation, and returns its index.
    pub(super) fn push(&mut self, op: Op, span: Span) -> usize {
        self.0.push((op, span));
        self.0.len() - 1
    }

    /// Points an earlier jump at the next operation.
    pub(super) fn land(&mut self, jump: usize) {
        let here = self.0.len();
        if let Op::Jump(end)
        | Op::JumpUnless(end)
        | Op::ShortCircuit { end, .. }
        | Op::Next { end, .. } = &mut self.0[jump].0
        {
            *end = here;
        }
    }
}

//! The errors found in a program.

use crate::gui::diagnostic::{Diagnostic, Diagnostics, Fault, Source, Span};
use crate::gui::limits;
use crate::gui::syntax::SyntaxTree;

/// Collects up to the limit of errors. Finding a suggestion is slow, so the rest are never made.
#[derive(Default)]
pub(super) struct Errors(Vec<(Span, Fault)>);

impl Errors {
    pub(super) fn report(&mut self, span: Span, fault: impl FnOnce() -> Fault) {
        if self.0.len() < limits::ERRORS {
            self.0.push((span, fault()));
        }
    }

    pub(super) fn check(&mut self, span: Span, result: Result<(), Fault>) {
        if let Err(fault) = result {
            self.report(span, || fault);
        }
    }

    pub(super) fn of_syntax(&mut self, source: usize, tree: &SyntaxTree) {
        for (range, fault) in &tree.errors {
            self.report(Span::new(source, range.clone()), || fault.clone());
        }
    }

    pub(super) fn finish<'a>(
        mut self,
        source: impl Fn(Span) -> &'a Source,
    ) -> Result<(), Diagnostics> {
        self.0.sort_by_key(|(span, _)| *span);
        let locate = |(span, fault)| Diagnostic::at(source(span), span.range(), fault);
        let all: Vec<_> = self.0.into_iter().map(locate).collect();
        if all.is_empty() { Ok(()) } else { Err(Diagnostics(all)) }
    }
}

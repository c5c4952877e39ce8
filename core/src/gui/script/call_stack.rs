//! The functions that are running, and the places in the source that they are at.

use super::program::{Function, Program};
use crate::gui::control::Origin;
use crate::gui::diagnostic::{Diagnostic, Fault, Source, Span};

/// A running function.
pub(super) struct CallFrame<'a> {
    pub function: &'a Function,
    /// The next operation.
    pub next: usize,
    /// Where its variables start on the stack.
    pub base: usize,
    /// How many blocks of children were open when it was called.
    pub parents: usize,
}

impl CallFrame<'_> {
    /// The source of the operation that it is at.
    fn span(&self) -> Span {
        let code = &self.function.code;
        self.next.checked_sub(1).and_then(|at| code.get(at)).map_or(self.function.span, |op| op.1)
    }
}

pub(super) struct CallStack<'a> {
    program: &'a Program,
    /// The text of a call from outside the layout.
    pub outside: Option<&'a Source>,
    /// The outermost first.
    pub frames: Vec<CallFrame<'a>>,
}

impl<'a> CallStack<'a> {
    pub(super) fn new(program: &'a Program) -> Self {
        Self { program, outside: None, frames: Vec::new() }
    }

    /// The source of the operation that is running.
    pub(super) fn span(&self) -> Span {
        self.frames.last().map(CallFrame::span).unwrap_or_default()
    }

    pub(super) fn origin(&self) -> Origin {
        Origin(self.places().collect())
    }

    /// The places of an [`Origin`].
    pub(super) fn places(&self) -> impl Iterator<Item = Span> {
        self.frames.iter().rev().take(Origin::DEPTH).map(CallFrame::span)
    }

    /// The file whose code is running, to which the names of pictures are relative.
    pub(super) fn path(&self) -> &'a str {
        let sources = &self.program.sources;
        let source = sources.get(self.span().source as usize).or(sources.first());
        source.map_or("", |source| &source.path)
    }

    fn source(&self, span: Span) -> &'a Source {
        let sources = &self.program.sources;
        sources.get(span.source as usize).or(self.outside).unwrap_or(&sources[0])
    }

    /// Makes the error, with the call stack. Runs of one call, and the middle of a long stack, fold.
    pub(super) fn blame(&self, span: Span, fault: Fault) -> Box<Diagnostic> {
        const SHOWN: usize = 12;
        let mut calls: Vec<(&str, Option<Span>, usize)> = Vec::new();
        for (at, frame) in self.frames.iter().enumerate().rev() {
            let caller = at.checked_sub(1).map(|caller| self.frames[caller].span());
            match calls.last_mut() {
                Some((_, last, times)) if *last == caller => *times += 1,
                _ if frame.function.name.is_empty() => {}
                _ => calls.push((&frame.function.name, caller, 1)),
            }
        }
        let describe = |&(name, caller, times): &(&str, Option<Span>, usize)| {
            let place = caller.map(|span| self.source(span).place(span.range().start));
            let from = place.map(|place| format!(", called at {place}")).unwrap_or_default();
            let repeats = if times > 1 { format!(" ({times} times)") } else { String::new() };
            format!("in {name}{from}{repeats}")
        };
        let mut diagnostic = Diagnostic::at(self.source(span), span.range(), fault);
        diagnostic.stack = calls.iter().take(SHOWN).map(describe).collect();
        if let [_, hidden @ .., outermost] = calls.get(SHOWN - 1..).unwrap_or_default() {
            diagnostic
                .stack
                .extend((!hidden.is_empty()).then(|| format!("… {} more", hidden.len())));
            diagnostic.stack.push(describe(outermost));
        }
        Box::new(diagnostic)
    }
}

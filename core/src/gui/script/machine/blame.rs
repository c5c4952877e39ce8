//! Turns a running machine's failure into an error with a place and a call stack.

use super::Machine;
use crate::gui::diagnostic::{Diagnostic, Fault, Source, Span};

impl<'a> Machine<'a> {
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

//! Runs compiled functions against a stage.

mod blame;
mod operations;

use super::check_arity;
use super::program::{Function, Program};
use crate::gui::control::{ControlId, Origin};
use crate::gui::diagnostic::{Diagnostic, Fault, Source, Span};
use crate::gui::limits;
use crate::gui::stage::Stage;
use crate::gui::trace::Trace;
use crate::gui::value::{FunctionId, Value};

/// A running function.
struct Frame<'a> {
    function: &'a Function,
    /// The next operation.
    next: usize,
    /// Where its variables start on the stack.
    base: usize,
    /// How many blocks of children were open when it was called.
    parents: usize,
}

impl Frame<'_> {
    /// The source of the operation that it is at.
    fn span(&self) -> Span {
        let code = &self.function.code;
        self.next.checked_sub(1).and_then(|at| code.get(at)).map_or(self.function.span, |op| op.1)
    }
}

/// One call into a program, with all the calls that it makes.
pub(in crate::gui) struct Machine<'a> {
    program: &'a Program,
    pub(super) stage: &'a mut Stage,
    /// The text of a call from outside the layout.
    outside: Option<&'a Source>,
    stack: Vec<Value>,
    frames: Vec<Frame<'a>>,
    parents: Vec<ControlId>,
}

impl<'a> Machine<'a> {
    pub(in crate::gui) fn new(program: &'a Program, stage: &'a mut Stage) -> Self {
        let (stack, frames, parents) = Default::default();
        Self { program, stage, outside: None, stack, frames, parents }
    }

    /// Calls a function of the program. A handler is given only as many arguments as it takes.
    pub(in crate::gui) fn call(
        mut self,
        id: FunctionId,
        arguments: &[Value],
        is_handler: bool,
    ) -> Result<Value, Box<Diagnostic>> {
        // An id kept from before a reload may name no function.
        let Some(function) = self.program.functions.get(id.0 as usize) else {
            return Ok(Value::Nothing);
        };
        let wanted = function.parameters.len();
        let given = if is_handler { arguments.len().min(wanted) } else { arguments.len() };
        self.stack.extend_from_slice(&arguments[..given]);
        match check_arity(&function.name, &function.parameters.join(", "), given) {
            Ok(()) => self.run(function),
            Err(fault) => Err(self.blame(function.span, fault)),
        }
    }

    /// Runs what [`Program::compile_call`] made of `source`.
    pub(in crate::gui) fn run_outside(
        mut self,
        function: &'a Function,
        source: &'a Source,
    ) -> Result<Value, Box<Diagnostic>> {
        self.outside = Some(source);
        self.run(function)
    }

    fn run(mut self, function: &'a Function) -> Result<Value, Box<Diagnostic>> {
        self.enter(function).map_err(|fault| self.blame(function.span, fault))?;
        while let Some(frame) = self.frames.last_mut() {
            let (function, base) = (frame.function, frame.base);
            let (op, span) = &function.code[frame.next];
            frame.next += 1;
            if let Err(fault) = self.stage.spend(1).and_then(|()| self.execute(op, base)) {
                return Err(self.blame(*span, fault));
            }
        }
        Ok(self.pop())
    }

    fn enter(&mut self, function: &'a Function) -> Result<(), Fault> {
        if self.frames.len() >= limits::CALL_DEPTH + usize::from(self.outside.is_some()) {
            let fault = Fault::limit("call depth", limits::CALL_DEPTH);
            return Err(fault.help("does a function call itself without end?"));
        }
        self.stage.spend(function.slots)?;
        let base = self.stack.len() - function.parameters.len();
        self.stack.resize(base + function.slots, Value::Nothing);
        self.frames.push(Frame { function, next: 0, base, parents: self.parents.len() });
        Ok(())
    }

    fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or_default()
    }

    fn pop_many(&mut self, count: usize) -> Vec<Value> {
        self.stack.split_off(self.stack.len() - count)
    }

    fn top_control(&self) -> Result<ControlId, Fault> {
        self.stack.last().unwrap_or(&Value::Nothing).control()
    }

    fn jump(&mut self, to: usize) {
        if let Some(frame) = self.frames.last_mut() {
            frame.next = to;
        }
    }

    /// The source of the operation that is running.
    pub(super) fn span(&self) -> Span {
        self.frames.last().map(Frame::span).unwrap_or_default()
    }

    fn origin(&self) -> Origin {
        Origin(self.frames.iter().rev().take(Origin::DEPTH).map(Frame::span).collect())
    }

    /// Adds to the stage's trace, if it keeps one.
    pub(super) fn note(&mut self, note: impl FnOnce(&Self, &mut Trace)) {
        if let Some(mut trace) = self.stage.trace.take() {
            note(self, &mut trace);
            self.stage.trace = Some(trace);
        }
    }

    /// The file whose code is running, to which the names of pictures are relative.
    pub(super) fn origin_path(&self) -> &'a str {
        let sources = &self.program.sources;
        let source = sources.get(self.span().source as usize).or(sources.first());
        source.map_or("", |source| &source.path)
    }
}

//! Runs compiled functions against a stage.

use super::program::{Function, Program};
use super::{Op, check_arity, operators, with_usage};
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
    ) -> Result<Value, Diagnostic> {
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
    ) -> Result<Value, Diagnostic> {
        self.outside = Some(source);
        self.run(function)
    }

    fn run(mut self, function: &'a Function) -> Result<Value, Diagnostic> {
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

    fn execute(&mut self, op: &Op, base: usize) -> Result<(), Fault> {
        let result = match *op {
            Op::Push(ref value) => value.clone(),
            Op::Load(slot) => self.stack[base + slot].clone(),
            Op::Find(ref name) => Value::Control(self.stage.find(name)?),
            Op::List(count) => Value::from(self.pop_many(count)).checked()?,
            Op::Unary(operator) => operators::unary(operator, &self.pop())?,
            Op::Index => {
                let (index, list) = (self.pop(), self.pop());
                operators::index(&list, &index)?
            }
            Op::Binary(operator) => {
                let (right, left) = (self.pop(), self.pop());
                self.stage.spend(left.weight() + right.weight() - 2)?;
                operators::binary(operator, &left, &right)?
            }
            Op::Builtin(builtin, count) => {
                let arguments = self.pop_many(count);
                let result = (builtin.run)(self, &arguments)
                    .map_err(|fault| with_usage(fault, builtin.name, builtin.signature))?
                    .checked()?;
                self.stage.spend((builtin.cost)(&arguments, &result))?;
                result
            }
            Op::Method(method, count) => {
                let (arguments, control) = (self.pop_many(count), self.pop().control()?);
                self.stage.tree.get(control)?;
                self.stage.spend(arguments.iter().map(Value::weight).sum())?;
                if let Some(Value::Path(path)) = arguments.first() {
                    self.note(|_, trace| _ = trace.riders.insert(control, path.clone()));
                }
                (method.run)(self.stage, control, &arguments)
                    .map_err(|fault| with_usage(fault, method.name, method.signature))?
            }
            Op::Create(kind) => {
                let (parent, origin) = (self.parents.last().copied(), self.origin());
                Value::Control(self.stage.tree.add(kind, parent, origin)?)
            }
            Op::Get(property) => {
                let control = self.pop().control()?;
                let value = self.stage.get(control, property)?;
                self.stage.spend(value.weight())?;
                value
            }
            _ => return self.perform(op, base),
        };
        self.stack.push(result);
        Ok(())
    }

    /// The operations that do not just push a result.
    fn perform(&mut self, op: &Op, base: usize) -> Result<(), Fault> {
        match *op {
            Op::Store(slot) => self.stack[base + slot] = self.pop(),
            Op::Jump(end) => self.jump(end),
            Op::JumpUnless(end) => {
                if !self.pop().is_true() {
                    self.jump(end);
                }
            }
            Op::Settle { when, end } => {
                let truth = self.pop().is_true();
                self.stack.push(Value::Bool(truth));
                if truth == when {
                    self.jump(end);
                }
            }
            Op::Next { slot, range, end } => match self.advance_loop(base + slot, range)? {
                Some(value) => self.stack.push(value),
                None => self.jump(end),
            },
            Op::Call(id) => {
                let function = &self.program.functions[id.0 as usize];
                self.note(|this, trace| {
                    let arguments = &this.stack[this.stack.len() - function.parameters.len()..];
                    trace.calls.entry(id.0).or_insert_with(|| arguments.to_vec());
                });
                self.enter(function)?;
            }
            Op::Return => {
                let (result, frame) = (self.pop(), self.frames.pop());
                self.parents.truncate(frame.map_or(0, |frame| frame.parents));
                self.stack.truncate(base);
                if let Value::Control(id) = result {
                    self.note(|this, trace| _ = trace.returns.insert((id, this.span())));
                }
                self.stack.push(result);
            }
            Op::Set(property) => {
                let value = self.pop();
                let control = self.top_control().map_err(|fault| {
                    fault
                        .help("only a control has properties; a function must `return` its control")
                })?;
                self.stage.spend(value.weight())?;
                self.stage.set(control, property, &value, self.origin_path())?;
                self.note(|this, trace| {
                    trace.settings.insert((control, property), (this.origin(), value));
                });
            }
            Op::Enter => self.parents.push(self.top_control()?),
            Op::Leave => drop(self.parents.pop()),
            _ => drop(self.pop()),
        }
        Ok(())
    }

    /// The file whose code is running, to which the names of pictures are relative.
    pub(super) fn origin_path(&self) -> &'a str {
        let sources = &self.program.sources;
        let source = sources.get(self.span().source as usize).or(sources.first());
        source.map_or("", |source| &source.path)
    }

    fn advance_loop(&mut self, slot: usize, range: bool) -> Result<Option<Value>, Fault> {
        let (counter, over) = (self.stack[slot].number()?, &self.stack[slot + 1]);
        let value = if range {
            (counter < over.number()?).then_some(Value::Number(counter))
        } else {
            let items = over.items().map_err(|fault| fault.help("to count, write `0..n`"))?;
            items.get(counter as usize).cloned()
        };
        self.stack[slot] = Value::Number(counter + 1.0);
        Ok(value)
    }

    fn source(&self, span: Span) -> &'a Source {
        let sources = &self.program.sources;
        sources.get(span.source as usize).or(self.outside).unwrap_or(&sources[0])
    }

    /// Makes the error, with the call stack. Runs of one call, and the middle of a long stack, fold.
    fn blame(&self, span: Span, fault: Fault) -> Diagnostic {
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
        diagnostic
    }
}

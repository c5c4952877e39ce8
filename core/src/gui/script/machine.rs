//! Runs compiled functions against a screen's state.

use std::sync::Arc;

use super::builtins::KEY_POINTS;
use super::call_stack::{CallFrame, CallStack};
use super::methods::Method;
use super::op::Op;
use super::program::{Function, Program};
use super::signature::{check_arity, with_usage};
use super::{operators, placeholders};
use crate::gui::diagnostic::{Diagnostic, Fault, Source};
use crate::gui::ids::{ControlId, FunctionId};
use crate::gui::limits;
use crate::gui::property::Property;
use crate::gui::state::{ScreenState, boxes, setters};
use crate::gui::trace::{MethodCall, Trace};
use crate::gui::value::Value;

/// One call into a program, with all the calls that it makes.
pub(in crate::gui) struct Machine<'a> {
    program: &'a Program,
    state: &'a mut ScreenState,
    stack: Vec<Value>,
    calls: CallStack<'a>,
    parents: Vec<ControlId>,
}

impl<'a> Machine<'a> {
    pub(in crate::gui) fn new(program: &'a Program, state: &'a mut ScreenState) -> Self {
        Self {
            program,
            state,
            stack: Vec::new(),
            calls: CallStack::new(program),
            parents: Vec::new(),
        }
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
            Err(fault) => Err(self.calls.blame(function.span, fault)),
        }
    }

    /// Runs what [`compile_call`](super::compile_call) made of `source`.
    pub(in crate::gui) fn run_outside(
        mut self,
        function: &'a Function,
        source: &'a Source,
    ) -> Result<Value, Box<Diagnostic>> {
        self.calls.outside = Some(source);
        self.run(function)
    }

    fn run(mut self, function: &'a Function) -> Result<Value, Box<Diagnostic>> {
        self.enter(function).map_err(|fault| self.calls.blame(function.span, fault))?;
        while let Some(frame) = self.calls.frames.last_mut() {
            let (function, base) = (frame.function, frame.base);
            let (op, span) = &function.code[frame.next];
            frame.next += 1;
            if let Err(fault) = self.state.spend(1).and_then(|()| self.attempt(op, base)) {
                return Err(self.calls.blame(*span, fault));
            }
        }
        Ok(self.pop())
    }

    fn enter(&mut self, function: &'a Function) -> Result<(), Fault> {
        if self.calls.frames.len() >= limits::CALL_DEPTH + usize::from(self.calls.outside.is_some())
        {
            let fault = Fault::limit("call depth", limits::CALL_DEPTH);
            return Err(fault.help("does a function call itself without end?"));
        }
        self.state.spend(function.slots)?;
        let base = self.stack.len() - function.parameters.len();
        self.stack.resize(base + function.slots, Value::Nothing);
        self.calls.frames.push(CallFrame { function, next: 0, base, parents: self.parents.len() });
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
        if let Some(frame) = self.calls.frames.last_mut() {
            frame.next = to;
        }
    }

    /// Adds something that holds `bytes` to the screen's trace, if it keeps one that has room.
    fn note(&mut self, bytes: usize, note: impl FnOnce(&CallStack<'_>, &mut Trace)) {
        if let Some(trace) = self.state.trace.as_mut().map(Arc::make_mut)
            && trace.admits(bytes)
        {
            note(&self.calls, trace);
        }
    }

    fn note_method(&mut self, method: Method, control: ControlId, arguments: Vec<Value>) {
        let (name, signature, time) = (method.name, method.signature, self.state.now);
        if name.starts_with("animate") || name == "setCenter" {
            self.note(arguments.iter().map(|it| 64 + it.bytes()).sum(), |calls, trace| {
                if let Some(Value::Path(path)) = arguments.first() {
                    trace.riders.insert(control, path.clone());
                }
                let origin = calls.origin();
                trace.motions.push(MethodCall {
                    control,
                    name,
                    signature,
                    arguments,
                    origin,
                    time,
                });
            });
        }
    }

    fn note_variable(&mut self, value: &Value) {
        let known = self.state.trace.as_ref().and_then(|trace| trace.variables.as_ref());
        if known.is_some_and(|known| !known.contains_key(&self.calls.span())) {
            self.note(value.bytes(), |calls, trace| {
                trace.variables.get_or_insert_default().insert(calls.span(), value.clone());
            });
        }
    }

    /// Executes an operation. In the editor, it may fail on a placeholder and the layout still go on.
    fn attempt(&mut self, op: &Op, base: usize) -> Result<(), Fault> {
        let missing = self.state.missing.as_ref();
        let fallback = missing.and_then(|missing| placeholders::fallback(op, &self.stack, missing));
        self.execute(op, base).or_else(|fault| {
            let fallback = fallback.ok_or(fault)?;
            self.stack.truncate(fallback.depth);
            self.stack.push(fallback.result);
            if matches!(op, Op::Enter) {
                self.parents.push(self.parents.last().copied().unwrap_or(ControlId::ROOT));
            }
            Ok(())
        })
    }

    fn execute(&mut self, op: &Op, base: usize) -> Result<(), Fault> {
        let result = match *op {
            Op::Push(ref value) => value.clone(),
            Op::Load(slot) => {
                let value = self.stack[base + slot].clone();
                self.note_variable(&value);
                value
            }
            Op::Find(ref name) => Value::Control(self.state.find(name)?),
            Op::List(count) => Value::from(self.pop_many(count)).checked()?,
            Op::Unary(operator) => operators::unary(operator, &self.pop())?,
            Op::Index => {
                let (index, list) = (self.pop(), self.pop());
                operators::index(&list, &index)?
            }
            Op::Binary(operator) => {
                let (right, left) = (self.pop(), self.pop());
                self.state.spend(left.weight() + right.weight() - 2)?;
                operators::binary(operator, &left, &right)?
            }
            Op::Builtin(builtin, count) => {
                let arguments = self.pop_many(count);
                let result = (builtin.run)(self.state, &arguments)
                    .map_err(|fault| with_usage(fault, builtin.name, builtin.signature))?
                    .checked()?;
                if let (Value::Path(path), true) = (&result, builtin.name == KEY_POINTS.name) {
                    self.note(result.bytes(), |calls, trace| {
                        _ = trace.paths.insert(calls.span(), path.clone());
                    });
                }
                self.state.spend((builtin.cost)(&arguments, &result))?;
                result
            }
            Op::Method(method, count) => {
                let (arguments, control) = (self.pop_many(count), self.pop().control()?);
                self.state.tree.get(control)?;
                self.state.catch_up(control);
                self.state.spend(arguments.iter().map(Value::weight).sum())?;
                if let Some(value @ Value::Path(_)) = arguments.first() {
                    self.state.make_room(value.bytes())?;
                }
                let result = method
                    .run(self.state, control, &arguments)
                    .map_err(|fault| with_usage(fault, method.name, method.signature))?;
                self.note_method(method, control, arguments);
                result
            }
            Op::Create(kind) => {
                let (parent, origin) = (self.parents.last().copied(), self.calls.origin());
                self.state.make_room(1)?;
                self.state.catch_up(parent.unwrap_or(ControlId::ROOT));
                Value::Control(self.state.tree.add(kind, parent, origin)?)
            }
            Op::Get(property) => {
                let control = self.pop().control()?;
                self.state.catch_up(control);
                if matches!(property, Property::X | Property::Y | Property::W | Property::H)
                    || (property == Property::Value && self.state.tree.get(control)?.kind.is_tool())
                {
                    boxes::arrange_for(self.state, control)?;
                }
                let value = self.state.get(control, property)?;
                self.state.spend(value.weight())?;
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
            Op::ShortCircuit { when, end } => {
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
                if self.state.trace.as_ref().is_some_and(|it| !it.calls.contains_key(&id.0)) {
                    let arguments =
                        self.stack[self.stack.len() - function.parameters.len()..].to_vec();
                    let bytes = arguments.iter().map(Value::bytes).sum();
                    self.note(bytes, |_, trace| _ = trace.calls.insert(id.0, arguments));
                }
                self.enter(function)?;
            }
            Op::Return => {
                let (result, frame) = (self.pop(), self.calls.frames.pop());
                self.parents.truncate(frame.map_or(0, |frame| frame.parents));
                self.stack.truncate(base);
                if let Value::Control(id) = result {
                    self.note(0, |calls, trace| _ = trace.returns.insert((id, calls.span())));
                }
                self.stack.push(result);
            }
            Op::Set(property) => {
                let value = self.pop();
                let control = self.top_control().map_err(|fault| {
                    fault
                        .help("only a control has properties; a function must `return` its control")
                })?;
                self.state.spend(value.weight())?;
                setters::set(self.state, control, property, &value, self.calls.path())?;
                self.note(value.bytes(), |calls, trace| {
                    trace.assign((control, property, value), calls.places());
                });
            }
            Op::Enter => self.parents.push(self.top_control()?),
            Op::Leave => drop(self.parents.pop()),
            _ => drop(self.pop()),
        }
        Ok(())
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
}

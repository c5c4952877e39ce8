//! What each operation does.

use super::Machine;
use crate::gui::diagnostic::Fault;
use crate::gui::script::{Op, operators, with_usage};
use crate::gui::value::Value;

impl Machine<'_> {
    pub(super) fn execute(&mut self, op: &Op, base: usize) -> Result<(), Fault> {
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

//! Lets a layout run in the editor without the values that its game would give it.
//!
//! An operation that fails on a [placeholder](Value::Placeholder) gives that placeholder as its result.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::op::Op;
use crate::gui::value::Value;

/// How to go on if an operation fails.
pub(super) struct Fallback {
    /// The length of the stack without the operands.
    pub depth: usize,
    pub result: Value,
}

/// What to do if `op` fails on `stack`, given the names of the `missing` values. With `None`, they are not to blame.
pub(super) fn fallback(op: &Op, stack: &[Value], missing: &BTreeSet<Arc<str>>) -> Option<Fallback> {
    let any_name = missing.first()?;
    let count = match *op {
        Op::Unary(_) | Op::Get(_) | Op::Enter => 1,
        Op::Index | Op::Binary(_) | Op::Set(_) => 2,
        Op::Builtin(_, count) => count,
        Op::Method(_, count) => count + 1,
        _ => return None,
    };
    let depth = stack.len().checked_sub(count)?;
    let operands = &stack[depth..];
    let culprit = |value: &Value| match value {
        Value::Placeholder(..) => Some(value.clone()),
        // A placeholder has been joined into it, as in the name of a picture.
        Value::Text(text) => {
            let name = text.split_once('{')?.1.split_once('}')?.0;
            missing.get(name).map(Value::placeholder)
        }
        // It is most likely the default of a `Get`.
        Value::List(list) if list.is_empty() && matches!(op, Op::Index) => {
            Some(Value::placeholder(any_name))
        }
        _ => None,
    };
    let culprit = operands.iter().find_map(culprit)?;
    let gives_control = matches!(op, Op::Set(_) | Op::Method(..) | Op::Enter);
    Some(Fallback { depth, result: if gives_control { operands[0].clone() } else { culprit } })
}

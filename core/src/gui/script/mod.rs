//! The evaluator: syntax trees are compiled to operations, which a machine runs against a stage.
//!
//! Invariant: the machine keeps its own call stack, so a layout's recursion uses no native stack.

mod builtins;
mod call;
mod expression;
mod foresight;
mod machine;
mod methods;
mod operators;
mod program;
mod statement;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub(super) use machine::Machine;
pub(super) use program::Program;

use super::control::{Kind, Property};
use super::diagnostic::Fault;
use super::syntax::Syntax;
use super::value::{FunctionId, Value};

/// One operation of the machine, which works on a stack of values. Jumps hold an operation's index.
#[derive(Clone, Debug)]
enum Op {
    Push(Value),
    Pop,
    /// Pushes the variable in a slot of the running function.
    Load(usize),
    Store(usize),
    /// Pushes the control of that name.
    Find(Arc<str>),
    /// Makes a list of that many values.
    List(usize),
    Index,
    Unary(Syntax),
    Binary(Syntax),
    Jump(usize),
    JumpUnless(usize),
    /// The left half of `&&` and `||`: if the value's truth is `when`, that is the result.
    Settle {
        when: bool,
        end: usize,
    },
    /// Pushes a loop's next value, or jumps. `slot` is its counter and the next slot is its bound
    /// (for a range) or its list.
    Next {
        slot: usize,
        range: bool,
        end: usize,
    },
    Call(FunctionId),
    Return,
    Builtin(&'static builtins::Builtin, usize),
    Method(&'static methods::Method, usize),
    Create(Kind),
    Get(Property),
    /// Pops a value into a property of the control below it, which stays.
    Set(Property),
    /// Makes the control on top the parent of new controls, until `Leave`.
    Enter,
    Leave,
}

/// Checks a number of arguments against a signature such as `x, y, ease?` or `name, args...`.
fn check_arity(name: &str, signature: &str, given: usize) -> Result<(), Fault> {
    let parameters = || signature.split(", ").filter(|parameter| !parameter.is_empty());
    let least = parameters().filter(|parameter| !parameter.ends_with(['?', '.'])).count();
    let most = if signature.ends_with("...") { usize::MAX } else { parameters().count() };
    if (least..=most).contains(&given) {
        return Ok(());
    }
    let message = format!("`{name}` takes {}, but is given {given}", count(least..=most));
    Err(Fault::from(message).help(format!("call it as `{name} ({signature})`")))
}

/// Adds a function's signature to the complaint that one of its arguments has the wrong type.
fn with_usage(fault: Fault, name: &str, signature: &str) -> Fault {
    let is_mismatch = name != "Error" && fault.message.starts_with("expected ");
    if is_mismatch { fault.help(format!("call it as `{name} ({signature})`")) } else { fault }
}

fn count(arguments: RangeInclusive<usize>) -> String {
    match arguments.into_inner() {
        (1, 1) => "1 argument".to_owned(),
        (least, usize::MAX) => format!("{least} or more arguments"),
        (least, most) if least == most => format!("{least} arguments"),
        (least, most) => format!("{least} to {most} arguments"),
    }
}

//! The instruction set of the machine.

use std::sync::Arc;

use super::builtins::Builtin;
use super::methods::Method;
use crate::gui::control::{Class, Property};
use crate::gui::ids::FunctionId;
use crate::gui::syntax::Syntax;
use crate::gui::value::Value;

/// One operation of the machine, which works on a stack of values. Jumps hold an operation's index.
#[derive(Clone, Debug)]
pub(super) enum Op {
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
    ShortCircuit {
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
    Builtin(&'static Builtin, usize),
    Method(Method, usize),
    Create(Class),
    Get(Property),
    /// Pops a value into a property of the control below it, which stays.
    Set(Property),
    /// Makes the control on top the parent of new controls, until `Leave`.
    Enter,
    Leave,
}

impl Op {
    /// The index of the operation that it may jump to.
    pub(super) fn target(&mut self) -> Option<&mut usize> {
        match self {
            Self::Jump(end)
            | Self::JumpUnless(end)
            | Self::ShortCircuit { end, .. }
            | Self::Next { end, .. } => Some(end),
            _ => None,
        }
    }
}

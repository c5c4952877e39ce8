//! The evaluator: syntax trees are compiled to operations, which a machine runs against a screen.
//!
//! Invariant: the machine keeps its own call stack, so a layout's recursion uses no native stack.

mod builtins;
mod call_stack;
mod compile;
mod machine;
mod methods;
mod op;
mod operators;
mod placeholders;
mod program;
mod signature;

pub(super) use builtins::function_signatures;
pub(super) use compile::{compile, compile_call};
pub(super) use machine::Machine;
pub(super) use methods::{accessor, accessor_names, method_signatures};
pub(super) use program::Program;

//! What a screen asks of its host.

use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::value::{ITEM_BYTES, Value};
use crate::stable_hash::hashed_struct;

/// Something that a screen asks its host to do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Action {
    /// The name given to `Action (…)`, or in a control's `action` or `bind`.
    pub name: String,
    /// The further arguments, the control's `tag`, or the bound value.
    pub args: Vec<Value>,
}

hashed_struct!(Action { name, args });

impl Action {
    /// An action with these arguments.
    pub fn new(name: impl Into<String>, args: Vec<Value>) -> Self {
        Self { name: name.into(), args }
    }

    pub(super) fn bytes(&self) -> usize {
        let args = self.args.iter().map(|arg| ITEM_BYTES as usize + arg.bytes());
        self.name.len() + args.sum::<usize>()
    }
}

/// The actions that the host has yet to take.
#[derive(Clone, Default)]
pub(in crate::gui) struct Actions {
    waiting: Vec<Action>,
    bytes: usize,
}

impl Actions {
    pub(super) fn push(&mut self, action: Action) -> Result<(), Fault> {
        if self.waiting.len() >= limits::CONTROLS {
            return Err(Fault::limit("waiting action", "100,000"));
        }
        self.bytes += action.bytes();
        self.waiting.push(action);
        Ok(())
    }

    pub(in crate::gui) fn take(&mut self) -> Vec<Action> {
        std::mem::take(self).waiting
    }

    /// Drops all but the first of this name.
    pub(in crate::gui) fn keep_only(&mut self, name: &str) {
        if let Some(action) = self.take().into_iter().find(|action| action.name == name) {
            _ = self.push(action);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }
}

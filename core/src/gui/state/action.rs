//! What a screen asks of its host.

use crate::gui::value::Value;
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
}

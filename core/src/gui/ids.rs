//! The names that a running layout has for its controls and functions.

use serde::Serialize;

/// Names a control of a screen. Ids are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ControlId(u64);

impl ControlId {
    /// The invisible control that fills the canvas and holds all others.
    pub(crate) const ROOT: Self = Self(0);

    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Names a function of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct FunctionId(pub(crate) u32);

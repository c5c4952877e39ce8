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

    /// How many ids later than `earlier` it is, if it is not before that.
    pub(crate) fn since(self, earlier: Self) -> Option<u64> {
        self.0.checked_sub(earlier.0)
    }
}

/// Names a function of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct FunctionId(pub(crate) u32);

//! The wires of a level. Switches, triggers, pearls and rock send signals, and other things obey them.

use std::ops::{BitOr, BitOrAssign};

use serde::Serialize;

/// A set of a level's signals, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Signals(pub u64);

impl Signals {
    pub(super) const NONE: Self = Self(0);

    /// Whether it has all of `others`.
    pub(super) fn contains(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }
}

impl BitOr for Signals {
    type Output = Self;

    fn bitor(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl BitOrAssign for Signals {
    fn bitor_assign(&mut self, others: Self) {
        *self = *self | others;
    }
}

/// When something is there: a door shut, a current running, a creature about. By default, always.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Condition {
    /// It waits for all of these.
    pub when: Signals,
    /// It is gone while all of these are on, if there are any.
    pub until: Signals,
}

impl Condition {
    pub(super) fn holds(self, on: Signals) -> bool {
        on.contains(self.when) && !self.is_ended_by(on)
    }

    pub(super) fn is_ended_by(self, on: Signals) -> bool {
        self.until != Signals::NONE && on.contains(self.until)
    }

    pub(super) fn is_always(self) -> bool {
        self == Self::default()
    }
}

//! Which way a session's time is running.

use crate::stable_hash::hashed_enum;

/// What the latest tick did to a [`Session`](super::Session).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeFlow {
    /// It was stepped.
    Forward,
    /// It was rewound.
    Backward,
    /// It was paused, could rewind no further, or has only just started.
    Stopped,
}

hashed_enum!(TimeFlow { 0 => Forward, 1 => Backward, 2 => Stopped });

impl TimeFlow {
    /// The blend to draw the simulation with, in a frame that is `blend` of the way through the
    /// app's tick. Without this a rewind would run forwards within each tick, and a pause would jitter.
    ///
    /// ```
    /// use anglerfish_core::replay::TimeFlow::{Backward, Forward, Stopped};
    ///
    /// assert_eq!([Forward, Backward, Stopped].map(|flow| flow.blend(0.25)), [0.25, 0.75, 1.0]);
    /// ```
    pub fn blend(self, blend: f32) -> f32 {
        match self {
            Self::Forward => blend,
            Self::Backward => 1.0 - blend,
            Self::Stopped => 1.0,
        }
    }
}

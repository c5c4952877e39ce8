//! Time as integers: ticks for simulations, milliseconds for animation.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// Ticks in one second of every simulation.
pub const TICK_RATE: u32 = 60;

/// The length of one tick in seconds.
pub const TICK_SECONDS: f32 = 1.0 / TICK_RATE as f32;

/// Declares a count of time whose arithmetic saturates, so that no input can overflow it.
macro_rules! time_unit {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }
    };
}

time_unit! {
    /// A number of ticks: a length of time, or a moment counted from the start. Arithmetic saturates.
    ///
    /// ```
    /// use anglerfish_core::time::{Millis, Tick};
    ///
    /// assert_eq!(Tick(90).millis(), Millis(1500));
    /// assert_eq!(Tick(1) - Tick(2), Tick(0));
    /// ```
    Tick
}

time_unit! {
    /// A number of milliseconds. Arithmetic saturates.
    Millis
}

impl Tick {
    /// The longest input script or replay: 24 hours.
    pub const LIMIT: Self = Self(24 * 60 * 60 * TICK_RATE as u64);

    /// The nearest whole number of ticks.
    pub fn from_seconds(seconds: f32) -> Self {
        Self((seconds * TICK_RATE as f32).round() as u64)
    }

    /// This many ticks in seconds.
    pub fn seconds(self) -> f32 {
        self.0 as f32 / TICK_RATE as f32
    }

    /// This many ticks in milliseconds, rounded down. Convert totals, not single ticks, to avoid drift.
    pub fn millis(self) -> Millis {
        Millis(self.0.saturating_mul(1000) / u64::from(TICK_RATE))
    }
}

impl Millis {
    /// This many milliseconds in seconds.
    pub fn seconds(self) -> f32 {
        self.0 as f32 / 1000.0
    }
}

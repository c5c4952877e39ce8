//! One value that moves from a start to a target.

use glam::{Vec2, Vec3, Vec4};
use serde::Serialize;

use super::Ease;
use crate::math;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// A value with others in between.
pub trait Lerp: Copy {
    /// Exactly `self` at `t = 0`, exactly `to` at `t = 1`, and the line through them elsewhere.
    #[must_use]
    fn lerp(self, to: Self, t: f32) -> Self;
}

impl Lerp for f32 {
    #[inline]
    fn lerp(self, to: Self, t: f32) -> Self {
        // The formula's two products round separately, which would make a constant tremble.
        if self == to { to } else { math::lerp(self, to, t) }
    }
}

impl Lerp for f64 {
    #[inline]
    fn lerp(self, to: Self, t: f32) -> Self {
        let t = Self::from(t);
        if self == to { to } else { self * (1.0 - t) + to * t }
    }
}

impl<T: Lerp, const N: usize> Lerp for [T; N] {
    #[inline]
    fn lerp(self, to: Self, t: f32) -> Self {
        std::array::from_fn(|axis| self[axis].lerp(to[axis], t))
    }
}

macro_rules! lerp_by_axis {
    ($($vector:ty),*) => {$(
        impl Lerp for $vector {
            #[inline]
            fn lerp(self, to: Self, t: f32) -> Self {
                Self::from_array(self.to_array().lerp(to.to_array(), t))
            }
        }
    )*};
}

lerp_by_axis!(Vec2, Vec3, Vec4);

/// A value as a function of time: what a [`Timeline`](super::Timeline) is made of.
pub trait Motion {
    /// What moves.
    type Value;

    /// The time from which the value no longer changes.
    fn end(&self) -> Millis;

    /// The value `elapsed` after the start.
    fn at(&self, elapsed: Millis) -> Self::Value;
}

/// A move from one value to another.
///
/// ```
/// use anglerfish_core::animation::{Motion, Tween};
/// use anglerfish_core::time::Millis;
///
/// let fade = Tween::new(1.0, 0.0, Millis(400)).delay(Millis(100));
/// assert_eq!(fade.at(Millis(50)), 1.0);
/// assert_eq!(fade.at(Millis(200)), 0.75);
/// assert_eq!(fade.at(fade.end()), 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween<T> {
    from: T,
    to: T,
    delay: Millis,
    duration: Millis,
    ease: Ease,
}

hashed_struct!(Tween<T: Serialize> { from, to, delay, duration, ease });

impl<T> Tween<T> {
    /// A linear move with no delay. With a duration of 0 it jumps to `to`.
    pub const fn new(from: T, to: T, duration: Millis) -> Self {
        Self { from, to, delay: Millis(0), duration, ease: Ease::LINEAR }
    }

    /// The same move, after a wait at its start value.
    #[must_use]
    pub const fn delay(mut self, delay: Millis) -> Self {
        self.delay = delay;
        self
    }

    /// The same move with another ease.
    #[must_use]
    pub const fn ease(mut self, ease: Ease) -> Self {
        self.ease = ease;
        self
    }
}

impl<T: Lerp> Motion for Tween<T> {
    type Value = T;

    fn end(&self) -> Millis {
        self.delay + self.duration
    }

    #[inline]
    fn at(&self, elapsed: Millis) -> T {
        self.from.lerp(self.to, self.ease.apply(progress(elapsed, self.delay, self.duration)))
    }
}

/// The fraction of `duration` that has passed since `delay`, within 0 to 1.
#[inline]
pub(super) fn progress(elapsed: Millis, delay: Millis, duration: Millis) -> f32 {
    match elapsed.0.checked_sub(delay.0) {
        None => 0.0,
        Some(running) if running >= duration.0 => 1.0,
        Some(running) => running as f32 / duration.0 as f32,
    }
}

//! Paths of straight segments through timed points.

use std::sync::Arc;

use serde::Serialize;

use super::tween::progress;
use super::{Ease, Lerp, Motion};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// A path through values of any dimension. Clones share the points.
///
/// The ease warps the clock over the whole path, and cannot carry it past either end.
///
/// ```
/// use anglerfish_core::animation::{KeyPoints, Motion};
/// use anglerfish_core::math::vec2;
/// use anglerfish_core::time::Millis;
///
/// let corner = [vec2(0.0, 0.0), vec2(8.0, 0.0), vec2(8.0, 6.0)];
/// let path = KeyPoints::timed(&corner, &[0.0, 1.0, 4.0])?;
/// assert_eq!(path.at(Millis(500)), vec2(4.0, 0.0));
/// assert_eq!(path.duration(Millis(2000)).at(Millis(500)), vec2(8.0, 0.0));
/// # Ok::<(), anglerfish_core::animation::KeyPointsError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct KeyPoints<T> {
    /// At least two, each with its time as a fraction of the duration. The last is at 1.
    points: Arc<[(f32, T)]>,
    delay: Millis,
    duration: Millis,
    ease: Ease,
}

hashed_struct!(KeyPoints<T: Serialize> { points, delay, duration, ease });

/// Why points do not make a path.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum KeyPointsError {
    /// There are only this many points.
    #[error("a path needs at least two points, and this has {0}")]
    TooFew(usize),
    /// The lists differ in length.
    #[error("a path needs one time for each value, and this has {times} for {values}")]
    CountMismatch {
        /// The number of values.
        values: usize,
        /// The number of times.
        times: usize,
    },
    /// This time is infinite or not a number.
    #[error("a path's times must be finite, and one is {0}")]
    NotFinite(f32),
    /// The second time is before the first, or before 0.
    #[error("a path's times go backwards, from {0} to {1}")]
    Backwards(f32, f32),
    /// Every time is 0.
    #[error("a path's times must not end at 0")]
    EndsAtZero,
}

impl<T: Lerp> KeyPoints<T> {
    /// A path of one second, with its points evenly spaced in time.
    ///
    /// # Errors
    /// If there are fewer than two points.
    pub fn new(values: &[T]) -> Result<Self, KeyPointsError> {
        let times: Vec<f32> = (0..values.len()).map(|index| index as f32).collect();
        Ok(Self::timed(values, &times)?.duration(Millis(1000)))
    }

    /// A path that reaches each value at a time in seconds, and lasts until the last.
    /// Two equal times make a jump.
    ///
    /// # Errors
    /// If there are fewer than two points, the counts differ, or the times go backwards or end at 0.
    pub fn timed(values: &[T], seconds: &[f32]) -> Result<Self, KeyPointsError> {
        if values.len() < 2 {
            return Err(KeyPointsError::TooFew(values.len()));
        }
        if values.len() != seconds.len() {
            let (values, times) = (values.len(), seconds.len());
            return Err(KeyPointsError::CountMismatch { values, times });
        }
        let last = seconds.iter().try_fold(0.0, |before, &time| match time {
            _ if !time.is_finite() => Err(KeyPointsError::NotFinite(time)),
            _ if time < before => Err(KeyPointsError::Backwards(before, time)),
            _ => Ok(time),
        })?;
        if last == 0.0 {
            return Err(KeyPointsError::EndsAtZero);
        }
        Ok(Self {
            points: seconds.iter().zip(values).map(|(time, value)| (time / last, *value)).collect(),
            delay: Millis(0),
            duration: Millis((f64::from(last) * 1000.0).round() as u64),
            ease: Ease::LINEAR,
        })
    }

    /// The same path with its times rescaled to `duration`.
    #[must_use]
    pub fn duration(self, duration: Millis) -> Self {
        Self { duration, ..self }
    }

    /// The same path, after a wait at its first point.
    #[must_use]
    pub fn delay(self, delay: Millis) -> Self {
        Self { delay, ..self }
    }

    /// The same path with another ease.
    #[must_use]
    pub fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// The points, in order.
    pub fn values(&self) -> impl ExactSizeIterator<Item = T> {
        self.points.iter().map(|(_, value)| *value)
    }
}

impl<T: Lerp> Motion for KeyPoints<T> {
    type Value = T;

    fn end(&self) -> Millis {
        self.delay + self.duration
    }

    fn at(&self, elapsed: Millis) -> T {
        let clock = self.ease.apply(progress(elapsed, self.delay, self.duration));
        let passed = self.points.partition_point(|(time, _)| *time <= clock);
        let (start, from) = self.points[passed.saturating_sub(1)];
        match self.points.get(passed) {
            Some(&(end, to)) if passed > 0 => from.lerp(to, (clock - start) / (end - start)),
            _ => from,
        }
    }
}

//! Eases, tweens, key-point paths and timelines.
//!
//! Time is a whole number of milliseconds and every value is a function of it, so one big step
//! equals many small ones. Once built, nothing here allocates.
//!
//! | To move | Use |
//! |---|---|
//! | one value from A to B | [`Tween`] |
//! | one value along a path | [`KeyPoints`] |
//! | several fields, in sequence or together, with events | [`Timeline`], played by an [`Animator`] |
//! | thousands of values at once | [`TweenBatch`] |

mod animator;
mod batch;
mod curve;
mod ease;
mod key_points;
mod playhead;
pub(crate) mod scheduler;
mod timeline;
mod tween;

pub use animator::{AnimationId, Animator, Signal};
pub use batch::TweenBatch;
pub use curve::Curve;
pub use ease::{Direction, Ease, EaseError};
pub use key_points::{KeyPoints, KeyPointsError};
pub use timeline::{Timeline, TimelineError};
pub use tween::{Lerp, Motion, Tween};

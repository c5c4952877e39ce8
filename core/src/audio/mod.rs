//! Sound as data. The core says what should be heard; the host owns the device.
//!
//! Send a [`Sound`] as a request. [`Cue`] and [`Music`] are `Copy` forms of it with fewer options.

mod cue;
mod sound;

pub use cue::{Cue, Music};
pub use sound::{Bus, Sound};

//! Shaking a gamepad.

use crate::time::Millis;

/// A shake, for [`Request::Rumble`](crate::sim::Request::Rumble). It takes the place of any that the pad
/// is in, and a pad with no motors ignores it.
///
/// ```
/// use anglerfish_core::{input::Rumble, sim::Request, time::Millis};
///
/// let crash = Request::Rumble(Rumble::new(0.8, 0.3, Millis(250)).on(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use = "a pad shakes only once this is sent as a request"]
pub struct Rumble {
    /// The [pad](super::Gamepad::id) to shake, or else all of them.
    pub pad: Option<u8>,
    /// The heavy, slow motor, from 0 to 1.
    pub strong: f32,
    /// The light, fast motor, from 0 to 1.
    pub weak: f32,
    /// How long it lasts.
    pub duration: Millis,
}

impl Rumble {
    /// Browsers allow no more.
    const LONGEST: Millis = Millis(5000);

    /// A shake of every pad. Strengths are held to 0 to 1, and the duration to five seconds.
    pub fn new(strong: f32, weak: f32, duration: Millis) -> Self {
        let [strong, weak] =
            [strong, weak].map(|it| if it > 0.0 { it.clamp(0.0, 1.0) } else { 0.0 });
        Self { pad: None, strong, weak, duration: duration.min(Self::LONGEST) }
    }

    /// The same shake of one pad.
    pub fn on(self, pad: u8) -> Self {
        Self { pad: Some(pad), ..self }
    }
}

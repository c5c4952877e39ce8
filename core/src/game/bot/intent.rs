//! What the parts of the bot hand to one another.

use crate::math::Vec2;

/// What the bot wants to do next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Intent {
    pub swim: Vec2,
    pub lunge: bool,
    /// `None` leaves it to the need to see.
    pub light: Option<bool>,
    /// The light must be so even with a hunter about.
    pub is_urgent: bool,
}

//! What the player can do, and the keys that do it.

use serde::{Deserialize, Serialize};

use crate::math::{Vec2, vec2};

/// A dive's input for one tick. People, the bot and replays all play through this.
///
/// ```
/// use anglerfish_core::game::Controls;
/// use anglerfish_core::math::vec2;
///
/// let mut controls = Controls::swim(vec2(3.0, 0.0));
/// controls.lunge = true;
/// assert_eq!(controls.direction(), vec2(1.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Controls {
    /// The way to swim in 127ths of full speed, y down. Whole numbers keep replays small.
    pub swim: [i8; 2],
    /// Switch the lantern on or off.
    pub light: bool,
    /// Switch between swimming forward and in reverse.
    pub reverse: bool,
    /// Lunge and bite.
    pub lunge: bool,
    /// An assist: the percentage of damage that the fish is spared in this tick.
    pub shield: u8,
}

impl Controls {
    /// Swims along `direction`, at full speed if its length is 1 or more.
    pub fn swim(direction: Vec2) -> Self {
        let scaled = (direction.clamp_length_max(1.0) * 127.0).round();
        Self { swim: [scaled.x as i8, scaled.y as i8], ..Self::default() }
    }

    /// The same, with the buttons that were `pressed` earlier pressed too.
    pub(super) fn with_buttons(self, [light, reverse, lunge]: [bool; 3]) -> Self {
        Self {
            light: self.light || light,
            reverse: self.reverse || reverse,
            lunge: self.lunge || lunge,
            ..self
        }
    }

    pub(super) fn buttons(self) -> [bool; 3] {
        [self.light, self.reverse, self.lunge]
    }

    /// The way to swim, at most 1 long.
    pub fn direction(self) -> Vec2 {
        (vec2(self.swim[0].into(), self.swim[1].into()) / 127.0).clamp_length_max(1.0)
    }
}

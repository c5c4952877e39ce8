//! What the player can do.
//!
//! A user's game may have [`Controls`] as its own input, and then its replays carry no version of ours.
//! So controls that the first release could hold are written, and hashed, just as they were then.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// An assist: the percentage of damage that the fish is spared in this tick. More than 100 is 100.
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

/// Controls in a format with field names.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Controls", rename = "Controls")]
struct Named {
    swim: [i8; 2],
    light: bool,
    reverse: bool,
    lunge: bool,
    #[serde(default, skip_serializing_if = "is_zero")]
    shield: u8,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(shield: &u8) -> bool {
    *shield == 0
}

/// With no field names, the shield is in the upper seven bits of the lunge's byte.
impl Serialize for Controls {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        if writer.is_human_readable() {
            return Named::serialize(self, writer);
        }
        let last = self.shield.min(100) << 1 | u8::from(self.lunge);
        (self.swim, self.light, self.reverse, last).serialize(writer)
    }
}

impl<'de> Deserialize<'de> for Controls {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        if reader.is_human_readable() {
            return Named::deserialize(reader);
        }
        let (swim, light, reverse, last): (_, _, _, u8) = Deserialize::deserialize(reader)?;
        Ok(Self { swim, light, reverse, lunge: last & 1 == 1, shield: last >> 1 })
    }
}

//! What the players can do.
//!
//! A user's game may have [`Controls`] as its own input, and then its replays carry no version of ours.
//! So controls that the first release could hold are written, and hashed, just as they were then.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::math::{Vec2, vec2};

/// A dive's input for one tick. People, the bot and replays all play through this.
///
/// For two fish, [combine](crate::multiplayer::Multiplayer::combine) two into one. The second fish is in the dive
/// for as long as it has controls.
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
#[expect(clippy::struct_excessive_bools, reason = "each is a button")]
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
    /// Go at once to the other fish, if there is one.
    pub regroup: bool,
    /// The player of the first fish has left, so the fields above mean nothing.
    pub(super) is_absent: bool,
    /// The second fish's controls, with their `regroup`.
    pub(super) partner: Option<(Packed, bool)>,
}

/// The first release's fields. The shield is in the upper seven bits of the lunge's byte.
type Packed = ([i8; 2], bool, bool, u8);

/// No shield is so strong. In its place, this says that what concerns a second fish follows.
const EXTENDED: u8 = u8::MAX;

impl Controls {
    /// Swims along `direction`, at full speed if its length is 1 or more.
    pub fn swim(direction: Vec2) -> Self {
        let scaled = (direction.clamp_length_max(1.0) * 127.0).round();
        Self { swim: [scaled.x as i8, scaled.y as i8], ..Self::default() }
    }

    /// The controls of both seats as one.
    pub(super) fn of_seats([first, second]: [Option<Self>; 2]) -> Self {
        let partner = second.map(|it| (it.packed(), it.regroup));
        Self {
            is_absent: first.is_none() && partner.is_some(),
            partner,
            ..first.unwrap_or_default()
        }
    }

    /// Each seat's own controls. At least one has some.
    pub(super) fn seats(self) -> [Option<Self>; 2] {
        let second =
            self.partner.map(|(packed, regroup)| Self { regroup, ..Self::unpacked(packed) });
        let first = Self { is_absent: false, partner: None, ..self };
        [Some(first).filter(|_| !self.is_absent || second.is_none()), second]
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

    fn packed(self) -> Packed {
        (self.swim, self.light, self.reverse, self.shield.min(100) << 1 | u8::from(self.lunge))
    }

    fn unpacked((swim, light, reverse, last): Packed) -> Self {
        Self { swim, light, reverse, lunge: last & 1 == 1, shield: last >> 1, ..Self::default() }
    }
}

/// Controls in a format with field names.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Controls", rename = "Controls")]
#[expect(clippy::struct_excessive_bools, reason = "each is a button")]
struct Named {
    swim: [i8; 2],
    light: bool,
    reverse: bool,
    lunge: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    shield: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    regroup: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_absent: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    partner: Option<(Packed, bool)>,
}

/// For a field that is left out while it is unused, so that older hashes stay as they were.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Serialize for Controls {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        let (packed @ (swim, light, reverse, last), more) =
            (self.packed(), (self.regroup, self.is_absent, self.partner));
        if writer.is_human_readable() {
            Named::serialize(self, writer)
        } else if is_default(&more) {
            packed.serialize(writer)
        } else {
            (swim, light, reverse, EXTENDED, (last, more)).serialize(writer)
        }
    }
}

impl<'de> Deserialize<'de> for Controls {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        if reader.is_human_readable() {
            return Named::deserialize(reader);
        }
        reader.deserialize_tuple(5, PackedVisitor)
    }
}

struct PackedVisitor;

impl<'de> Visitor<'de> for PackedVisitor {
    type Value = Controls;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("controls")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Controls, A::Error> {
        fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(of: &mut A) -> Result<T, A::Error> {
            of.next_element()?.ok_or_else(|| de::Error::custom("the controls are cut short"))
        }

        let (swim, light, reverse) = (next(&mut fields)?, next(&mut fields)?, next(&mut fields)?);
        let (last, (regroup, is_absent, partner)) = match next(&mut fields)? {
            EXTENDED => next(&mut fields)?,
            last => (last, Default::default()),
        };
        Ok(Controls {
            regroup,
            is_absent,
            partner,
            ..Controls::unpacked((swim, light, reverse, last))
        })
    }
}

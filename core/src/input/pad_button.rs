//! A gamepad's buttons, and what each maker calls them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the two sticks, or of the two triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The left one.
    Left,
    /// The right one.
    Right,
}

/// The family of a gamepad, which decides what is printed on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PadKind {
    /// Microsoft's, and any that is not known.
    #[default]
    Xbox,
    /// Sony's.
    PlayStation,
    /// Nintendo's.
    Nintendo,
}

impl PadKind {
    pub(super) const ALL: [Self; 3] = [Self::Xbox, Self::PlayStation, Self::Nintendo];

    /// The family that goes with a USB or Bluetooth vendor number.
    pub fn of_vendor(vendor: u16) -> Self {
        match vendor {
            0x054C => Self::PlayStation,
            0x057E => Self::Nintendo,
            _ => Self::Xbox,
        }
    }
}

/// Declares each button with its one label, or with one for each [`PadKind`].
macro_rules! buttons {
    ($($(#[$doc:meta])* $button:ident $($label:literal)+,)*) => {
        /// A button of a gamepad, named for its place. Each way that a stick can be pushed is one too, so
        /// that it can be [bound](super::Bindings) like a key.
        ///
        /// ```
        /// use anglerfish_core::input::{PadButton, PadKind, Switch};
        ///
        /// assert_eq!(PadButton::South.label(PadKind::PlayStation), "Cross");
        /// assert_eq!("PadSouth".parse(), Ok(Switch::Pad(PadButton::South)));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum PadButton {
            $($(#[$doc])* $button,)*
        }

        impl PadButton {
            /// Every button.
            pub const ALL: &'static [Self] = &[$(Self::$button),*];

            /// What a player with such a pad calls it.
            pub fn label(self, kind: PadKind) -> &'static str {
                let labels: &[&str] = match self { $(Self::$button => &[$($label),+],)* };
                labels.get(kind as usize).unwrap_or(&labels[0])
            }
        }
    };
}

// A button's place in this list is its number in replays, so a new one goes last.
buttons! {
    /// The bottom one of the four under the right thumb. It chooses in a menu.
    South "A" "Cross" "B",
    /// The right one of the four. It goes back in a menu.
    East "B" "Circle" "A",
    /// The left one of the four.
    West "X" "Square" "Y",
    /// The top one of the four.
    North "Y" "Triangle" "X",
    /// The left bumper.
    LeftShoulder "LB" "L1" "L",
    /// The right bumper.
    RightShoulder "RB" "R1" "R",
    /// The left trigger.
    LeftTrigger "LT" "L2" "ZL",
    /// The right trigger.
    RightTrigger "RT" "R2" "ZR",
    /// The small button left of the middle.
    Select "View" "Share" "Minus",
    /// The small button right of the middle.
    Start "Menu" "Options" "Plus",
    /// The left stick, pressed in.
    LeftStick "LS" "L3" "L stick",
    /// The right stick, pressed in.
    RightStick "RS" "R3" "R stick",
    /// Up on the directional pad.
    Up "D-pad up",
    /// Down on the directional pad.
    Down "D-pad down",
    /// Left on the directional pad.
    Left "D-pad left",
    /// Right on the directional pad.
    Right "D-pad right",
    /// The left stick, pushed up.
    LeftStickUp "Stick up",
    /// The left stick, pushed down.
    LeftStickDown "Stick down",
    /// The left stick, pushed left.
    LeftStickLeft "Stick left",
    /// The left stick, pushed right.
    LeftStickRight "Stick right",
    /// The right stick, pushed up.
    RightStickUp "Right stick up",
    /// The right stick, pushed down.
    RightStickDown "Right stick down",
    /// The right stick, pushed left.
    RightStickLeft "Right stick left",
    /// The right stick, pushed right.
    RightStickRight "Right stick right",
}

impl PadButton {
    /// Up, down, left and right on the directional pad.
    pub const CROSS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Up, down, left and right on a stick.
    pub const fn stick(side: Side) -> [Self; 4] {
        match side {
            Side::Left => {
                [Self::LeftStickUp, Self::LeftStickDown, Self::LeftStickLeft, Self::LeftStickRight]
            }
            Side::Right => [
                Self::RightStickUp,
                Self::RightStickDown,
                Self::RightStickLeft,
                Self::RightStickRight,
            ],
        }
    }

    /// The button with this name, in any letter case.
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|button| button.to_string().eq_ignore_ascii_case(name))
    }

    pub(super) fn bit(self) -> u32 {
        const { assert!(Self::ALL.len() <= 32) };
        1 << self as u32
    }
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

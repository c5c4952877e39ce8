//! The buttons of the W3C's standard gamepad.

use anglerfish_core::input::{PadButton, PadEvent, Side};

const BUTTONS: [PadButton; 16] = {
    use PadButton as P;
    [
        P::South,
        P::East,
        P::West,
        P::North,
        P::LeftShoulder,
        P::RightShoulder,
        P::LeftTrigger,
        P::RightTrigger,
        P::Select,
        P::Start,
        P::LeftStick,
        P::RightStick,
        P::Up,
        P::Down,
        P::Left,
        P::Right,
    ]
};

/// The event for the button with this number, now that it is pushed this far.
pub(crate) fn button(number: usize, push: f32) -> Option<PadEvent> {
    Some(match *BUTTONS.get(number)? {
        PadButton::LeftTrigger => PadEvent::Trigger(Side::Left, push),
        PadButton::RightTrigger => PadEvent::Trigger(Side::Right, push),
        button if push > 0.0 => PadEvent::Down(button),
        button => PadEvent::Up(button),
    })
}

//! minifb's keys as the core's.

use anglerfish_core::input::Key;
use minifb::Key as Device;

/// The core's name for a key, if it has one.
pub(crate) fn translate(key: Device) -> Option<Key> {
    Some(match key {
        Device::LeftShift | Device::RightShift => Key::Shift,
        Device::LeftCtrl | Device::RightCtrl => Key::Ctrl,
        Device::LeftAlt | Device::RightAlt => Key::Alt,
        Device::LeftSuper | Device::RightSuper => Key::Super,
        Device::NumPadDot => Key::Period,
        // The others have the same names, but for the prefixes in `Key7` and `NumPadEnter`.
        _ => format!("{key:?}")
            .trim_start_matches("Key")
            .trim_start_matches("NumPad")
            .parse()
            .ok()?,
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(Device::K, Some(Key::K))]
    #[case(Device::Key7, Some(Key::Digit7))]
    #[case(Device::NumPad7, Some(Key::Digit7))]
    #[case(Device::NumPadEnter, Some(Key::Enter))]
    #[case(Device::LeftBracket, Some(Key::LeftBracket))]
    #[case(Device::PageDown, Some(Key::PageDown))]
    #[case(Device::F12, Some(Key::F12))]
    #[case(Device::RightCtrl, Some(Key::Ctrl))]
    #[case(Device::CapsLock, None)]
    #[case(Device::Unknown, None)]
    fn keys_keep_their_meaning(#[case] device: Device, #[case] key: Option<Key>) {
        assert_eq!(translate(device), key);
    }
}

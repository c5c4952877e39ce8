//! minifb's keys as the core's.

use anglerfish_core::input::Key;
use minifb::Key as Device;

/// Each character key with its scan code, which stands for its place. Linux and Windows agree on these.
#[cfg_attr(target_os = "macos", expect(dead_code, reason = "macOS has no list of labels"))]
pub(crate) fn places() -> impl Iterator<Item = (u32, Key)> {
    let rows =
        [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];
    let all = rows.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()));
    all.filter_map(|(code, character)| Some((code, Key::from_char(character)?)))
}

/// Whether a key is one of those that layouts move about.
pub(crate) fn is_character(key: Device) -> bool {
    let is_on_pad = (Device::NumPad0..=Device::NumPadEnter).contains(&key);
    !is_on_pad && key != Device::Space && translate(key).and_then(Key::to_char).is_some()
}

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

//! winit's keys and buttons as the core's.

use anglerfish_core::input::{Button, Key};
use winit::event::MouseButton;
use winit::keyboard::{Key as Meaning, KeyCode, NamedKey, PhysicalKey};

/// A key with a name goes by that, so that a user who has made Caps Lock into Escape gets Escape. A character
/// key goes by its place.
pub(crate) fn key(place: PhysicalKey, meaning: &Meaning) -> Option<Key> {
    let PhysicalKey::Code(code) = place else { return None };
    let name = match (meaning, code) {
        (Meaning::Named(NamedKey::Meta), _) => return Some(Key::Super),
        (Meaning::Named(name), _) => format!("{name:?}"),
        (_, KeyCode::BracketLeft) => return Some(Key::LeftBracket),
        (_, KeyCode::BracketRight) => return Some(Key::RightBracket),
        (_, KeyCode::Quote) => return Some(Key::Apostrophe),
        (_, KeyCode::NumpadDecimal) => return Some(Key::Period),
        _ => format!("{code:?}"),
    };
    // The others have the same names, but for the prefixes in `KeyA`, `Digit7` and `Numpad7`.
    ["Key", "Digit", "Numpad"]
        .into_iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(&name)
        .parse()
        .ok()
}

pub(crate) fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Middle => Some(Button::Middle),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(KeyCode::KeyW, Meaning::Character("z".into()), Some(Key::W))]
    #[case(KeyCode::Digit2, Meaning::Character("é".into()), Some(Key::Digit2))]
    #[case(KeyCode::BracketLeft, Meaning::Dead(Some('^')), Some(Key::LeftBracket))]
    #[case(KeyCode::Numpad8, Meaning::Character("8".into()), Some(Key::Digit8))]
    #[case(KeyCode::Numpad8, Meaning::Named(NamedKey::ArrowUp), Some(Key::Up))]
    #[case(KeyCode::CapsLock, Meaning::Named(NamedKey::Escape), Some(Key::Escape))]
    #[case(KeyCode::ControlRight, Meaning::Named(NamedKey::Control), Some(Key::Ctrl))]
    #[case(KeyCode::AltRight, Meaning::Named(NamedKey::AltGraph), None)]
    fn keys_keep_their_meaning(
        #[case] code: KeyCode,
        #[case] meaning: Meaning,
        #[case] expected: Option<Key>,
    ) {
        assert_eq!(key(code.into(), &meaning), expected);
    }
}

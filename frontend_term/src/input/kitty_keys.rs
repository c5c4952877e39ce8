//! Character keys under the kitty keyboard protocol: `CSI code:shifted:place ; modifiers:kind ; text u`.
//!
//! The libraries drop the place and the text, and with a shifted character they drop Shift.

use anglerfish_core::input::Key;
use crossterm::event::{KeyCode, KeyEventKind, KeyModifiers};

use super::report::Keystroke;

const MODIFIERS: [KeyModifiers; 4] =
    [KeyModifiers::SHIFT, KeyModifiers::ALT, KeyModifiers::CONTROL, KeyModifiers::SUPER];
const CAPS_LOCK: u32 = 64;

/// The keystroke with these parameters, unless it is of a key with a name, such as Enter.
pub(super) fn parse(parameters: &str) -> Option<Keystroke> {
    let mut fields =
        parameters.split(';').map(|field| field.split(':').map(|part| part.parse::<u32>().ok()));
    let mut codes = fields.next()?.map(|code| char::from_u32(code?));
    let (code, shifted, place) = (codes.next()??, codes.next().flatten(), codes.next().flatten());
    // Keys with names have control characters or private ones. Text from an input method has no key, and 0.
    if code != '\0' && (code.is_control() || ('\u{E000}'..='\u{F8FF}').contains(&code)) {
        return None;
    }
    let mut state = fields.next().into_iter().flatten();
    let bits = state.next().flatten().unwrap_or(1).saturating_sub(1);
    let held = (0..).zip(MODIFIERS).filter(|(bit, _)| bits >> bit & 1 == 1);
    let modifiers: KeyModifiers = held.map(|(_, modifier)| modifier).collect();
    let kind = match state.next().flatten() {
        Some(2) => KeyEventKind::Repeat,
        Some(3) => KeyEventKind::Release,
        _ => KeyEventKind::Press,
    };

    let given = fields.next().map(|text| text.flatten().filter_map(char::from_u32).collect());
    let is_shifted = modifiers == KeyModifiers::SHIFT;
    let text = given.or_else(|| match shifted {
        _ if code == '\0' || !(modifiers.is_empty() || is_shifted) => None,
        Some(shifted) if is_shifted => Some(shifted.into()),
        _ if is_shifted || bits & CAPS_LOCK != 0 => Some(code.to_uppercase().collect()),
        _ => Some(code.into()),
    });
    let place = place.unwrap_or(code);
    Some(Keystroke {
        code: KeyCode::Char(place),
        key: Key::from_char(place),
        label: Some(code),
        text,
        modifiers,
        kind,
    })
}

//! crossterm's keys and buttons as the core's.

use anglerfish_core::input::{Button, Key};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, ModifierKeyCode, MouseButton};

use super::report::{Keystroke, Report};

pub(super) const MODIFIERS: [(KeyModifiers, Key); 4] = [
    (KeyModifiers::SHIFT, Key::Shift),
    (KeyModifiers::CONTROL, Key::Ctrl),
    (KeyModifiers::ALT, Key::Alt),
    (KeyModifiers::SUPER, Key::Super),
];

pub(super) fn report(event: Event) -> Report {
    match event {
        Event::Key(event @ KeyEvent { code, modifiers, kind, .. }) => {
            // A letter that is let go after Shift is the same key as before.
            let code = code.as_char().map_or(code, |it| KeyCode::Char(it.to_ascii_lowercase()));
            Report::Key(Keystroke {
                code,
                key: key(code),
                label: None,
                text: text(&event),
                modifiers,
                kind,
            })
        }
        Event::Mouse(mouse) => Report::Mouse(mouse),
        Event::Paste(text) => Report::Paste(text),
        Event::FocusGained => Report::Focus(true),
        Event::FocusLost => Report::Focus(false),
        Event::Resize(..) => Report::Resize,
    }
}

fn key(code: KeyCode) -> Option<Key> {
    use ModifierKeyCode as Modifier;
    Some(match code {
        KeyCode::Char(character) => Key::from_char(character)?,
        KeyCode::F(number) => format!("F{number}").parse().ok()?,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Modifier(Modifier::LeftShift | Modifier::RightShift) => Key::Shift,
        KeyCode::Modifier(Modifier::LeftControl | Modifier::RightControl) => Key::Ctrl,
        KeyCode::Modifier(Modifier::LeftAlt | Modifier::RightAlt) => Key::Alt,
        KeyCode::Modifier(Modifier::LeftSuper | Modifier::RightSuper) => Key::Super,
        _ => return None,
    })
}

/// What a key press types, unless it is a shortcut. Windows reports `AltGr` as Ctrl with Alt.
fn text(event: &KeyEvent) -> Option<String> {
    let KeyCode::Char(character) = event.code else { return None };
    let chord = event.modifiers - KeyModifiers::SHIFT;
    let alt_gr = cfg!(windows) && chord == KeyModifiers::CONTROL | KeyModifiers::ALT;
    (chord.is_empty() || alt_gr).then(|| character.into())
}

pub(super) fn button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}

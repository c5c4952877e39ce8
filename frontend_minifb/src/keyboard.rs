//! Keys and characters, through minifb's callback: polling would miss a tap shorter than a frame.

use std::sync::mpsc::Sender;

use anglerfish_core::input::Event;

use crate::keys;

/// Sends what the callbacks report, in order.
pub(crate) struct Keyboard {
    events: Sender<Event>,
    /// The first half of a UTF-16 pair, which Windows delivers in two calls.
    high_surrogate: Option<u16>,
}

impl Keyboard {
    pub(crate) fn new(events: Sender<Event>) -> Self {
        Self { events, high_surrogate: None }
    }

    fn send(&self, event: Option<Event>) {
        // The receiver lives as long as the window.
        let _ = event.map(|event| self.events.send(event));
    }
}

impl minifb::InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let character = match (self.high_surrogate.take(), code) {
            (_, 0xD800..=0xDBFF) => {
                self.high_surrogate = Some(code as u16);
                None
            }
            (Some(high), 0xDC00..=0xDFFF) => {
                char::decode_utf16([high, code as u16]).flatten().next()
            }
            // macOS reports arrows and function keys as characters in this range.
            (_, 0xF700..=0xF8FF) => None,
            _ => char::from_u32(code),
        };
        self.send(character.filter(|c| !c.is_control()).map(|c| Event::Text(c.into())));
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.send(keys::translate(key).map(if down { Event::KeyDown } else { Event::KeyUp }));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use anglerfish_core::input::{InputCollector, InputSnapshot, Key};
    use minifb::InputCallback;
    use rstest::rstest;

    use super::*;

    fn tick(callbacks: impl FnOnce(&mut Keyboard)) -> InputSnapshot {
        let (sender, events) = channel();
        callbacks(&mut Keyboard::new(sender));
        let mut input = InputCollector::new();
        input.extend(events);
        input.tick()
    }

    #[rstest]
    #[case::pair_then_lone_half(&[0xD83D, 0xDC1F, 0xD83D], "\u{1F41F}")]
    #[case::lone_halves(&[0xD83D, 0x61, 0xDC1F], "a")]
    #[case::whole(&[0x1F41F], "\u{1F41F}")]
    #[case::controls(&[0x08, 0x0D, 0x1B, 0x7F, 0xF700], "")]
    fn characters_become_text(#[case] codes: &[u32], #[case] text: &str) {
        assert_eq!(tick(|keyboard| codes.iter().for_each(|&c| keyboard.add_char(c))).text(), text);
    }

    #[test]
    fn another_layout_steers_by_arrows_and_types_its_own_letters() {
        let input = tick(|keyboard| {
            keyboard.set_key_state(minifb::Key::Left, true);
            keyboard.set_key_state(minifb::Key::Unknown, true);
            keyboard.add_char('ф'.into());
            keyboard.set_key_state(minifb::Key::Q, true);
            keyboard.add_char('a'.into());
        });
        assert!(input.is_down(Key::Left));
        assert_eq!(input.text(), "фa");
    }
}

//! minifb's callback for keys and characters. Polling would miss a tap shorter than a frame.

use std::sync::mpsc::Sender;

use minifb::Key;

use crate::system;

/// One call from minifb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    Key(Key, bool),
    Character(char),
}

/// Sends the calls on, in order.
pub(crate) struct Callback {
    calls: Sender<Call>,
    /// The first half of a UTF-16 pair, which Windows and macOS deliver in two calls.
    high_surrogate: Option<u16>,
}

impl Callback {
    pub(crate) fn new(calls: Sender<Call>) -> Self {
        Self { calls, high_surrogate: None }
    }

    fn send(&self, calls: impl IntoIterator<Item = Call>) {
        for call in calls {
            // The receiver lives as long as the window.
            _ = self.calls.send(call);
        }
    }
}

/// The calls that minifb would make for the Alt keys, where it makes none.
pub(crate) fn alts() -> impl Iterator<Item = Call> {
    [Key::LeftAlt, Key::RightAlt]
        .into_iter()
        .zip(system::alts().into_iter().flatten())
        .map(|(key, is_down)| Call::Key(key, is_down))
}

impl minifb::InputCallback for Callback {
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
        self.send(character.map(Call::Character));
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        self.send(alts().chain([Call::Key(key, is_down)]));
    }
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::pair_then_lone_half(&[0xD83D, 0xDC1F, 0xD83D], "\u{1F41F}")]
    #[case::lone_halves(&[0xD83D, 0x61, 0xDC1F], "a")]
    #[case::whole(&[0x1F41F], "\u{1F41F}")]
    #[case::arrow(&[0xF700], "")]
    fn codes_become_characters(#[case] codes: &[u32], #[case] text: &str) {
        let (sender, calls) = std::sync::mpsc::channel();
        let mut callback = Callback::new(sender);
        for &code in codes {
            callback.add_char(code);
        }
        assert!(calls.try_iter().eq(text.chars().map(Call::Character)));
    }
}

//! Cuts a terminal's bytes into sequences. terminput reads the usual ones, and this the answers to
//! questions, which it would refuse or take for keys.

use super::report::{Answer, Report};
use super::{keys, kitty_keys};

const ESCAPE: u8 = 0x1B;
const PASTE: [&[u8]; 2] = [b"\x1b[200~", b"\x1b[201~"];

/// How the answers that are strings begin: the kitty graphics protocol's, and the terminal's name.
const STRINGS: [&[u8]; 2] = [b"\x1b_G", b"\x1bP>|"];

/// Anything longer, but a paste, is noise.
const LONGEST: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Decoder {
    pending: Vec<u8>,
}

impl Decoder {
    pub(super) fn feed(&mut self, bytes: &[u8], reports: &mut Vec<Report>) {
        for &byte in bytes {
            let is_text = self.pending.starts_with(PASTE[0])
                || STRINGS.iter().any(|it| self.pending.starts_with(it));
            if byte == ESCAPE && !is_text {
                self.finish(reports);
            }
            self.pending.push(byte);
            if self.is_whole() {
                self.finish(reports);
            }
        }
    }

    /// Whether it has Escape, or Alt and a key, that could also be the start of something longer.
    pub(super) fn is_unsure(&self) -> bool {
        matches!(self.pending[..], [ESCAPE] | [ESCAPE, b'[' | b'O' | b'P' | b'_'])
    }

    /// Reads what it has as it stands.
    pub(super) fn finish(&mut self, reports: &mut Vec<Report>) {
        let sequence = std::mem::take(&mut self.pending);
        let text = String::from_utf8_lossy(&sequence);
        let kitty_key = || kitty_keys::parse(text.strip_prefix("\x1b[")?.strip_suffix('u')?);
        // It would take a string that is no answer for Alt and the string's first character.
        let is_string = STRINGS.iter().any(|start| sequence.starts_with(start));
        let usual = || {
            terminput_crossterm::to_crossterm(terminput::Event::parse_from(&sequence).ok()??).ok()
        };
        let report = answer(&text).map(Report::Answer).or_else(|| kitty_key().map(Report::Key));
        reports.extend(report.or_else(|| usual().filter(|_| !is_string).map(keys::report)));
    }

    fn is_whole(&self) -> bool {
        let pending = &self.pending[..];
        match pending {
            _ if pending.starts_with(PASTE[0]) => pending.ends_with(PASTE[1]),
            _ if pending.len() >= LONGEST => true,
            _ if STRINGS.iter().any(|it| it.starts_with(pending)) => false,
            _ if STRINGS.iter().any(|it| pending.starts_with(it)) => pending.ends_with(b"\x1b\\"),
            // The oldest kind of mouse report, and the Linux console's function keys.
            [ESCAPE, b'[', b'M', rest @ ..] => rest.len() == 3,
            [ESCAPE, b'[', b'[', rest @ ..] | [ESCAPE, b'O', rest @ ..] => rest.len() == 1,
            [ESCAPE, b'[', rest @ ..] => {
                rest.last().is_some_and(|last| !(0x20..0x40).contains(last))
            }
            [ESCAPE, rest @ ..] | rest => {
                str::from_utf8(rest).map_or_else(|it| it.error_len().is_some(), |_| true)
            }
        }
    }
}

fn answer(sequence: &str) -> Option<Answer> {
    /// The flag of the kitty keyboard protocol for releases.
    const EVENT_KINDS: u32 = 2;
    let between = |start, end| sequence.strip_prefix(start)?.strip_suffix(end);
    if let Some(attributes) = between("\x1b[?", "c") {
        // The first is the class of terminal.
        Some(Answer::Attributes { has_sixel: attributes.split(';').skip(1).any(|it| it == "4") })
    } else if let Some(flags) = between("\x1b[?", "u") {
        (flags.parse::<u32>().ok()? & EVENT_KINDS != 0).then_some(Answer::Releases)
    } else if let Some(size) = between("\x1b[6;", "t") {
        let (height, width) = size.split_once(';')?;
        Some(Answer::CellSize(width.parse().ok()?, height.parse().ok()?))
    } else if let Some(name) = between("\x1bP>|", "\x1b\\") {
        Some(Answer::Name(name.into()))
    } else {
        between("\x1b_G", ";OK\x1b\\").map(|_| Answer::KittyGraphics)
    }
}

#[cfg(test)]
mod tests {
    use anglerfish_core::input::Key;
    use crossterm::event::KeyModifiers as Held;
    use rstest::rstest;

    use super::*;

    /// The same whether the bytes come all at once or one by one.
    fn decode(bytes: &[u8]) -> Vec<Report> {
        let [whole, pieces] = [bytes.len(), 1].map(|size| {
            let (mut decoder, mut reports) = (Decoder::default(), Vec::new());
            bytes.chunks(size).for_each(|piece| decoder.feed(piece, &mut reports));
            decoder.finish(&mut reports);
            reports
        });
        assert_eq!(whole, pieces);
        whole
    }

    #[rstest]
    #[case::escape("\x1b", Some(Key::Escape), Held::NONE, None)]
    #[case::arrow("\x1b[1;5C", Some(Key::Right), Held::CONTROL, None)]
    #[case::function("\x1bOQ", Some(Key::F2), Held::NONE, None)]
    #[case::console("\x1b[[B", Some(Key::F2), Held::NONE, None)]
    #[case::alt_like_an_answer("\x1bP", Some(Key::P), Held::ALT | Held::SHIFT, None)]
    #[case::wide("魚", None, Held::NONE, Some("魚"))]
    #[case::redo("\x1b[122:90;6u", Some(Key::Z), Held::CONTROL | Held::SHIFT, None)]
    #[case::shifted_digit("\x1b[49:33;2u", Some(Key::Digit1), Held::SHIFT, Some("!"))]
    #[case::caps_lock("\x1b[97;65u", Some(Key::A), Held::NONE, Some("A"))]
    #[case::azerty("\x1b[122::119;;122u", Some(Key::W), Held::NONE, Some("z"))]
    #[case::dead_key("\x1b[101;;234u", Some(Key::E), Held::NONE, Some("ê"))]
    #[case::input_method("\x1b[0;;28145:28023u", None, Held::NONE, Some("深海"))]
    #[case::named("\x1b[13;2u", Some(Key::Enter), Held::SHIFT, None)]
    fn a_keystroke_has_its_key_modifiers_and_text(
        #[case] bytes: &str,
        #[case] key: Option<Key>,
        #[case] held: Held,
        #[case] text: Option<&str>,
    ) {
        let [Report::Key(stroke)] = &decode(bytes.as_bytes())[..] else { panic!() };
        assert_eq!((stroke.key, stroke.modifiers, stroke.text.as_deref()), (key, held, text));
    }

    #[test]
    fn answers_are_picked_out_from_among_keys() {
        let reports = decode(
            b"a\x1b[?31u\x1b_Gi=31;OK\x1b\\\x1b\x1bP>|foot(1.13)\x1b\\\x1b[6;18;9t\x1b[?62;4;22cb",
        );
        let answers = reports
            .iter()
            .filter_map(|it| if let Report::Answer(it) = it { Some(it) } else { None });
        let expected = [
            Answer::Releases,
            Answer::KittyGraphics,
            Answer::Name("foot(1.13)".into()),
            Answer::CellSize(9, 18),
            Answer::Attributes { has_sixel: true },
        ];
        assert!(answers.eq(&expected) && reports.len() == 8, "{reports:?}");
    }

    #[rstest]
    #[case::refusal(b"\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\")]
    #[case::no_releases(b"\x1b[?1u")]
    #[case::unknown(b"\x1b[99;99z")]
    #[case::cut_short(b"\x1b[1;")]
    #[case::not_utf8(b"\xff")]
    fn noise_is_dropped_and_the_next_key_is_kept(#[case] noise: &[u8]) {
        assert_eq!(decode(&[noise, b"\x1b[A"].concat()), decode(b"\x1b[A"));
    }

    #[test]
    fn a_paste_may_hold_escapes() {
        assert_eq!(decode(b"\x1b[200~a\x1b[Ab\x1b[201~"), [Report::Paste("a\x1b[Ab".into())]);
    }
}

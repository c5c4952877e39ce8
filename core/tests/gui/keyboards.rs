//! The three text keyboards.

use anglerfish_core::gui::{CharKeyboard, Feeder, RawKeyboard, Screen, TextKeyboard};
use anglerfish_core::input::{Event, Key, Modifiers};
use proptest::prelude::*;
use rstest::rstest;

use crate::config;
use crate::rig::{Rig, shown};

/// Goes through the trait's contract with a keyboard on which `strike` types an `a`.
fn assert_contract<K: TextKeyboard>(mut keyboard: K, strike: impl Fn(&mut K)) {
    strike(&mut keyboard);
    assert_eq!(keyboard.text(), "");
    keyboard.enable();
    strike(&mut keyboard);
    strike(&mut keyboard);
    keyboard.disable();
    strike(&mut keyboard);
    assert_eq!(keyboard.text(), "aa");
    keyboard.clear();
    assert_eq!(keyboard.text(), "");
}

fn characters(text: &str) -> CharKeyboard {
    let mut keyboard = CharKeyboard::new();
    keyboard.enable();
    keyboard.handle(&Event::Text(text.into()), Modifiers::default());
    keyboard
}

#[test]
fn each_keyboard_gathers_text_only_while_it_is_enabled() {
    let plain = Modifiers::default();
    assert_contract(CharKeyboard::new(), |keyboard| {
        keyboard.handle(&Event::Text("a\x08".into()), plain);
    });
    assert_contract(RawKeyboard::new(), |keyboard| keyboard.handle(&Event::KeyDown(Key::A), plain));
    assert_contract(Feeder::new(), |feeder| feeder.feed(&mut characters("a")));
}

fn raw_field() -> Rig {
    let source = r#"Main () { TextField (0, 0, 99, 30, name: "f", focus: true); }"#;
    shown(Screen::from_source(source)).with_raw_keys().into()
}

#[test]
fn raw_keys_type_with_shift_and_ignore_character_events() {
    let mut rig = raw_field();
    rig.user("tap shift+h | tap i | tap shift+1 | tap space | tap slash | tap shift+slash | text x | tap alt+q");
    assert_eq!(rig.text("f"), "Hi! /?");
}

#[rstest]
#[case(29, 1)]
#[case(30, 2)]
#[case(90, 32)]
fn a_held_raw_key_repeats_after_half_a_second_30_times_a_second(
    #[case] ticks: usize,
    #[case] count: usize,
) {
    let mut rig = raw_field();
    assert_eq!(rig.user("down a").idle(ticks).user("up a").idle(60).text("f"), "a".repeat(count));
}

#[test]
fn only_the_last_raw_key_repeats_and_losing_the_window_ends_it() {
    let mut rig = raw_field();
    assert_eq!(rig.user("down a | down b | up a").idle(29).user("blur").idle(60).text("f"), "abb");
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_feeder_without_focus_never_receives_text(
        turns in prop::collection::vec((0..4_usize, "[a-z]"), 0..30),
        raw: bool,
    ) {
        let mut feeders = [(); 3].map(|()| Feeder::new());
        let mut expected = [(); 4].map(|()| String::new());
        for (focus, letter) in turns {
            let mut keys = RawKeyboard::new();
            keys.enable();
            keys.handle(&Event::KeyDown(letter.parse().unwrap()), Modifiers::default());
            let shared: &mut dyn TextKeyboard = if raw { &mut keys } else { &mut characters(&letter) };
            for (index, feeder) in feeders.iter_mut().enumerate() {
                if index == focus { feeder.enable() } else { feeder.disable() }
                feeder.feed(shared);
            }
            expected[focus] += &letter;
        }
        prop_assert_eq!(&feeders.each_ref().map(Feeder::text)[..], &expected[..3]);
    }

    #[test]
    fn a_field_without_focus_never_receives_text(turns in prop::collection::vec((0..4_usize, "[a-z]"), 0..20)) {
        let mut rig = Rig::new("for (i in 0..3) { TextField (0, i * 50, 900, 30); }");
        let mut expected = [(); 4].map(|()| String::new());
        for (row, letter) in turns {
            rig.user(&format!("move 800 {} | click | tap end | text {letter}", row * 50 + 9));
            expected[row] += &letter;
        }
        prop_assert_eq!(rig.texts(), &expected[..3]);
    }
}

use anglerfish_core::input::{Event, Key, Prompts};
use rstest::rstest;

use crate::gamepads::ticks;

const AZERTY: &str = "0 label q a\n0 label a q\n0 label w z\n0 label z w\n0 label 2 é\n";

#[test]
fn two_keys_that_have_swapped_letters_swap_in_every_way() {
    let ticks = ticks(&format!("{AZERTY}1 down q\n1 tap w\n2 down a\n3 up q"));
    let [first, both, last] = [1, 2, 3].map(|tick| ticks[tick].by_letter());
    assert!(
        first.presses().eq([Key::A.into(), Key::Z.into()])
            && first.released(Key::Z)
            && !first.is_down(Key::Q)
    );
    assert!(both.is_down(Key::A) && both.pressed(Key::Q) && !both.pressed(Key::A));
    assert!(last.released(Key::A) && last.is_down(Key::Q));
    assert_eq!(last.by_letter(), last);
}

#[rstest]
#[case::cyrillic("0 label z я\n0 tap z", Key::Z)]
#[case::accent("0 label 2 é\n0 tap 2", Key::Digit2)]
#[case::switched_back("0 label z y\n0 label z z\n0 tap z", Key::Z)]
fn a_key_with_no_other_latin_letter_keeps_its_name(#[case] script: &str, #[case] key: Key) {
    assert!(ticks(script)[0].by_letter().pressed(key));
}

#[test]
fn only_a_label_that_is_news_is_an_event() {
    let tick = &ticks("0 label w w\n0 label q a\n0 label q a\n0 label enter x")[0];
    assert!(tick.events().map(|(event, _)| event).eq([&Event::KeyLabel(Key::Q, 'a')]));
}

#[rstest]
#[case("m ,", Key::M, ",")]
#[case("f а", Key::F, "А")]
#[case("- ß", Key::Minus, "ß")]
#[case("f ب", Key::F, "F")]
#[case("f u", Key::Space, "Space")]
fn a_prompt_shows_what_is_on_the_key(#[case] label: &str, #[case] key: Key, #[case] shown: &str) {
    let mut prompts = Prompts::default();
    prompts.follow(&ticks(&format!("0 label {label}"))[0]);
    assert_eq!(prompts.label(key.into()), shown);
}

#[test]
fn a_key_counts_weakly_only_until_it_comes_up() {
    let ticks = ticks("0 strength d 0.1\n0 down d\n1 strength d 0.3\n2 down d\n3 up d\n4 down d");
    assert!(ticks.iter().map(|tick| tick.strength(Key::D)).eq([1.0, 0.3, 0.3, 0.0, 1.0]));
}

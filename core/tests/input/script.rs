use anglerfish_core::input::{Event, Key, Script};
use rstest::rstest;

const EVERY_VERB: &str = "0 down Right\n1 tap F\n1 text Nemo  \"2\"\n2 paste a#b\n3 move 10.5 20\n3 click\n\
    4 press right\n5 release right\n6 wheel -2\n7 move away\n8 blur\n9 up Right\n\
    10 label W z\n10 strength Right 0.3\n10 compose しん\n11 pad 1 connect Nintendo\n11 pad 1 tap South\n\
    12 pad 0 down Up\n12 pad 0 stick Left 0.5 -1\n13 pad 0 trigger Right 0.25\n14 pad 1 disconnect\n20 end\n";

fn parse(text: &str) -> Script {
    Script::parse("s.txt", text.as_bytes()).unwrap()
}

#[test]
fn a_script_prints_as_it_was_written() {
    assert_eq!(parse(EVERY_VERB).to_string(), EVERY_VERB);
}

#[test]
fn a_script_saved_by_notepad_reads_the_same() {
    let typed = "\u{feff}# swim\r\n\r\n  5\tTAP  Ctrl+S \r\n0 Down RIGHT\r\n6 TEXT Hi\r\n9 END";
    assert_eq!(parse(typed), parse("0 down right\n5 tap ctrl+s\n6 text Hi\n9 end\n"));
}

#[test]
fn a_pad_is_number_0_unless_it_is_named() {
    assert_eq!(
        parse("0 PAD Tap SOUTH\n1 down padnorth"),
        parse("0 pad 0 tap south\n1 pad 0 down north")
    );
}

#[test]
fn a_lone_carriage_return_ends_a_line_of_text() {
    assert_eq!(parse("0 text Hi\r1 tap f\r"), parse("0 text Hi\n1 tap f\n"));
}

#[test]
fn a_chord_holds_its_modifier_while_its_key_goes_down() {
    let tick = parse("0 tap ctrl+s").snapshots().next().unwrap();
    let (_, modifiers) =
        tick.events().find(|(event, _)| **event == Event::KeyDown(Key::S)).unwrap();
    assert!(modifiers.ctrl && !tick.modifiers().ctrl);
}

#[rstest]
#[case("", 0)]
#[case("7 tap f", 8)]
#[case("3 end\n7 tap f", 3)]
#[case("5184000 end", 5_184_000)]
fn a_script_runs_to_its_end_or_its_last_event(#[case] text: &str, #[case] ticks: u64) {
    assert_eq!(parse(text).length().0, ticks);
}

#[rstest]
#[case(b"\n1 jump", "s.txt: line 2: there is no verb \"jump\"")]
#[case(b"1 down fish", "s.txt: line 1: there is no key named \"fish\"")]
#[case(b"-1 blur", "s.txt: line 1: a line starts with a tick")]
#[case(b"1 move NaN 2", "s.txt: line 1: \"NaN\" is not a number")]
#[case(b"1 click 3 4", "s.txt: line 1: `click` takes only a button")]
#[case(
    b"1 pad tap cross",
    "s.txt: line 1: a pad has no button named \"cross\"; its buttons are South,"
)]
#[case(b"1 pad 8 tap south", "s.txt: line 1: pads go from 0 to 7, not 8")]
#[case(b"1 pad stick left 2 0", "s.txt: line 1: 2 is not from -1 to 1")]
#[case(b"1 pad stick 1 0", "s.txt: line 1: `pad` takes a pad's number")]
#[case(b"1 label w zz", "s.txt: line 1: \"zz\" is not one character")]
#[case(b"5184001 end", "s.txt: line 1: tick 5184001 is past the limit of 24 hours")]
#[case(b"99999999999999999999999 blur", "s.txt: line 1: tick 99999999999999999999999 is past")]
#[case(b"\xff\xfe1\0", "s.txt: invalid utf-8, as it is UTF-16")]
#[case(b"1 blur\r\n\r2 text caf\xe9", "s.txt: line 3: invalid utf-8 at the byte 0xE9")]
fn a_bad_line_is_named_with_its_cause(#[case] bytes: &[u8], #[case] message: &str) {
    let error = Script::parse("s.txt", bytes).unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn a_script_has_a_limit_on_its_events() {
    let line = format!("0 tap a{}\n", "+a".repeat(499_999));
    let error = Script::parse("s.txt", line.repeat(7).as_bytes()).unwrap_err();
    assert_eq!(error.cause, "line 7: there are more events than the limit of 6000000");
}

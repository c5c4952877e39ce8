//! Device events, as `evemu-record` lists them: a type, a code and a value, with `0 0 0` to end a report.
//! The `DUALSENSE` events were recorded from Linux 6.1's own driver, given the pad's reports through `/dev/uhid`. The
//! others are written with the codes and ranges of their drivers.

use anglerfish_core::input::{Event, InputCollector, InputSnapshot, PadButton, PadKind, Side};
use anglerfish_core::math::{Vec2, vec2};
use evdev::{AbsoluteAxisCode, InputEvent};
use rstest::rstest;

use super::decoder::Decoder;

struct Recording {
    vendor: u16,
    kind: PadKind,
    /// Each axis with its range.
    axes: &'static [(u16, i32, i32)],
    /// The left stick is put to the top right and the right one to the left. The left trigger is pulled.
    /// Down is pressed on the cross, and the left one of the four buttons.
    events: &'static str,
}

const XBOX_360: Recording = Recording {
    vendor: 0x045E,
    kind: PadKind::Xbox,
    axes: &[
        (0, -32768, 32767),
        (1, -32768, 32767),
        (2, 0, 255),
        (3, -32768, 32767),
        (4, -32768, 32767),
        (5, 0, 255),
    ],
    events: "3 0 23170, 3 1 -23170, 0 0 0, 3 3 -32768, 3 4 1200, 3 2 255, 3 5 0, 0 0 0, 3 17 1, 1 307 1, 0 0 0",
};

const XBOX_OVER_BLUETOOTH: Recording = Recording {
    vendor: 0x045E,
    kind: PadKind::Xbox,
    axes: &[
        (0, 0, 65535),
        (1, 0, 65535),
        (2, 0, 65535),
        (5, 0, 65535),
        (9, 0, 1023),
        (10, 0, 1023),
    ],
    events: "3 0 55938, 3 1 9598, 0 0 0, 3 2 0, 3 5 33100, 3 10 1023, 3 9 0, 0 0 0, 3 17 1, 4 4 589828, 1 307 1, 0 0 0",
};

const DUALSENSE: Recording = Recording {
    vendor: 0x054C,
    kind: PadKind::PlayStation,
    axes: &[(0, 0, 255), (1, 0, 255), (2, 0, 255), (3, 0, 255), (4, 0, 255), (5, 0, 255)],
    events: "3 0 218, 3 1 37, 0 0 0, 3 3 0, 3 4 130, 3 2 255, 1 312 1, 0 0 0, 3 17 1, 1 308 1, 0 0 0",
};

const SWITCH_PRO: Recording = Recording {
    vendor: 0x057E,
    kind: PadKind::Nintendo,
    axes: &[(0, -32767, 32767), (1, -32767, 32767), (3, -32767, 32767), (4, -32767, 32767)],
    events: "3 0 23170, 3 1 -23170, 0 0 0, 3 3 -32767, 3 4 -700, 1 312 1, 1 313 0, 0 0 0, 3 17 1, 1 308 1, 0 0 0",
};

fn play(recording: &Recording, events: &str) -> InputSnapshot {
    let axes = recording
        .axes
        .iter()
        .map(|&(axis, least, greatest)| (AbsoluteAxisCode(axis), least, greatest));
    let (mut decoder, mut decoded, mut input) =
        (Decoder::new(recording.vendor, axes.collect()), Vec::new(), InputCollector::new());
    assert_eq!(decoder.kind, recording.kind);
    for event in events.split(", ") {
        let numbers: Vec<i32> = event.split(' ').map(|number| number.parse().unwrap()).collect();
        decoder.decode(
            InputEvent::new(numbers[0] as u16, numbers[1] as u16, numbers[2]),
            &mut decoded,
        );
    }
    input.extend(decoded.into_iter().map(|event| Event::Pad(0, event)));
    input.tick()
}

#[rstest]
fn the_same_moves_read_the_same_on_every_pad(
    #[values(XBOX_360, XBOX_OVER_BLUETOOTH, DUALSENSE, SWITCH_PRO)] recording: Recording,
) {
    use PadButton::{Down, LeftStickRight, LeftStickUp, LeftTrigger, RightStickLeft, West};

    let input = play(&recording, recording.events);
    let pad = input.gamepad(0).unwrap();
    assert!(pad.stick(Side::Left).abs_diff_eq(vec2(1.0, -1.0).normalize(), 0.02), "{pad:?}");
    assert!(pad.stick(Side::Right).abs_diff_eq(Vec2::NEG_X, 0.05), "{pad:?}");
    let held: Vec<_> =
        PadButton::ALL.iter().copied().filter(|&button| pad.is_down(button)).collect();
    assert_eq!(held, [West, LeftTrigger, Down, LeftStickUp, LeftStickRight, RightStickLeft]);
}

#[test]
fn a_cross_that_rolls_over_lets_go_of_its_other_side() {
    let input = play(&XBOX_360, "3 16 -1, 0 0 0, 3 16 1, 0 0 0");
    assert!(input.released(PadButton::Left) && input.is_down(PadButton::Right));
}

#[test]
fn a_worn_stick_at_rest_does_nothing() {
    assert_eq!(
        play(&XBOX_360, "3 0 -4100, 3 1 3900, 0 0 0").gamepad(0).unwrap().stick(Side::Left),
        Vec2::ZERO
    );
}

#[test]
fn a_trigger_that_is_an_axis_and_a_button_goes_by_the_axis() {
    let input = play(&DUALSENSE, "3 5 70, 1 313 1, 0 0 0");
    assert!(!input.is_down(PadButton::RightTrigger));
    assert!((input.strength(PadButton::RightTrigger) - 0.24).abs() < 0.01);
}

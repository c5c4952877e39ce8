use anglerfish_core::input::{
    Bindings, Event, InputCollector, InputSnapshot, Key, PadButton, PadEvent, PadKind, Script,
    Side, Switch,
};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::testkit::Player;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rstest::rstest;

pub(crate) fn ticks(script: &str) -> Vec<InputSnapshot> {
    Script::parse("s.txt", script.as_bytes()).unwrap().snapshots().collect()
}

#[rstest]
#[case::at_rest(vec2(0.14, -0.14), Vec2::ZERO)]
#[case::half_way(vec2(0.6, 0.0), vec2(0.5, 0.0))]
#[case::near_an_axis(vec2(0.1, 0.995), vec2(0.1, 0.995))]
#[case::square_gate(vec2(1.0, 1.0), Vec2::ONE.normalize())]
#[case::too_far(vec2(-9.0, 0.0), Vec2::NEG_X)]
#[case::broken(Vec2::NAN, Vec2::ZERO)]
fn a_stick_has_a_round_dead_zone_and_keeps_its_angle(#[case] raw: Vec2, #[case] read: Vec2) {
    let ways = PadButton::stick(Side::Left);
    let (mut input, keys) = (
        InputCollector::new(),
        ways.into_iter().fold(Bindings::new(), |keys, it| keys.with(it, it)),
    );
    input.push(Event::Pad(0, PadEvent::Stick(Side::Left, raw)));
    for tick in [input.tick(), input.tick()] {
        assert!(tick.gamepad(0).unwrap().stick(Side::Left).abs_diff_eq(read, 0.01), "{tick:?}");
        assert!(keys.direction(&ways, &tick).abs_diff_eq(read, 0.01));
    }
}

#[test]
fn a_stick_that_trembles_at_the_threshold_is_one_press() {
    let lines = [0.59, 0.62, 0.58, 0.63, 0.55, 0.62, 0.3].iter().zip(0..);
    let lines: Vec<_> = lines.map(|(x, tick)| format!("{tick} pad stick left {x} 0")).collect();
    let held: Vec<_> =
        ticks(&lines.join("\n")).iter().map(|it| it.is_down(PadButton::LeftStickRight)).collect();
    assert_eq!(held, [false, true, true, true, true, true, false]);
}

#[rstest]
fn a_pad_lets_go_when_it_is_pulled_out_or_the_focus_is_lost(
    #[values("pad disconnect", "blur")] end: &str,
) {
    let ticks = ticks(&format!(
        "0 pad down south\n0 pad stick right 0 1\n0 pad trigger left 1\n1 {end}\n3 end"
    ));
    assert!(
        [PadButton::South, PadButton::RightStickDown, PadButton::LeftTrigger]
            .iter()
            .all(|&it| ticks[1].released(it))
    );
    assert!(ticks[2].is_idle() && ticks[2].gamepad(0).is_some() == (end == "blur"));
}

#[test]
fn each_player_can_have_a_pad_of_their_own() {
    let tick = &ticks("0 pad 0 down south\n0 pad 3 tap east")[0];
    let (keys, second) = (Bindings::new().with("jump", PadButton::South), tick.with_only_pad(3));
    assert!(keys.pressed(&"jump", tick) && !keys.pressed(&"jump", &second));
    assert!(second.presses().eq([PadButton::East.into()]));
}

#[test]
fn the_device_in_use_is_the_last_one_pressed() {
    let script = "0 pad connect playstation\n1 pad tap south\n2 move 5 5\n3 click\n4 pad stick left 0.1 0\n\
        5 pad stick left 1 0\n6 pad disconnect";
    let sony = Some(PadKind::PlayStation);
    assert!(
        ticks(script)
            .iter()
            .map(InputSnapshot::pad_in_use)
            .eq([None, sony, sony, None, None, sony, None])
    );
}

#[test]
fn rebinding_one_device_leaves_the_other() {
    let mut keys = Bindings::new()
        .with(1, Key::A)
        .with(1, PadButton::South)
        .with(2, Key::B)
        .with(2, PadButton::East);
    keys.rebind(1, PadButton::East);
    keys.rebind(2, Key::C);
    assert_eq!(keys.switches(&1), [Switch::Key(Key::A), PadButton::East.into()]);
    assert_eq!(keys.switches(&2), [Switch::Key(Key::C), PadButton::South.into()]);
}

#[test]
fn any_play_with_pads_survives_a_script_and_a_replay() {
    let config = Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let scripts = Player::new().holds([Key::A]).blurs().uses_pads(3).scripts(240);
    let outcome = TestRunner::new(config).run(&scripts, |script| {
        let played: Vec<_> = script.snapshots().collect();
        prop_assert_eq!(&ticks(&script.to_string()), &played);
        let stored = postcard::to_allocvec(&played).unwrap();
        prop_assert_eq!(&postcard::from_bytes::<Vec<InputSnapshot>>(&stored).unwrap(), &played);
        let named = serde_json::to_string(&played).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Vec<InputSnapshot>>(&named).unwrap(), &played);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_stored_snapshot_has_the_released_bytes_until_it_has_more_to_say() {
    let stored = |script| postcard::to_allocvec(&ticks(script)[1]).unwrap();
    assert_eq!(stored("0 down b\n2 end"), [2, 0, 0, 0, 0]);
    let flag = [[0x80; 16].as_slice(), &[1]].concat();
    let pad = [0, 0, 0, 0, 1, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0];
    assert_eq!(stored("0 pad 2 down south\n2 end"), [&flag[..], &pad].concat());
}

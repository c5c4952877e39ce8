use anglerfish_core::input::{Button, Event, InputSnapshot, Key, Script};
use anglerfish_core::sim::{PlainState, Simulation};
use anglerfish_core::testkit::{Player, Property, shrink};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

const WALL: i32 = 150;

/// A runner in a corridor. The planted bug: a dash on the tick of landing skips the wall check.
#[derive(Clone, Default, serde::Serialize)]
struct Runner {
    buggy: bool,
    x: i32,
    air: u32,
}

impl PlainState for Runner {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        let landing = self.air == 1;
        let jumps = self.air == 0 && input.pressed(Key::Space);
        self.air = if jumps { 25 } else { self.air.saturating_sub(1) };
        self.x += i32::from(input.is_down(Key::Right)) - i32::from(input.is_down(Key::Left));
        self.x += 5 * i32::from(input.pressed(Key::X));
        if !(self.buggy && landing && input.pressed(Key::X)) {
            self.x = self.x.clamp(0, WALL);
        }
    }
}

fn stays_inside(buggy: bool) -> Property<'static, Runner> {
    Property::new(move || Runner { buggy, ..Runner::default() }, |runner| runner.x <= WALL)
}

fn runs() -> impl Strategy<Value = Script> {
    let player = Player::new().holds([Key::Left, Key::Right]).taps([Key::Space, Key::X, Key::Z]);
    player.points().scripts(10_000)
}

#[rstest]
fn thousands_of_random_ticks_shrink_to_a_handful_of_lines(#[values(0, 1, 2, 3, 4)] seed: u64) {
    let failure = stays_inside(true).seed(seed).check(&runs()).unwrap_err();
    assert!(failure.original.length().0 > 1000, "{failure}");
    assert!(failure.script.to_string().lines().count() <= 4, "{failure}");

    let printed = Script::parse("failure.txt", failure.to_string().as_bytes()).unwrap();
    let mut runner = Runner { buggy: true, ..Runner::default() };
    printed.snapshots().for_each(|input| runner.step(&input));
    assert!(runner.x > WALL);
}

#[test]
fn the_mended_game_passes() {
    stays_inside(false).check(&runs()).unwrap();
}

#[test]
fn a_panic_is_a_failure_with_its_message() {
    let grounded = |runner: &Runner| {
        assert!(runner.air == 0, "airborne\nfor {} ticks", runner.air);
        true
    };
    let failure = Property::new(Runner::default, grounded).check(&runs()).unwrap_err();
    assert!(failure.to_string().starts_with("# airborne\n# for 25 ticks\n"));
    assert_eq!(failure.script.to_string(), "0 down Space\n1 end\n");
}

#[test]
fn text_and_points_are_simplified() {
    let script = Script::parse("a", b"5 move 431.5 277\n9 paste a big fish\n70 click").unwrap();
    let fails = |script: &Script| {
        let pasted = |(_, event): &_| matches!(event, Event::Paste(text) if text.contains('f'));
        let far = |input: &InputSnapshot| input.pointer().is_some_and(|at| at.x > 420.0);
        script.events().iter().any(pasted)
            && script.snapshots().any(|input| input.pressed(Button::Left) && far(&input))
    };
    assert_eq!(shrink(&script, fails).to_string(), "0 move 430 280\n0 paste f\n0 press\n1 end\n");
    assert_eq!(shrink(&script, |_| false), script);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_script_of_a_player_survives_printing(script in Player::restless().scripts(300)) {
        prop_assert_eq!(Script::parse("a", script.to_string().as_bytes()).unwrap(), script);
    }

    #[test]
    fn a_player_with_no_keys_does_nothing(script in Player::new().holds([Key::A; 0]).scripts(9)) {
        prop_assert_eq!(script.to_string(), "9 end\n");
    }
}

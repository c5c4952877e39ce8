use anglerfish_core::game::{Bot, Controls, Dive, Level};
use anglerfish_core::sim::Simulation;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rstest::rstest;

/// A way to swim, the buttons to press first, and how long to keep to it.
fn strokes() -> impl Strategy<Value = Vec<(Controls, u32)>> {
    let stroke =
        (any::<[i8; 2]>(), any::<[bool; 3]>(), 1..60_u32).prop_map(|(swim, buttons, ticks)| {
            let mut controls = Controls::default();
            controls.swim = swim;
            [controls.light, controls.reverse, controls.lunge] = buttons;
            (controls, ticks)
        });
    prop::collection::vec(stroke, 20)
}

/// Random swimming stays near where it starts, so the bot takes turns with it and leads it on.
#[rstest]
fn the_invariants_hold_under_random_play(
    #[values("reef", "narrows", "garden", "lures", "maw")] name: &str,
) {
    let level = Level::built_in(name).unwrap();
    let config = Config {
        cases: 4,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let plays = (any::<u64>(), prop::collection::vec(strokes(), 8));
    let outcome = TestRunner::new(config).run(&plays, |(seed, turns)| {
        let (mut dive, mut bot) = (Dive::new(&level, seed).unwrap(), Bot::new());
        for strokes in turns {
            let random = strokes.into_iter().flat_map(|(first, ticks)| {
                let rest = std::iter::repeat_n(Controls::swim(first.direction()), ticks as usize);
                std::iter::once(first).chain(rest).map(Some)
            });
            for controls in random.chain(std::iter::repeat_n(None, 1000)) {
                let controls = controls.or_else(|| bot.play(&dive)).unwrap_or_default();
                dive.step(&controls);
                dive.audit().map_err(TestCaseError::fail)?;
            }
        }
        Ok(())
    });
    outcome.unwrap();
}

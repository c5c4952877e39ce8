use anglerfish_core::replay::{Playback, Replay, ReplayDiff, Session};
use anglerfish_core::sim::Simulation;
use rstest::rstest;

use crate::Walk;

/// A replay of standing still, but for a step at `odd_tick`, from a build that stumbles at `SLIP`.
fn record<const SLIP: u64>(seed: u64, ticks: u64, odd_tick: u64) -> Vec<u8> {
    let mut session = Session::<Walk<1, SLIP>>::new(seed).unwrap();
    (0..ticks).for_each(|tick| session.step(&[0.0, if tick == odd_tick { -0.0 } else { 0.0 }]));
    session.replay().to_bytes()
}

const NEVER: u64 = u64::MAX;

#[rstest]
#[case::the_same(record::<NEVER>(0, 200, NEVER), "")]
#[case::another_start(record::<NEVER>(5, 200, NEVER), "the states first differ at tick 0\n  trail: 0 and 5")]
#[case::another_input(
    record::<NEVER>(0, 200, 130),
    "the inputs first differ at tick 130\n  input[1]: 0.0 and -0.0\n\
     the states first differ at tick 131\n  trail: 0 and 2147483648"
)]
#[case::shorter(record::<NEVER>(0, 90, NEVER), "the inputs first differ at tick 90\n  input: {…} and nothing")]
fn the_first_differences_are_named(#[case] other: Vec<u8>, #[case] words: &str) {
    assert_eq!(
        diff(&record::<NEVER>(0, 200, NEVER), &other).map(|it| it.to_string()).unwrap_or_default(),
        words
    );
}

#[test]
fn a_desync_on_another_machine_shows_in_the_recorded_hashes() {
    let (here, there) = (record::<NEVER>(0, 200, NEVER), record::<70>(0, 200, NEVER));
    let words = diff(&here, &there).unwrap().to_string();
    assert!(
        words.starts_with(
            "the second replay does not play here as it was recorded: tick 120 differs"
        ),
        "{words}"
    );
    assert_eq!(diff(&there, &there), None);
}

fn diff(a: &[u8], b: &[u8]) -> Option<ReplayDiff> {
    let [a, b] =
        [a, b].map(|file| Playback::new(Replay::<Walk>::from_bytes("a", file).unwrap()).unwrap());
    ReplayDiff::of(a, b)
}

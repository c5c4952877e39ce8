//! The real game under rollback, rewind and recording.

use anglerfish_core::game::{Bot, Controls, Dive, Level};
use anglerfish_core::math::{Rng, vec2};
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::{Simulation, StateHash};
use ggrs::{GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};
use rstest::rstest;

fn level(index: usize) -> Level {
    Level::built_in(Level::names().nth(index).unwrap()).unwrap()
}

/// The bot's controls for the start of a level, so that things are eaten, spawned and hurt.
fn good_play(level: &Level, ticks: usize) -> Vec<Controls> {
    let (mut dive, mut bot) = (Dive::new(level, 1).unwrap(), Bot::new());
    let play = || bot.play(&dive).inspect(|controls| dive.step(controls));
    std::iter::from_fn(play).take(ticks).collect()
}

struct Rollback;

impl ggrs::Config for Rollback {
    type Input = Controls;
    type InputPredictor = PredictRepeatLast;
    type State = <Dive as Simulation>::Snapshot;
    type Address = ();
}

/// Plays under ggrs, which rolls back at every frame. With `restores` off, rollbacks do nothing.
fn under_ggrs(level: &Level, inputs: &[Controls], restores: bool) -> Result<StateHash, GgrsError> {
    let builder = SessionBuilder::<Rollback>::new().with_num_players(1)?.with_check_distance(3);
    let (mut session, mut dive) = (builder.start_synctest_session()?, Dive::new(level, 1).unwrap());
    for controls in inputs {
        session.add_local_input(0, *controls)?;
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, dive.snapshot().ok(), Some(dive.state_hash().0.into()));
                }
                GgrsRequest::LoadGameState { cell, .. } if restores => {
                    dive.restore(&cell.load().unwrap());
                }
                GgrsRequest::LoadGameState { .. } => {}
                GgrsRequest::AdvanceFrame { inputs } => dive.step(&inputs[0].0),
            }
        }
    }
    Ok(dive.state_hash())
}

#[test]
fn a_dive_passes_the_sync_test_of_ggrs_and_a_broken_restore_does_not() {
    let level = level(1);
    let (inputs, mut straight) = (good_play(&level, 1500), Dive::new(&level, 1).unwrap());
    for controls in &inputs {
        straight.step(controls);
    }
    assert_eq!(under_ggrs(&level, &inputs, true), Ok(straight.state_hash()));
    assert!(matches!(
        under_ggrs(&level, &inputs, false),
        Err(GgrsError::MismatchedChecksum { .. })
    ));
}

#[cfg(feature = "testkit")]
#[rstest]
fn every_level_passes_the_sync_test(#[values(0, 1, 2, 3, 4)] index: usize) {
    let level = level(index);
    let start = || Dive::new(&level, 1).unwrap();
    anglerfish_core::testkit::sync_test(start, good_play(&level, 900)).unwrap();
}

#[rstest]
fn a_dive_with_rewinds_verifies(#[values(0, 4)] index: usize) {
    let level = level(index);
    let mut session = Dive::session(&level, 1).unwrap();
    for spell in good_play(&level, 1500).chunks(300) {
        for controls in spell {
            session.step(controls);
        }
        (0..77).for_each(|_| assert!(session.rewind()));
    }
    let replay = Replay::<Dive>::from_bytes("dive.replay", &session.replay().to_bytes()).unwrap();
    assert_eq!(replay.verify(), Ok(session.state_hash()));
}

#[test]
fn ten_minutes_of_keyboard_play_add_under_50_kb() {
    let (mut session, mut rng) = (Dive::session(&level(0), 1).unwrap(), Rng::new(1));
    let (empty, mut way) = (session.replay().to_bytes().len(), [0.0; 2]);
    for _ in 0..36_000 {
        // About ten changes of keys and three taps a second: more than fingers manage.
        if rng.below(6) == 0 {
            way = [(); 2].map(|()| rng.below(3) as f32 - 1.0);
        }
        let mut controls = Controls::swim(vec2(way[0], way[1]));
        [controls.light, controls.reverse, controls.lunge] = [(); 3].map(|()| rng.below(60) == 0);
        session.step(&controls);
    }
    let added = session.replay().to_bytes().len() - empty;
    assert!(added < 50_000, "{added} bytes");
}

use anglerfish::sim::Simulation;
use anglerfish::testkit::{Exploration, Explore, Explorer};
use rstest::rstest;

use super::*;
use crate::trial::Trial;

#[track_caller]
fn reported<S: Explore>(trial: &Trial<S>, ticks: u64) -> Exploration {
    let found = trial.explore(ticks);
    assert!((trial.is_reported)(&found), "{found}");
    found
}

/// The state in which a script leaves a new game.
fn after<S: Explore>(trial: &Trial<S>, script: &anglerfish::input::Script) -> S {
    let mut sim = (trial.start)();
    for keys in script.snapshots() {
        let input = sim.input(&keys);
        sim.step(&input);
    }
    sim
}

#[rstest]
fn a_maze_is_won(#[values(2, 3)] seed: u64) {
    let trial = planted::dive(&planted::maze(8, 6, seed).unwrap()).unwrap();
    assert!(after(&trial, &reported(&trial, 100_000).win.unwrap().script).is_won());
}

#[test]
fn the_platformer_is_won_with_nothing_to_report_but_a_planted_coin_and_pit() {
    let start = planted::tidepool_with(&[planted::FLOOR, planted::HIGH_COIN].concat()).unwrap();
    let trial = Trial { start, ..planted::pit().unwrap() };
    let found = reported(&trial, 200_000);
    assert!((planted::coin().unwrap().is_reported)(&found) && found.faults.is_empty(), "{found}");
    assert!(after(&trial, &found.win.clone().unwrap().script).is_goal());

    let pit = &found.dead_ends[0];
    assert!(pit.description.starts_with("there may be") && pit.script.events().len() < 6, "{pit}");
    let mut run = after(&trial, &pit.script);
    (0..60).for_each(|_| run.step(&rules::Controls::default()));
    assert!((trial.watcher)()(&run));
}

#[test]
fn a_lunge_slips_through_a_gap_unless_it_is_mended() {
    let trial = planted::gap().unwrap();
    let fault = reported(&trial, leaky::Leaky::TICKS).faults.remove(0);
    assert!(after(&trial, &fault.script).check().is_err());
    assert!(
        fault.script.to_string().contains("Space") && fault.script.events().len() < 40,
        "{fault}"
    );

    let mended = Explorer::new(|| (trial.start)().mended()).ticks(300_000).run();
    assert!(mended.faults.is_empty() && mended.unreached.len() == 1, "{mended}");
}

#[test]
fn a_menu_with_no_way_back_is_suspected_and_the_real_one_is_not() {
    let found = reported(&planted::menu().unwrap(), 20_000);
    assert!(found.dead_ends[0].script.events().len() <= 4, "{:?}", found.dead_ends);

    let real = Explorer::new(planted::menus_with(planted::SCORES).unwrap()).ticks(20_000).run();
    let screens = real.unreached.iter().filter(|it| it.class == "screen");
    assert!(screens.map(|it| &it.name).eq(["mine/ending.gui"]), "{real}");
    assert!(real.dead_ends.is_empty() && real.faults.is_empty(), "{real}");
}

#[test]
fn random_input_can_win_a_trial_that_is_easy_enough() {
    let trial = planted::dive(&planted::maze(2, 1, 0).unwrap()).unwrap();
    assert!(trial.random().is_found && trial.explorer().is_found);
}

use anglerfish_core::game::{Bot, Dive, Level, LightHabit};
use anglerfish_core::sim::Simulation;
use rstest::rstest;

use crate::cave;

pub(crate) fn solve(mut dive: Dive, mut bot: Bot, may_reverse: bool) -> Dive {
    while let Some(mut controls) = bot.play(&dive) {
        controls.reverse &= may_reverse;
        dive.step(&controls);
    }
    dive
}

fn dives(name: &str, seeds: u64) -> impl Iterator<Item = Dive> {
    let level = Level::built_in(name).unwrap();
    (0..seeds).map(move |seed| Dive::new(&level, seed).unwrap())
}

#[rstest]
fn the_bot_wins_on_twenty_seeds(#[values("reef", "narrows", "garden", "lures", "maw")] name: &str) {
    for (seed, dive) in dives(name, 20).enumerate() {
        let dive = solve(dive, Bot::new(), true);
        assert!(dive.is_won(), "seed {seed}: {:?}", dive.player());
    }
}

#[rstest]
fn managing_the_light_costs_under_half_the_wounds(#[values("lures", "maw")] name: &str) {
    let damage = |habit: LightHabit| -> f32 {
        dives(name, 6)
            .map(|dive| solve(dive, Bot::new().with_light(habit), true).player().damage)
            .sum()
    };
    let [managed, on, off] =
        [LightHabit::Managed, LightHabit::AlwaysOn, LightHabit::AlwaysOff].map(damage);
    assert!(managed * 2.0 < on && managed * 2.0 < off, "managed {managed}, on {on}, off {off}");
}

#[test]
fn the_narrows_are_not_won_without_reverse() {
    assert!(dives("narrows", 1).all(|dive| !solve(dive, Bot::new(), false).is_won()));
}

#[test]
fn the_bot_finds_its_way_round_a_map_that_it_has_never_seen() {
    let rows = ["@.#.......", "..#..###..", "..#..#E#..", ".....#....", ".....#...."];
    assert!(solve(cave::dive(&rows, &[]), Bot::new(), true).is_won());
}

#[test]
fn the_bot_does_not_explore_all_of_a_vast_map_whose_exit_is_walled_off() {
    let (water, ends) = (".".repeat(300) + "#.", format!("@{}#E", ".".repeat(299)));
    let mut rows = vec![water.as_str(); 300];
    rows[0] = &ends;
    let dive = solve(cave::dive(&rows, &[]), Bot::new(), true);
    assert!(!dive.is_won() && dive.tick().seconds() < 300.0);
}

#[rstest]
#[case::walled_off(&["@.#...E", "..#...."])]
#[case::no_exit(&["@......", "......."])]
fn the_bot_gives_up_on_an_impossible_map(#[case] rows: &[&str]) {
    let dive = solve(cave::dive(rows, &[]), Bot::new(), true);
    assert!(!dive.is_won() && dive.tick().seconds() < 300.0);
}

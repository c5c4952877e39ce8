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

/// `examples/difficulty.rs` does the same for twenty seeds.
#[rstest]
fn from_the_second_level_on_a_light_that_is_left_alone_loses(
    #[values("narrows", "garden", "lures", "maw")] name: &str,
    #[values(LightHabit::AlwaysOn, LightHabit::AlwaysOff)] habit: LightHabit,
) {
    assert!(dives(name, 2).all(|dive| !solve(dive, Bot::new().with_light(habit), true).is_won()));
}

#[test]
fn the_first_level_is_won_with_the_light_left_on() {
    for (seed, dive) in dives("reef", 20).enumerate() {
        let dive = solve(dive, Bot::new().with_light(LightHabit::AlwaysOn), true);
        assert!(dive.is_won(), "seed {seed}: {:?}", dive.player());
    }
}

#[test]
fn a_bot_with_human_limits_wins_every_level_and_is_hurt_more_in_each() {
    let damage = |name: &str| -> f32 {
        let dives = dives(name, 20).map(|dive| solve(dive, Bot::new().with_human_limits(), true));
        dives
            .inspect(|dive| assert!(dive.is_won(), "{name}"))
            .map(|dive| dive.player().damage)
            .sum()
    };
    let damage: Vec<f32> = Level::names().map(damage).collect();
    assert!(damage.is_sorted_by(|earlier, later| earlier < later), "{damage:?}");
}

#[test]
fn human_limits_delay_a_reaction_by_a_quarter_of_a_second() {
    let shies_at = |mut bot: Bot| {
        let mut dive = cave::open_water("..@j..", &[('j', "trap kind=jelly range=0")]);
        // The bot only watches, and says what it would do.
        let mut shies = || {
            let wish = bot.play(&dive).unwrap();
            cave::wait(&mut dive, 1);
            wish.swim != [0, 0]
        };
        (0..600).find(|_| shies()).unwrap()
    };
    assert_eq!([Bot::new(), Bot::new().with_human_limits()].map(shies_at), [0, 15]);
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

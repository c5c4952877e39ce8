use anglerfish_core::game::{Bot, Controls, Dive, Level};
use anglerfish_core::input::{Event, Key};
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::{App, Request, Simulation};
use anglerfish_core::testkit::Explorer;
use rstest::rstest;

use crate::bot::solve;
use crate::user::{
    SETTLE, User, at_start, choose, figures, files, play_by_keyboard, restarted, state,
};

fn start(seed: u64, stretch: u32) -> Dive {
    Dive::new(&Level::descent(seed, stretch).unwrap(), seed).unwrap()
}

fn descend(user: &mut User, seed: &str) {
    choose(user, "Endless descent").wait(SETTLE).click("seed").click("seed").click("seed");
    user.type_text(seed).tap(Key::Enter);
}

/// The keys for one tick of those controls.
fn taps(controls: Controls) -> Vec<Event> {
    let way = controls.direction();
    let keys = [Key::Left, Key::Right, Key::Up, Key::Down, Key::F, Key::Space];
    let wanted =
        [way.x < -0.3, way.x > 0.3, way.y < -0.3, way.y > 0.3, controls.light, controls.lunge];
    let keys = keys.into_iter().zip(wanted).filter(|(_, is_wanted)| *is_wanted);
    keys.flat_map(|(key, _)| [Event::KeyDown(key), Event::KeyUp(key)]).collect()
}

/// From the twelfth on, stretches differ only by chance.
#[rstest]
fn the_explorer_wins_each_stretch(#[values(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)] stretch: u32) {
    let level = Level::descent(7, stretch).unwrap();
    let found = Explorer::new(|| Dive::new(&level, 7).unwrap()).ticks(600_000).until_won().run();
    assert!(found.win.is_some() && found.faults.is_empty(), "{found}");
}

#[rstest]
fn every_stretch_is_clean_and_the_bot_wins_it(#[values(0, 1, 2, 3, u64::MAX)] seed: u64) {
    for stretch in (1..=12).chain([1000, u32::MAX]) {
        assert_eq!(Level::descent(seed, stretch).unwrap().check().warnings, [""; 0], "{stretch}");
        assert!(solve(start(seed, stretch), Bot::new(), true).is_won(), "{stretch}");
    }
}

#[test]
fn a_seed_always_makes_the_same_stretch_and_its_replay_holds_it() {
    assert_eq!(start(7, 3).state_hash().to_string(), "1d9527e90de7f11e");
    assert_ne!(start(8, 3).state_hash(), start(7, 3).state_hash());
    let file =
        Dive::session(&Level::named("Descent-3", 7).unwrap(), 7).unwrap().replay().to_bytes();
    assert_eq!(
        Replay::<Dive>::from_bytes("a", &file).unwrap().verify(),
        Ok(start(7, 3).state_hash())
    );
    assert!(
        ["descent-0", "descent-", "descents"].iter().all(|name| Level::named(name, 7).is_err())
    );
}

#[test]
fn a_typed_seed_starts_that_descent_and_its_run_survives_quitting() {
    let mut user = at_start(&[]);
    descend(&mut user, " 7");
    assert_eq!(user.app().dive().unwrap().state_hash(), start(7, 1).state_hash());
    play_by_keyboard(&mut user);
    assert!(choose(&mut user, "Onward").wait(30).shows("2. The Drowned Stair"));

    let mut later = restarted(&files(&mut user));
    choose(choose(&mut later, "Endless descent"), "Copy");
    assert!(later.app_mut().take_requests().contains(&Request::Copy("7".into())));
    assert!(choose(&mut later, "7: go on at 2").wait(30).shows("2. The Drowned Stair"));
}

#[test]
fn a_word_is_a_seed_in_any_letter_case() {
    let hashes = ["Nemo", "nemo ", "Dory"].map(|word| {
        let mut user = at_start(&[]);
        descend(&mut user, word);
        user.app().dive().unwrap().state_hash()
    });
    assert!(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
}

#[test]
fn the_last_death_ends_the_run_and_keeps_its_best() {
    let run = "version = 1\n[descents.7]\nstretches = 11\nscore = 900\ndeaths = 2\nbest_stretches = 11\nbest_score = 900";
    let mut user = at_start(&[("progress.toml", run)]);
    choose(choose(&mut user, "Endless descent"), "Descend");
    // It follows the bot until it sees something that hurts, and then swims into that.
    let mut bot = Bot::new();
    while let Some(mut controls) = user.app().dive().and_then(|dive| bot.play(dive)) {
        let all = figures(user.app());
        let place =
            |letter: char| all.iter().find(|(text, _)| text.contains(letter) && text != "EXIT");
        if let Some((danger, fish)) = place('X').zip(place('@')) {
            controls = Controls::swim(danger.1 - fish.1);
        }
        user.send(taps(controls));
    }
    assert_eq!(state(&user), "descent");
    assert!(
        user.wait(SETTLE).shows("11 stretches and 900 points")
            && user.shows("7: 11 stretches, 900")
    );
    assert!(choose(&mut user, "Descend").wait(30).shows("1. The Coral Wells"));
}

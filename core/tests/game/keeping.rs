//! Checkpoints that survive quitting, ghosts, medals, and the questions before a loss.

use std::collections::BTreeMap;

use anglerfish_core::game::{Dive, Level, SavedData};
use anglerfish_core::input::Key;
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::{App, SaveConflict, Simulation};
use anglerfish_core::time::Tick;
use rstest::rstest;

use crate::cave::{corridor_tmx, load};
use crate::user::{
    SETTLE, User, at_start, choose, diving, figures, files, play_by_keyboard, play_until,
    restarted, state,
};

const CHECKPOINT: &str = "checkpoint-reef.replay";
const GHOST: &str = "ghost-reef.replay";

fn tick(user: &User) -> Tick {
    user.app().dive().unwrap().tick()
}

fn well_into_the_reef() -> User {
    let mut user = at_start(&[]);
    play_until(choose(&mut user, "Play"), |game| game.dive().unwrap().player().food >= 20);
    user
}

/// The files after a win that is `late` ticks slower than the bot's.
fn won(mut user: User, late: u64) -> BTreeMap<String, Vec<u8>> {
    play_by_keyboard(user.wait(late));
    assert_eq!(state(&user), "complete");
    files(&mut user)
}

fn ghost(user: &User) -> Option<anglerfish_core::math::Vec2> {
    figures(user.app()).into_iter().find(|(text, _)| text == "(..)").map(|(_, at)| at)
}

#[test]
fn a_checkpoint_survives_the_program_being_killed() {
    let saved = files(&mut well_into_the_reef());
    let replay = Replay::<Dive>::from_bytes("", &saved[CHECKPOINT]).unwrap();
    let mut later = restarted(&saved);
    choose(&mut later, "Continue");
    assert!(replay.length() > Tick(300));
    assert_eq!(
        (tick(&later), Ok(later.app().dive().unwrap().state_hash())),
        (replay.length(), replay.verify())
    );

    // The dive still counts, and winning it clears the checkpoint.
    let saved = won(later, 0);
    assert!(saved[CHECKPOINT].is_empty() && saved.contains_key("progress.toml"));
    assert!(!choose(&mut restarted(&saved), "Play").wait(SETTLE).shows("Dive saved"));
}

#[test]
fn leaving_saves_the_dive_as_it_stands_and_starting_over_asks_first() {
    let mut user = well_into_the_reef();
    let hash = user.tap(Key::Escape).app().dive().unwrap().state_hash();
    assert_eq!(state(choose(&mut user, "Leave the dive")), "start");
    choose(choose(choose(&mut user, "Play"), "Dive saved"), "Cancel");
    choose(choose(&mut user, "Dive saved"), "Go on");
    assert_eq!(user.app().dive().unwrap().state_hash(), hash);

    choose(choose(user.tap(Key::Escape), "Leave the dive"), "Play");
    choose(choose(&mut user, "Dive saved"), "Start over");
    assert!(tick(&user) == Tick(0) && files(&mut user)[CHECKPOINT].is_empty());
}

#[rstest]
fn losing_a_dive_asks_first_and_enter_keeps_it(
    #[values("Start again", "Leave the dive")] choice: &str,
) {
    let mut user = diving(&load(&corridor_tmx("@....", &[])).unwrap());
    choose(user.wait(700).tap(Key::Escape), choice).wait(5).tap(Key::Enter);
    assert_eq!((state(&user), tick(&user), user.shows("Lose it")), ("pause", Tick(700), false));
    choose(choose(&mut user, choice), "Lose it");
    assert!(user.app().dive().is_none_or(|dive| dive.tick() == Tick(0)));
}

#[test]
fn the_fastest_win_becomes_a_ghost_that_can_be_switched_off() {
    let reef = || diving(&Level::built_in("reef").unwrap());
    let mut saved = won(reef(), 0);
    let mut later = restarted(&saved);
    choose(choose(&mut later, "Play"), "The Sunlit Reef");
    let first = ghost(later.wait(2)).unwrap();
    assert!(ghost(later.wait(60)).unwrap().x > first.x + 100.0);
    assert!(!won(later, 3000).contains_key(GHOST), "a slower win leaves it");

    saved.insert("settings.toml".into(), b"version = 1\nghost = false".into());
    assert_eq!(
        ghost(choose(choose(&mut restarted(&saved), "Play"), "The Sunlit Reef").wait(2)),
        None
    );

    let (fast, slow) = (&saved[GHOST], &won(reef(), 3000)[GHOST]);
    for (ours, theirs) in [(fast, slow), (slow, fast)] {
        assert!(SavedData::merge(SaveConflict::new(GHOST, None, ours, theirs)).unwrap() == *fast);
    }
}

#[test]
fn a_released_replay_can_be_raced_and_raced_again() {
    let mut user = at_start(&[]);
    user.app_mut().take_over(include_bytes!("../replays/reef.replay"), Tick(0)).unwrap();
    let ahead = ghost(user.wait(60)).unwrap();
    choose(user.tap(Key::Escape), "Start again");
    assert_eq!(ghost(user.wait(60)), Some(ahead));
    assert!(
        Replay::<Dive>::from_bytes("", &user.app().recording().unwrap()).unwrap().verify().is_ok()
    );
}

#[rstest]
#[case::in_time(0, "swift = true")]
#[case::late(7200, "swift = false")]
fn medals_are_kept(#[case] late: u64, #[case] swift: &str) {
    let saved = won(diving(&Level::built_in("reef").unwrap()), late);
    let progress = str::from_utf8(&saved["progress.toml"]).unwrap();
    assert!(
        [swift, "thorough = false", "unbeaten = true"].iter().all(|it| progress.contains(it)),
        "{progress}"
    );
}

#[test]
fn a_damaged_checkpoint_is_refused() {
    let error = SavedData::default().load(CHECKPOINT, b"AFREPLAY cut short").unwrap_err();
    assert_eq!(error.path, CHECKPOINT);
}

use anglerfish_core::game::Level;
use anglerfish_core::input::{Key, Script};

use crate::user::{SETTLE, at_start, choose, diving, play_by_keyboard, saves, state};

#[test]
fn the_first_level_is_won_from_an_input_script() {
    let mut user = diving(&Level::built_in("reef").unwrap());
    user.play(&Script::parse("reef.script", include_bytes!("reef.script")).unwrap());
    assert_eq!(state(&user), "complete");
}

#[test]
fn the_keyboard_alone_plays_from_the_start_screen_to_the_score_table() {
    let mut user = at_start(&[]);
    let mut stages = Vec::new();
    for name in Level::names() {
        user.wait(SETTLE).tap(Key::Enter);
        assert_eq!(state(&user), "game", "{name}");
        play_by_keyboard(&mut user);
        assert_eq!(state(&user), "complete", "{name}: {:?}", user.app().report());
        stages.push(user.app().report().player.unwrap().stage);
    }
    assert!(stages.is_sorted() && stages[0] == 2 && stages[4] == 3, "{stages:?}");

    user.wait(SETTLE).tap(Key::Enter);
    assert_eq!(state(&user), "ending");
    assert!(user.wait(SETTLE).shows("The leviathan sinks") && !user.shows("Sign"));
    user.wait(720).type_text("Zoë \"Fin\"").tap(Key::Enter).wait(SETTLE);
    assert_eq!(state(&user), "scores");
    assert!(user.shows("Zoë \"Fin\"") && !user.shows("earlier levels"));

    // What was saved is enough for the next run of the program.
    let saved = saves(&mut user);
    let files: Vec<_> = saved.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let mut later = at_start(&files);
    assert!(choose(&mut later, "Scores").wait(SETTLE).shows("Zoë \"Fin\""));
    choose(choose(&mut later, "Back"), "Play").wait(SETTLE);
    assert!(later.shows("Pearls") && !later.shows("Locked") && !later.shows("Unexplored"));
}

#[test]
fn continue_goes_to_the_first_level_not_yet_won_and_later_ones_are_locked() {
    assert!(!at_start(&[]).wait(SETTLE).shows("Continue"));
    let progress = [("progress.toml", "version = 1\n[levels.reef]\nscore = 5")];
    let mut user = at_start(&progress);
    choose(&mut user, "Continue");
    assert!(user.wait(60).shows("The Narrows"));

    let mut user = at_start(&progress);
    choose(choose(&mut user, "Play"), "Locked");
    assert_eq!(state(&user), "levels");
    assert_eq!(state(choose(&mut user, "5 points")), "game");
}

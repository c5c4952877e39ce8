use anglerfish_core::game::{Dive, Game, Level, SavedData};
use anglerfish_core::input::{Button, Event, Key, Notice};
use anglerfish_core::math::vec2;
use anglerfish_core::sim::{App, Request, Simulation};
use anglerfish_core::testkit::{Player, Property, sync_test};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rstest::rstest;

use crate::cave::{load, tmx};
use crate::user::{SETTLE, User, at_start, choose, diving, has_words, saves, state};

fn reef() -> User {
    diving(&Level::built_in("reef").unwrap())
}

fn is_lit(user: &User) -> bool {
    user.app().report().player.unwrap().light
}

fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })
}

#[test]
fn the_mouse_alone_works_the_menus_and_the_fish() {
    let mut user = at_start(&[]);
    for (label, next) in [
        ("Options", "options"),
        ("Back", "start"),
        ("Scores", "scores"),
        ("Back", "start"),
        ("Play", "game"),
    ] {
        assert_eq!(state(choose(&mut user, label)), next);
    }
    let before = user.app().report().player.unwrap();
    user.point_at(vec2(1000.0, 360.0)).hold(Button::Left, 40).tap(Button::Right);
    assert!(user.app().report().player.unwrap().x > before.x + 30.0 && !is_lit(&user));
    for (label, next) in
        [("Pause", "pause"), ("Options", "options"), ("Back", "pause"), ("Leave the dive", "start")]
    {
        assert_eq!(state(choose(&mut user, label)), next);
    }
    assert!(choose(&mut user, "Quit").app_mut().take_requests().contains(&Request::Quit));
}

#[test]
fn losing_focus_pauses_and_the_pause_key_resumes() {
    let mut user = reef();
    assert_eq!(state(user.wait(5).send([Event::Blur])), "pause");
    assert_eq!(state(user.tap(Key::Escape)), "game");
    assert_eq!(state(user.tap(Key::Escape)), "pause");
    assert!(!user.app().is_still());
    assert!(user.wait(SETTLE).app().is_still());
}

#[rstest]
fn pausing_changes_nothing(#[values("reef", "narrows", "garden", "lures", "maw")] name: &str) {
    let level = Level::built_in(name).unwrap();
    let keys = prop::sample::select(vec![Key::W, Key::A, Key::S, Key::D, Key::F, Key::R]);
    let spells = prop::collection::vec((keys, 1..50_u64, 0..20_u64), 20);
    let outcome = runner(3).run(&spells, |spells| {
        let (mut straight, mut paused) = (diving(&level), diving(&level));
        for (key, ticks, pause) in spells {
            straight.press(key).wait(ticks).release(key);
            paused
                .press(key)
                .tap(Key::Escape)
                .wait(pause)
                .tap(Key::Escape)
                .wait(ticks)
                .release(key);
            prop_assert_eq!(straight.app().report().hash, paused.app().report().hash);
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_held_toggle_switches_once_however_often_it_repeats() {
    let mut user = reef();
    user.press(Key::F);
    for _ in 0..600 {
        assert!(!is_lit(user.send([Event::KeyDown(Key::F)])));
    }
}

#[test]
fn rewinding_undoes_a_death() {
    let mut user = diving(&load(&tmx(&["@.u#"], &[('u', "trap kind=urchin")])).unwrap());
    user.press(Key::Right)
        .wait_until(3000, |game| game.report().state == "death")
        .release(Key::Right)
        .wait(30);
    assert!(user.shows("Hold [Backspace]"));
    assert_eq!(state(user.hold(Key::Backspace, 60)), "game");
    assert_eq!(user.app().report().player.unwrap().deaths, 0);
}

#[test]
fn a_rebound_key_is_used_named_on_signs_and_saved() {
    let mut user = diving(&load(&tmx(&["@s...E"], &[('s', "sign text={light}")])).unwrap());
    assert!(user.wait(5).shows("[F]"));
    choose(choose(user.tap(Key::Escape), "Options"), "F, Right mouse").tap(Key::Escape);
    assert!(state(&user) == "options" && saves(&mut user).is_empty(), "Escape keeps the old key");
    user.click_label("F, Right mouse").tap(Key::L).tap(Key::Escape).tap(Key::Escape);
    assert!(is_lit(user.tap(Key::F)) && !is_lit(user.tap(Key::L)) && user.shows("[L]"));

    let mut later = at_start(&[("settings.toml", &saves(&mut user)["settings.toml"])]);
    assert!(!is_lit(choose(&mut later, "Play").tap(Key::L)));
}

#[rstest]
#[case("master = 50\nmusic = 50\neffects = 20", 0.25, Some(0.1))]
#[case("master = 100\nmusic = 0\neffects = 100", 0.0, Some(1.0))]
#[case("master = 0", 0.0, None)]
fn sound_follows_the_volumes(
    #[case] settings: &str,
    #[case] music: f32,
    #[case] click: Option<f32>,
) {
    let mut user = at_start(&[("settings.toml", &format!("version = 1\n{settings}"))]);
    let (mut heard_music, mut heard_click) = (None, None);
    for request in choose(&mut user, "Scores").app_mut().take_requests() {
        match request {
            Request::Music(track) => heard_music = Some(track.volume),
            Request::Sound(cue) => heard_click = Some(cue.volume),
            _ => {}
        }
    }
    assert_eq!((heard_music, heard_click), (Some(music), click));
}

#[test]
fn reduced_motion_stills_the_start_screen() {
    assert!(!at_start(&[]).wait(SETTLE).app().is_still());
    assert!(
        at_start(&[("settings.toml", "version = 1\nreduced_motion = true")])
            .wait(SETTLE)
            .app()
            .is_still()
    );
}

#[test]
fn a_failed_save_is_shown_with_its_cause() {
    let notice =
        Notice::SaveFailed { path: "scores.toml".into(), cause: "the disk is full".into() };
    assert!(reef().send([Event::Notice(notice)]).shows("scores.toml: not saved: the disk is full"));
}

#[test]
fn no_screen_fails_under_random_input_and_the_whole_game_can_be_rolled_back() {
    let start = || Game::new(1, SavedData::default()).unwrap();
    let is_sound = |game: &Game| {
        game.screen().error().is_none()
            && game.dive().map(Dive::audit).is_none_or(|audit| audit.is_ok())
    };
    Property::new(start, is_sound)
        .cases(12)
        .check(&Player::restless().uses_pads(2).scripts(1500))
        .unwrap();

    let mut user = at_start(&[]);
    choose(choose(choose(&mut user, "Options"), "Back"), "Play")
        .hold(Key::Right, 60)
        .hold(Key::Backspace, 20)
        .tap(Key::Escape);
    sync_test(start, user.script().snapshots()).unwrap();
    assert_ne!(user.app().state_hash(), start().state_hash());
}

#[rstest]
#[case(&["Options", "Assists"], "Game speed", "Brightness")]
#[case(&["Options", "Backspace"], "Press a key or a mouse button", "Brightness")]
#[case(&["Start again"], "Lose it", "Resume")]
fn a_dialog_hides_the_words_under_it(
    #[case] choices: &[&str],
    #[case] shown: &str,
    #[case] hidden: &str,
) {
    let mut user = reef();
    user.wait(700).tap(Key::Escape);
    for choice in choices {
        choose(&mut user, choice);
    }
    let game = user.wait(SETTLE).app();
    assert_eq!([shown, hidden].map(|words| has_words(game, words)), [true, false]);
}

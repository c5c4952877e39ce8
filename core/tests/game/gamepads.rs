use anglerfish_core::draw::{Draw, DrawList, Hint};
use anglerfish_core::game::Level;
use anglerfish_core::input::{Event, Key, PadButton, PadEvent, PadKind, Side, Switch};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::sim::{App, Request};
use rstest::rstest;

use crate::cave::{load, tmx};
use crate::user::{SETTLE, User, at_start, choose, diving, saves, state};

fn by_a_sign() -> User {
    diving(&load(&tmx(&["@s...E"], &[('s', "sign text={swim}:{light}")])).unwrap())
}

fn in_open_water() -> User {
    diving(&Level::built_in("reef").unwrap())
}

fn x(user: &User) -> f32 {
    user.app().report().player.unwrap().x
}

#[test]
fn signs_name_the_device_that_was_used_last() {
    let mut user = by_a_sign();
    assert!(user.send([Event::KeyLabel(Key::F, 'u')]).wait(5).shows("the arrows:[U]"));
    user.send([Event::Pad(0, PadEvent::Connected(PadKind::PlayStation))]);
    assert!(user.tap(PadButton::West).shows("the left stick:[Square]"));
    assert!(user.tap(Key::F).shows("the arrows:[U]"));
}

#[test]
fn half_a_push_swims_half_as_far() {
    let [half, full] = [0.6, 1.0].map(|push| {
        let mut user = in_open_water();
        let start = x(&user);
        x(user.send([Event::Pad(0, PadEvent::Stick(Side::Left, vec2(push, 0.0)))]).wait(60)) - start
    });
    assert!(full > 100.0 && (half / full - 0.5).abs() < 0.02, "{half} and {full}");
}

#[test]
fn pulling_a_pad_out_pauses() {
    let mut user = in_open_water();
    user.tap(PadButton::South).send([Event::Pad(0, PadEvent::Disconnected)]);
    assert_eq!(state(&user), "pause");
    assert_eq!(state(user.wait(SETTLE).tap(PadButton::Start)), "game");
    assert_eq!(state(user.tap(PadButton::Select)), "map");
    assert_eq!(state(user.tap(PadButton::East)), "game");
}

#[rstest]
#[case::pad(PadButton::Right.into(), true)]
#[case::keyboard(Key::Right.into(), false)]
fn a_wound_shakes_the_pad_that_is_in_use(#[case] right: Switch, #[case] shakes: bool) {
    let mut user = diving(&load(&tmx(&["@.u#"], &[('u', "trap kind=urchin")])).unwrap());
    user.press(right).wait_until(600, |game| game.report().player.unwrap().damage > 0.0).wait(10);
    let requests = user.app_mut().take_requests();
    assert_eq!(
        requests.iter().filter(|it| matches!(it, Request::Rumble(_))).count(),
        usize::from(shakes)
    );
}

#[test]
fn a_button_is_rebound_beside_the_keys_of_older_settings() {
    let mut user = at_start(&[("settings.toml", "version = 1\n[keys]\nlight = [\"L\"]")]);
    choose(&mut user, "Options").wait(SETTLE).click("key_light").wait(1);
    assert!(user.tap(PadButton::South).shows("Light is now A. Lunge had it, and has X instead."));
    assert!(
        user.shows("A, RB") && user.tap(PadButton::South).wait(1).shows("Menu keeps the old one")
    );
    assert_eq!(state(user.tap(PadButton::Start)), "options");

    let settings = saves(&mut user).remove("settings.toml").unwrap();
    assert!(
        !settings.split("[pad]").next().unwrap().contains("Pad"),
        "the first release would refuse it"
    );
    let mut later = at_start(&[("settings.toml", &settings)]);
    later.wait(SETTLE).tap(PadButton::South);
    assert!(!later.tap(PadButton::South).app().report().player.unwrap().light);
    assert!(later.tap(Key::L).app().report().player.unwrap().light);
}

#[test]
fn a_coarse_display_shows_the_fish_larger_and_in_the_same_place() {
    let mut user = in_open_water();
    user.hold(Key::Right, 30);
    let [fine, coarse] = [0.0, 15.0].map(|grain| {
        let mut list = DrawList::new().with_grain(grain);
        user.app().draw(&mut list, 1.0);
        list.hints().find(|(hint, ..)| *hint == Hint::Figure("><((@>")).unwrap().1
    });
    assert!(
        coarse.w > 1.5 * fine.w && (coarse.center() - fine.center()).abs_diff_eq(Vec2::ZERO, 0.1)
    );
}

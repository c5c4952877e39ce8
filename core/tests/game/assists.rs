//! Assists, the switches for shake and flashes, and rebinding.

use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Controls, Dive, Game, SavedData};
use anglerfish_core::input::{Button, Key};
use anglerfish_core::math::vec2;
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::App;
use anglerfish_core::testkit::Harness;
use anglerfish_core::time::Tick;
use rstest::rstest;

use crate::cave::{load, tmx};
use crate::user::{User, at_start, choose, figures, saves};

fn by_an_urchin(settings: &str) -> User {
    let mut saved = SavedData::default();
    saved.load("settings.toml", format!("version = 1\n{settings}").as_bytes()).unwrap();
    let level = load(&tmx(&["@.u#"], &[('u', "trap")])).unwrap();
    Harness::new(Game::new(1, saved).unwrap().dive_into(&level).unwrap())
}

fn just_hurt(settings: &str) -> User {
    let mut user = by_an_urchin(settings);
    user.press(Key::Right)
        .wait_until(300, |game| game.report().player.unwrap().damage > 0.0)
        .wait(2);
    user
}

#[rstest]
#[case(100, 200)]
#[case(50, 100)]
#[case(0, 60)]
fn the_speed_assist_slows_the_dive_and_loses_no_key(#[case] speed: u8, #[case] ticks: u64) {
    let mut user = by_an_urchin(&format!("speed = {speed}"));
    let dive = user.tap(Key::F).wait(199).app().dive().unwrap();
    assert_eq!((dive.tick(), dive.player().light), (Tick(ticks), false));
}

#[rstest]
#[case(100, 20.0)]
#[case(25, 5.0)]
fn the_damage_assist_softens_wounds_and_is_recorded(#[case] damage: u8, #[case] lost: f32) {
    let user = just_hurt(&format!("damage = {damage}"));
    assert_eq!(user.app().report().player.unwrap().damage, lost);
    assert!(
        Replay::<Dive>::from_bytes("", &user.app().recording().unwrap()).unwrap().verify().is_ok()
    );
}

#[rstest]
#[case::as_released(0, 1, "")]
#[case::shielded(75, 151, r#","shield":75"#)]
fn controls_are_stored_as_they_were_before_the_shield(
    #[case] shield: u8,
    #[case] last_byte: u8,
    #[case] last_field: &str,
) {
    let mut controls = Controls::swim(vec2(-1.0, 0.0));
    (controls.light, controls.lunge, controls.shield) = (true, true, shield);
    let bytes = [129, 0, 1, 0, last_byte];
    let json =
        format!(r#"{{"swim":[-127,0],"light":true,"reverse":false,"lunge":true{last_field}}}"#);
    assert_eq!(postcard::to_allocvec(&controls).unwrap(), bytes);
    assert_eq!(postcard::from_bytes(&bytes), Ok(controls));
    assert_eq!(serde_json::to_string(&controls).unwrap(), json);
    assert_eq!(serde_json::from_str::<Controls>(&json).unwrap(), controls);
}

#[test]
fn shake_and_flashes_each_have_their_own_switch() {
    let look = |settings: &str| {
        let (user, mut list) = (just_hurt(settings), DrawList::new());
        user.app().draw(&mut list, 1.0);
        (figures(user.app()).into_iter().find(|(text, _)| text.contains('@')).unwrap(), list.len())
    };
    let [usual, steady, dull, calm] =
        ["", "shake = false", "flashes = false", "reduced_motion = true"].map(look);
    assert!(steady.0 != usual.0 && steady.0 == calm.0 && dull.0 == usual.0);
    assert!(dull.1 < usual.1);
}

#[test]
fn the_assists_are_set_in_the_options_and_saved() {
    let mut user = at_start(&[]);
    choose(choose(&mut user, "Options"), "Assists")
        .wait(5)
        .tap(Key::Left)
        .tap(Key::Down)
        .tap(Key::Left)
        .tap(Key::Left);
    choose(&mut user, "Flashes").tap(Key::Escape);
    let saved = saves(&mut user).remove("settings.toml").unwrap();
    assert!(
        ["speed = 95", "damage = 90", "flashes = false", "shake = true"]
            .iter()
            .all(|it| saved.contains(it)),
        "{saved}"
    );
    assert!(user.shows("Reset keys") && !user.shows("Game speed"));
}

#[rstest]
#[case::free(Key::L, "Light is now L.")]
#[case::taken(Key::R, "Light is now R. Reverse had it, and has F instead.")]
fn rebinding_says_what_it_changed(#[case] key: Key, #[case] words: &str) {
    let mut user = at_start(&[]);
    choose(choose(&mut user, "Options"), "F, Right mouse").tap(key);
    assert!(user.labels().iter().any(|label| label == words), "{:?}", user.labels());
}

#[test]
fn the_second_click_of_a_double_click_is_not_bound() {
    let mut user = at_start(&[]);
    choose(choose(&mut user, "Options"), "F, Right mouse").wait(8).tap(Button::Left);
    assert!(user.shows("Press a key") && saves(&mut user).is_empty());
    assert!(user.wait(40).tap(Button::Left).shows("Light is now Left mouse"));
}

#[test]
fn a_stored_key_is_not_taken_for_the_map() {
    let mut user = by_an_urchin("[keys]\nlight = \"M\"");
    let report = user.tap(Key::M).app().report();
    assert_eq!((report.state, report.player.unwrap().light), ("game", false));
}

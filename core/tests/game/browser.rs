//! What the game does for a page: links, taking over, the virtual pad and reduced motion.

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList, Role};
use anglerfish_core::game::{Dive, Game, Level, SavedData};
use anglerfish_core::input::{Event, Key, Notice, Script};
use anglerfish_core::replay::{LinkReader, Replay, to_link};
use anglerfish_core::sim::{App, Request};
use anglerfish_core::testkit::Harness;
use anglerfish_core::time::Tick;
use rstest::rstest;

use crate::user::{SETTLE, User, at_start, choose, diving, play_by_keyboard, saves, state};

/// Every version of a level that a published build has had.
fn kept_files() -> Bundle {
    let folder = anglerfish_core::embed!("$CARGO_MANIFEST_DIR/links");
    let paths = folder.paths().filter(|path| !path.starts_with('.'));
    paths.fold(Bundle::new(), |all, path| all.with(&path[..16], folder.get(path).unwrap()))
}

fn read(link: &str) -> Vec<u8> {
    let mut reader = LinkReader::<Dive>::new(link, &kept_files()).unwrap();
    std::iter::repeat_with(|| reader.advance().unwrap()).flatten().next().unwrap()
}

fn won_reef(game: Game) -> User {
    let mut user = Harness::new(game.dive_into(&Level::built_in("reef").unwrap()).unwrap());
    user.play(&Script::parse("reef.script", include_bytes!("reef.script")).unwrap());
    user
}

/// If a level or the tuning has changed, `frontend_web/build` adds it to `core/links`.
#[rstest]
fn a_keyboard_run_fits_in_a_link_with_room_for_its_address(
    #[values("reef", "narrows", "garden", "lures", "maw")] level: &str,
) {
    let mut user = diving(&Level::built_in(level).unwrap());
    play_by_keyboard(&mut user);
    let file = user.app().recording().unwrap();
    let link = to_link::<Dive>(&file, &kept_files()).unwrap();
    assert!(link.len() <= 3800, "{}", link.len());
    assert_eq!(read(&link), file);
}

/// Samples are never edited.
#[test]
fn a_link_of_format_1_opens_as_the_dive_that_it_was() {
    let file = read(include_str!("samples/reef-1.link"));
    let replay = Replay::<Dive>::from_bytes("link", &file).unwrap();
    assert_eq!(
        (replay.length(), replay.verify().unwrap().to_string()),
        (Tick(4601), "730bd323472e4389".into())
    );
}

#[test]
fn a_dive_that_was_taken_over_can_be_won_and_earns_no_progress() {
    let theirs = won_reef(Game::new(1, SavedData::default()).unwrap());
    let mut user = at_start(&[]);
    user.app_mut().take_over(&theirs.app().recording().unwrap(), Tick(2000)).unwrap();
    assert_eq!((state(&user), user.app().dive().map(Dive::tick)), ("game", Some(Tick(2000))));
    play_by_keyboard(&mut user);
    assert_eq!((state(&user), saves(&mut user).len()), ("complete", 0));
    assert!(
        Replay::<Dive>::from_bytes("mine", &user.app().recording().unwrap())
            .unwrap()
            .verify()
            .is_ok()
    );
}

#[rstest]
fn results_offer_to_share_only_where_that_works(#[values(false, true)] can_share: bool) {
    let game = Game::new(1, SavedData::default()).unwrap();
    let mut user = won_reef(if can_share { game.with_sharing() } else { game });
    assert_eq!(user.app().screen().control("share").is_some(), can_share);
    if can_share {
        assert!(choose(&mut user, "Share").app_mut().take_requests().contains(&Request::Share));
    }
}

#[test]
fn the_pad_follows_the_players_keys_and_is_gone_in_menus() {
    let mut user =
        at_start(&[("settings.toml", "version = 1\n[keys]\nlight = \"L\"\nup = \"I\"\n")]);
    assert_eq!(user.app().virtual_pad(), None);
    let pad = user.tap(Key::Enter).app().virtual_pad().unwrap();
    assert_eq!(
        (pad.stick[0], &pad.buttons[1]),
        (Some(Key::I.into()), &("Light".into(), Key::L.into()))
    );
    assert_eq!(user.tap(Key::Escape).app().virtual_pad(), None);
}

#[test]
fn the_systems_reduced_motion_holds_until_the_player_says_otherwise() {
    let mut user = at_start(&[]);
    user.send([Event::Notice(Notice::ReducedMotion(true))]).wait(SETTLE);
    assert!(user.app().is_still() && saves(&mut user).is_empty());
    choose(&mut user, "Options");
    assert_eq!(user.app().screen().control("calm").unwrap().checked, Some(true));
    choose(choose(&mut user, "Reduced motion"), "Back").wait(SETTLE);
    assert!(!user.app().is_still());
}

#[test]
fn a_screen_reader_is_told_what_each_option_is_for() {
    let (mut user, mut list) = (at_start(&[]), DrawList::new().with_descriptions());
    choose(&mut user, "Options").wait(SETTLE).app().draw(&mut list, 1.0);
    let find = |label: &str| {
        list.descriptions()
            .iter()
            .find(|it| it.label == label)
            .map(|it| (it.role.clone(), it.is_focused))
    };
    assert_eq!(find("Volume"), Some((Role::Slider([0.0, 80.0, 100.0]), true)));
    assert_eq!(find("Reduced motion"), Some((Role::Checkbox(false), false)));
    assert_eq!(find("Light: F, Right mouse"), Some((Role::Button, false)));
}

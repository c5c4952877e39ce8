//! Two players at one screen.

use anglerfish_core::game::{Bot, Dive, PlayerReport};
use anglerfish_core::input::{Key, Script};
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::{App, Simulation};
use rstest::rstest;

use crate::user::{User, at_start, choose, figures, files, play_by_keys, state};

fn sharing(files: &[(&str, &str)]) -> User {
    let mut user = at_start(files);
    choose(&mut user, "Two players");
    choose(&mut user, "Dive").wait(1);
    user
}

fn players(user: &User) -> Vec<PlayerReport> {
    user.app().report().players.unwrap()
}

#[rstest]
#[case::first_keys("0 down d\n0 tap f\n0 tap r", 0)]
#[case::second_keys("0 down right\n0 tap period\n0 tap comma", 1)]
#[case::a_lone_pad("0 pad down right\n0 pad tap west\n0 pad tap east", 1)]
#[case::the_first_of_two_pads(
    "0 pad 1 connect\n0 pad down right\n0 pad tap west\n0 pad tap east",
    0
)]
#[case::the_second_of_two_pads(
    "0 pad connect\n0 pad 1 down right\n0 pad 1 tap west\n0 pad 1 tap east",
    1
)]
fn each_device_moves_one_fish(#[case] script: &str, #[case] seat: usize) {
    let mut user = sharing(&[]);
    let before = players(&user);
    user.play(&Script::parse("script", format!("{script}\n40 end").as_bytes()).unwrap());
    let changes = players(&user)
        .into_iter()
        .zip(before)
        .map(|(now, then)| [now.x > then.x + 20.0, !now.light, now.reverse]);
    assert_eq!(changes.collect::<Vec<_>>(), [0, 1].map(|it| [it == seat; 3]));
}

#[rstest]
fn a_fish_that_is_left_behind_is_brought_along_and_both_stay_in_view(
    #[values(Key::D, Key::Right)] key: Key,
) {
    let mut user = sharing(&[]);
    let start = players(&user);
    // Down to the sea bed, where the gauges would hide the other, and then away.
    user.press(key).hold(if key == Key::D { Key::S } else { Key::Down }, 60);
    for _ in 0..30 {
        let fish =
            figures(user.wait(30).app()).into_iter().filter(|(it, _)| it.contains(['@', '&']));
        assert_eq!(fish.count(), 2, "{:?}", players(&user));
    }
    assert!(
        players(&user).iter().zip(start).all(|(now, then)| now.x > then.x + 500.0),
        "{:?}",
        players(&user)
    );
}

#[test]
fn a_shared_dive_rewinds_records_and_starts_again_for_two() {
    let mut user = sharing(&[]);
    let played = user.hold(Key::Right, 90).app().dive().unwrap().tick().0;
    // It swims one more tick, as the key is let go.
    user.hold(Key::Backspace, 30);
    let replay = Replay::<Dive>::from_bytes("two", &user.app().recording().unwrap()).unwrap();
    assert_eq!(
        (replay.length().0, replay.verify()),
        (played - 29, Ok(user.app().dive().unwrap().state_hash()))
    );
    choose(user.tap(Key::Escape), "Start again").wait(1);
    assert_eq!((state(&user), players(&user).len()), ("game", 2));
}

#[test]
fn two_who_win_the_last_level_see_the_ending_and_leave_the_lone_records_alone() {
    let mut user = sharing(&[("progress.toml", "version = 1\n[together.lures]\nscore = 5")]);
    play_by_keys(&mut user, [Key::A, Key::D, Key::W, Key::S], Bot::new().in_seat(0), |_| false);
    assert_eq!(state(&user), "complete");
    let files = files(&mut user);
    let progress = String::from_utf8_lossy(&files["progress.toml"]);
    assert!(
        files.len() == 1 && progress.contains("[together.maw]") && !progress.contains("records")
    );

    choose(choose(&mut user, "Onward"), "Skip").wait(60);
    assert!(state(&user) == "ending" && !user.shows("Sign"));
    assert_eq!(state(choose(&mut user, "Main menu")), "start");
}

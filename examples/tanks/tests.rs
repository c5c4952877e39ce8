use anglerfish::collision::{ALL_LAYERS, Shape};
use anglerfish::replay::{Replay, Session};
use anglerfish::sim::Simulation;
use anglerfish::testkit::{Harness, HasScreen, Player, Property, sync_test};

use super::*;

impl HasScreen for Tanks {
    fn screen(&self) -> &Screen {
        &self.screen
    }
}

fn playing() -> Harness<Tanks> {
    let mut user = Harness::new(Tanks::new(0, None).unwrap());
    user.click("play");
    user
}

#[test]
fn no_tank_is_ever_inside_cover() {
    let is_clear = |tanks: &Tanks| {
        let (duel, hull) = (tanks.duel.sim(), Shape::circle(duel::RADIUS - 0.1));
        duel.tanks.iter().all(|tank| !duel.cover.overlaps(hull, tank.at, ALL_LAYERS))
    };
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Backspace];
    let scripts = Player::new().holds(keys).taps([Key::Space, Key::Enter]).scripts(3600);
    Property::new(|| Tanks::new(0, None).unwrap(), is_clear).check(&scripts).unwrap();
}

#[test]
fn a_hit_can_be_rewound_and_the_replay_verifies() {
    let mut user = playing();
    assert!(
        user.tap(Key::Space)
            .wait_until(1200, |tanks| tanks.duel.sim().scores[1] == 1)
            .shows("Foe 1")
    );
    assert!(user.hold(Key::Backspace, 30).shows("Foe 0"));
    let replay = Replay::<Duel>::from_bytes("duel", &user.app().recording().unwrap()).unwrap();
    assert_eq!(replay.verify(), Ok(user.app().duel.session().state_hash()));
    sync_test(|| Tanks::new(0, None).unwrap(), user.script().snapshots()).unwrap();
}

#[test]
fn standing_still_loses_and_the_menu_offers_another_duel() {
    let mut user = playing();
    user.wait_until(7200, |tanks| tanks.duel.sim().winner().is_some()).wait(120);
    assert!(user.shows("Defeat"));
    assert!(user.click("again").wait(1).shows("Foe 0"));
}

#[test]
fn a_win_is_counted_once_and_saved_when_the_duel_is_left() {
    let mut tanks = Tanks::new(0, None).unwrap();
    let mut won = tanks.duel.sim().clone();
    won.scores[0] = 3;
    tanks.duel = Session::from_start(won, 0).into();
    let mut user = Harness::new(tanks);
    assert!(user.wait(120).click("again").wait(1).tap(Key::Escape).wait(30).shows("Duels won: 1"));
    user.click("quit");
    let saved =
        Request::Save { path: "record.toml".into(), bytes: b"version = 1\nwins = 1\n".into() };
    assert_eq!(user.app_mut().take_requests(), [saved.clone(), saved, Request::Quit]);
}

#[test]
fn in_versus_each_player_drives_a_tank_and_the_computer_none() {
    let mut user = Harness::new(Tanks::new(0, None).unwrap());
    let places = |user: &Harness<Tanks>| user.app().duel.sim().tanks.map(|tank| tank.at);
    let start = places(&user);
    assert!(user.click("versus").wait(120).shows("Red 0"));
    assert_eq!(places(&user), start);
    user.hold(Key::W, 10);
    assert!(places(&user)[0] == start[0] && places(&user)[1].y < start[1].y);
    user.hold(Key::Up, 10);
    assert!(places(&user)[0].x > start[0].x);
}

#[test]
fn a_replay_of_rules_1_still_plays() {
    let file = include_bytes!("rules-1.replay");
    let replay = Replay::<Duel>::from_bytes("tanks.replay", file).unwrap();
    assert_eq!((replay.rules(), replay.verify().is_ok()), (1, true));
}

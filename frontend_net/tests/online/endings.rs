//! Stalls, losses and desyncs.

use anglerfish_core::multiplayer::{Role, Status};
use anglerfish_core::replay::{Playback, Replay, ReplayDiff};
use anglerfish_core::sim::Simulation;
use anglerfish_core::time::Tick;
use rstest::rstest;

use crate::rig::{Lan, Machine, Ticks, offline_hash};
use crate::walk::{STUMBLES_AT_100, Walk};

#[test]
fn a_stall_is_told_of_and_changes_nothing() {
    let mut lan = Lan::good();
    let mut all = lan.party(2, 0, Some(300));
    lan.until_all(&mut all, |machine| machine.tick_confirmed() > 100);
    (0..240).for_each(|_| lan.tick(&mut all[..1]));
    assert_eq!(*all[0].status(), Status::Stalled);
    assert_eq!(all[0].game.sim().tick, all[0].tick_confirmed() + 11);
    lan.until_all(&mut all, |machine| *machine.status() == Status::Playing);
    lan.until_all(&mut all, |machine| *machine.status() == Status::Finished);
    assert_eq!(all[0].game.sim().state_hash(), offline_hash(2, 300));
}

#[rstest]
fn one_who_is_left_plays_on_in_its_own_seat(
    #[values(0, 1)] survivor: usize,
    #[values(false, true)] says_so: bool,
) {
    let mut lan = Lan::bad(1);
    let mut all = lan.party(2, 0, None);
    lan.until_all(&mut all, |machine| machine.tick_confirmed() > 100);
    let left_at = lan.wires.borrow().tick;
    let _silent = Some(all.remove(1 - survivor)).filter(|_| !says_so);
    lan.until_all(&mut all, |machine| machine.tick_confirmed() > 300 || machine.is_over());
    assert_eq!(lan.wires.borrow().tick - left_at < 60, says_so);
    lan.until_all(&mut all, |machine| machine.tick_confirmed() > 300);

    let game = &all[0].game;
    assert_eq!(*game.status(), Status::Alone);
    assert_eq!(
        game.sim().last.map(|it| it.is_some()),
        [survivor == 0, survivor == 1, false, false]
    );
    assert_eq!(game.session().replay().verify(), Ok(game.sim().state_hash()));
}

/// The others have each had a different amount of its input, as packets were lost.
#[rstest]
fn when_guests_are_lost_the_rest_agree_on_their_last_tick(
    #[values(1, 2, 3, 4, 5, 6, 7, 8)] seed: u64,
) {
    let mut lan = Lan::bad(seed);
    let mut all = lan.party(4, 1, Some(400));
    lan.until(&mut all, |all| all[0].tick_confirmed() > 100 + seed);
    let lost: Vec<Machine> = all.drain(1..=1 + seed as usize % 2).collect();
    let _silent = Some(lost).filter(|_| seed > 4);
    lan.until_all(&mut all, Machine::is_over);
    for machine in &all {
        assert_eq!(*machine.status(), Status::Finished);
        assert_eq!(machine.game.sim().state_hash(), all[0].game.sim().state_hash());
        assert_eq!(machine.game.sim().last.iter().flatten().count(), all.len() - 1);
    }
}

#[test]
fn when_the_host_is_lost_each_guest_plays_on_and_a_spectator_is_told() {
    let mut lan = Lan::bad(1);
    let mut all = lan.party(3, 1, None);
    lan.until_all(&mut all, |machine| machine.tick_confirmed() > 100);
    lan.until_all(&mut all[1..], Machine::is_over);
    let statuses = [Status::Alone, Status::Alone, Status::Failed("the host has left".into())];
    assert!(all[1..].iter().map(Ticks::status).eq(&statuses));
}

#[test]
fn a_spectator_that_stalls_is_let_go_and_holds_nobody_up() {
    let mut lan = Lan::good();
    let mut all = lan.party(2, 1, None);
    lan.until_all(&mut all, |machine| machine.tick_confirmed() > 10);
    lan.until_all(&mut all[..2], |machine| {
        assert_eq!(*machine.status(), Status::Playing);
        machine.tick_confirmed() > 300
    });
    lan.until(&mut all, |all| all[2].is_over());
    assert!(all[2].status().to_string().contains("too far behind"));
}

#[rstest]
#[case::in_play(1000, 120)]
#[case::in_the_last_second(110, 110)]
fn a_desync_stops_both_and_their_replays_show_it(#[case] length: u64, #[case] found: u64) {
    let mut lan = Lan::bad(1);
    let (mut host, mut guest) =
        (lan.host(2, 0, Some(length)), lan.guest::<Walk<STUMBLES_AT_100>>(Role::Guest));
    while !host.is_over() || !guest.is_over() {
        lan.tick([&mut host as &mut dyn Ticks, &mut guest]);
    }
    assert_eq!([host.status(), guest.status()], [&Status::Desynced(Tick(found)); 2]);
    let stopped = host.game.sim().tick;
    lan.tick([&mut host]);
    assert_eq!(host.game.sim().tick, stopped);

    let files = [host.game.session().replay().to_bytes(), guest.game.session().replay().to_bytes()];
    let [a, b] = files
        .map(|file| Playback::new(Replay::<Walk>::from_bytes("side", &file).unwrap()).unwrap());
    let desyncs = ReplayDiff::of(a, b).unwrap().desyncs;
    assert_eq!(desyncs.map(|it| it.map(|it| it.tick)), [None, Some(Tick(found))]);
}

#[test]
fn a_spectator_that_is_out_of_sync_stops_alone() {
    let mut lan = Lan::good();
    let mut players = lan.party(2, 1, Some(300));
    players.pop();
    let mut spectator = lan.guest::<Walk<STUMBLES_AT_100>>(Role::Spectator);
    lan.until(&mut players, |players| {
        spectator.tick();
        players.iter().all(|machine| *machine.status() == Status::Finished)
    });
    assert_eq!(*spectator.status(), Status::Desynced(Tick(120)));
}

#[test]
fn a_spectator_outlasts_a_second_in_which_the_host_does_not_hear_it() {
    let mut lan = Lan::good();
    let mut all = lan.party(2, 1, Some(300));
    lan.until(&mut all, |all| {
        let is_unheard = (100..160).contains(&all[0].tick_confirmed());
        lan.wires.borrow_mut().flying.retain(|packet| !is_unheard || packet.from != 2);
        all.iter().all(Machine::is_over)
    });
    assert!(all.iter().all(|machine| *machine.status() == Status::Finished));
}

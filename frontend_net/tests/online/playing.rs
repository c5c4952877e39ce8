use anglerfish_core::multiplayer::{Role, Status};
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::{Request, Simulation};
use rstest::rstest;

use crate::rig::{Lan, Machine, Ticks, connection, offline_hash, step_of};
use crate::walk::Walk;

#[rstest]
fn on_a_bad_network_everybody_ends_where_one_machine_would(
    #[values(2, 3, 4)] players: u8,
    #[values(0, 2)] spectators: u8,
) {
    let mut lan = Lan::bad(players.into());
    let mut all = lan.party(players, spectators, Some(600));
    lan.until_all(&mut all, Machine::is_over);
    let expected = offline_hash(players.into(), 600);
    for machine in &all {
        assert_eq!(
            (machine.status(), machine.game.sim().state_hash()),
            (&Status::Finished, expected)
        );
        let file = machine.game.session().replay().to_bytes();
        assert_eq!(Replay::<Walk>::from_bytes("replay", &file).unwrap().verify(), Ok(expected));
        assert_eq!(machine.game.rollbacks() > 0, machine.game.seat().is_some());
    }
    assert_eq!(lan.wires.borrow().open, 0);
}

#[test]
fn a_press_is_never_predicted_and_a_held_input_is() {
    let mut lan = Lan::bad(1);
    let (mut all, mut guessed_strides) = (lan.party(2, 0, Some(600)), 0);
    lan.until(&mut all, |all| {
        let (present, confirmed) = (all[0].game.sim(), all[0].game.session().sim());
        assert_eq!(present.jumps[1], confirmed.jumps[1], "a jump was guessed");
        if present.tick > confirmed.tick && confirmed.tick > 0 {
            assert_eq!(present.last[1].unwrap().stride, confirmed.last[1].unwrap().stride);
            guessed_strides += 1;
        }
        all.iter().all(Machine::is_over)
    });
    assert!(guessed_strides > 100 && all[0].game.sim().jumps[1] > 10);
}

#[test]
fn a_sound_is_heard_once_and_at_once_and_a_save_waits_until_it_is_confirmed() {
    let count = |machine: &Machine, is_save: bool| {
        machine.requests.iter().filter(|it| matches!(it, Request::Save { .. }) == is_save).count()
            as u32
    };
    let mut lan = Lan::bad(2);
    let mut all = lan.party(2, 0, Some(600));
    lan.until(&mut all, |all| {
        for machine in all {
            assert_eq!(count(machine, false), machine.game.sim().jumps.iter().sum::<u32>());
            assert_eq!(
                count(machine, true),
                machine.game.session().sim().jumps.iter().sum::<u32>()
            );
        }
        all.iter().all(Machine::is_over)
    });
    let [host, guest] = [0, 1].map(|side| {
        all[side]
            .requests
            .iter()
            .filter(|it| matches!(it, Request::Save { .. }))
            .collect::<Vec<_>>()
    });
    assert!(host == guest && host.len() > 20 && all[0].game.rollbacks() > 20);
}

#[test]
fn input_delay_moves_each_input_later_and_spares_rollbacks() {
    let mut lan = Lan::good();
    let mut all = [Role::Host, Role::Guest].map(|role| {
        let (mut machine, mut connection) =
            (lan.machine::<Walk>(Vec::new(), Some(300)), connection(role));
        connection.input_delay = 5;
        machine.game.connect(connection);
        machine
    });
    lan.until_all(&mut all, Machine::is_over);
    let replay = all[1].game.session().replay();
    let delayed = (0..295).map(|tick| [0, 1].map(|seat| Some(step_of(seat, tick))));
    assert!(replay.inputs().skip(5).map(|seats| [seats[0], seats[1]]).eq(delayed));
    assert_eq!(all.each_ref().map(|machine| machine.game.rollbacks()), [0, 0]);
}

#[test]
fn ping_is_the_round_trip() {
    let mut lan = Lan::bad(3);
    let mut all = lan.party(2, 0, None);
    lan.until_all(&mut all, |machine| machine.tick_confirmed() > 60);
    // Five ticks each way, on average.
    assert!(all.iter().all(|machine| (130..200).contains(&machine.game.ping().unwrap())));
}

#[test]
fn the_others_come_along_to_the_hosts_next_setup_and_cannot_choose_one() {
    let mut lan = Lan::bad(4);
    let mut all = lan.party(3, 1, None);
    lan.until_all(&mut all, |machine| machine.tick_confirmed() > 200);
    all[1].game.restart(vec![1]).unwrap();
    assert!(all[1].tick_confirmed() > 200 && !all[1].game.can_restart());

    all[0].game.restart(vec![4, 5]).unwrap();
    lan.until_all(&mut all, |it| it.game.session().setup() == &[4, 5] && it.tick_confirmed() > 200);
    assert!(all.iter().all(|machine| machine.status().is_playing()));
}

use anglerfish_core::math::Rng;
use anglerfish_core::multiplayer::{Role, Status};
use anglerfish_net::Udp;
use rstest::rstest;

use crate::rig::{Lan, Machine, Ticks, connection};
use crate::walk::{OTHER_GAME, OTHER_RULES, OTHER_START, Walk};

fn failure(machine: &dyn Ticks) -> &str {
    let Status::Failed(cause) = machine.status() else { panic!("it is at {:?}", machine.status()) };
    cause
}

#[rstest]
#[case::game(|lan: &mut Lan| Box::new(lan.guest::<Walk<OTHER_GAME>>(Role::Guest)) as _, r#"the host plays "walk", and the guest "chess""#)]
#[case::rules(|lan: &mut Lan| Box::new(lan.guest::<Walk<OTHER_RULES>>(Role::Guest)) as _, "the host has rules version 1, and the guest 2")]
#[case::start(|lan: &mut Lan| Box::new(lan.guest::<Walk<OTHER_START>>(Role::Guest)) as _, "starts differently")]
fn a_mismatch_is_refused_with_its_cause_on_both_sides_and_the_host_waits_on(
    #[case] other: fn(&mut Lan) -> Box<dyn Ticks>,
    #[case] cause: &str,
) {
    let mut lan = Lan::good();
    let (mut host, mut other) = (lan.host(2, 0, Some(10)), other(&mut lan));
    (0..60).for_each(|_| lan.tick([&mut host as &mut dyn Ticks, &mut *other]));
    assert!(failure(&*other).contains(cause), "{}", failure(&*other));
    assert_eq!(
        *host.status(),
        Status::Waiting { missing: 1, refusal: Some(failure(&*other).into()) }
    );

    let mut all = [host, lan.guest(Role::Guest)];
    lan.until_all(&mut all, |machine| *machine.status() == Status::Finished);
}

#[test]
fn a_large_level_travels_whole_over_a_bad_network() {
    let (mut lan, mut rng) = (Lan::bad(1), Rng::new(1));
    let level = (0..1_000_000).map(|_| rng.below(256) as u8).collect::<Vec<_>>();
    let mut all = [lan.machine(level.clone(), Some(10)), lan.guest(Role::Guest)];
    all[0].game.connect(connection(Role::Host));
    lan.until(&mut all, |all| matches!(all[1].status(), Status::Downloading(20..80)));
    lan.until_all(&mut all, |machine| *machine.status() == Status::Finished);
    assert!(*all[1].game.session().setup() == level);
}

#[test]
fn one_too_many_and_one_too_late_are_told_so() {
    let mut lan = Lan::good();
    let mut all = lan.party(2, 0, None);
    all.push(lan.guest(Role::Guest));
    lan.until(&mut all, |all| all[0].tick_confirmed() > 0);
    assert_eq!(failure(&all[2]), "the host's game is full");
    all.push(lan.guest(Role::Spectator));
    lan.until(&mut all, |all| all[3].is_over());
    assert_eq!(failure(&all[3]), "the host's game has already begun");
}

#[test]
fn a_seat_that_is_left_in_the_lobby_is_free_again() {
    let mut lan = Lan::bad(5);
    let mut all = lan.party(3, 0, Some(10));
    drop(all.pop());
    lan.until(&mut all, |all| all[1].game.seat() == Some(1));
    all[1].game.leave();
    lan.until(&mut all, |all| matches!(all[0].status(), Status::Waiting { missing: 2, .. }));
    all.splice(1.., [lan.guest(Role::Guest), lan.guest(Role::Guest)]);
    lan.until_all(&mut all, |machine| *machine.status() == Status::Finished);
}

#[test]
fn a_join_that_nobody_answers_fails_after_ten_seconds() {
    let mut lan = Lan::good();
    let mut all = lan.party(2, 0, None).split_off(1);
    lan.until_all(&mut all, Machine::is_over);
    assert_eq!(failure(&all[0]), "nobody answers at the host");
    assert!((600..610).contains(&lan.wires.borrow().tick));
}

#[test]
fn nothing_is_open_until_the_match_connects_or_after_it_leaves() {
    let mut lan = Lan::good();
    let mut machine = lan.machine::<Walk>(Vec::new(), None);
    let mut open_after = |act: &dyn Fn(&mut Machine)| {
        act(&mut machine);
        lan.tick([&mut machine]);
        lan.wires.borrow().open
    };
    assert_eq!(open_after(&|_| {}), 0);
    assert_eq!(open_after(&|it| it.game.connect(connection(Role::Host))), 1);
    assert_eq!(open_after(&|it| it.game.leave()), 0);
}

#[rstest]
#[case(1, 12, "the number of players is 1, and must be from 2 to 4")]
#[case(5, 12, "this game is for at most 4 players")]
#[case(2, 17, "the prediction is 17, and must be from 2 to 16")]
fn settings_out_of_range_are_refused(
    #[case] players: u8,
    #[case] prediction: u8,
    #[case] cause: &str,
) {
    let mut lan = Lan::good();
    let (mut all, mut connection) = ([lan.machine(Vec::new(), None)], connection(Role::Host));
    (connection.players, connection.prediction) = (players, prediction);
    all[0].game.connect(connection);
    lan.until_all(&mut all, Machine::is_over);
    assert_eq!(failure(&all[0]), cause);
}

#[rstest]
#[case(" 127.0.0.1:7777\r\n", true)]
#[case("[::1]:7777", true)]
#[case("127.0.0.1", false)]
#[case("127.0.0.1:0", false)]
#[case("localhost:7777", false)]
#[case("", false)]
fn an_address_is_an_ip_and_a_port(#[case] text: &str, #[case] is_one: bool) {
    assert_eq!(Udp::address(text).is_ok(), is_one);
}

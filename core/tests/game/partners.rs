//! The rules for two fish.

use anglerfish_core::game::{Bot, Controls, Dive, Level};
use anglerfish_core::math::{Rng, Vec2};
use anglerfish_core::multiplayer::Multiplayer;
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::Simulation;
use rstest::rstest;

use crate::cave::{corridor, dive, open_water};
use crate::user::{has_figure, has_words};

const BLACK: (char, &str) = ('!', " light_top=0");

fn both(first: Controls, second: Controls) -> Controls {
    Dive::combine([Some(first), Some(second), None, None])
}

fn swim(dive: &mut Dive, [first, second]: [Vec2; 2], ticks: u32) {
    for _ in 0..ticks {
        dive.step(&both(Controls::swim(first), Controls::swim(second)));
        dive.audit().unwrap();
    }
}

fn wait(dive: &mut Dive, ticks: u32) {
    swim(dive, [Vec2::ZERO; 2], ticks);
}

fn press(dive: &mut Dive, seat: usize, button: fn(&mut Controls) -> &mut bool) {
    let mut seats = [Controls::default(); 2];
    *button(&mut seats[seat]) = true;
    dive.step(&both(seats[0], seats[1]));
}

fn apart(dive: &Dive) -> f32 {
    (dive.players()[0].x - dive.players()[1].x).abs()
}

/// Swims the fish in `seat` to the right until it is dead.
fn swim_to_death(dive: &mut Dive, seat: usize) {
    while dive.players()[seat].health > 0.0 {
        swim(dive, [0, 1].map(|it| if it == seat { Vec2::X * 0.5 } else { Vec2::ZERO }), 1);
        assert!(dive.tick().0 < 6000);
    }
}

/// A dead end of urchins.
fn deadly() -> Dive {
    let mut dive = dive(&["............uu", "...@........uu", "............uu"], &[('u', "trap")]);
    wait(&mut dive, 1);
    dive
}

#[test]
fn each_fish_has_its_own_controls_and_its_own_lantern() {
    let mut dive = open_water("..........@..........", &[]);
    wait(&mut dive, 1);
    let start = dive.players();
    press(&mut dive, 1, |it| &mut it.light);
    swim(&mut dive, [Vec2::X, Vec2::NEG_X], 60);
    let [first, second] = dive.players()[..] else { panic!() };
    assert!(first.x > start[0].x + 100.0 && second.x < start[1].x - 100.0);
    assert!(first.light && !second.light && first.energy < second.energy);
    assert!(has_figure(&dive, "><((@>") && has_figure(&dive, "<&))><"));
}

#[rstest]
fn light_flows_to_the_emptier_lantern_when_the_two_are_close(#[values(0, 1)] dark: usize) {
    let mut dive = open_water("..........@..........", &[BLACK]);
    press(&mut dive, dark, |it| &mut it.light);
    swim(&mut dive, [Vec2::X, Vec2::NEG_X], 60);
    wait(&mut dive, 840);
    let energies = |dive: &Dive| [dark, 1 - dark].map(|seat| dive.players()[seat].energy);
    let [full, low] = energies(&dive);
    assert!(full == 100.0 && low < 40.0, "nothing flows from afar");

    press(&mut dive, dark, |it| &mut it.regroup);
    wait(&mut dive, 60);
    let [giver, taker] = energies(&dive);
    assert!((15.0..16.0).contains(&(giver - taker)) && taker > low + 15.0, "{giver} and {taker}");
    assert!(giver + taker < full + low, "no energy is made");
}

#[rstest]
fn a_viper_goes_for_the_light_and_not_for_the_dark_fish_that_is_nearer(
    #[values(0, 1)] lure: usize,
) {
    let mut dive = open_water("..........@.........v", &[('v', "hunter species=viper"), BLACK]);
    press(&mut dive, 1 - lure, |it| &mut it.light);
    swim(
        &mut dive,
        [0, 1].map(|seat| if seat == lure { Vec2::ZERO } else { Vec2::new(1.0, 1.0) }),
        60,
    );
    wait(&mut dive, 180);
    assert_eq!([lure, 1 - lure].map(|seat| dive.players()[seat].health < 100.0), [true, false]);
}

#[rstest]
fn a_mouthful_in_the_partners_light_is_an_ambush_only_for_a_dark_fish(
    #[values(true, false)] is_dark: bool,
) {
    let mut dive = corridor("....@....g", &[('g', "prey species=hatchet count=1"), BLACK]);
    wait(&mut dive, 1);
    if is_dark {
        press(&mut dive, 1, |it| &mut it.light);
    }
    // The light has it cornered, and the second fish sweeps the corner.
    while dive.player().food == 0 {
        let sweep = if dive.tick().0 % 90 < 45 { 1.0 } else { -1.0 };
        swim(&mut dive, [Vec2::ZERO, Vec2::new(1.0, sweep)], 1);
        assert!(dive.tick().0 < 900);
    }
    assert_eq!(has_words(&dive, "Ambush!"), is_dark);
    assert_eq!(dive.player().score, if is_dark { 55 } else { 30 });
}

#[rstest]
fn a_partner_who_stays_close_revives_a_fallen_fish_where_it_lies(#[values(0, 1)] fallen: usize) {
    let mut dive = deadly();
    swim_to_death(&mut dive, fallen);
    wait(&mut dive, 300);
    let corpse = dive.players()[fallen];
    assert_eq!(corpse.health, 0.0, "it does not return to the checkpoint");
    press(&mut dive, 1 - fallen, |it| &mut it.regroup);
    wait(&mut dive, 65);
    assert_eq!(dive.players()[fallen].health, 0.0);
    wait(&mut dive, 10);
    assert_eq!((dive.players()[fallen].health, dive.players()[fallen].x), (60.0, corpse.x));
}

#[test]
fn a_fallen_fish_that_nobody_helps_wakes_late_and_weak() {
    let mut dive = deadly();
    swim_to_death(&mut dive, 1);
    wait(&mut dive, 899);
    assert_eq!(dive.players()[1].health, 0.0);
    wait(&mut dive, 1);
    assert_eq!(dive.players()[1].health, 20.0);
}

#[test]
fn when_both_have_fallen_both_return_to_the_checkpoint() {
    let mut dive = deadly();
    let start = dive.player().x;
    while dive.players().iter().any(|fish| fish.health > 0.0) {
        swim(&mut dive, [Vec2::X * 0.5; 2], 1);
        assert!(dive.tick().0 < 6000);
    }
    wait(&mut dive, 240);
    assert!(dive.players().iter().all(|fish| (fish.health, fish.x) == (100.0, start)));
}

#[rstest]
fn a_door_that_shuts_behind_one_fish_does_not_part_the_two(#[values(0, 1)] leader: usize) {
    let mut dive =
        corridor("...@.....d.....t........", &[('d', "door when=a"), ('t', "trigger sends=a")]);
    swim(&mut dive, [0, 1].map(|seat| if seat == leader { Vec2::X } else { Vec2::ZERO }), 200);
    assert!(dive.players().iter().all(|fish| fish.x > 11.0 * 32.0), "{:?}", dive.players());
}

#[rstest]
fn a_fish_whose_player_has_left_is_out_of_play_until_they_are_back(#[values(0, 1)] stays: usize) {
    let mut dive = open_water("..@.............E", &[]);
    wait(&mut dive, 1);
    let (mut seats, left) = ([None; 4], dive.players()[1 - stays]);
    seats[stays] = Some(Controls::swim(Vec2::X));
    (0..60).for_each(|_| dive.step(&Dive::combine(seats)));
    assert_eq!(dive.players()[1 - stays], left);
    assert!(apart(&dive) > 80.0 && !has_figure(&dive, ["><((&>", "><((@>"][stays]));

    wait(&mut dive, 1);
    assert!(apart(&dive) < 50.0);
    (0..200).for_each(|_| dive.step(&Dive::combine(seats)));
    assert!(dive.is_won());
}

#[test]
fn any_controls_for_two_come_back_from_a_replay_and_from_json() {
    let (mut session, mut rng) =
        (Dive::session(&Level::built_in("reef").unwrap(), 1).unwrap(), Rng::new(1));
    let inputs =
        (0..500).map(|_| Dive::combine([0; 4].map(|_| random(&mut rng)))).collect::<Vec<_>>();
    for controls in &inputs {
        session.step(controls);
    }
    let replay = Replay::<Dive>::from_bytes("two.replay", &session.replay().to_bytes()).unwrap();
    assert!(replay.inputs().eq(&inputs) && replay.verify() == Ok(session.state_hash()));
    assert_eq!(
        serde_json::from_str::<Vec<Controls>>(&serde_json::to_string(&inputs).unwrap()).unwrap(),
        inputs
    );
}

fn random(rng: &mut Rng) -> Option<Controls> {
    let mut controls = Controls::swim(rng.direction());
    [controls.light, controls.reverse, controls.lunge, controls.regroup] =
        [0; 4].map(|_| rng.below(3) == 0);
    controls.shield = rng.below(101) as u8;
    Some(controls).filter(|_| rng.below(8) > 0)
}

/// Two bots that take no notice of one another, after a spell of random play with players who come and go.
#[rstest]
fn two_fish_can_win_every_level(
    #[values("reef", "narrows", "garden", "lures", "maw", "descent")] name: &str,
) {
    let (mut dive, mut rng) = (Dive::new(&Level::named(name, 1).unwrap(), 1).unwrap(), Rng::new(2));
    let mut bots = [0, 1].map(|seat| Bot::new().in_seat(seat));
    loop {
        let seats = if dive.tick().0 < 300 {
            [0; 2].map(|_| random(&mut rng))
        } else {
            bots.each_mut().map(|bot| bot.play(&dive))
        };
        if seats == [None; 2] && dive.tick().0 >= 300 {
            break;
        }
        dive.step(&Dive::combine([seats[0], seats[1], None, None]));
        dive.audit().unwrap();
    }
    assert!(dive.is_won(), "at tick {}: {:?}", dive.tick().0, dive.players());
}

#[test]
fn a_fish_that_rests_at_a_checkpoint_does_not_take_it_back_from_its_partner() {
    let rows =
        [".".repeat(58) + "uu", ".c.@".to_owned() + &".".repeat(30) + "c" + &".".repeat(23) + "uu"];
    let mut dive = dive(&[&rows[0], &rows[1], &rows[0]], &[('c', "checkpoint"), ('u', "trap")]);
    swim_to_death(&mut dive, 0);
    press(&mut dive, 1, |it| &mut it.regroup);
    // The first leaves before it can be revived, and the second dies alone.
    let alone = |way| Dive::combine([None, Some(Controls::swim(way)), None, None]);
    while dive.players()[1].health > 0.0 {
        dive.step(&alone(Vec2::X * 0.5));
        assert!(dive.tick().0 < 6000);
    }
    (0..100).for_each(|_| dive.step(&alone(Vec2::ZERO)));
    assert!((800.0..1200.0).contains(&dive.players()[1].x), "{:?}", dive.players());
}

#[rstest]
fn a_lone_fish_in_either_seat_keeps_a_press_that_comes_during_a_bite(#[values(0, 1)] seat: usize) {
    let mut dive = open_water("..@...g.", &[('g', "prey count=1")]);
    let alone = |controls| Dive::combine([0, 1, 2, 3].map(|it| (it == seat).then_some(controls)));
    while dive.player().food == 0 {
        dive.step(&alone(Controls::swim(Vec2::X * 0.3)));
        assert!(dive.tick().0 < 2000);
    }
    let mut toggle = Controls::default();
    toggle.light = true;
    dive.step(&alone(toggle));
    assert!(dive.players()[seat].light, "the bite stands still");
    (0..5).for_each(|_| dive.step(&alone(Controls::default())));
    assert!(!dive.players()[seat].light);
}

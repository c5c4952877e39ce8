use anglerfish_core::math::Vec2;
use rstest::rstest;

use crate::cave::{dive, open_water, press, swim, wait};

const BLACK: (char, &str) = ('!', "light_top=0");

#[test]
fn the_fish_glides_on_and_then_stops() {
    let mut dive = open_water("@...................", &[]);
    swim(&mut dive, Vec2::X, 60);
    let released = dive.player().x;
    wait(&mut dive, 300);
    let rested = dive.player().x;
    wait(&mut dive, 60);
    assert!(rested > released + 30.0);
    assert_eq!(dive.player().x, rested);
}

#[test]
fn a_lunge_stops_at_a_thin_wall() {
    let mut dive = dive(&["..#..", ".@#..", "..#.."], &[]);
    press(&mut dive, |it| &mut it.lunge);
    swim(&mut dive, Vec2::X, 60);
    assert!((dive.player().x - 50.0).abs() < 0.05, "{:?}", dive.player());
}

#[test]
fn the_lantern_drains_goes_out_and_only_trickles_back() {
    let mut dive = open_water("..@..", &[]);
    assert_eq!((dive.player().light, dive.player().energy), (true, 100.0));
    while dive.player().light {
        wait(&mut dive, 1);
    }
    let burnt = dive.tick().0 as u32;
    assert_eq!(dive.player().energy, 0.0);
    press(&mut dive, |it| &mut it.light);
    assert!(!dive.player().light, "an empty lantern does not light");
    wait(&mut dive, burnt);
    assert!(
        (40.0..50.0).contains(&dive.player().energy),
        "it fills at under half the rate that it burns"
    );
    press(&mut dive, |it| &mut it.light);
    assert!(dive.player().light);
}

#[test]
fn bright_sunlight_keeps_the_lantern_full() {
    let mut dive = open_water("..@..", &[('!', " light_top=1 light_bottom=1")]);
    wait(&mut dive, 3600);
    assert_eq!((dive.player().light, dive.player().energy), (true, 100.0));
}

#[test]
fn only_reverse_backs_out_of_a_tunnel() {
    let mut dive = dive(&["...#######", ".......@.#", "...#######"], &[]);
    swim(&mut dive, Vec2::NEG_X, 120);
    assert_eq!(dive.player().x, 240.0);
    press(&mut dive, |it| &mut it.reverse);
    swim(&mut dive, Vec2::NEG_X, 120);
    assert!(dive.player().x < 96.0);
}

#[rstest]
#[case::lit(true)]
#[case::dark(false)]
fn glimmers_are_caught_by_the_light_and_refill_it(#[case] lit: bool) {
    let [near, alone] = ["...@....g...........", "...@................"].map(|row| {
        let mut dive = open_water(row, &[('g', "prey count=5")]);
        if !lit {
            press(&mut dive, |it| &mut it.light);
        }
        wait(&mut dive, 150);
        swim(&mut dive, Vec2::X, 40);
        dive.player()
    });
    assert_eq!((near.food > 0, near.energy > alone.energy), (lit, lit));
}

#[rstest]
#[case::viper_sees_the_light("viper", "..@.....h.....", true, false, true)]
#[case::viper_misses_a_dark_fish("viper", "..@.......h...", false, false, false)]
#[case::gulper_is_blind("gulper", "..@..........h....", true, false, false)]
#[case::gulper_feels_a_lunge("gulper", "..@..........h....", false, true, true)]
#[case::stonejaw_waits("stonejaw", "..@.....h.....", true, false, false)]
#[case::stonejaw_strikes_near("stonejaw", "..@...h.......", false, false, true)]
fn each_hunter_has_its_own_sense(
    #[case] species: &str,
    #[case] row: &str,
    #[case] lit: bool,
    #[case] lunges: bool,
    #[case] bitten: bool,
) {
    let mut dive = open_water(row, &[('h', &format!("hunter species={species}")), BLACK]);
    if !lit {
        press(&mut dive, |it| &mut it.light);
    }
    if lunges {
        press(&mut dive, |it| &mut it.lunge);
    }
    wait(&mut dive, 15);
    assert_eq!(dive.player().damage, 0.0, "every attack is telegraphed");
    wait(&mut dive, 300);
    assert_eq!(dive.player().damage > 0.0, bitten);
}

#[test]
fn rock_hides_the_lantern() {
    let mut dive = dive(&["....#.....", ".@..#..h..", "....#....."], &[('h', "hunter")]);
    wait(&mut dive, 600);
    assert_eq!(dive.player().damage, 0.0);
}

#[rstest]
fn every_trap_hurts(#[values("urchin", "jelly", "snare", "vent")] kind: &str) {
    let mut dive = open_water("..@t..", &[('t', &format!("trap kind={kind} facing=left"))]);
    swim(&mut dive, Vec2::X, 8);
    wait(&mut dive, 420);
    assert!(dive.player().damage > 0.0);
}

#[test]
fn death_returns_to_the_last_checkpoint_within_two_seconds() {
    let row = "@...............c..............t#";
    let mut dive = open_water(row, &[('c', "checkpoint"), ('t', "trap")]);
    while dive.player().health > 0.0 {
        let fish = dive.player();
        swim(&mut dive, Vec2::new(1008.0 - fish.x, 144.0 - fish.y), 1);
    }
    wait(&mut dive, 120);
    let fish = dive.player();
    assert_eq!((fish.health, fish.deaths), (100.0, 1));
    assert!((250.0..=528.0).contains(&fish.x), "{fish:?}");
}

#[test]
fn the_exit_opens_only_once_the_key_pearl_is_taken() {
    let mut dive = open_water("..@...E......p..", &[('p', "pearl key=true")]);
    swim(&mut dive, Vec2::X, 200);
    assert!(!dive.is_won());
    swim(&mut dive, Vec2::NEG_X, 200);
    assert!(dive.is_won());
}

#[rstest]
#[case::open_way("..........", 2)]
#[case::narrow_way("######....", 1)]
fn the_fish_grows_unless_that_would_cut_it_off_from_the_exit(
    #[case] side: &str,
    #[case] stage: u8,
) {
    let mut dive = dive(&[side, side, "E......@g.", side, side], &[('g', "prey count=60")]);
    for direction in [Vec2::X, Vec2::NEG_X].repeat(8) {
        swim(&mut dive, direction, 30);
    }
    assert!(dive.player().food >= 30, "{:?}", dive.player());
    assert_eq!(dive.player().stage, stage);
}

//! Currents, switches, doors, breakable rock, triggers and chasers.

use anglerfish_core::game::{Controls, Dive};
use anglerfish_core::math::Vec2;
use anglerfish_core::sim::Simulation;
use rstest::rstest;

use crate::cave::{corridor, corridor_tmx, load, press, swim, wait};
use crate::user::{diving, has_figure};

const GATE: (char, &str) = ('d', "door until=a");
const SWITCH: (char, &str) = ('s', "switch sends=A");

fn toggle_light(dive: &mut Dive) {
    press(dive, |it| &mut it.light);
}

fn lunge(dive: &mut Dive) {
    wait(dive, 50);
    press(dive, |it| &mut it.lunge);
}

/// Swims right, checking the invariants, and tells whether that wins.
fn gets_through(dive: &mut Dive, ticks: u32) -> bool {
    for _ in 0..ticks {
        swim(dive, Vec2::X, 1);
        dive.audit().unwrap();
    }
    dive.is_won()
}

/// A corridor with one more object, given as XML.
fn with_object(row: &str, legend: &[(char, &str)], object: &str) -> Dive {
    let map =
        corridor_tmx(row, legend).replace("</objectgroup>", &format!("{object}</objectgroup>"));
    Dive::new(&load(&map).unwrap(), 1).unwrap()
}

#[rstest]
#[case::facing(r#"x="0" y="0" width="900" height="96"><properties><property name="facing" value="Left"/></properties>"#, -120.0)]
#[case::turned(r#"x="900" y="96" width="900" height="96" rotation="180">"#, -120.0)]
#[case::line(r#"x="0" y="48"><properties><property name="speed" value="60"/></properties><polyline points="0,0 300,0 900,0"/>"#, 60.0)]
#[case::elsewhere(r#"x="800" y="0" width="100" height="96">"#, 0.0)]
fn a_current_carries_a_drifting_fish_at_its_own_speed(#[case] current: &str, #[case] speed: f32) {
    let row = "..............@...............";
    let mut dive = with_object(row, &[], &format!(r#"<object class="current" {current}</object>"#));
    wait(&mut dive, 120);
    let before = dive.player().x;
    wait(&mut dive, 60);
    assert!((dive.player().x - before - speed).abs() < 0.1, "{before} to {}", dive.player().x);
}

#[rstest]
#[case::weak("current facing=left speed=100", true)]
#[case::strong("current facing=left speed=400", false)]
#[case::stopped("current facing=left speed=400 until=a", true)]
#[case::started("current facing=left speed=400 when=a", false)]
fn only_a_weak_or_a_stopped_current_can_be_swum_up(#[case] current: &str, #[case] passes: bool) {
    let mut dive = corridor("@s.....c.c.c...E", &[('c', current), SWITCH]);
    assert_eq!(gets_through(&mut dive, 600), passes);
}

#[rstest]
fn a_gate_opens_only_once_light_has_woken_its_switch(#[values(false, true)] is_lit: bool) {
    let mut dive = corridor("@..s....d...E", &[GATE, SWITCH]);
    if !is_lit {
        toggle_light(&mut dive);
    }
    assert_eq!(gets_through(&mut dive, 600), is_lit);
}

#[test]
fn a_gate_hides_the_lantern_from_a_switch_behind_it() {
    assert!(!gets_through(&mut corridor("@...d.s...E", &[GATE, SWITCH]), 600));
}

#[rstest]
#[case::one_of_two("@..s....d...E", false)]
#[case::both("@..s.t..d...E", true)]
fn a_gate_waits_for_all_of_its_signals(#[case] row: &str, #[case] opens: bool) {
    let mut dive = corridor(row, &[('d', "door until=a,b"), SWITCH, ('t', "switch sends=b")]);
    assert_eq!(gets_through(&mut dive, 600), opens);
}

#[rstest]
#[case::in_time(0, true)]
#[case::too_late(240, false)]
fn a_switch_with_a_hold_sleeps_again(#[case] dawdle: u32, #[case] passes: bool) {
    let mut dive = corridor("@s......d...E", &[GATE, ('s', "switch sends=a hold=3")]);
    wait(&mut dive, 60);
    toggle_light(&mut dive);
    wait(&mut dive, dawdle);
    assert_eq!(gets_through(&mut dive, 600), passes);
}

#[test]
fn a_gate_does_not_shut_on_the_fish() {
    let mut dive = corridor("@s...d......E", &[GATE, ('s', "switch sends=a hold=2")]);
    wait(&mut dive, 60);
    toggle_light(&mut dive);
    while dive.player().x < 110.0 {
        swim(&mut dive, Vec2::X, 1);
    }
    wait(&mut dive, 600);
    assert!((144.0..208.0).contains(&dive.player().x), "{:?}", dive.player());
    assert!(gets_through(&mut dive, 200));
}

/// Far from the origin, floats are coarse enough for a slide to end exactly on the barrier.
#[rstest]
fn puffers_bar_a_lit_fish_however_long_it_pushes_and_let_a_dark_one_by(
    #[values(0, 48, 300)] offset: usize,
) {
    let row = format!("{}@.......p...E", ".".repeat(offset));
    let mut dive = corridor(&row, &[('p', "door kind=puffers")]);
    // That outlasts the lantern, which is lit again as soon as it can be.
    for _ in 0..2400 {
        let mut controls = Controls::swim(Vec2::X);
        controls.light = !dive.player().light;
        dive.step(&controls);
    }
    assert!(!dive.is_won());
    if dive.player().light {
        toggle_light(&mut dive);
    }
    assert!(gets_through(&mut dive, 240));
}

#[rstest]
#[case::soft("breakable", "", true)]
#[case::too_hard("breakable stage=2", "", false)]
#[case::grown("breakable stage=2", " stage=2", true)]
fn rock_breaks_at_a_lunge_of_a_fish_that_is_big_enough(
    #[case] rock: &str,
    #[case] map: &str,
    #[case] breaks: bool,
) {
    let mut dive = corridor(".@...b....E.", &[('b', rock), ('!', map)]);
    assert!(!gets_through(&mut dive, 200));
    lunge(&mut dive);
    assert_eq!(gets_through(&mut dive, 200), breaks);
}

#[rstest]
fn pearls_rock_and_triggers_send_signals_too(
    #[values("pearl", "breakable", "trigger")] class: &str,
) {
    let mut dive = corridor("@...x......d...E", &[GATE, ('x', &format!("{class} sends=a"))]);
    gets_through(&mut dive, 30);
    lunge(&mut dive);
    assert!(gets_through(&mut dive, 400));
}

#[test]
fn a_trigger_says_its_words_with_the_players_keys() {
    let map = corridor_tmx("@....t..........", &[('t', "trigger text=Press_{Lunge}")]);
    let mut user = diving(&load(&map).unwrap());
    assert!(!user.wait(30).shows("Press"));
    assert!(user.hold(anglerfish_core::input::Key::Right, 70).shows("Press_[Space]"));
    assert!(!user.wait(400).shows("Press"));
}

#[test]
fn creatures_come_and_go_with_signals() {
    let legend =
        [('t', "trigger sends=a"), ('j', "trap kind=jelly range=0 until=a"), ('g', "prey when=a")];
    let mut dive = corridor("@...t....j...g", &legend);
    wait(&mut dive, 5);
    assert!(has_figure(&dive, "(X)") && !has_figure(&dive, "><>") && !has_figure(&dive, "<><"));
    swim(&mut dive, Vec2::X, 70);
    assert!(!has_figure(&dive, "(X)") && (has_figure(&dive, "><>") || has_figure(&dive, "<><")));
}

#[test]
fn a_gate_that_shut_behind_the_fish_is_open_again_after_a_death() {
    let legend = [('d', "door when=a"), ('t', "trigger sends=a"), ('u', "trap")];
    let mut dive = corridor("@...d....t....u", &legend);
    swim(&mut dive, Vec2::X, 130);
    swim(&mut dive, Vec2::NEG_X, 200);
    assert!(dive.player().x > 176.0, "the gate has shut");
    while dive.player().deaths == 0 {
        let fish = dive.player();
        swim(&mut dive, Vec2::new(464.0 - fish.x, 48.0 - fish.y), 1);
    }
    wait(&mut dive, 150);
    assert_eq!(dive.player().x, 16.0);
    swim(&mut dive, Vec2::X, 130);
    assert!(dive.player().x > 176.0);
}

#[rstest]
fn a_chaser_catches_a_fish_that_waits_and_sooner_if_it_is_lit(#[values(false, true)] is_lit: bool) {
    let chaser = r#"<object class="chaser" x="0" y="48"><properties><property name="speed" value="100"/>
        </properties><polyline points="0,0 900,0"/></object>"#;
    let mut dive = with_object("..........@...................", &[], chaser);
    if !is_lit {
        toggle_light(&mut dive);
    }
    while dive.player().damage == 0.0 {
        wait(&mut dive, 1);
    }
    let seconds = (336.0 - 104.0 - 14.0) / if is_lit { 130.0 } else { 100.0 };
    assert!((dive.tick().seconds() - seconds).abs() < 0.05, "{}", dive.tick().seconds());
}

/// The first release ignored these classes, or on a `walls` layer took them for rock.
#[rstest]
#[case::plain_door(r#"class="door">"#, "a gate needs `when` or `until`")]
#[case::other_kind(
    r#"class="door"><properties><property name="kind" value="oak"/></properties>"#,
    "`kind` must be one of"
)]
#[case::chaser(r#"class="chaser">"#, "it must be drawn as a polyline")]
fn an_older_maps_object_with_a_devices_class_is_left_as_it_was(
    #[case] object: &str,
    #[case] warning: &str,
    #[values("walls", "scenery")] layer: &str,
) {
    let group = format!(
        r#"<objectgroup name="{layer}"><object x="100" y="0" width="32" height="96" {object}</object></objectgroup></map>"#
    );
    let level = load(&corridor_tmx("@......E", &[]).replace("</map>", &group)).unwrap();
    assert!(matches!(level.warnings(), [only] if only.contains(warning)), "{:?}", level.warnings());
    assert_eq!(gets_through(&mut Dive::new(&level, 0).unwrap(), 300), layer != "walls");
}

use anglerfish_core::game::{Bot, Dive, Level, LightHabit};
use anglerfish_core::input::Key;
use anglerfish_core::math::Vec2;
use anglerfish_core::sim::Simulation;
use rstest::rstest;

use crate::bot::solve;
use crate::cave::{load, press, swim, tmx, wait};
use crate::user::{User, diving, has_figure, play_until};

fn arena() -> Level {
    let water = ".".repeat(36);
    let mut rows = [water.as_str(); 23];
    rows[11] = "........@...........L.............E.";
    load(&tmx(&rows, &[('L', "hunter species=leviathan"), ('!', " stage=3 light_top=0")])).unwrap()
}

/// A number of the boss's state.
fn boss(dive: &Dive, component: &str, field: &str) -> String {
    let fields = serde_json::to_value(dive.state_fields()).unwrap();
    let value = fields.pointer(&format!("/{component}/[2]/{field}"));
    value.unwrap_or_else(|| panic!("{fields}")).as_str().unwrap().to_owned()
}

fn health(user: &User) -> f64 {
    user.app().screen().get("boss").unwrap().as_number().unwrap().round()
}

/// The fight as it stands once the boss has this many wounds.
fn wounded(wounds: u8) -> Dive {
    let (mut dive, mut bot) = (Dive::new(&arena(), 0).unwrap(), Bot::new());
    while boss(&dive, "Hunter", "wounds") != wounds.to_string() {
        dive.step(&bot.play(&dive).unwrap());
    }
    dive
}

fn set_light(dive: &mut Dive, is_on: bool) {
    if dive.player().light != is_on {
        press(dive, |it| &mut it.light);
    }
}

fn wait_for(dive: &mut Dive, mood: &str) {
    for _ in 0..900 {
        if boss(dive, "Hunter", "phase/mood").contains(mood) {
            return;
        }
        wait(dive, 1);
    }
    panic!("it never came to {mood}");
}

#[test]
fn the_health_bar_and_the_objective_follow_three_phases() {
    let mut user = diving(&arena());
    user.wait(2);
    for (left, objective) in
        [(100.0, "Lure it"), (67.0, "Flash as it inhales"), (33.0, "Crash it, then flash")]
    {
        play_until(&mut user, |game| {
            game.screen().get("boss").unwrap().as_number().unwrap() <= left + 0.5
        });
        assert!(
            health(&user) == left && user.shows(objective) && user.shows("Leviathan"),
            "{left}"
        );
    }
    play_until(&mut user, |game| game.screen().get("boss").unwrap().as_number() == Some(0.0));
    assert!(user.tap(Key::F).shows("Find the way out") && !user.shows("Leviathan"));
}

#[test]
fn it_cannot_be_beaten_in_the_dark() {
    let dive =
        solve(Dive::new(&arena(), 0).unwrap(), Bot::new().with_light(LightHabit::AlwaysOff), true);
    assert_eq!((dive.is_won(), boss(&dive, "Hunter", "wounds")), (false, "0".into()));
}

#[test]
fn its_body_is_solid() {
    let mut dive = Dive::new(&arena(), 0).unwrap();
    let mut nearest = f32::INFINITY;
    for _ in 0..1200 {
        let at = boss(&dive, "Body", "at");
        let (x, y) = at.trim_matches(['(', ')']).split_once(", ").unwrap();
        let [x, y] = [x, y].map(|it| it.parse::<f32>().unwrap());
        let away = Vec2::new(x - dive.player().x, y - dive.player().y);
        nearest = anglerfish_core::math::min(nearest, away.length());
        swim(&mut dive, away, 1);
    }
    assert!((nearest - 103.0).abs() < 1.0, "{nearest}");
}

#[rstest]
#[case::flashed(false, true)]
#[case::lit_all_along(true, false)]
fn in_its_second_phase_only_a_flash_out_of_the_dark_stuns_it(
    #[case] was_lit: bool,
    #[case] is_stunned: bool,
) {
    let mut dive = wounded(2);
    wait(&mut dive, 15);
    set_light(&mut dive, was_lit);
    wait_for(&mut dive, "Inhale");
    assert!(has_figure(&dive, "!!"), "it gives warning");
    wait(&mut dive, 20);
    set_light(&mut dive, true);
    wait(&mut dive, 20);
    assert_eq!(boss(&dive, "Hunter", "phase/mood").contains("Stunned"), is_stunned);
}

#[rstest]
#[case::first(1, "Stunned")]
#[case::last(4, "Inhale")]
fn in_its_last_phase_it_shrugs_off_the_rock(#[case] wounds: u8, #[case] mood: &str) {
    let (mut dive, mut bot) = (wounded(wounds), Bot::new());
    for is_charging in [true, false] {
        while boss(&dive, "Hunter", "phase/mood").contains("Charge") != is_charging {
            dive.step(&bot.play(&dive).unwrap());
        }
    }
    assert!(boss(&dive, "Hunter", "phase/mood").contains(mood));
}

#[test]
fn a_death_starts_the_phase_again() {
    let mut dive = wounded(3);
    let deaths = dive.player().deaths;
    wait(&mut dive, 15);
    set_light(&mut dive, false);
    while dive.player().deaths == deaths {
        wait(&mut dive, 1);
    }
    wait(&mut dive, 100);
    assert_eq!(boss(&dive, "Hunter", "wounds"), "2");
}

//! Chains, hit-stop, scattering and growth.

use anglerfish_core::game::{Dive, Level};
use anglerfish_core::input::Key;
use anglerfish_core::math::Vec2;
use rstest::rstest;

use crate::cave::{corridor, corridor_tmx, load, open_water, press, swim, tmx, wait};
use crate::user::{SETTLE, diving, figures, has_figure, has_words, play_by_keyboard};

fn eat_one(dive: &mut Dive) {
    let food = dive.player().food;
    while dive.player().food == food {
        swim(dive, Vec2::X, 1);
        assert!(dive.tick().0 < 3000, "{:?}", dive.player());
    }
}

#[rstest]
#[case::at_once(0, 25)]
#[case::after_a_pause(200, 20)]
fn a_second_mouthful_scores_more_if_it_follows_quickly(#[case] pause: u32, #[case] score: u32) {
    let water = "#".repeat(14);
    let mut dive = crate::cave::dive(&[&water, "@...g.......g#", &water], &[('g', "prey")]);
    eat_one(&mut dive);
    press(&mut dive, |it| &mut it.light);
    wait(&mut dive, pause);
    press(&mut dive, |it| &mut it.light);
    eat_one(&mut dive);
    assert_eq!((dive.player().score, has_words(&dive, "×2")), (score, score > 20));
}

#[test]
fn all_stands_still_for_two_ticks_after_a_bite_and_no_button_is_lost() {
    let mut dive = corridor("@...g.........", &[('g', "prey")]);
    eat_one(&mut dive);
    let bitten = dive.player();
    press(&mut dive, |it| &mut it.light);
    wait(&mut dive, 1);
    assert_eq!(dive.player(), bitten);
    wait(&mut dive, 1);
    assert!(dive.player().x > bitten.x && !dive.player().light);
}

#[test]
fn a_school_scatters_from_a_bite() {
    let mut dive = open_water("....@....g..........", &[('g', "prey count=6")]);
    let spread = |dive: &Dive| {
        let all = figures(dive);
        let glimmers: Vec<Vec2> = all
            .iter()
            .filter(|(it, _)| ["><>", "<><"].contains(&it.as_str()))
            .map(|it| it.1)
            .collect();
        let middle = glimmers.iter().sum::<Vec2>() / glimmers.len() as f32;
        glimmers.iter().map(|at| at.distance(middle)).sum::<f32>() / glimmers.len() as f32
    };
    wait(&mut dive, 90);
    eat_one(&mut dive);
    let before = spread(&dive);
    wait(&mut dive, 26);
    assert!(spread(&dive) > 1.5 * before, "{before} to {}", spread(&dive));
}

#[rstest]
#[case::small("", false)]
#[case::grown(" stage=2", true)]
fn a_hunter_is_marked_as_food_for_a_fish_that_has_outgrown_it(
    #[case] map: &str,
    #[case] is_food: bool,
) {
    let dive = open_water("..@.....h..", &[('h', "hunter"), ('!', map)]);
    assert_eq!((has_figure(&dive, "<oo><"), has_figure(&dive, ">X==<")), (is_food, !is_food));
}

#[rstest]
#[case::growing("", "")]
#[case::capped(" max_stage=1", "Big enough for now")]
#[case::last(" stage=3", "Full grown")]
fn a_full_growth_bar_says_why(#[case] map: &str, #[case] note: &str) {
    let user = diving(&load(&corridor_tmx("..@..", &[('!', map)])).unwrap());
    let value = |name: &str| user.app().screen().get(name).unwrap().to_string();
    assert_eq!(
        [value("growthNote"), value("growth")],
        [note, if note.is_empty() { "0" } else { "100" }]
    );
}

#[test]
fn a_shut_exit_says_what_it_needs() {
    let legend = [('g', "prey count=7"), ('!', " food=7")];
    let dive = crate::cave::dive(&[".......", "@..E#g.", "......."], &legend);
    assert!(has_words(&dive, "Eat 7 more"));
}

#[test]
fn the_death_screen_names_what_did_it() {
    let mut user = diving(&load(&tmx(&["@.u#"], &[('u', "trap kind=jelly range=0")])).unwrap());
    user.press(Key::Right).wait_until(3000, |game| game.report().state == "death").wait(30);
    assert!(user.shows("A jellyfish stung you"));
}

#[test]
fn the_breakdown_adds_up_to_the_score() {
    let mut user = diving(&Level::built_in("narrows").unwrap());
    play_by_keyboard(&mut user);
    let points = user.wait(SETTLE).app().screen().get("points").unwrap().as_list().unwrap();
    let points: Vec<f64> = points.iter().map(|it| it.as_number().unwrap()).collect();
    assert_eq!(points.iter().sum::<f64>(), f64::from(user.app().report().player.unwrap().score));
    assert!(points[2] >= 750.0 && points[4] > 0.0, "{points:?}");
}

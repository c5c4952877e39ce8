//! The arrows that lead the way, and the map of what has been seen.

use anglerfish_core::game::{Dive, Level};
use anglerfish_core::input::Key;
use anglerfish_core::math::Vec2;
use anglerfish_core::sim::Simulation;
use rstest::rstest;

use crate::cave::{corridor_tmx, dive, load, press, swim};
use crate::user::{diving, figures, has_figure, state};

/// The way that the farthest arrow points.
fn arrow(dive: &Dive) -> Option<Vec2> {
    let symbols = ["→→", "↘↘", "↓↓", "↙↙", "←←", "↖↖", "↑↑", "↗↗"];
    let eighth =
        figures(dive).iter().find_map(|(text, _)| symbols.iter().position(|it| it == text))?;
    Some(Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4).round())
}

#[rstest]
#[case::open('.', Vec2::X)]
#[case::rock('#', Vec2::NEG_X)]
#[case::gate('d', Vec2::NEG_X)]
#[case::strong_current('c', Vec2::NEG_X)]
#[case::hard_rock('h', Vec2::NEG_X)]
#[case::secret('x', Vec2::NEG_X)]
#[case::soft_rock('b', Vec2::X)]
#[case::puffers('p', Vec2::X)]
fn the_guide_goes_the_long_way_round_what_cannot_be_passed(
    #[case] obstacle: char,
    #[case] way: Vec2,
) {
    let row = format!("..........@.......{obstacle}..E");
    let legend = [
        ('d', "door until=never"),
        ('c', "current facing=left speed=300"),
        ('h', "breakable stage=3"),
        ('x', "breakable secret=true"),
        ('b', "breakable"),
        ('p', "door kind=puffers"),
    ];
    // The lower passage is far enough down to be clear of each device.
    let rock = ".####################.";
    let rows = [&row, rock, rock, "......................"];
    assert_eq!(arrow(&dive(&rows, &legend)), Some(way));
}

#[test]
fn the_guide_leads_to_a_switch_first_when_a_gate_shuts_the_only_way() {
    let map = corridor_tmx(
        "s............@..d.........E",
        &[('s', "switch sends=a"), ('d', "door until=a")],
    );
    let mut dive = Dive::new(&load(&map).unwrap(), 0).unwrap();
    assert_eq!(arrow(&dive), Some(Vec2::NEG_X));
    swim(&mut dive, Vec2::NEG_X, 150);
    assert_eq!(arrow(&dive), Some(Vec2::X));
}

#[test]
fn what_the_guide_says_does_not_depend_on_what_it_was_asked_before() {
    let level = Level::built_in("narrows").unwrap();
    let (mut asked, mut bot) = (Dive::new(&level, 0).unwrap(), anglerfish_core::game::Bot::new());
    let mut inputs = Vec::new();
    for stop in [600, 1500, 2400] {
        while inputs.len() < stop {
            inputs.push(bot.play(&asked).unwrap());
            asked.step(&inputs[inputs.len() - 1]);
        }
        let mut fresh = Dive::new(&level, 0).unwrap();
        for controls in &inputs {
            fresh.step(controls);
        }
        assert!(arrow(&asked).is_some());
        assert_eq!(figures(&asked), figures(&fresh));
    }
}

/// It knows nothing of the game: it leaves the light on, swims at the arrows, and lunges when it is stuck.
#[rstest]
fn a_player_who_only_follows_the_arrows_wins_the_first_level(#[values(0, 1, 2)] seed: u64) {
    let mut dive = Dive::new(&Level::built_in("reef").unwrap(), seed).unwrap();
    let mut way = Vec2::X;
    while !dive.is_won() {
        let (all, before) = (figures(&dive), dive.player());
        let place = |wanted: &dyn Fn(&str) -> bool, from: Vec2| {
            let places = all.iter().filter(|(text, _)| wanted(text)).map(|(_, at)| *at);
            places.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
        };
        let fish = place(&|text| text.contains('@'), Vec2::ZERO).unwrap_or_default();
        let arrows = place(&|text| text.chars().count() == 2 && !text.is_ascii(), fish);
        let goal = arrows.or_else(|| place(&|text| ["><>", "<><", "EXIT"].contains(&text), fish));
        way = goal.map_or(way, |goal| (goal - fish).normalize_or(way));
        swim(&mut dive, way, 12);
        if Vec2::new(dive.player().x - before.x, dive.player().y - before.y).length() < 6.0 {
            press(&mut dive, |it| &mut it.lunge);
        }
        assert!(dive.tick().seconds() < 300.0, "{:?}", dive.player());
    }
    assert!(dive.player().light && dive.player().stage == 2);
}

#[test]
fn the_map_pauses_and_shows_only_what_has_been_seen() {
    let row = format!("o...@{}E..b..k", ".".repeat(30));
    let legend = [('o', "pearl key=true"), ('b', "breakable"), ('k', "pearl")];
    let mut user = diving(&load(&corridor_tmx(&row, &legend)).unwrap());
    let tick = user.wait(5).app().dive().unwrap().tick();
    assert_eq!(state(user.tap(Key::M).wait(60)), "map");
    assert!(has_figure(user.app(), "$") && !has_figure(user.app(), "E"));
    assert_eq!((state(user.tap(Key::M)), user.app().dive().unwrap().tick()), ("game", tick));

    user.hold(Key::Right, 500).tap(Key::M);
    assert!(
        has_figure(user.app(), "$") && has_figure(user.app(), "E") && has_figure(user.app(), "%")
    );
    assert!(!has_figure(user.app(), "o"), "what is behind the rock is a secret");
}

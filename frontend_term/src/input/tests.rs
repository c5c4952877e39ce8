//! From bytes and the times at which they come, to what a game is given.

use std::time::Duration;

use anglerfish_core::input::{Bindings, InputCollector, InputSnapshot};
use anglerfish_core::math::{Vec2, vec2};
use rstest::rstest;

use super::decoder::Decoder;
use super::*;

const WASD: [Key; 4] = [Key::W, Key::S, Key::A, Key::D];

/// A snapshot for each 10 ms of eight seconds, in which `bytes` come at those many milliseconds.
fn play(bytes: &[(u64, &str)]) -> Vec<InputSnapshot> {
    let (start, mut input, mut collector) =
        (Instant::now(), Input::default(), InputCollector::new());
    input.set_pad(Some(&VirtualPad::arrows().or_stick(WASD)));
    let tick = |step: u64| {
        let (now, mut reports, mut events) =
            (start + Duration::from_millis(10 * step), Vec::new(), Vec::new());
        for (_, bytes) in bytes.iter().filter(|(millis, _)| millis / 10 == step) {
            Decoder::default().feed(bytes.as_bytes(), &mut reports);
        }
        for it in reports {
            input.translate(it, now, &View::new(80, 24), &mut events);
        }
        input.expire(now, &mut events);
        collector.extend(events);
        collector.tick()
    };
    (0..800).map(tick).collect()
}

fn events(bytes: &str) -> Vec<Event> {
    play(&[(0, bytes)])
        .iter()
        .flat_map(|tick| tick.events().map(|(event, _)| event.clone()))
        .collect()
}

fn course(bytes: &[(u64, &str)]) -> Vec<Vec2> {
    let keys = WASD.into_iter().fold(Bindings::new(), |keys, key| keys.with(key, key));
    play(bytes).iter().map(|tick| keys.direction(&WASD, tick)).collect()
}

/// A key that is held from `from` until `until`, on a keyboard that repeats after `delay`.
fn held(key: &'static str, from: u64, delay: u64, until: u64) -> Vec<(u64, &'static str)> {
    [from].into_iter().chain((from + delay..until).step_by(33)).map(|at| (at, key)).collect()
}

#[test]
fn a_press_and_its_release_are_one_key_and_one_character() {
    let expected = [Event::KeyDown(Key::D), Event::Text("d".into()), Event::KeyUp(Key::D)];
    assert_eq!(events("\x1b[100u\x1b[100;1:3u"), expected);
}

#[rstest]
#[case::it_says_so("\x1b[?31u\x1b[100u")]
#[case::it_has_done_so("\x1b[100u\x1b[100;1:3u\x1b[100u")]
#[case::it_repeats("\x1b[100u\x1b[100;1:2u")]
fn where_releases_are_reported_a_key_stays_down_in_full(#[case] bytes: &str) {
    assert!(course(&[(0, bytes)]).iter().all(|&way| way == Vec2::X));
}

#[test]
fn a_shortcut_holds_its_modifier_and_types_nothing() {
    let expected = [(Key::Ctrl, true), (Key::E, true), (Key::E, false), (Key::Ctrl, false)];
    assert_eq!(events("\x05"), expected.map(|(key, down)| edge(key, down)));
}

#[test]
fn a_letter_with_no_key_is_still_typed() {
    assert_eq!(events("ж"), [Event::Text("ж".into())]);
}

#[test]
fn shift_is_down_until_both_are_up() {
    let ticks = play(&[(0, "\x1b[57441;2u\x1b[57447;2u\x1b[57441;2:3u"), (10, "\x1b[57447;1:3u")]);
    assert!(ticks[0].is_down(Key::Shift) && !ticks[1].is_down(Key::Shift));
}

#[test]
fn the_kitty_protocol_gives_the_place_and_the_letter() {
    let tick = &play(&[(0, "\x1b[122::119;5u")])[0];
    assert!(tick.pressed(Key::W) && tick.by_letter().pressed(Key::Z));
}

#[rstest]
fn a_tap_is_worth_a_quarter_of_a_second_at_most(
    #[values(0, 250, 500)] learnt_delay: u64,
    #[values(&["d"][..], &["d", "w"])] keys: &[&'static str],
) {
    let lesson = if learnt_delay > 0 { held("a", 0, learnt_delay, 1000) } else { Vec::new() };
    let course = course(&[lesson, keys.iter().map(|&key| (3000, key)).collect()].concat());
    let seconds = course[300..].iter().sum::<Vec2>().length() / 100.0;
    assert!((0.15..0.25).contains(&seconds), "{seconds}");
}

#[rstest]
fn a_held_key_never_slows_until_it_is_let_go(#[values(250, 500, 660)] delay: u64) {
    let course = course(&held("d", 0, delay, 2000));
    assert!(course[0].x > 0.25 && course[..200].is_sorted_by_key(|way| way.x));
    assert_eq!([course[delay as usize / 10 + 5], course[220]], [Vec2::X, Vec2::ZERO]);
}

#[rstest]
#[case::together(vec![(0, "d")], 40, vec2(1.0, -1.0))]
#[case::added(held("d", 0, 250, 1000), 1000, vec2(1.0, -1.0))]
#[case::apart(vec![(0, "d")], 300, Vec2::NEG_Y)]
#[case::opposed(vec![(0, "s")], 40, Vec2::NEG_Y)]
fn two_directions_close_together_make_a_diagonal(
    #[case] first: Vec<(u64, &str)>,
    #[case] second: u64,
    #[case] way: Vec2,
) {
    let course = course(&[first, held("w", second, 250, 3000)].concat());
    let is_that_way = |now: &Vec2| now.normalize().abs_diff_eq(way.normalize(), 0.001);
    assert!(course[second as usize / 10..300].iter().all(is_that_way));
    assert!(course[290].is_normalized() && course[320] == Vec2::ZERO);
}

#[rstest]
fn an_action_leaves_a_direction_down_until_the_next(
    #[values("f", " ", "F", "ж")] action: &'static str,
) {
    let bytes =
        [held("d", 0, 250, 1000), vec![(1000, action), (1500, action), (6000, "a")]].concat();
    let course = course(&bytes);
    assert!(course[50..600].iter().all(|&way| way == Vec2::X));
    assert!((-0.7..-0.2).contains(&course[600].x) && course[700] == Vec2::ZERO);
}

#[test]
fn an_action_after_a_tap_does_not_run_away() {
    let course = course(&[(0, "d"), (200, " ")]);
    assert!(course[..200].iter().all(|&way| way == course[0]) && course[210] == Vec2::ZERO);
}

#[test]
fn every_tap_is_a_press_for_a_game_that_counts_them() {
    let ticks = play(&[(0, "d"), (100, "w"), (200, "d"), (300, " "), (400, "d"), (900, "d")]);
    assert_eq!(ticks.iter().filter(|tick| tick.pressed(Key::D)).count(), 4);
    assert!(ticks[300].is_idle());
}

#[test]
fn a_menu_ends_a_direction_that_an_action_left_down() {
    let (now, mut steering, mut events) = (Instant::now(), Steering::default(), Vec::new());
    steering.set_pad(Some(&VirtualPad::arrows()));
    for key in [Key::Right, Key::Escape] {
        steering.make_way(Some(key), true, now, &mut events);
        steering.arrive(key, now, &mut events);
    }
    assert!(!events.contains(&Event::KeyUp(Key::Right)));
    steering.set_pad(None);
    steering.expire(now, &mut events);
    assert_eq!(events.last(), Some(&Event::KeyUp(Key::Right)));
}

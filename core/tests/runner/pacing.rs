//! When ticks and frames happen.

use std::time::Duration;

use anglerfish_core::input::Event;
use anglerfish_core::runner::Runner;
use rstest::rstest;

use crate::{Gauges, Logger, WINDOW, millis, runner};

/// Runs a loop that always sleeps as long as it may, and counts its frames and its waits.
fn live(runner: &mut Runner<Box<Logger>>, frontend: &Gauges, until: Duration) -> [u32; 2] {
    let (mut now, mut frames, mut waits) = (Duration::ZERO, 0, 0);
    while now + runner.timeout(now) <= until {
        if runner.needs_frame(frontend) {
            runner.frame(now);
            frames += 1;
        }
        now += runner.timeout(now);
        waits += 1;
        runner.advance(now, |_| None);
    }
    [frames, waits]
}

fn caption(runner: &mut Runner<Box<Logger>>, now: Duration) -> String {
    runner.frame(now).labels().next().unwrap().text.string.to_owned()
}

#[rstest]
#[case::window(WINDOW, 60)]
#[case::terminal(Gauges { ticks_per_frame: 2, ..WINDOW }, 30)]
#[case::stale_terminal(Gauges { ticks_per_frame: 2, is_stale: true, ..WINDOW }, 30)]
#[case::blocked(Gauges { is_ready: false, ..WINDOW }, 0)]
fn a_frontend_sets_the_frames_and_never_the_ticks(#[case] frontend: Gauges, #[case] frames: u32) {
    let mut runner = runner(Logger { moves_until: u64::MAX, ..Logger::default() });
    assert_eq!(live(&mut runner, &frontend, millis(1000)), [frames, 60]);
    assert_eq!(runner.app().tick, 60);
}

#[test]
fn a_still_app_is_drawn_once_and_wakes_ten_times_a_second() {
    let mut runner = runner(Logger::default());
    assert_eq!(live(&mut runner, &WINDOW, millis(1000)), [1, 10]);
    assert_eq!(runner.app().tick, 60);
}

#[test]
fn the_last_tick_of_a_movement_is_shown_on_a_slow_frontend() {
    let mut runner = runner(Logger { moves_until: 5, ..Logger::default() });
    // The frames are of ticks 0, 4 and 8.
    assert_eq!(live(&mut runner, &Gauges { ticks_per_frame: 4, ..WINDOW }, millis(1000))[0], 3);
}

#[test]
fn an_event_wakes_a_still_app_for_a_tick_and_a_frame() {
    let mut runner = runner(Logger::default());
    runner.frame(millis(0));
    assert!(runner.timeout(millis(5)) > millis(90));
    runner.push(Event::Wheel(1.0));
    assert!(runner.timeout(millis(5)) < millis(12) && !runner.needs_frame(&WINDOW));
    runner.advance(millis(17), |_| None);
    assert!(runner.needs_frame(&WINDOW));
}

#[test]
fn a_stale_frontend_gets_a_still_picture_again() {
    let mut runner = runner(Logger::default());
    runner.frame(millis(0));
    assert!(!runner.needs_frame(&WINDOW));
    assert!(runner.needs_frame(&Gauges { is_stale: true, ..WINDOW }));
}

#[rstest]
#[case::moving(u64::MAX, "1 + 0.50")]
#[case::still(0, "1 + 1.00")]
fn a_frame_lies_between_ticks_only_while_moving(#[case] moves_until: u64, #[case] shown: &str) {
    let mut runner = runner(Logger { moves_until, ..Logger::default() });
    runner.advance(millis(25), |_| None);
    assert_eq!(caption(&mut runner, millis(25)), shown);
}

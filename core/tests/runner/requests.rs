//! Requests, their answers, and ending.

use anglerfish_core::input::{Event, Key, Script};
use anglerfish_core::runner::FrontendStatus;
use anglerfish_core::sim::Request;
use anglerfish_core::time::Tick;
use rstest::rstest;

use crate::{Logger, millis, runner};

#[test]
fn an_answer_reaches_the_next_tick_even_within_one_frame() {
    let mut runner = runner(Logger::default());
    runner.push(Event::KeyDown(Key::P));
    runner.advance(millis(100), |_| Some(Event::Paste("pearl".into())));
    assert_eq!(runner.app().log, [r#"1 Paste("pearl")"#]);
}

#[test]
fn quitting_serves_the_rest_of_that_tick_and_steps_no_more() {
    let (mut runner, mut served) = (runner(Logger::default()), Vec::new());
    let script = Script::parse("quit.txt", b"5 down Q\n90 end").unwrap();
    let ticks = runner.run(&script, |request| {
        served.push(request);
        None
    });
    runner.advance(millis(100), |_| None);
    assert_eq!((ticks, runner.app().tick, runner.is_running()), (Tick(6), 6, false));
    assert_eq!(served, [Request::Copy("last words".into())]);
}

#[rstest]
#[case(FrontendStatus::Open, false, true)]
#[case(FrontendStatus::CloseRequested, false, false)]
#[case(FrontendStatus::CloseRequested, true, true)]
#[case(FrontendStatus::Ended, true, false)]
fn only_an_app_that_asks_first_survives_a_close(
    #[case] status: FrontendStatus,
    #[case] confirms_close: bool,
    #[case] survives: bool,
) {
    let mut runner = runner(Logger { confirms_close, ..Logger::default() });
    runner.report(status);
    assert_eq!(runner.is_running(), survives);
}

#[test]
fn a_close_is_put_to_the_app_at_once() {
    let mut runner = runner(Logger { confirms_close: true, ..Logger::default() });
    runner.report(FrontendStatus::CloseRequested);
    runner.advance(millis(1), |_| None);
    runner.advance(millis(2), |_| None);
    assert_eq!(runner.app().log, ["0 Notice(CloseRequested)"]);
    assert_eq!(runner.app().tick, 1);
}

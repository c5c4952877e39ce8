//! The canvas that frames are drawn on.

use std::time::Duration;

use anglerfish_core::draw::Canvas;
use anglerfish_core::input::Script;
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::runner::Runner;
use rstest::rstest;

use crate::Logger;

const ART: Canvas = Canvas::pixels(320, 180);

#[rstest]
#[case::fixed(ART, vec2(320.0, 180.0), 0)]
#[case::expanding(ART.expanding(), vec2(400.0, 200.0), 1)]
fn only_a_canvas_that_follows_its_window_is_resized(
    #[case] canvas: Canvas,
    #[case] size: Vec2,
    #[case] events: usize,
) {
    let script = Script::parse("a.txt", b"0 resize 400 200\n1 end\n").unwrap();
    assert_eq!(script.to_string(), "0 resize 400 200\n1 end\n");
    let mut runner = Runner::new(Box::<Logger>::default()).with_canvas(canvas);
    runner.run(&script, |_| None);
    assert_eq!(
        (runner.frame(Duration::ZERO).canvas().size(), runner.app().log.len()),
        (size, events)
    );
}

#[test]
fn a_banner_is_wrapped_to_the_canvas_until_it_is_taken_down() {
    let mut runner = Runner::new(Box::<Logger>::default()).with_canvas(ART);
    let bare = runner.frame(Duration::ZERO).len();
    runner.set_banner(&"hero.png: it is broken. ".repeat(6));
    let lines: Vec<_> = runner
        .frame(Duration::ZERO)
        .labels()
        .filter(|it| it.text.string.contains("hero"))
        .map(|it| it.text.bounds())
        .collect();
    assert!(lines.len() > 1 && lines.iter().all(|line| line.max().x <= 320.0), "{lines:?}");
    runner.set_banner("");
    assert_eq!(runner.frame(Duration::ZERO).len(), bare);
}

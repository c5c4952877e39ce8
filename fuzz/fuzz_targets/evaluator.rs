//! A layout that compiles runs to a result or an error, the same way every time. Its controls stay
//! finite under any input, and one big step of time equals many small ones.

#![no_main]

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{CANVAS, Draw, DrawList};
use anglerfish_core::gui::{ControlInfo, Layout, Screen, SyntaxTree};
use anglerfish_core::input::InputCollector;
use anglerfish_core::math::vec2;
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::Millis;
use anglerfish_fuzz::{Program, events, gestures};
use libfuzzer_sys::fuzz_target;

const PICTURE: &[u8] = include_bytes!("../../core/assets/levels/coral.png");

fuzz_target!(|program: Program| {
    let text = program.layout;
    assert!(SyntaxTree::parse(&text).is_valid());
    let files = Bundle::new().with("a.gui", text).with("a.png", PICTURE).with("a.dml", "a\na\na");
    let layout = match Layout::load(&files, "a.gui") {
        Ok(layout) => layout,
        // The compiler refuses a literal that is bound to fail. Those are all in the holes.
        Err(errors) => return assert!(errors[0].line >= Program::FIRST_HOLE, "{errors}"),
    };

    let (mut screen, mut twin) = (Screen::new(&layout), Screen::new(&layout));
    let outcome = screen.call("Main", &[]);
    assert_eq!(twin.call("Main", &[]), outcome);
    assert_eq!(twin.state_hash(), screen.state_hash());
    if let Err(errors) = outcome {
        assert!(errors.to_string().contains("a.gui"), "{errors}");
    }
    check_time(screen.clone(), twin);
    check_resizing(screen.clone());

    let mut collector = InputCollector::new();
    for (action, wait) in gestures(&program.gestures, 400) {
        collector.extend(events(action, &screen));
        for input in (0..wait).map(|_| collector.tick()) {
            // A handler that runs into the step limit may do so on every tick, which is slow.
            if screen.error().is_none() {
                screen.step(&input);
            }
        }
    }
    check_controls(&screen);
    let mut list = DrawList::new();
    screen.draw(&mut list, 0.5);
    Rasterizer::new().render(&list, &mut [0; 64 * 36], 64, 36);
});

fn check_time(mut walked: Screen, mut leapt: Screen) {
    for _ in 0..40 {
        walked.advance(Millis(7));
        if walked.error().is_some() {
            return;
        }
    }
    leapt.advance(Millis(40 * 7));
    assert_same(&leapt.controls(), &walked.controls());
    assert_eq!(leapt.take_actions(), walked.take_actions());
    check_controls(&leapt);
}

fn check_resizing(mut screen: Screen) {
    // The layout may have moved the root, which any resize puts back.
    screen.resize(CANVAS);
    let controls = screen.controls();
    screen.resize(vec2(333.0, 0.0));
    check_controls(&screen);
    screen.resize(CANVAS);
    assert_same(&screen.controls(), &controls);
}

fn check_controls(screen: &Screen) {
    let controls = screen.controls();
    assert!(controls.iter().filter(|control| control.focused).count() <= 1);
    for control in controls {
        assert!(control.rect.min().is_finite() && control.rect.max().is_finite(), "{control:?}");
        assert!((0.0..=1.0).contains(&control.alpha), "{control:?}");
        assert!(control.color.iter().all(|part| (0.0..=255.0).contains(part)), "{control:?}");
        assert!(control.value.is_none_or(f64::is_finite), "{control:?}");
        if let Some((row, items)) = control.selected.zip(control.items) {
            assert!(row < items.len(), "row {row} of {items:?}");
        }
    }
}

#[track_caller]
fn assert_same(left: &[ControlInfo], right: &[ControlInfo]) {
    assert_eq!(left.len(), right.len());
    assert_eq!(left.iter().zip(right).find(|(left, right)| left != right), None);
}

//! Jobs for a running screen, of any size.

use std::sync::Arc;

use anglerfish_core::animation::{Animator, Timeline, Tween};
use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::gui::{Layout, Screen, Value, Viewer};
use anglerfish_core::input::Script;
use anglerfish_core::runner::Runner;
use anglerfish_core::time::Millis;

/// Moves the clock past `count` animations that each end in a handler, a millisecond apart.
pub fn animation_handlers(count: usize) -> impl FnMut() {
    let source = format!(
        "Main () {{ for (i in 0..{count}) {{
            Panel (0, 0, 5, 5, onAnimationStopped: Done).animateCenter (9, 9, 0, 1 + i);
        }} }}
        Done (panel) {{ Action (\"done\", panel.x); }}"
    );
    let layout = Layout::from_source(&source).expect("it compiles");
    move || {
        let mut screen = Screen::open(&layout, []).expect("it runs");
        screen.advance(Millis(count as u64));
        assert_eq!(screen.take_actions().len(), count);
    }
}

/// The same for the timelines of an animator, each of whose signals cancels another.
pub fn animator_signals(count: usize) -> impl FnMut() {
    let slide = |length| Timeline::of(|x: &mut f32| x, Tween::new(0.0, 1.0, Millis(length)));
    let timelines: Vec<_> = (1..=count as u64).map(slide).collect();
    move || {
        let (mut animator, mut signals) = (Animator::new(), 0);
        let mut ids: Vec<_> = timelines.iter().map(|it| animator.play(it.clone())).collect();
        animator.advance(Millis(count as u64), &mut 0.0, |animator, _| {
            ids.pop().into_iter().for_each(|id| animator.cancel(id));
            signals += 1;
        });
        assert_eq!(signals, count / 2);
    }
}

/// Does `action` in a field on each of `count` ticks. Every one must add `bytes` to its text.
pub fn typing(action: &str, bytes: usize, count: usize) -> impl FnMut() + use<> {
    let lines = action.split('|');
    let lines = (0..count).flat_map(|tick| lines.clone().map(move |it| format!("{tick} {it}\n")));
    let script = Script::parse("keys", lines.collect::<String>().as_bytes()).expect("it parses");
    let source = r#"Main () { TextField (0, 0, 300, 40, name: "field", focus: true); }"#;
    let files = Arc::new(Bundle::new().with("a.gui", source));
    move || {
        let mut viewer = Viewer::open(files.clone(), "a.gui", None).expect("it runs");
        Runner::new(&mut viewer).run(&script, |_| None);
        let text = viewer.screen().control("field").and_then(|field| field.text);
        assert_eq!(text.map(|text| text.len()), Some(count * bytes));
    }
}

/// A second of scrolling through a list of `count` rows, with a frame and a snapshot in each tick. The
/// rows are `items`, or else come from a function.
pub fn long_list(count: usize, has_items: bool) -> impl FnMut() {
    let rows =
        if has_items { r#"bind: "rows""#.into() } else { format!("count: {count}, rowText: Name") };
    let source = format!(
        r#"Main () {{ List (0, 0, 400, 600, {rows}); }} Name (list, row) {{ return "Row " + row; }}"#
    );
    let mut start = Screen::from_source(&source).expect("it runs");
    if has_items {
        start.set("rows", (0..count).map(|row| format!("Row {row}")).collect::<Value>());
    }
    let lines = (0..60).map(|tick| format!("{tick} move 9 9\n{tick} wheel -1\n"));
    let script = Script::parse("wheel", lines.collect::<String>().as_bytes()).expect("it parses");
    let mut list = DrawList::new();
    move || {
        let mut screen = start.clone();
        for input in script.snapshots() {
            screen = screen.clone();
            screen.step(&input);
            list.clear();
            screen.draw(&mut list, 1.0);
        }
        assert_eq!(list.labels().next().map(|label| label.text.string), Some("Row 180"));
    }
}

/// Opens a column of `count` rows, each with a label in Arabic and a button.
pub fn boxes(count: usize) -> impl FnMut() {
    let source = format!(
        r#"Main () {{ Column (0, 0, 400, 0, align: "stretch") {{ for (i in 0..{count}) {{
            Row (0, 0, 0, 0) {{ Text (0, 0, "سمكة " + i, grow: 1); Button (0, 0, 90, 30, "Go", name: "last"); }}
        }} }} }}"#
    );
    let layout = Layout::from_source(&source).expect("it compiles");
    move || {
        let last = Screen::open(&layout, []).expect("it runs").control("last");
        assert_eq!(last.map(|it| it.rect.max().y), Some(30.0 * count as f32));
    }
}

//! What one frame of editing costs on a screen of 2,000 controls, against a frame's time.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList, Rect};
use anglerfish_core::gui::Editor;
use anglerfish_core::input::{Button, Event, InputCollector, Script};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::sim::Simulation;

use crate::measure::{race, report};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const WINDOW: (usize, usize) = (1280, 720);

/// 400 cards of five controls, each control written out on a line of its own and all in sight.
fn cards() -> String {
    let card = |n: usize| {
        let (x, y) = (n % 20 * 64, n / 20 * 36);
        format!(
            "    Panel ({x}, {y}, 62, 34, name: \"card{n}\", fill: \"#16334c\", radius: 4)\n    {{\n        \
             Text (2, 1, \"Item {n}\", size: 9, color: \"#ffd98a\");\n        \
             Meter (2, 13, 36, 4, 0.{n}, fill: \"#5fd69a\");\n        \
             Checkbox (44, 2, 14, 14, checked: true);\n        \
             Button (2, 20, 50, 12, \"Buy\", size: 9, action: \"buy\", tag: {n});\n    }}\n"
        )
    };
    format!("Main ()\n{{\n{}}}\n", (0..400).map(card).collect::<String>())
}

/// An open editor, and a window to draw it in.
struct Desk {
    editor: Editor,
    input: InputCollector,
    list: DrawList,
    rasterizer: Rasterizer,
    pixels: Vec<u32>,
    frames: usize,
}

impl Desk {
    /// The button of a card in the middle is selected, and the pointer is on it.
    fn open() -> Self {
        let files = Arc::new(Bundle::new().with("a.gui", cards()));
        let editor = Editor::open(files, "a.gui").expect("it opens");
        assert_eq!(editor.canvas().controls().len(), 2000);
        let (input, pixels) = (InputCollector::new(), vec![0; WINDOW.0 * WINDOW.1]);
        let (list, rasterizer) = (DrawList::new(), Rasterizer::new());
        let mut desk = Self { editor, input, list, rasterizer, pixels, frames: 0 };
        desk.click(desk.on_button());
        desk
    }

    fn on_button(&self) -> Vec2 {
        self.editor.locate(Rect::new(642.0, 380.0, 50.0, 12.0)).center()
    }

    fn click(&mut self, at: Vec2) {
        self.frame([
            Event::Pointer(Some(at)),
            Event::ButtonDown(Button::Left),
            Event::ButtonUp(Button::Left),
        ]);
    }

    fn tap(&mut self, keys: &str) {
        let script = Script::parse("keys", format!("0 tap {keys}").as_bytes()).expect("it parses");
        self.frame(script.events().iter().map(|(_, event)| event.clone()));
    }

    /// Types a digit and takes it back, in turn.
    fn type_and_erase(&mut self) {
        if self.frames.is_multiple_of(2) {
            self.frame([Event::Text("1".into())])
        } else {
            self.tap("backspace")
        }
    }

    /// All that the host does for one frame: the runner's snapshot, the tick, and the picture.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.input.push(event));
        let _before = black_box(self.editor.snapshot());
        self.editor.step(&self.input.tick());
        self.list.clear();
        self.editor.draw(&mut self.list, 0.0);
        self.rasterizer.render(&self.list, &mut self.pixels, WINDOW.0, WINDOW.1);
        self.frames += 1;
    }
}

/// Times a frame that `prepare` has led up to. Every such frame must change the text.
fn time(name: &str, prepare: fn(&mut Desk), frame: fn(&mut Desk)) {
    let mut desk = Desk::open();
    prepare(&mut desk);
    desk.frames = 0;
    for _ in 0..4 {
        let before = desk.editor.text().to_owned();
        frame(&mut desk);
        assert!(
            desk.editor.text() != before && desk.editor.errors().is_none(),
            "{name} made no edit"
        );
    }
    let [ours] = race([&mut || frame(&mut desk)]);
    report(&format!("editor-{name}"), "frame", ours, FRAME);
}

/// Prints a row for each way of editing.
pub fn run() {
    let hold = |desk: &mut Desk| {
        // Too late for a double click.
        (0..30).for_each(|_| desk.frame([]));
        desk.frame([Event::ButtonDown(Button::Left)]);
    };
    time("drag", hold, |desk| {
        let by = vec2(if desk.frames.is_multiple_of(2) { 50.0 } else { 90.0 }, 0.0);
        desk.frame([Event::Pointer(Some(desk.on_button() + by))]);
    });
    time("nudge", |_| {}, |desk| desk.tap(["right", "left"][desk.frames % 2]));
    time("undo", |desk| desk.tap("right"), |desk| desk.tap(["ctrl+z", "ctrl+y"][desk.frames % 2]));
    time("duplicate", |_| {}, |desk| desk.tap(["ctrl+d", "ctrl+z"][desk.frames % 2]));
    time(
        "inspector",
        |desk| ["enter", "end"].into_iter().for_each(|key| desk.tap(key)),
        Desk::type_and_erase,
    );
    // The context menu's last row puts the caret before `Button (`, and a digit then goes before its `x`.
    let enter_source = |desk: &mut Desk| {
        ["shift+f10", "up", "enter"].into_iter().chain(["right"; 8]).for_each(|key| desk.tap(key))
    };
    time("source", enter_source, Desk::type_and_erase);
}

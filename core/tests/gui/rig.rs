//! A screen with a user in front of it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList, Text};
use anglerfish_core::gui::{ControlInfo, Diagnostics, Layout, Screen, Value};
use anglerfish_core::input::{Event, InputCollector, Script};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::Millis;

/// Handlers that report to the test as actions, with the name of the control.
const REPORTERS: &str = r#"
    Click (c) { Action ("click", c.name); }
    Change (c, value) { Action ("change", c.name, value); }
    Submit (c, value) { Action ("submit", c.name, value); }
    Started (c) { Action ("started", c.name); }
    Stopped (c) { Action ("stopped", c.name); }
"#;

pub(crate) struct Rig {
    screen: Screen,
    input: InputCollector,
}

impl Rig {
    /// A screen whose `Main` has this body.
    pub(crate) fn new(body: &str) -> Self {
        Self::with(body, "")
    }

    /// The same, with more functions.
    pub(crate) fn with(body: &str, functions: &str) -> Self {
        Self::among(Bundle::new(), body, functions)
    }

    /// The same, beside other files.
    pub(crate) fn among(files: Bundle, body: &str, functions: &str) -> Self {
        let source = format!("Main () {{ {body} }}\n{functions}\n{REPORTERS}");
        Self::open(&files.with("main.gui", source), "main.gui")
    }

    pub(crate) fn open(files: &Bundle, path: &str) -> Self {
        let screen = Layout::load(files, path).and_then(|layout| Screen::open(&layout, []));
        shown(screen).with_files(Arc::new(files.clone())).into()
    }

    /// Does the steps of an input script, one a tick, with ` | ` between them.
    pub(crate) fn user(&mut self, steps: &str) -> &mut Self {
        for step in steps.split(" | ") {
            let script = Script::parse("step", format!("0 {step}").as_bytes()).unwrap();
            self.tick(script.events().iter().map(|(_, event)| event.clone()));
        }
        self
    }

    pub(crate) fn tick(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        events.into_iter().for_each(|event| self.input.push(event));
        self.screen.step(&self.input.tick());
        assert!(self.error().is_none(), "{}", self.error().unwrap());
        self
    }

    pub(crate) fn idle(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.tick([]);
        }
        self
    }

    pub(crate) fn click_on(&mut self, name: &str) -> &mut Self {
        let middle = self.info(name).rect.center();
        self.user(&format!("move {} {} | click", middle.x, middle.y))
    }

    pub(crate) fn wait(&mut self, millis: u64) -> &mut Self {
        self.screen.advance(Millis(millis));
        assert!(self.error().is_none(), "{}", self.error().unwrap());
        self
    }

    pub(crate) fn exec(&mut self, statements: &str) -> &mut Self {
        shown(self.screen.run(statements));
        self
    }

    /// The value of an expression, as the language prints it.
    pub(crate) fn eval(&mut self, expression: &str) -> String {
        shown(self.screen.run(&format!("return {expression};"))).to_string()
    }

    pub(crate) fn info(&self, name: &str) -> ControlInfo {
        self.control(name).unwrap()
    }

    pub(crate) fn rect(&self, name: &str) -> [f32; 4] {
        let rect = self.info(name).rect;
        [rect.x, rect.y, rect.w, rect.h]
    }

    pub(crate) fn text(&self, name: &str) -> String {
        self.info(name).text.unwrap()
    }

    pub(crate) fn texts(&self) -> Vec<String> {
        self.controls().into_iter().filter_map(|control| control.text).collect()
    }

    /// The name of the focused control, or the empty string.
    pub(crate) fn focus(&self) -> String {
        let focused = self.controls().into_iter().find(|control| control.focused);
        focused.and_then(|control| control.name).unwrap_or_default()
    }

    /// The actions since the last call, as `name argument argument, name`.
    pub(crate) fn log(&mut self) -> String {
        let actions = self.take_actions().into_iter().map(|action| {
            let arguments = action.args.iter().map(Value::to_string);
            [action.name].into_iter().chain(arguments).collect::<Vec<_>>().join(" ")
        });
        actions.collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn drawn(&self) -> DrawList {
        let mut list = DrawList::new();
        self.screen.draw(&mut list, 1.0);
        list
    }

    /// The text that shows.
    pub(crate) fn labels(&self) -> Vec<String> {
        self.drawn().labels().map(|label| label.text.string.to_owned()).collect()
    }

    /// The same on a terminal of 80 × 24: each text with its first column and its row.
    pub(crate) fn cells(&self) -> Vec<(String, usize, usize)> {
        let mut list = DrawList::new().with_grain(15.0);
        self.screen.draw(&mut list, 1.0);
        let place = |text: &Text<'_>| {
            let (column, row) = ((text.rect.x / 16.0).round(), text.rect.center().y / 30.0);
            (text.string.to_owned(), column as usize, row as usize)
        };
        list.labels().map(|label| place(&label.text)).collect()
    }

    /// The colours at some points of the canvas, drawn over black.
    pub(crate) fn pixels<const N: usize>(&self, points: [(usize, usize); N]) -> [u32; N] {
        let mut pixels = vec![0; 1280 * 720];
        Rasterizer::new().render(&self.drawn(), &mut pixels, 1280, 720);
        points.map(|(x, y)| pixels[y * 1280 + x] & 0xFF_FFFF)
    }
}

impl From<Screen> for Rig {
    fn from(screen: Screen) -> Self {
        Self { screen, input: InputCollector::new() }
    }
}

impl Deref for Rig {
    type Target = Screen;

    fn deref(&self) -> &Screen {
        &self.screen
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }
}

/// Unwraps, and shows errors as a user would see them.
#[track_caller]
pub(crate) fn shown<T>(result: Result<T, Diagnostics>) -> T {
    result.unwrap_or_else(|errors| panic!("{errors}"))
}

/// The errors of a layout, from loading it or from running its `Main`.
#[track_caller]
pub(crate) fn errors(source: &str) -> Diagnostics {
    Screen::from_source(source).unwrap_err()
}

/// Checks that a `Main` with this body fails, and that the report holds `words`.
#[track_caller]
pub(crate) fn assert_refused(body: &str, words: &str) {
    let report = errors(&format!("Main () {{ {body} }}")).to_string();
    assert!(report.contains(words), "{report}");
}

/// A PNG of opaque pixels, row by row.
pub(crate) fn png(width: u32, pixels: &[u32]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Rgb);
    let rgb: Vec<u8> =
        pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
    encoder.write_header().unwrap().write_image_data(&rgb).unwrap();
    bytes
}

/// The files of a folder of the repository and of the folders in it, by their paths from there.
#[expect(clippy::disallowed_methods, reason = "the manual and the gallery are the test's input")]
pub(crate) fn folder(path: &str) -> Bundle {
    let root = format!("{}/../{path}/", env!("CARGO_MANIFEST_DIR"));
    let (mut files, mut folders) = (Bundle::new(), vec![String::new()]);
    while let Some(folder) = folders.pop() {
        for entry in std::fs::read_dir(format!("{root}{folder}")).unwrap().map(Result::unwrap) {
            let name = format!("{folder}{}", entry.file_name().display());
            if entry.file_type().unwrap().is_dir() {
                folders.push(name + "/");
            } else {
                files.insert(name, std::fs::read(entry.path()).unwrap());
            }
        }
    }
    files
}

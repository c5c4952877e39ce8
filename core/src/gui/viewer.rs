//! An app that shows one layout and reloads it when it is saved.

use std::fmt;
use std::sync::Arc;

use super::view::View;
use super::{Diagnostic, Diagnostics, Layout, Screen, defaults, samples, warnings};
use crate::assets::Files;
use crate::draw::{Canvas, Draw, DrawList};
use crate::input::{InputSnapshot, Notice, VirtualPad};
use crate::math::{Vec2, min};
use crate::sim::{App, Request, Simulation, SnapshotError, StateHash};

/// Shows a layout on a plain backdrop, and reloads it at each [`Notice::Changed`].
/// It has the values that the layout's `SampleValues` sets. The action `quit` ends it; other actions are dropped.
///
/// ```
/// use std::sync::Arc;
/// use anglerfish_core::{assets::Bundle, gui::Viewer, time::Millis};
///
/// let source = r#"Fade (ms) { Text (0, 0, "Bye").animateAlpha (0, 0, ms); }"#;
/// let files = Arc::new(Bundle::new().with("bye.gui", source));
/// let mut viewer = Viewer::open(files, "bye.gui", Some("Fade (400)"))?;
/// viewer.screen_mut().advance(Millis(100));
/// assert_eq!(viewer.screen().controls()[0].alpha, 0.75);
/// # Ok::<(), anglerfish_core::gui::Diagnostics>(())
/// ```
#[derive(Clone)]
pub struct Viewer {
    files: Arc<dyn Files>,
    screen: Screen,
}

impl Viewer {
    /// Loads a layout and runs `call`, which is any statements, or else `Main`.
    ///
    /// # Errors
    /// If the layout or the call has errors, or fails.
    pub fn open(
        files: Arc<dyn Files>,
        path: &str,
        call: Option<&str>,
    ) -> Result<Self, Diagnostics> {
        Self::open_on(Canvas::DEFAULT, files, path, call)
    }

    /// As [`open`](Self::open), for another canvas than the default.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn open_on(
        canvas: Canvas,
        files: Arc<dyn Files>,
        path: &str,
        call: Option<&str>,
    ) -> Result<Self, Diagnostics> {
        Self::show(canvas, &Layout::load(&*files, path)?, files, call)
    }

    /// As [`open_on`](Self::open_on), for a layout that has been loaded from `files`.
    ///
    /// # Errors
    /// If the call has errors, or fails.
    pub fn show(
        canvas: Canvas,
        layout: &Layout,
        files: Arc<dyn Files>,
        call: Option<&str>,
    ) -> Result<Self, Diagnostics> {
        let mut screen = Screen::on(canvas, layout).with_files(files.clone());
        samples::give(&mut screen)?;
        match call {
            Some(name) if layout.has_function(name) => screen.call(name, &[])?,
            Some(statements) => screen.run(statements)?,
            None => screen.call("Main", &[])?,
        };
        Ok(Self { files, screen })
    }

    /// Loads a layout and runs its `Main` if it has one, only to find errors.
    ///
    /// # Errors
    /// All that are found.
    pub fn check(files: Arc<dyn Files>, path: &str) -> Result<(), Diagnostics> {
        Self::warnings(&Layout::load(&*files, path)?, files).map(drop)
    }

    /// Runs the `Main` of a layout that has been loaded from `files`, if it has one. Lists the letters that
    /// no font has, the keys that a language lacks, and the styles that the theme lacks.
    ///
    /// # Errors
    /// If `Main` fails.
    pub fn warnings(
        layout: &Layout,
        files: Arc<dyn Files>,
    ) -> Result<Vec<Diagnostic>, Diagnostics> {
        let mut screen = Screen::new(layout).with_files(files);
        samples::give(&mut screen)?;
        if layout.has_function("Main") {
            screen.call("Main", &[])?;
        }
        Ok(warnings::of(&screen))
    }

    /// A reload keeps the values that the screen has, so samples that have changed take a second one.
    fn reload(&mut self) {
        let samples =
            |screen: &Screen| samples::of(&Screen::new(screen.layout())).unwrap_or_default();
        let old = samples(&self.screen);
        if self.screen.reload(&*self.files) && samples(&self.screen) != old {
            for (name, value) in samples(&self.screen) {
                self.screen.set(&name, value);
            }
            self.screen.reload(&*self.files);
        }
    }

    /// The screen on show.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The screen on show, to resize it, move its clock or set its values.
    pub fn screen_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }
}

impl fmt::Debug for Viewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Viewer").field("screen", &self.screen).finish_non_exhaustive()
    }
}

impl Simulation for Viewer {
    type Input = InputSnapshot;
    type Snapshot = Screen;

    fn step(&mut self, input: &InputSnapshot) {
        if input.notices().any(|notice| matches!(notice, Notice::Changed(_))) {
            self.reload();
        }
        self.screen.state_mut().actions.keep_only("quit");
        self.screen.step(input);
    }

    fn state_hash(&self) -> StateHash {
        self.screen.state_hash()
    }

    fn snapshot(&self) -> Result<Screen, SnapshotError> {
        Ok(self.screen.clone())
    }

    fn restore(&mut self, snapshot: &Screen) {
        self.screen.clone_from(snapshot);
    }
}

impl Draw for Viewer {
    /// A screen that was resized beyond the canvas is scaled down to fit.
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        let room = list.canvas().size() / self.screen.size();
        let view = View { offset: Vec2::ZERO, scale: min(1.0, min(room.x, room.y)) };
        list.gradient(list.canvas().rect(), defaults::BACKDROP[0], defaults::BACKDROP[1]);
        self.screen.paint(list, view, &mut |_, _| {});
        self.screen.describe(list, view);
    }
}

impl App for Viewer {
    fn virtual_pad(&self) -> Option<VirtualPad> {
        None
    }

    fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = self.screen.take_requests();
        let quit = self.screen.take_actions().iter().any(|action| action.name == "quit");
        requests.extend(quit.then_some(Request::Quit));
        requests
    }

    fn is_still(&self) -> bool {
        self.screen.is_still()
    }
}

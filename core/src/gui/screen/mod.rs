//! A running layout: its controls, driven by input and time.

#[cfg(feature = "testkit")]
mod aim;
mod brush;
mod calls;
mod dump;
mod focus;
mod glow;
mod hint;
mod keys;
mod paint;
mod picture;
mod pointer;
mod response;
pub(super) mod theme;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

pub use dump::ControlInfo;
pub(super) use paint::View;

use super::control::{ControlId, Kind};
use super::diagnostic::Diagnostics;
use super::layout::Layout;
use super::stage::{Action, Stage};
use super::value::Value;
use crate::assets::Files;
use crate::draw::{CANVAS, Rect};
use crate::input::{Event, InputSnapshot, Modifiers};
use crate::math::Vec2;
use crate::sim::{Request, StateHash};
use crate::time::{Millis, Tick};

/// A running layout. The host sets values, steps it, draws it, and takes its actions.
///
/// ```
/// use anglerfish_core::gui::{Layout, Screen};
/// use anglerfish_core::input::Script;
///
/// let layout = Layout::from_source(
///     r#"Main () {
///         Meter (20, 20, 200, 16, bind: "energy", max: 100);
///         Button (20, 60, 120, 40, "Dive", action: "play");
///     }"#,
/// )?;
/// let mut screen = Screen::open(&layout, [("energy", 80.into())])?;
/// for input in Script::parse("clicks", b"0 move 50 70\n1 click\n2 end")?.snapshots() {
///     screen.step(&input);
/// }
/// assert_eq!(screen.take_actions()[0].name, "play");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Screen {
    layout: Layout,
    pub(super) stage: Stage,
    entry: Option<calls::Entry>,
    /// The values that came from the host or the user, and so outlive a reload.
    given: BTreeSet<Arc<str>>,
    ticks: Tick,
    pointer: pointer::Pointer,
    keyboard: keys::Keyboard,
    /// The character of a key that was used in this tick as a command, and so must not be typed.
    spent: Option<char>,
    glows: BTreeMap<ControlId, glow::Glow>,
    /// The time of the last key or click, from which a caret blinks.
    touched: Millis,
    requests: Vec<Request>,
    /// The error on show, and its text.
    error: Option<(Diagnostics, Arc<str>)>,
}

impl Screen {
    /// An empty screen. [`call`](Self::call) or [`run`](Self::run) fills it.
    pub fn new(layout: &Layout) -> Self {
        Self {
            layout: layout.clone(),
            stage: Stage::new(CANVAS, layout.pictures.clone()),
            entry: None,
            given: BTreeSet::new(),
            ticks: Tick(0),
            pointer: pointer::Pointer::default(),
            keyboard: keys::Keyboard::default(),
            spent: None,
            glows: BTreeMap::new(),
            touched: Millis(0),
            requests: Vec::new(),
            error: None,
        }
    }

    /// A screen on which `Main` has run, with the host's `values` already set.
    ///
    /// # Errors
    /// If there is no `Main`, or it fails.
    pub fn open<'a>(
        layout: &Layout,
        values: impl IntoIterator<Item = (&'a str, Value)>,
    ) -> Result<Self, Diagnostics> {
        let mut screen = Self::new(layout);
        for (name, value) in values {
            screen.set(name, value);
        }
        screen.call("Main", &[])?;
        Ok(screen)
    }

    /// A screen from the text of a layout that refers to no other file, with `Main` run.
    ///
    /// # Errors
    /// If the layout has errors, or `Main` fails.
    pub fn from_source(text: &str) -> Result<Self, Diagnostics> {
        Self::open(&Layout::from_source(text)?, [])
    }

    /// Lets the screen read pictures whose names are computed. Those written out whole are
    /// loaded with the layout.
    #[must_use]
    pub fn with_files(mut self, files: Arc<dyn Files>) -> Self {
        self.stage.files = Some(files);
        self
    }

    /// Makes fields read a [`RawKeyboard`](super::RawKeyboard) in place of character events.
    #[must_use]
    pub fn with_raw_keys(mut self) -> Self {
        self.keyboard = keys::Keyboard::raw();
        self
    }

    /// The layout that it runs.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Sets a value that the layout can `bind`, `Get` and `Watch`. An unchanged value does nothing.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        let value = value.into();
        if !self.given.contains(name) {
            self.given.insert(name.into());
        }
        if self.get(name) != Some(&value) {
            let result = self.stage.publish(&name.into(), &value);
            self.report(result);
            self.settle();
        }
    }

    /// A value that the host, the layout or a bound control has set.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.stage.values.get(name)
    }

    /// Handles one tick's input, then moves the clock on by a tick.
    pub fn step(&mut self, input: &InputSnapshot) {
        self.find_pointer(input);
        for (event, held) in input.events() {
            self.handle(event, held);
        }
        self.end_tick(input.modifiers());
    }

    pub(super) fn handle(&mut self, event: &Event, held: Modifiers) {
        self.check_focus();
        self.pointer_event(event, held);
        self.key_event(event, held);
        self.settle();
    }

    pub(super) fn end_tick(&mut self, held: Modifiers) {
        self.repeat_keys(held);
        let before = self.ticks.millis();
        self.ticks += Tick(1);
        self.pass(self.ticks.millis() - before);
        self.stage.tree.clamp_scrolling();
        self.hover();
        self.check_focus();
        self.settle();
        self.follow_caret();
        self.ease_glows();
    }

    /// Moves the clock with no input. Each handler runs at its exact time, so one big step equals
    /// many small ones.
    pub fn advance(&mut self, time: Millis) {
        let before = self.stage.now;
        self.pass(time);
        self.ease_glows_since(before);
    }

    fn pass(&mut self, time: Millis) {
        let end = self.stage.now + time;
        while self.stage.now < end {
            let soonest = self.stage.now + Millis(1);
            self.stage.set_time(self.stage.next_event().map_or(end, |due| due.clamp(soonest, end)));
            self.settle();
        }
    }

    /// The time since the screen was made.
    pub fn time(&self) -> Millis {
        self.stage.now
    }

    /// The size of the canvas.
    pub fn size(&self) -> Vec2 {
        self.stage.tree.root().rect.size()
    }

    /// Resizes the canvas. Controls follow by their `horizSizing` and `vertSizing`.
    pub fn resize(&mut self, size: Vec2) {
        let canvas = Rect::new(0.0, 0.0, size.x, size.y);
        let result = self.stage.tree.edit(ControlId::ROOT, |root| root.frame.place(canvas));
        self.stage.tree.clamp_scrolling();
        self.report(result);
    }

    /// Hands over the actions since the last call.
    pub fn take_actions(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.stage.actions)
    }

    /// Hands over the requests for the clipboard since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Whether a text field has the focus, so that keys should not also steer a game.
    pub fn is_typing(&self) -> bool {
        self.focused().is_some_and(|placed| placed.control.kind == Kind::TextField)
    }

    /// Whether the picture will stay as it is until there is input.
    pub fn is_still(&self) -> bool {
        self.stage.is_still() && self.looks_settled()
    }

    /// A digest of all that can affect later ticks.
    pub fn state_hash(&self) -> StateHash {
        StateHash::of(self)
    }
}

/// Writes all that can affect later ticks, so that an app that holds a screen can be hashed.
impl Serialize for Screen {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.stage, self.ticks, &self.pointer, &self.keyboard).serialize(serializer)
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Screen");
        fields
            .field("path", &self.layout.path())
            .field("time", &self.time())
            .finish_non_exhaustive()
    }
}

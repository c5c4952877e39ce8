//! A running layout: its controls, driven by input and time.
//!
//! A [`Screen`] joins the parts. The `pointer` and the `keys` turn events into what they mean for a
//! control, the `runtime` lets the control and the layout's code respond, and `paint` draws the result.

mod counted_rows;
mod describe;
mod dump;
mod focus;
mod glow;
mod hit_test;
mod key_grid;
mod keys;
mod paint;
mod pointer;
mod runtime;
mod sounds;
mod steering;
mod tool_input;
mod wheel;

use std::fmt;
use std::sync::Arc;

pub use self::dump::ControlInfo;
use self::glow::{Attention, Glows};
use self::keys::Keyboard;
use self::pointer::Pointer;
use self::runtime::Runtime;
use self::sounds::Sounds;
use super::control::{ControlId, CustomKind, Placed};
use super::diagnostic::Diagnostics;
use super::layout::Layout;
use super::state::{Action, ScreenState};
use super::trace::{NO_TRACE, Trace};
use super::value::Value;
use super::view::View;
use crate::assets::{Asset, Assets, Files};
use crate::draw::{Canvas, Draw, DrawList, Rect};
use crate::input::{Event, InputSnapshot, MenuKeys, Modifiers};
use crate::math::Vec2;
use crate::sim::{Request, StateHash};
use crate::stable_hash::hashed_struct;
use crate::time::{Millis, Tick};

/// How a screen was first filled, so that a reload can do the same.
#[derive(Clone)]
enum FirstCall {
    Function(String, Vec<Value>),
    Statements(String),
    /// `Main` of a layout that is reloaded whenever it changes.
    Asset(Asset<Layout>),
}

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
    runtime: Runtime,
    first_call: Option<FirstCall>,
    ticks: Tick,
    pointer: Pointer,
    keyboard: Keyboard,
    pad: MenuKeys,
    glows: Glows,
    sounds: Sounds,
}

hashed_struct!(Screen { runtime, ticks, pointer, keyboard } added { 1 => pad = MenuKeys::default() } skipped { first_call, glows, sounds });

impl Screen {
    /// An empty screen. [`call`](Self::call) or [`run`](Self::run) fills it.
    pub fn new(layout: &Layout) -> Self {
        Self::on(Canvas::DEFAULT, layout)
    }

    /// An empty screen of the size that was chosen for `canvas`.
    pub fn on(canvas: Canvas, layout: &Layout) -> Self {
        Self {
            runtime: Runtime::new(layout, canvas),
            first_call: None,
            ticks: Tick(0),
            pointer: Pointer::default(),
            keyboard: Keyboard::characters(),
            pad: MenuKeys::default(),
            glows: Glows::default(),
            sounds: Sounds::default(),
        }
    }

    /// One of a game's screens, on its canvas, with `Main` run and the game's `values` set before.
    ///
    /// It reloads itself when its files are saved. At the first load and at each later one, the layout's
    /// `Watch` handlers are called with the values that the game has given.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use anglerfish_core::{assets::{Assets, Bundle}, draw::Canvas, gui::Screen};
    ///
    /// let hud = r#"Main () { Watch ("lives", Show); } Show (n) { Text (2, 2, "x" + n, name: "lives"); }"#;
    /// let assets = Assets::new(Arc::new(Bundle::new().with("hud.gui", hud)));
    /// let screen = Screen::load(&assets, "hud.gui", Canvas::pixels(320, 180), [("lives", 3.into())])?;
    /// assert_eq!((screen.size().x, screen.control("lives").is_some()), (320.0, true));
    /// # Ok::<(), anglerfish_core::gui::Diagnostics>(())
    /// ```
    ///
    /// # Errors
    /// If the layout is missing or has errors, or `Main` fails.
    pub fn load<'a>(
        assets: &Assets,
        path: &str,
        canvas: Canvas,
        values: impl IntoIterator<Item = (&'a str, Value)>,
    ) -> Result<Self, Diagnostics> {
        Self::load_with(assets, path, canvas, values, &[])
    }

    /// As [`load`](Self::load), for a layout that uses [controls of your own](super::CustomControl).
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_with<'a>(
        assets: &Assets,
        path: &str,
        canvas: Canvas,
        values: impl IntoIterator<Item = (&'a str, Value)>,
        controls: &'static [CustomKind],
    ) -> Result<Self, Diagnostics> {
        let layout =
            assets.load_by(path, move |files, path| Layout::load_with(files, path, controls))?;
        let mut screen = Self::on(canvas, &layout.get()).with_files(assets.files());
        for (name, value) in values {
            screen.set(name, value);
        }
        screen.first_call = Some(FirstCall::Asset(layout));
        screen.runtime.start()?;
        screen.resize(canvas.size());
        Ok(screen)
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

    /// Lets the screen read pictures, fonts and themes whose names are computed. Those written out whole are
    /// loaded with the layout.
    #[must_use]
    pub fn with_files(mut self, files: Arc<dyn Files>) -> Self {
        self.runtime.state.files = Some(files);
        self
    }

    /// Makes fields read a [`RawKeyboard`](super::RawKeyboard) in place of character events.
    #[must_use]
    pub fn with_raw_keys(mut self) -> Self {
        self.keyboard = Keyboard::raw();
        self
    }

    /// The layout that it runs.
    pub fn layout(&self) -> &Layout {
        &self.runtime.layout
    }

    /// Calls a function of the layout, then the handlers that this sets off.
    ///
    /// # Errors
    /// If there is no such function, or it or a handler fails. What they had done stays done.
    pub fn call(&mut self, function: &str, arguments: &[Value]) -> Result<Value, Diagnostics> {
        let call = || FirstCall::Function(function.to_owned(), arguments.to_vec());
        self.first_call.get_or_insert_with(call);
        self.runtime.call(function, arguments)
    }

    /// Runs statements as if they were a function of the layout: `Rows (10, 10, 24, 3)`.
    ///
    /// # Errors
    /// If they have errors, or they or a handler fail.
    pub fn run(&mut self, statements: &str) -> Result<Value, Diagnostics> {
        self.first_call.get_or_insert_with(|| FirstCall::Statements(statements.to_owned()));
        self.runtime.run(statements)
    }

    /// Loads the layout again and fills a new screen as this one was, with the values that the host
    /// and the user gave. If that fails, this screen stays and shows the error.
    ///
    /// Returns whether it worked.
    pub fn reload(&mut self, files: &dyn Files) -> bool {
        self.layout().paths().for_each(|path| files.prefetch(path));
        self.refill(Layout::load_with(files, self.layout().path(), self.layout().program.customs))
    }

    fn refill(&mut self, layout: Result<Layout, Diagnostics>) -> bool {
        let reloaded = layout.and_then(|layout| {
            let (keyboard, first_call) = (self.keyboard.clone(), self.first_call.clone());
            let mut screen =
                Self { first_call, keyboard, ..Self::on(self.runtime.canvas, &layout) };
            let (old, new) = (&self.runtime, &mut screen.runtime);
            new.given.clone_from(&old.given);
            new.state.values = old.state.values.only(&old.given);
            new.state.actions.clone_from(&old.state.actions);
            new.state.files.clone_from(&old.state.files);
            match &self.first_call {
                Some(FirstCall::Function(name, arguments)) => screen.call(name, arguments)?,
                Some(FirstCall::Statements(statements)) => screen.run(statements)?,
                Some(FirstCall::Asset(_)) => screen.runtime.start()?,
                None => Value::Nothing,
            };
            screen.resize(self.size());
            Ok(screen)
        });
        reloaded.map(|screen| *self = screen).map_err(|errors| self.show_error(errors)).is_ok()
    }

    /// The last failed reload or handler. It is drawn over the screen until a reload succeeds.
    pub fn error(&self) -> Option<&Diagnostics> {
        self.runtime.error.as_ref().map(|(errors, _)| errors)
    }

    /// Draws errors over the screen, as a failed reload does.
    pub fn show_error(&mut self, errors: Diagnostics) {
        self.runtime.show_error(errors);
    }

    /// Takes the error away, once its cause is mended.
    pub fn hide_error(&mut self) {
        self.runtime.error = None;
    }

    /// Sets a value that the layout can `bind`, `Get` and `Watch`. An unchanged value does nothing.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.runtime.give(name, &value.into());
    }

    /// A value that the host, the layout or a bound control has set.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.state().values.get(name)
    }

    /// Whether a value is set, and counts as [true](Value::is_true).
    pub fn is_true(&self, name: &str) -> bool {
        self.get(name).is_some_and(Value::is_true)
    }

    /// Handles one tick's input, then moves the clock on by a tick. It follows the canvas's size.
    /// A gamepad works it as the arrows, Enter and Escape do, and types on an on-screen keyboard.
    pub fn step(&mut self, input: &InputSnapshot) {
        if let Some(FirstCall::Asset(layout)) = &self.first_call
            && input.changed(layout.path())
        {
            self.refill(Ok(Layout::clone(&layout.get())));
        }
        if let Some(size) = input.resized() {
            self.resize(size);
        }
        self.pointer.catch_up(&mut self.runtime.state, input);
        self.keyboard.is_pad = input.pad_in_use().is_some();
        for (event, held) in input.by_letter().events() {
            self.handle(event, held);
        }
        for key in self.pad.tick(input) {
            self.handle(&Event::KeyDown(key), Modifiers::default());
            self.handle(&Event::KeyUp(key), Modifiers::default());
        }
        self.end_tick(input.modifiers());
    }

    /// Moves the clock with no input. Each handler runs at its exact time, so one big step equals
    /// many small ones.
    pub fn advance(&mut self, time: Millis) {
        let before = self.time();
        self.runtime.advance(time);
        // Looks ease once for each tick that would have passed. Half a second is enough to settle.
        let [from, to] = [before, self.time()].map(|time| time.0 / Tick(1).millis().0);
        (from..to).take(30).for_each(|_| self.change_glows(Glows::ease));
    }

    /// The time since the screen was made.
    pub fn time(&self) -> Millis {
        self.state().now
    }

    /// The size of the canvas.
    pub fn size(&self) -> Vec2 {
        self.state().tree.root().rect.size()
    }

    /// Resizes the canvas. Controls follow by their `horizSizing` and `vertSizing`.
    pub fn resize(&mut self, size: Vec2) {
        let (tree, canvas) = (&mut self.runtime.state.tree, Rect::new(0.0, 0.0, size.x, size.y));
        let result = tree.edit(ControlId::ROOT, |root| root.common.frame.place(canvas));
        self.runtime.report(result);
        if !self.state().tree.unarranged.is_empty() || !self.state().counted_lists.is_empty() {
            self.runtime.settle();
        }
        self.runtime.state.tree.clamp_scrolling();
    }

    /// Every control, hidden ones too, in draw order.
    pub fn controls(&self) -> Vec<ControlInfo> {
        let mut all = Vec::new();
        self.state().tree.walk(|placed| all.push(ControlInfo::new(self.state(), placed)));
        all
    }

    /// The control of that name.
    pub fn control(&self, name: &str) -> Option<ControlInfo> {
        let tree = &self.state().tree;
        Some(ControlInfo::new(self.state(), &tree.placed(tree.named(name)?)?))
    }

    /// Hands over the actions since the last call.
    pub fn take_actions(&mut self) -> Vec<Action> {
        self.runtime.state.actions.take()
    }

    /// Hands over the requests for the clipboard and for a theme's sounds since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.runtime.requests)
    }

    /// Whether a text field has the focus, so that keys should not also steer a game.
    pub fn is_typing(&self) -> bool {
        self.state().is_typing()
    }

    /// Whether the picture will stay as it is until there is input.
    pub fn is_still(&self) -> bool {
        let is_blinking = self.is_typing() && self.time() - self.runtime.touched < paint::BLINKING;
        let has_tooltip =
            |id| self.state().tree.get(id).is_ok_and(|it| it.common.tooltip.is_some());
        let is_waiting =
            |(id, since)| self.time() - since < pointer::TOOLTIP_DELAY && has_tooltip(id);
        self.state().is_still()
            && !is_blinking
            && !self.pointer.holds_tool(self.state())
            && !self.pad.is_repeating()
            && !self.pointer.is_waiting(self.time())
            && !self.runtime.reached.is_some_and(is_waiting)
            && self.glows.are_settled(self.attention())
    }

    /// A digest of all that can affect later ticks.
    pub fn state_hash(&self) -> StateHash {
        StateHash::of(self)
    }

    /// Calls `Main`, and then the watchers of the values that were given before.
    pub(super) fn start(&mut self) -> Result<Value, Diagnostics> {
        self.runtime.start()
    }

    pub(super) fn canvas(&self) -> Canvas {
        self.runtime.canvas
    }

    pub(super) fn state(&self) -> &ScreenState {
        &self.runtime.state
    }

    pub(super) fn state_mut(&mut self) -> &mut ScreenState {
        &mut self.runtime.state
    }

    /// A copy that keeps no trace, for a run whose source the editor will not ask about.
    pub(super) fn untraced(&self) -> Self {
        let mut copy = self.clone();
        copy.runtime.state.trace = None;
        copy
    }

    pub(super) fn trace(&self) -> &Trace {
        self.state().trace.as_deref().unwrap_or(&NO_TRACE)
    }

    pub(super) fn handle(&mut self, event: &Event, held: Modifiers) {
        focus::mend(&mut self.runtime.state);
        self.pointer.handle(&mut self.runtime, event, held);
        self.keyboard.handle(&mut self.runtime, event, held);
        self.sounds.follow(
            &mut self.runtime,
            self.pointer.hovered.first().copied(),
            matches!(event, Event::Pointer(_)),
        );
        for id in std::mem::take(&mut self.runtime.clicked) {
            self.change_glows(|glows, attention| glows.flash(id, attention));
        }
        self.runtime.settle();
    }

    pub(super) fn end_tick(&mut self, held: Modifiers) {
        let (runtime, before) = (&mut self.runtime, self.ticks.millis());
        self.keyboard.end_tick(runtime, held);
        self.pointer.end_tick(runtime);
        runtime.settle();
        self.ticks += Tick(1);
        runtime.advance(self.ticks.millis() - before);
        runtime.state.tree.clamp_scrolling();
        self.pointer.end_lost_drags(&mut runtime.state);
        self.pointer.hover(&mut runtime.state);
        focus::mend(&mut runtime.state);
        runtime.settle();
        runtime.follow_caret();
        self.change_glows(Glows::ease);
    }

    pub(super) fn focus_by_key(&mut self, id: ControlId) {
        focus::move_by_key(&mut self.runtime, id);
    }

    /// The controls that the mouse reaches at a point, topmost first.
    pub(super) fn hits(&self, point: Vec2) -> Vec<ControlId> {
        hit_test::hits(self.state(), point)
    }

    /// A point at which a click reaches the control of that name, or why there is none.
    pub(crate) fn aim(&self, name: &str) -> Result<Vec2, &'static str> {
        hit_test::aim(self.state(), name)
    }

    /// Each control that a player can work, with a point at which a click would reach it now.
    pub(crate) fn targets(&self) -> Vec<(ControlInfo, Option<Vec2>)> {
        let (state, mut targets) = (self.state(), Vec::new());
        state.tree.walk(|placed| {
            if hit_test::is_interactive(placed.control) {
                targets
                    .push((ControlInfo::new(state, placed), hit_test::aim_at(state, placed).ok()));
            }
        });
        targets
    }

    /// Draws through a view. `after` may draw over each control, under those that follow it.
    pub(super) fn paint(
        &self,
        list: &mut DrawList,
        view: View,
        after: &mut dyn FnMut(&Placed<'_>, &mut DrawList),
    ) {
        let glow = |id| self.glows.get(id, self.attention());
        paint::paint(&self.runtime, &self.pointer, &self.keyboard, glow, list, view, after);
    }

    /// Tells a screen reader and an input method of its controls, as they show through a view.
    pub(super) fn describe(&self, list: &mut DrawList, view: View) {
        if list.keeps_descriptions() {
            describe::describe(self.state(), list, view);
        }
    }

    fn attention(&self) -> Attention<'_> {
        Attention {
            tree: &self.state().tree,
            pointer: &self.pointer,
            focus: self.state().focus,
            is_new: self.ticks <= Tick(1),
        }
    }

    fn change_glows(&mut self, change: impl FnOnce(&mut Glows, Attention<'_>)) {
        let mut glows = std::mem::take(&mut self.glows);
        change(&mut glows, self.attention());
        self.glows = glows;
    }
}

impl Draw for Screen {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        self.paint(list, View::WHOLE, &mut |_, _| {});
        self.describe(list, View::WHOLE);
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Screen")
            .field("path", &self.layout().path())
            .field("time", &self.time())
            .finish_non_exhaustive()
    }
}

//! The editor's own screen, which runs `editor.gui` or a layout given in its place.

use crate::assets::FileError;
use crate::draw::{DrawList, Rect};
use crate::gui::control::{Control, ControlId, ControlInput, Kind, Property, Scrolling};
use crate::gui::defaults;
use crate::gui::view::View;
use crate::gui::{Action, Diagnostics, Layout, Screen, Value};
use crate::input::{Button, Event, Modifiers};
use crate::math::Vec2;
use crate::sim::Request;
use crate::stable_hash::hashed_struct;

/// The name of the control in which the layout is drawn.
pub(crate) const CANVAS_PANE: &str = "canvas";
/// The name of the list that has a row for each control of the layout.
pub(crate) const TREE_PANE: &str = "tree";
/// The name of the field that holds the file's text.
pub(crate) const SOURCE_PANE: &str = "source";
/// The names of the list that has a row for each animation, and of the strip above it that shows the time.
pub(crate) const TRACKS_PANE: &str = "tracks";
pub(crate) const RULER: &str = "ruler";

/// Values for the interface to show, by name. `editor.gui` lists them all.
pub(crate) type PaneValues = Vec<(&'static str, Value)>;

/// The editor's own controls, and where the pointer is over them.
#[derive(Clone, Debug)]
pub(crate) struct Interface {
    screen: Screen,
    /// In pixels of the window, or `None` while it is outside.
    pub pointer: Option<Vec2>,
}
hashed_struct!(Interface { screen, pointer });

impl Interface {
    pub(crate) fn from_source(text: &str) -> Result<Self, Diagnostics> {
        Ok(Self { screen: Screen::from_source(text)?, pointer: None })
    }

    /// Runs another layout, which must make a canvas.
    pub(crate) fn replace(&mut self, layout: &Layout) -> Result<(), Diagnostics> {
        let screen = Screen::open(layout, [])?;
        if screen.control(CANVAS_PANE).is_none() {
            let cause = "an editor's interface needs a control named `canvas`";
            return Err(FileError::new(layout.path(), cause).into());
        }
        self.screen = screen;
        Ok(())
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn handle(&mut self, event: &Event, held: Modifiers) {
        self.screen.handle(event, held);
    }

    pub(crate) fn end_tick(&mut self, held: Modifiers) {
        self.screen.end_tick(held);
    }

    pub(crate) fn take_actions(&mut self) -> Vec<Action> {
        self.screen.take_actions()
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        self.screen.take_requests()
    }

    /// Sets values in order. The layout's watchers run after each one.
    pub(crate) fn show(&mut self, panes: impl IntoIterator<Item = PaneValues>) {
        for (name, value) in panes.into_iter().flatten() {
            self.screen.set(name, value);
        }
    }

    /// Draws the controls. `overlay` draws over each named one, given its name, its `tag` and its rectangle.
    pub(crate) fn paint(
        &self,
        list: &mut DrawList,
        mut overlay: impl FnMut(&str, &Value, Rect, &mut DrawList),
    ) {
        list.fill(self.screen.state().tree.root().rect, defaults::BACKDROP[1]);
        self.screen.paint(list, View::WHOLE, &mut |placed, list| {
            if let Some(name) = placed.control.name.as_deref() {
                overlay(name, &placed.control.common.tag, placed.rect, list);
            }
        });
        self.screen.describe(list, View::WHOLE);
    }

    /// The rectangle of a control, in the window.
    pub(crate) fn rect(&self, id: ControlId) -> Option<Rect> {
        Some(self.screen.state().tree.placed(id)?.rect)
    }

    /// The rectangle in which the layout is drawn.
    pub(crate) fn canvas_rect(&self) -> Rect {
        let canvas = self.screen.state().tree.named(CANVAS_PANE);
        canvas.and_then(|id| self.rect(id)).unwrap_or(Rect::CANVAS)
    }

    /// The rectangle and the rows of a List. The editor works those itself, as it need not for a Tree.
    pub(crate) fn rows_of(&self, list: &str) -> Option<(Rect, Scrolling)> {
        let tree = &self.screen.state().tree;
        let placed = tree.placed(tree.named(list)?).filter(|it| it.control.kind == Kind::List)?;
        Some((placed.rect, placed.control.widget.scrolling()?))
    }

    /// The control of that name, if it is of that kind. An interface from the first release has Lists for the newer kinds.
    pub(crate) fn control(&self, name: &str, kind: Kind) -> Option<&Control> {
        let tree = &self.screen.state().tree;
        tree.get(tree.named(name)?).ok().filter(|control| control.kind == kind)
    }

    /// Sets a property with no call into the layout, and so with none of its limits on strings.
    pub(crate) fn set_directly(&mut self, name: &str, property: Property, value: &Value) {
        let state = self.screen.state_mut();
        if let Some(id) = state.tree.named(name) {
            _ = state.change(id, |control, now| control.set(property, value, now));
        }
    }

    /// Whether the layout watches a value. The newer ones are worked out only if it does.
    pub(crate) fn wants(&self, value: &str) -> bool {
        self.screen.state().is_watched(value)
    }

    /// Brings the pane of that name to the front, if the layout knows how.
    pub(crate) fn show_pane(&mut self, name: &str) {
        if self.screen.layout().has_function("ShowPane")
            && let Err(errors) = self.screen.call("ShowPane", &[name.into()])
        {
            self.screen.show_error(errors);
        }
    }

    pub(crate) fn resize(&mut self, size: Vec2) {
        self.screen.resize(size);
    }

    /// Whether the source pane is a field, and has the keyboard.
    pub(crate) fn is_in_source(&self) -> bool {
        self.focused_field()
            .is_some_and(|id| self.screen.state().tree.named(SOURCE_PANE) == Some(id))
    }

    /// Whether the pointer is on the control of that name.
    pub(crate) fn is_over(&self, name: &str) -> bool {
        let (id, at) = (self.screen.state().tree.named(name), self.pointer);
        id.zip(at).is_some_and(|(id, at)| self.screen.hits(at).contains(&id))
    }

    /// Where the pointer is in the window, if it is on the canvas.
    pub(crate) fn pointer_on_canvas(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.is_over(CANVAS_PANE))
    }

    /// Whether a pop-up has all the input.
    pub(crate) fn is_modal(&self) -> bool {
        self.screen.state().tree.modal().is_some()
    }

    /// Whether a control has the keyboard. Otherwise the canvas has it.
    pub(crate) fn has_focus(&self) -> bool {
        self.screen.state().focus.is_some()
    }

    /// Gives the keyboard back to the canvas.
    pub(crate) fn clear_focus(&mut self) {
        self.screen.state_mut().set_focus(None);
    }

    /// Gives the keyboard to the first of these controls that exists.
    pub(crate) fn focus_first(&mut self, names: &[&str]) {
        if let Some(id) = names.iter().find_map(|name| self.screen.state().tree.named(name)) {
            self.screen.focus_by_key(id);
        }
    }

    /// The text field that has the keyboard.
    pub(crate) fn focused_field(&self) -> Option<ControlId> {
        self.screen.state().focus.filter(|_| self.screen.is_typing())
    }

    /// The `tag` of the text field that has the keyboard.
    pub(crate) fn focused_field_tag(&self) -> Option<&str> {
        self.screen.state().tree.get(self.focused_field()?).ok()?.common.tag.as_str()
    }

    /// Tidies the focus after an event, given the field that had it before. Returns whether a field
    /// has been entered or left.
    pub(crate) fn follow_focus(&mut self, event: &Event, field_before: Option<ControlId>) -> bool {
        let field = self.focused_field();
        // A clicked button must not keep the keyboard, or the arrows would stop moving controls.
        if *event == Event::ButtonUp(Button::Left) && field.is_none() && !self.is_modal() {
            self.clear_focus();
        }
        // Entering a field selects all of it, since most are replaced whole.
        if let Some(id) = field.filter(|_| field != field_before) {
            _ = self
                .screen
                .state_mut()
                .tree
                .edit(id, |field| field.handle(ControlInput::SelectAll));
        }
        field != field_before
    }
}

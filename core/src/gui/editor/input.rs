//! Who gets each event: the canvas, the preview or the interface. And what the interface asks for.

use super::Editor;
use super::command::{Command, Form, Prompt};
use super::drag::{Drag, Hold};
use super::palette::kind_in;
use crate::draw::Rect;
use crate::gui::control::{ControlId, Property, Widget};
use crate::gui::{Action, Value};
use crate::input::{Button, Event, InputSnapshot, Key, Modifiers};
use crate::time::Millis;

impl Editor {
    pub(super) fn handle_all(&mut self, input: &InputSnapshot) {
        let mut events = input.events().peekable();
        while let Some((event, held)) = events.next() {
            // Each step of a drag evaluates the layout, so of several moves only the last counts.
            let is_move = |event: &Event| matches!(event, Event::Pointer(Some(_)));
            if is_move(event) && events.peek().is_some_and(|(next, _)| is_move(next)) {
                continue;
            }
            let was_typing = self.ui.stage.focus.filter(|_| self.ui.is_typing());
            if !self.intercept(event, held, input.is_down(Key::Space)) {
                self.ui.handle(event, held);
            }
            let obeyed = self.obey_interface();
            self.follow_focus(event, was_typing);
            if obeyed || self.drag.is_some() || !matches!(event, Event::Pointer(_)) {
                self.publish();
            }
        }
    }

    /// Returns whether the event is kept from the interface.
    fn intercept(&mut self, event: &Event, held: Modifiers, space: bool) -> bool {
        match *event {
            Event::Notice(ref notice) => self.notice(notice),
            Event::Pointer(at) => {
                self.pointer = at;
                self.drag_on(held);
                self.send_to_preview(event, held);
                return false;
            }
            Event::Blur => {
                self.settle();
                self.send_to_preview(event, held);
                return false;
            }
            Event::KeyDown(Key::Escape) if self.prompt.is_some() => self.prompt = None,
            _ if self.prompt.is_some() || self.ui.modal().is_some() => return false,
            Event::ButtonDown(button) => return self.press(button, held, space),
            Event::ButtonUp(button) => {
                self.release(button);
                self.send_to_preview(event, held);
                return false;
            }
            Event::Wheel(_) if !self.is_over("canvas") => return false,
            Event::Wheel(_) if self.preview.is_some() && !held.ctrl => {
                self.send_to_preview(event, held);
            }
            Event::Wheel(notches) => self.zoom(notches / 2.0, self.pointer),
            Event::KeyDown(key) => return self.key(event, key, held, false),
            Event::KeyRepeat(key) => return self.key(event, key, held, true),
            _ if self.ui.stage.focus.is_some() => return false,
            _ => self.send_to_preview(event, held),
        }
        true
    }

    fn key(&mut self, event: &Event, key: Key, held: Modifiers, again: bool) -> bool {
        if let Some(command) = Command::for_any_key(key, held) {
            if !again {
                self.perform(command);
            }
        } else if key == Key::Escape && (self.drag.is_some() || self.ui.stage.focus.is_some()) {
            self.drag = None;
            self.cancel();
            self.news = None;
            self.ui.stage.set_focus(None);
        } else if self.drag.is_some() {
            // A modifier changes what a drag does.
            self.drag_on(held);
        } else if self.ui.stage.focus.is_some() {
            return false;
        } else {
            let command = Command::for_canvas_key(key, held, again);
            match (&self.preview, command) {
                (Some(preview), _) if key == Key::Escape && !preview.uses_escape() => {
                    self.perform(Command::Preview);
                }
                (None, Some(command)) | (_, Some(command @ (Command::Undo | Command::Redo))) => {
                    self.perform(command);
                }
                (Some(_), _) => self.send_to_preview(event, held),
                // The interface may have shortcuts of its own.
                (None, None) => return false,
            }
        }
        true
    }

    /// Whether the pointer is on the interface's control of that name.
    pub(super) fn is_over(&self, name: &str) -> bool {
        let (id, at) = (self.ui.stage.tree.named(name), self.pointer);
        id.zip(at).is_some_and(|(id, at)| self.ui.hits(at).contains(&id))
    }

    /// Gives the keyboard back to the canvas after a click, and keeps what was typed in a field
    /// that has lost it.
    fn follow_focus(&mut self, event: &Event, was_typing: Option<ControlId>) {
        let typing = self.ui.stage.focus.filter(|_| self.ui.is_typing());
        if *event == Event::ButtonUp(Button::Left) && typing.is_none() && self.ui.modal().is_none()
        {
            self.ui.stage.set_focus(None);
        }
        if typing != was_typing && self.drag.is_none() {
            self.commit(false);
        }
        // The click that enters a field selects all of it, since most are replaced whole.
        if let Some(id) = typing.filter(|_| typing != was_typing) {
            self.ui.stage.with_widget(id, |widget| {
                if let Widget::Field(field) = widget {
                    field.select_all();
                }
            });
        }
        let field = typing.and_then(|id| self.ui.stage.tree.get(id).ok());
        self.field = field.and_then(|field| Property::named(field.tag.as_str()?));
    }

    /// Carries out the interface's actions. Returns whether there were any.
    pub(super) fn obey_interface(&mut self) -> bool {
        let actions = self.ui.take_actions();
        for action in &actions {
            match Command::for_action(action) {
                Some(command) => self.perform(command),
                None => _ = self.obey(action),
            }
        }
        !actions.is_empty()
    }

    /// The actions that carry values. One with the wrong values does nothing.
    fn obey(&mut self, action: &Action) -> Option<()> {
        let argument = |at: usize| action.args.get(at).unwrap_or(&Value::Nothing);
        let (first, property) = (argument(0), argument(0).as_str().and_then(Property::named));
        match action.name.as_str() {
            "pick" => {
                self.settle();
                self.drag =
                    Some(Drag::new(Hold::New(kind_in(action)?), self.pointer?, self.view()));
            }
            "type" => self.type_property(property?, argument(1).as_str()?),
            "set" => self.set_property(property?, argument(1)),
            "done" => self.ui.stage.set_focus(None),
            "menu" => self.open_menu(first.as_str()?, argument(1))?,
            "choose" => {
                let prompt = self.prompt.take()?;
                let choice = first.as_number().and_then(|at| prompt.choices.get(at as usize));
                self.perform(choice?.1.clone());
            }
            "snap" => self.snaps = first.is_true(),
            "time" => self.scrub(Millis(first.as_number()? as u64)),
            "arguments" => self.call_with(first.as_str()?),
            "line" => self.select_line(first.as_number()? as usize),
            _ => self.say(format!(
                "The interface sent `{}`, which the editor does not know",
                action.name
            )),
        }
        Some(())
    }

    fn open_menu(&mut self, name: &str, opener: &Value) -> Option<()> {
        self.settle();
        let under: Rect = self.ui.stage.tree.placed(opener.control().ok()?)?.rect;
        let (choices, current) = match name {
            "alignment" => (Command::alignments(), String::new()),
            "function" => {
                let functions = self.scene.functions();
                let choices = functions.map(|(name, _)| (name.clone(), Command::Function(name)));
                (choices.collect(), self.entry.function.clone())
            }
            _ => self.choices_for(Property::named(name)?),
        };
        let current = choices.iter().position(|(label, _)| *label == current);
        self.prompt = (!choices.is_empty())
            .then_some(Prompt { form: Form::Menu { under, current }, choices });
        Some(())
    }
}

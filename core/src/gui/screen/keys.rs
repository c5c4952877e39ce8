//! What the keyboard does to a screen.

use serde::Serialize;

use super::Screen;
use crate::gui::chord::Chord;
use crate::gui::control::{ControlId, Kind, Widget};
use crate::gui::text::{CharKeyboard, RawKeyboard, Response, TextKeyboard};
use crate::input::{Event, Key, Modifiers};
use crate::math::Vec2;

/// The text keyboard that all of a screen's fields share.
#[derive(Clone, Debug, Serialize)]
pub(super) enum Keyboard {
    Characters(CharKeyboard),
    Raw(RawKeyboard),
}

impl Default for Keyboard {
    fn default() -> Self {
        Self::Characters(CharKeyboard::new())
    }
}

impl Keyboard {
    pub(super) fn raw() -> Self {
        Self::Raw(RawKeyboard::new())
    }

    fn shared(&mut self) -> &mut dyn TextKeyboard {
        match self {
            Self::Characters(keyboard) => keyboard,
            Self::Raw(keyboard) => keyboard,
        }
    }
}

impl Screen {
    pub(super) fn key_event(&mut self, event: &Event, held: Modifiers) {
        // The Space that presses a button must not land in the field that the button focuses.
        if let Event::Text(text) = event
            && self.spent.take().is_some_and(|key| text.to_lowercase().chars().eq([key]))
        {
            return;
        }
        if let Event::KeyDown(key) = event {
            self.spent = key.to_char().filter(|_| !self.is_typing());
        }
        self.type_with(|keyboard| match keyboard {
            Keyboard::Characters(keyboard) => keyboard.handle(event, held),
            Keyboard::Raw(keyboard) => keyboard.handle(event, held),
        });
        match (event, self.stage.focus) {
            (&Event::KeyDown(key), _) => self.key(key, held, false),
            (&Event::KeyRepeat(key), _) => self.key(key, held, true),
            (Event::Paste(text), Some(id)) => {
                self.operate(id, |widget| {
                    if let Widget::Field(field) = widget {
                        field.insert(text, false);
                    }
                });
            }
            _ => {}
        }
    }

    pub(super) fn repeat_keys(&mut self, held: Modifiers) {
        self.spent = None;
        self.type_with(|keyboard| {
            if let Keyboard::Raw(keyboard) = keyboard {
                keyboard.tick(held);
            }
        });
        self.settle();
    }

    /// Gives the shared keyboard its input, then lets the focused field's feeder read from it.
    fn type_with(&mut self, input: impl FnOnce(&mut Keyboard)) {
        let field = self.stage.focus.filter(|_| self.is_typing());
        let mut keyboard = std::mem::take(&mut self.keyboard);
        match field {
            Some(_) => keyboard.shared().enable(),
            None => keyboard.shared().disable(),
        }
        input(&mut keyboard);
        if let Some(id) = field.filter(|_| !keyboard.shared().text().is_empty()) {
            self.operate(id, |widget| {
                if let Widget::Field(field) = widget {
                    field.read(keyboard.shared());
                }
            });
        }
        self.keyboard = keyboard;
    }

    /// The focused control has first call on a key, then the layout's shortcuts, then navigation.
    fn key(&mut self, key: Key, held: Modifiers, repeated: bool) {
        if self.stage.focus.is_some_and(|id| self.offer_key(id, key, held, repeated)) {
            return;
        }
        if let Some(&handler) = self.stage.shortcuts.get(&Chord::new(key, held)) {
            return self.stage.queue.extend((!repeated).then_some((handler, Vec::new())));
        }
        match key {
            Key::Tab => self.cycle_focus(!held.shift),
            Key::Up => self.steer_focus(Vec2::NEG_Y),
            Key::Down => self.steer_focus(Vec2::Y),
            Key::Left => self.steer_focus(Vec2::NEG_X),
            Key::Right => self.steer_focus(Vec2::X),
            Key::Escape if self.is_typing() => self.stage.set_focus(None),
            _ => {}
        }
    }

    /// Whether the control made use of the key.
    fn offer_key(&mut self, id: ControlId, key: Key, held: Modifiers, repeated: bool) -> bool {
        let Ok(control) = self.stage.tree.get(id) else { return false };
        let height = control.frame.rect().h;
        match (control.kind, key) {
            (_, Key::Enter) | (Kind::Button | Kind::Checkbox, Key::Space) if repeated => {}
            (Kind::Button | Kind::Checkbox, Key::Enter | Key::Space) => self.click(id),
            (Kind::TextField | Kind::List, Key::Enter) => self.submit(id),
            _ => match self.operate(id, |widget| respond(widget, key, held, height)) {
                Some(Response::Handled) => {}
                Some(Response::Clipboard(request)) => self.requests.push(request),
                Some(Response::Ignored) | None => return false,
            },
        }
        true
    }
}

fn respond(widget: &mut Widget, key: Key, held: Modifiers, height: f32) -> Response {
    match (widget, key) {
        (Widget::Field(field), _) => return field.key(key, held),
        (Widget::Gauge(gauge), Key::Left) => gauge.nudge(-1.0),
        (Widget::Gauge(gauge), Key::Right) => gauge.nudge(1.0),
        (Widget::Gauge(gauge), Key::Home) => gauge.choose(gauge.min),
        (Widget::Gauge(gauge), Key::End) => gauge.choose(gauge.max),
        (Widget::Rows(rows), _) if !rows.items.is_empty() => {
            let (last, page) = (rows.items.len() - 1, ((height / rows.height) as usize).max(1));
            let row = match (key, rows.selected) {
                (Key::Home, _) | (Key::Down | Key::PageDown | Key::PageUp, None) => 0,
                (Key::End, _) | (Key::Up, None) => last,
                // Past either end, the arrows go on to the next control.
                (Key::Up, Some(row)) if row > 0 => row - 1,
                (Key::Down, Some(row)) if row < last => row + 1,
                (Key::PageUp, Some(row)) => row.saturating_sub(page),
                (Key::PageDown, Some(row)) => row.saturating_add(page).min(last),
                _ => return Response::Ignored,
            };
            rows.select(Some(row), height);
        }
        _ => return Response::Ignored,
    }
    Response::Handled
}

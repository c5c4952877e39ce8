//! `Menu`: the rows of a pop-up or context menu.

mod entries;
mod paint;

use self::entries::Entries;
use crate::gui::control::Property as P;
use crate::gui::control::choices;
use crate::gui::control::common::Common;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::row_view::{RowView, row_number};
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::widget::{Activation, ControlInput, HeldButton, Spec, Widget, if_set};
use crate::gui::diagnostic::Fault;
use crate::gui::effect::Effect;
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::input::Key;
use crate::math::{Vec2, min, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Menu",
    signature: "x, y, w, h, items?",
    properties: &[
        P::Items,
        P::Selected,
        P::RowHeight,
        P::OnChange,
        P::OnSubmit,
        P::OnFocus,
        P::OnBlur,
        P::Focus,
        P::Fill,
        P::Border,
        P::Radius,
        P::Size,
        P::Bold,
    ],
    activation: Activation::Own,
    takes_drags: true,
    sample_size: vec2(240.0, 90.0),
    sample_arguments: &[r#"[["Open", "Ctrl+O"], ["Save", "Ctrl+S"], "-", "Quit"]"#],
    ..Spec::BASE
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    entries: Entries,
    /// The line of the highlight.
    line: Option<usize>,
    view: RowView,
    /// The size of the canvas that it last popped up on, which it may not outgrow.
    room: Option<Vec2>,
    /// Whether the highlight is left over from when it last hid itself.
    is_stale: bool,
}

hashed_struct!(Menu { entries, line, view, room, is_stale });

impl Menu {
    fn lines(&self) -> Scrolling {
        self.view.scrolling(self.entries.line_count())
    }

    fn selected(&self) -> Option<usize> {
        self.line.map(|line| self.entries.row_on(line))
    }

    /// Moves the highlight, and scrolls to it.
    fn highlight(&mut self, line: Option<usize>) {
        (self.line, self.is_stale) = (line, false);
        if let Some(line) = line {
            self.view.show(line);
        }
    }

    /// Puts the highlight under the pointer, if that is on the menu. Returns whether it is.
    fn follow(&mut self, held: HeldButton) -> bool {
        let is_inside = held.rect.contains(held.pointer);
        if is_inside {
            let line = self.lines().row_at(held.pointer.y - held.rect.y);
            self.line = line.filter(|&line| self.entries.is_enabled(line));
        }
        is_inside
    }

    fn hide(&mut self, submits: bool) -> Response {
        self.is_stale = true;
        Response::Effect(Effect::Hide { submits })
    }

    fn choose(&mut self, common: &Common) -> Response {
        match self.line.filter(|&line| self.entries.is_enabled(line)) {
            None => Response::Handled,
            Some(_) if common.modal => self.hide(true),
            Some(_) => Response::Effect(Effect::Submit),
        }
    }

    fn key(&mut self, common: &Common, key: Key) -> Response {
        let entries = &self.entries;
        let line = match key {
            Key::Enter | Key::Space => return self.choose(common),
            Key::Escape if common.modal => return self.hide(false),
            Key::Up | Key::Down => entries.round_from(self.line, key == Key::Down).next(),
            Key::Home | Key::End => entries.round_from(None, key == Key::Home).next(),
            Key::PageUp | Key::PageDown => {
                // From a disabled row it goes back towards where it came from.
                let page = self.lines().row_for(key, self.line, self.view.height);
                page.filter(|&line| entries.is_enabled(line))
                    .or_else(|| entries.round_from(page, key == Key::PageUp).next())
            }
            _ => key.to_char().filter(char::is_ascii_alphanumeric).and_then(|letter| {
                let is_letter = |it: char| it.eq_ignore_ascii_case(&letter);
                let mut lines = entries.round_from(self.line, true);
                lines.find(|&line| entries.texts(line)[0].starts_with(is_letter))
            }),
        };
        if line.is_none() {
            return Response::Ignored;
        }
        self.highlight(line);
        Response::Handled
    }
}

impl Widget for Menu {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        paint::draw(painter, &self.entries, self.lines(), self.line);
    }

    fn content_size(&self, common: &Common, _: Option<f32>) -> Vec2 {
        let mut view = self.view;
        view.reflow(common);
        let size = vec2(
            paint::width(&self.entries, common),
            view.scrolling(self.entries.line_count()).height(),
        );
        self.room.map_or(size, |room| vec2(min(size.x, room.x), min(size.y, room.y)))
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        if_set(if value.as_number().is_some() { P::Selected } else { P::Items }, value)
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::Items => {
                let selected = self.selected();
                self.entries = Entries::parse(value)?;
                self.line = selected.and_then(|row| self.entries.line_of(row));
            }
            P::Selected => {
                self.highlight(choices::row(value)?.and_then(|row| self.entries.line_of(row)));
            }
            P::RowHeight => self.view.set_row_height(value)?,
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::Items => self.entries.to_value(),
            P::Selected => self.user_value(),
            P::RowHeight => self.view.row_height.into(),
            _ => common.get(property),
        }
    }

    fn bytes(&self) -> usize {
        self.entries.bytes()
    }

    fn reflow(&mut self, common: &Common) {
        self.view.reflow(common);
        self.view.scroll_within(self.view.offset, self.entries.line_count());
    }

    fn user_value(&self) -> Value {
        row_number(self.selected())
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        match input {
            ControlInput::Key(key, held) if !held.ctrl && !held.alt => {
                return self.key(common, key);
            }
            ControlInput::Hover(held) | ControlInput::Held(held) => _ = self.follow(held),
            ControlInput::Released(held) if self.follow(held) => return self.choose(common),
            ControlInput::PressOutside => return self.hide(false),
            ControlInput::PopUp(room) => {
                self.room = Some(room);
                if std::mem::take(&mut self.is_stale) {
                    (self.line, self.view.offset) = (None, 0.0);
                }
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn cursor(&self, _: &Common) -> Option<[f32; 2]> {
        Some(self.view.cursor(self.line?))
    }

    fn scrolling(&self) -> Option<Scrolling> {
        Some(self.lines())
    }

    fn scroll_to(&mut self, offset: f32) {
        self.view.offset = offset;
    }
}

//! `CodeField`: an editor for source text, which it keeps byte for byte.
//!
//! Invariant: a change to the text costs one scan for line ends and comments. Only the lines in sight and
//! the caret's are lexed and shaped.

mod highlight;
mod lines;
mod marks;
mod paint;
mod pieces;
mod sideways;
mod source;

use self::marks::Marks;
use self::pieces::Setter;
use self::sideways::{Sideways, page};
use self::source::Source;
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::editing;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::row_view::RowView;
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::widget::{Activation, ControlInput, HeldButton, Spec, Widget};
use crate::gui::diagnostic::Fault;
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::input::{Key, Modifiers};
use crate::math::vec2;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "CodeField",
    signature: "x, y, w, h, text?",
    properties: &[
        P::Text,
        P::Syntax,
        P::Selection,
        P::Marks,
        P::RowHeight,
        P::Fill,
        P::Border,
        P::Radius,
        P::Size,
        P::Bold,
        P::OnChange,
        P::OnSubmit,
        P::Focus,
        P::OnFocus,
        P::OnBlur,
    ],
    activation: Activation::Write,
    takes_drags: true,
    takes_text: true,
    sample_size: vec2(400.0, 180.0),
    ..Spec::BASE
};

/// Each with whether it is highlighted.
const SYNTAXES: [(&str, bool); 2] = [("plain", false), ("layout", true)];

/// How many characters sideways the wheel scrolls, for each row that it would scroll down.
const CHARACTERS_PER_ROW: f32 = 2.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct CodeField {
    source: Source,
    marks: Marks,
    view: RowView,
    sideways: Sideways,
    /// The distance from the left that the caret keeps to as it goes up and down.
    column: Option<f32>,
}

hashed_struct!(CodeField { source, marks, view, sideways, column });

impl CodeField {
    fn lines(&self) -> Scrolling {
        self.view.scrolling(self.source.lines().count())
    }

    fn move_to(&mut self, offset: usize, extends: bool) {
        let field = self.source.field();
        let anchor = if extends { field.anchor() } else { offset };
        self.source.edit(|field| field.select(anchor, offset));
    }

    /// Brings a selection that was out of sight to the middle. Of one that is too large, the start shows.
    fn reveal_selection(&mut self, common: &Common) {
        let (selected, lines) = (self.source.selected_lines(), self.lines());
        let room = self.view.height - 2.0 * lines.inset;
        let whole = selected.len() as f32 * lines.row_height;
        let (top, height) = (
            selected.start as f32 * lines.row_height,
            if whole <= room { whole } else { lines.row_height },
        );
        if top < lines.offset || top + height > lines.offset + room {
            self.view.scroll_within((top - (room - height) / 2.0).round(), lines.rows);
        }
        let bytes = self.source.field().selection();
        if selected.len() == 1 {
            self.sideways.show(&self.source, common, bytes.end);
        }
        self.sideways.show(&self.source, common, bytes.start);
    }

    /// Works the bar along the bottom, if the button went down on that. Returns whether it did.
    fn drag_bar(&mut self, common: &Common, held: HeldButton) -> bool {
        let (setter, at) = (Setter::new(&self.source, common, held.cell_width), held.pointer);
        if held.is_press {
            let thumb = self.sideways.thumb(&setter, &self.source, held.rect);
            self.sideways.grip = thumb
                .filter(|thumb| at.y >= thumb.y && at.x >= page(&setter, held.rect).x)
                .map(|thumb| if thumb.contains(at) { at.x - thumb.x } else { thumb.w / 2.0 });
        }
        let grip = self.sideways.grip;
        grip.map(|grip| self.sideways.drag_thumb(&setter, &self.source, held.rect, at.x - grip))
            .is_some()
    }

    fn point(&mut self, common: &Common, held: HeldButton) {
        let (setter, lines) = (Setter::new(&self.source, common, held.cell_width), self.lines());
        let line = lines.rows_within(held.pointer.y - held.rect.y, 0.0).start.min(lines.rows - 1);
        let x = held.pointer.x - page(&setter, held.rect).x + self.sideways.offset(&setter);
        let ([pointed, nearest], bytes) =
            (setter.offsets_at(line, x), self.source.lines().bytes(line));
        self.source.edit(|field| {
            if held.clicks == 3 && held.is_press {
                return field.select(bytes.start, bytes.end);
            }
            // Past the end of a line, the word is its last and not its line end.
            let last = field.text().floor_char_boundary(bytes.end.saturating_sub(1));
            editing::point(field, held, pointed.min(last).max(bytes.start), nearest);
            field.select(field.anchor(), field.caret());
        });
    }

    fn key(&mut self, common: &Common, key: Key, held: Modifiers, column: Option<f32>) -> Response {
        let (source, is_plain) = (&self.source, !held.ctrl && !held.alt);
        let (setter, line) = (Setter::new(source, common, None), source.caret_line());
        match key {
            Key::Enter => self.source.break_line(),
            Key::Tab if is_plain => self.source.indent(!held.shift),
            Key::Home if !held.ctrl => self.move_to(source.home(), held.shift),
            Key::End if !held.ctrl => self.move_to(source.lines().bytes(line).end, held.shift),
            Key::Up | Key::Down | Key::PageUp | Key::PageDown if is_plain => {
                let x = column.unwrap_or_else(|| setter.caret_x(source.field().caret()));
                let to = self.lines().row_for(key, Some(line), self.view.height);
                let past_end = usize::from(key == Key::Down) * source.text().len();
                self.move_to(to.map_or(past_end, |to| setter.offsets_at(to, x)[1]), held.shift);
                self.column = Some(x);
                // A page turns under the caret.
                if let (Key::PageUp | Key::PageDown, Some(to)) = (key, to) {
                    let distance = (to as f32 - line as f32) * self.view.row_height;
                    self.view.scroll_within(self.view.offset + distance, self.lines().rows);
                }
            }
            _ => {
                let look = setter.look;
                return self.source.edit(|field| field.key(key, held, &look));
            }
        }
        Response::Handled
    }
}

impl Widget for CodeField {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        paint::draw(painter, &self.source, &self.marks.all, self.lines(), self.sideways);
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        Some((P::Text, value))
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::Text => {
                self.source.set_text(&value.label())?;
                self.view.scroll_within(self.view.offset, self.lines().rows);
            }
            P::Selection => {
                let [anchor, caret] = value.floats()?.map(|offset| offset as usize);
                self.source.edit(|field| field.select(anchor, caret));
                self.column = None;
                self.reveal_selection(common);
            }
            P::Syntax => self.source.set_highlighted(value.choice("syntax", &SYNTAXES)?),
            P::Marks => self.marks = Marks::parse(value)?,
            P::RowHeight => self.view.set_row_height(value)?,
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        let field = self.source.field();
        match property {
            P::Text => self.user_value(),
            P::Selection => [field.anchor(), field.caret()].into(),
            P::Syntax => SYNTAXES[usize::from(self.source.is_highlighted())].0.into(),
            P::Marks => self.marks.value.clone(),
            P::RowHeight => self.view.row_height.into(),
            _ => common.get(property),
        }
    }

    fn text<'a>(&'a self, _: &'a Common) -> &'a str {
        self.source.text()
    }

    fn bytes(&self) -> usize {
        self.source.bytes() + self.marks.bytes()
    }

    fn reflow(&mut self, common: &Common) {
        self.view.reflow(common);
    }

    fn user_value(&self) -> Value {
        self.source.text().into()
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        let (column, mut response) = (self.column.take(), Response::Handled);
        let is_outside = |held: &HeldButton| !held.rect.contains(held.pointer);
        match input {
            ControlInput::Key(key, held) => response = self.key(common, key, held, column),
            ControlInput::Typed(keyboard) => self.source.edit(|field| field.read(keyboard)),
            ControlInput::Paste(text) => self.source.paste(text),
            ControlInput::Held(held) if self.drag_bar(common, held) => return response,
            ControlInput::Held(held) => {
                self.point(common, held);
                // Scrolling now would move the text under a click.
                if !is_outside(&held) {
                    return response;
                }
            }
            ControlInput::StillHeld(held) if is_outside(&held) && self.sideways.grip.is_none() => {
                self.point(common, HeldButton { extends: true, ..held });
            }
            ControlInput::Wheel(rows, _) => {
                self.sideways.scroll_by(&self.source, common, -rows * CHARACTERS_PER_ROW);
                return response;
            }
            ControlInput::Focus(is_focused) => {
                self.source.set_focused(is_focused);
                return response;
            }
            _ => response = Response::Ignored,
        }
        if matches!(response, Response::Ignored) {
            self.column = column;
        } else {
            self.view.show(self.source.caret_line());
            self.sideways.show(&self.source, common, self.source.field().caret());
        }
        response
    }

    fn cursor(&self, _: &Common) -> Option<[f32; 2]> {
        Some(self.view.cursor(self.source.caret_line()))
    }

    fn scrolling(&self) -> Option<Scrolling> {
        Some(self.lines())
    }

    fn scroll_to(&mut self, offset: f32) {
        self.view.offset = offset;
    }
}

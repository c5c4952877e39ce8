//! `TextArea`: editable text that wraps and scrolls.

use std::sync::Arc;

use crate::draw::typeset::Line;
use crate::draw::{Hint, Rect, Text};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::editing;
use crate::gui::control::painter::{ControlPainter, Situation};
use crate::gui::control::rows::draw_scroll_bar;
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Activation, ControlInput, HeldButton, Spec, Widget};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, Sides};
use crate::gui::text::{Field, Response, line_at, paragraph_at};
use crate::gui::value::Value;
use crate::input::{Key, Modifiers};
use crate::math::{max, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "TextArea",
    signature: "x, y, w, h, text?",
    properties: &[
        P::Text,
        P::Placeholder,
        P::MaxLength,
        P::Size,
        P::Bold,
        P::Align,
        P::Fill,
        P::Border,
        P::Radius,
        P::Focus,
        P::OnChange,
        P::OnSubmit,
        P::OnFocus,
        P::OnBlur,
    ],
    activation: Activation::Write,
    takes_drags: true,
    takes_text: true,
    sample_size: vec2(300.0, 120.0),
    ..Spec::BASE
};

const PADDING: Sides = Sides([8.0, 6.0, 12.0, 6.0]);

#[derive(Clone, Debug)]
pub(crate) struct TextArea {
    field: Field,
    /// Its rows are the lines of the text.
    lines: Scrolling,
    /// The distance from the left that the caret keeps to as it goes up and down.
    column: Option<f32>,
    /// The first byte and the first line of each paragraph.
    paragraphs: Arc<[(usize, usize)]>,
}

hashed_struct!(TextArea { field, lines, column } skipped { paragraphs });

impl Default for TextArea {
    fn default() -> Self {
        let lines = Scrolling { offset: 0.0, rows: 1, row_height: 1.0, inset: 0.0 };
        Self { field: Field::multiline(), lines, column: None, paragraphs: [(0, 0)].into() }
    }
}

/// How a paragraph is set, with the control's top left corner at the origin.
fn look<'a>(common: &Common, paragraph: &'a str) -> Text<'a> {
    let inside =
        common.style.padding(PADDING).inside(Rect { x: 0.0, y: 0.0, ..common.frame.rect() });
    common.style.text(paragraph, inside).wrap(true)
}

impl TextArea {
    /// The index of the paragraph that holds a line.
    fn paragraph_of(&self, line: usize) -> usize {
        self.paragraphs.partition_point(|paragraph| paragraph.1 <= line) - 1
    }

    /// The number of the caret's line, and how far from the left the caret is.
    fn caret_place(&self, common: &Common) -> (usize, f32) {
        let (text, caret) = (self.field.text(), self.field.caret());
        let bytes = paragraph_at(text, caret);
        let look = look(common, &text[bytes.clone()]);
        let first = self.paragraphs
            [self.paragraphs.partition_point(|paragraph| paragraph.0 <= caret) - 1]
            .1;
        line_at(&look, caret - bytes.start).map_or((first, 0.0), |(number, line, _)| {
            (
                first + number,
                look.left(line.width * look.size)
                    + line.caret(caret - bytes.start, |it| it.advance) * look.size,
            )
        })
    }

    /// The offset that `find` picks on a line, given the ems from that line's left end to `x`.
    fn offset_on<'a>(
        &'a self,
        common: &Common,
        number: usize,
        x: f32,
        find: impl Fn(&Line<'a>, f32) -> usize,
    ) -> usize {
        let (text, (start, first)) =
            (self.field.text(), self.paragraphs[self.paragraph_of(number)]);
        let look = look(common, &text[paragraph_at(text, start)]);
        let mut lines = look.set_lines().skip(number - first);
        let Some(line) = lines.next() else { return text.len() };
        let offset = find(&line, (x - look.left(line.width * look.size)) / look.size);
        // Where no space parts two lines, a caret at the end of one would show at the start of the next.
        let is_joint = lines.next().is_some_and(|next| next.bytes.start == offset);
        start
            + if is_joint {
                line.stops().iter().map(|it| it.0).filter(|it| *it < offset).max().unwrap_or(offset)
            } else {
                offset
            }
    }

    fn point(&mut self, common: &Common, held: HeldButton) {
        let at = held.pointer - held.rect.min();
        let line = self.lines.rows_within(at.y, 0.0).start.min(self.lines.rows - 1);
        let pointed = self.offset_on(common, line, at.x, Line::grapheme_at);
        let nearest = self.offset_on(common, line, at.x, Line::offset_at);
        editing::point(&mut self.field, held, pointed, nearest);
    }

    /// The keys that go by lines. On the first and the last, an arrow goes on to the next control.
    fn key(&mut self, common: &Common, key: Key, held: Modifiers, column: Option<f32>) -> Response {
        let (line, x) = self.caret_place(common);
        let offset = match key {
            Key::Home => self.offset_on(common, line, x, |line, _| line.bytes.start),
            Key::End => self.offset_on(common, line, x, |line, _| line.bytes.end),
            _ => match self.lines.row_for(
                key,
                Some(line),
                common.frame.rect().h - 2.0 * self.lines.inset,
            ) {
                Some(line) => {
                    let x = *self.column.insert(column.unwrap_or(x));
                    self.offset_on(common, line, x, Line::offset_at)
                }
                None if held.shift => usize::from(key == Key::Down) * self.field.text().len(),
                None => return Response::Ignored,
            },
        };
        self.field.move_to(offset, held.shift);
        Response::Handled
    }
}

impl Widget for TextArea {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (field, lines, rect) = (&self.field, self.lines, painter.rect);
        let Situation { is_focused, caret_is_lit, .. } = painter.situation;
        painter.surface(Surface::main(rect, painter.well_fill()));
        painter.describe(Hint::Panel);
        let (inside, shown) =
            (painter.common.style.padding(PADDING).inside(rect), lines.rows_within(0.0, rect.h));
        let place = |first: usize, count: usize| Rect {
            h: count as f32 * lines.row_height,
            x: inside.x,
            w: inside.w,
            ..lines.row(first, rect)
        };
        painter.within(inside.inflate(2.0), |painter| {
            if field.text().is_empty() {
                let count = look(painter.common, &field.placeholder).lines().count();
                painter.placeholder(&field.placeholder, place(0, count), true);
            }
            for index in self.paragraph_of(shown.start)..=self.paragraph_of(shown.end) {
                let ((start, first), next) =
                    (self.paragraphs[index], self.paragraphs.get(index + 1));
                let bytes = paragraph_at(field.text(), start);
                let area = place(first, next.map_or(lines.rows, |next| next.1) - first);
                let text = painter
                    .typeset(Part::Main, &field.text()[bytes.clone()], area, defaults::INK)
                    .wrap(true);
                let within = |offset: usize| offset.clamp(bytes.start, bytes.end) - start;
                let has_caret = is_focused
                    && caret_is_lit
                    && (bytes.start..=bytes.end).contains(&field.caret());
                let selection = within(field.selection().start)..within(field.selection().end);
                painter.text(
                    text.selection(selection).caret(has_caret.then(|| within(field.caret()))),
                );
            }
        });
        draw_scroll_bar(painter, lines, lines.height());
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
        editing::set(&mut self.field, common, property, value)
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        editing::get(&self.field, common, property)
    }

    fn text<'a>(&'a self, _: &'a Common) -> &'a str {
        self.field.text()
    }

    fn bytes(&self) -> usize {
        self.field.bytes() + 16 * self.paragraphs.len()
    }

    fn reflow(&mut self, common: &Common) {
        let (look, mut next) = (look(common, ""), (0, 0));
        let place = |paragraph: &str| {
            let lines = look.clone().with_string(paragraph).set_lines().count();
            let after = (next.0 + paragraph.len() + 1, next.1 + lines);
            std::mem::replace(&mut next, after)
        };
        self.paragraphs = self.field.text().split('\n').map(place).collect();
        self.lines = Scrolling {
            rows: next.1,
            row_height: max(1.0, look.size * look.line_height()),
            inset: look.rect.y,
            ..self.lines
        };
    }

    fn user_value(&self) -> Value {
        self.field.text().into()
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        let (column, mut response) = (self.column.take(), Response::Handled);
        let is_by_line = |key, held: Modifiers| {
            matches!(key, Key::Up | Key::Down | Key::PageUp | Key::PageDown)
                || (matches!(key, Key::Home | Key::End) && !held.ctrl)
        };
        match input {
            ControlInput::Held(held) => self.point(common, held),
            ControlInput::Key(key, held) if is_by_line(key, held) => {
                response = self.key(common, key, held, column);
            }
            ControlInput::Key(Key::Enter, _) => {
                self.field.insert("\n", false);
                self.reflow(common);
            }
            // Scrolling to the caret now would move the text under a click.
            ControlInput::Focus(_) => {
                return editing::handle(&mut self.field, input, &look(common, ""));
            }
            // Reaching it selects nothing, or one key would wipe out a page.
            ControlInput::SelectAll => {}
            _ => {
                // A copy costs far less than wrapping every paragraph at each move of the caret.
                let before = self.field.text().to_owned();
                response = editing::handle(&mut self.field, input, &look(common, ""));
                if matches!(response, Response::Ignored) {
                    return response;
                }
                if self.field.text() != before {
                    self.reflow(common);
                }
            }
        }
        self.lines.offset =
            self.lines.offset_showing_row(self.caret_place(common).0, common.frame.rect().h);
        response
    }

    fn cursor(&self, common: &Common) -> Option<[f32; 2]> {
        Some([self.lines.row(self.caret_place(common).0, Rect::default()).y, self.lines.row_height])
    }

    fn scrolling(&self) -> Option<Scrolling> {
        Some(self.lines)
    }

    fn scroll_to(&mut self, offset: f32) {
        self.lines.offset = offset;
    }
}

//! `TextField`: one line of editable text.

use crate::draw::{Hint, caret_offset};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::painter::{ControlPainter, padded};
use crate::gui::control::widget::{Activation, ControlInput, HeldButton, Spec, Widget};
use crate::gui::diagnostic::Fault;
use crate::gui::text::Field;
use crate::gui::text::Response;
use crate::gui::theme;
use crate::gui::value::Value;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "TextField",
    signature: "x, y, w, h, text?",
    properties: &[
        P::Text,
        P::Placeholder,
        P::MaxLength,
        P::Size,
        P::Bold,
        P::Fill,
        P::Border,
        P::Radius,
        P::Focus,
        P::OnChange,
        P::OnSubmit,
        P::OnFocus,
        P::OnBlur,
    ],
    activation: Activation::Submit,
    takes_drags: true,
    takes_text: true,
    ..Spec::BASE
};

#[derive(Clone, Debug, Default)]
pub(crate) struct TextField {
    field: Field,
}

hashed_struct!(TextField { field });

impl TextField {
    /// Moves the caret to the pointer. A double click selects a word, and a triple one all.
    fn point(&mut self, common: &Common, held: HeldButton) {
        let (field, style) = (&mut self.field, common.style);
        let x = held.pointer.x - held.rect.x - theme::PADDING + field.scroll;
        field.move_to(caret_offset(field.text(), style.size, style.bold, x), held.extends);
        match held.clicks {
            2 => field.select_word(),
            3 => field.select_all(),
            _ => {}
        }
    }
}

impl Widget for TextField {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (field, style, line) = (&self.field, painter.common.style, padded(painter.rect));
        let fill = painter.fill(theme::WELL).lerp(theme::FOCUS, 0.22 * painter.glow.focus);
        painter.surface(painter.rect, fill, theme::RADIUS);
        let shows_caret = painter.situation.is_focused && painter.situation.caret_is_lit;
        let text = style.text(field.text(), line).scroll(field.scroll).selection(field.selection());
        painter.within(line.inflate(2.0), |painter| {
            if field.text().is_empty() {
                painter.text(style.text(&field.placeholder, line), theme::FAINT_INK);
            }
            painter.text(text.caret(shows_caret.then_some(field.caret())), theme::INK);
        });
        painter.describe(Hint::Button);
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
            P::Text => self.field.set_text(&value.label()),
            P::Placeholder => self.field.placeholder = value.label(),
            P::MaxLength => self.field.set_limit(value.float()? as usize),
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::Text => self.user_value(),
            P::Placeholder => self.field.placeholder.clone().into(),
            P::MaxLength => self.field.limit().into(),
            _ => common.get(property),
        }
    }

    fn text<'a>(&'a self, _: &'a Common) -> &'a str {
        self.field.text()
    }

    fn bytes(&self) -> usize {
        self.field.bytes()
    }

    fn user_value(&self) -> Value {
        self.field.text().into()
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        match input {
            ControlInput::Key(key, held) => return self.field.key(key, held),
            ControlInput::Focus(is_focused) => self.field.set_focused(is_focused),
            ControlInput::SelectAll => self.field.select_all(),
            ControlInput::Typed(keyboard) => self.field.read(keyboard),
            ControlInput::Paste(text) => self.field.insert(text, false),
            ControlInput::Held(held) if held.is_press || held.clicks == 1 => {
                self.point(common, held);
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn follow_caret(&mut self, common: &Common) {
        self.field.follow_caret(
            common.style.size,
            common.style.bold,
            padded(common.frame.rect()).w,
        );
    }
}

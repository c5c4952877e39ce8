//! `TextField`: one line of editable text.

use crate::draw::{Align, Hint, Rect, Text, caret_offset, typeset};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::editing;
use crate::gui::control::painter::{ControlPainter, Situation};
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Activation, ControlInput, HeldButton, Spec, Widget};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, Sides};
use crate::gui::text::{Field, Response};
use crate::gui::value::Value;
use crate::kit_rules;
use crate::math::{Vec2, max, vec2};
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

/// How its text is set, in a field at `rect`.
fn look(common: &Common, rect: Rect) -> Text<'static> {
    common.style.text("", common.style.padding(defaults::PADDING).inside(rect))
}

impl TextField {
    /// Moves the caret to the pointer. A double click selects words, and a triple one all.
    fn point(&mut self, common: &Common, held: HeldButton) {
        let (field, look) = (&mut self.field, look(common, held.rect));
        let (is_plain, padding) =
            (field.is_plain(&look), common.style.padding(defaults::PADDING).0[0]);
        let line = typeset::line(field.text(), look.faces());
        let slack = if line.is_right_to_left {
            max(0.0, look.rect.w - line.width * look.size)
        } else {
            0.0
        };
        let x = held.pointer.x - held.rect.x - padding + field.scroll - slack;
        let caret = if is_plain {
            caret_offset(field.text(), look.size, look.bold, x)
        } else {
            line.offset_at(x / look.size)
        };
        let is_first_rules = kit_rules::has_first_screens();
        let pointed = if is_first_rules || held.clicks != 2 {
            caret
        } else {
            line.grapheme_at(x / look.size)
        };
        match (held.clicks, held.is_press) {
            (2, true) => field.select_word(pointed),
            (2, false) if !is_first_rules => field.select_words_to(pointed),
            (3, true) => field.select_all(),
            (2 | 3, false) => {}
            _ => field.move_to(caret, held.extends),
        }
    }
}

impl Widget for TextField {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (field, line) = (&self.field, look(painter.common, painter.rect).rect);
        painter.surface(Surface::main(painter.rect, painter.well_fill()));
        let Situation { is_focused, caret_is_lit, .. } = painter.situation;
        let mut text = painter
            .typeset(Part::Main, field.text(), line, defaults::INK)
            .selection(field.selection());
        // It scrolls from the left. Text that is read from the right starts there while it can.
        let starts_right =
            typeset::is_right_to_left(field.text()) && (!is_focused || text.bounds().w <= line.w);
        (text.align, text.scroll) =
            if starts_right { (Align::Right, 0.0) } else { (Align::Left, field.scroll) };
        painter.within(
            Rect { y: painter.rect.y, h: painter.rect.h, ..line }.inflate(2.0),
            |painter| {
                if field.text().is_empty() {
                    painter.placeholder(&field.placeholder, line, false);
                }
                painter.text(text.caret((is_focused && caret_is_lit).then_some(field.caret())));
            },
        );
        painter.describe(Hint::Button);
    }

    fn content_size(&self, common: &Common, _: Option<f32>) -> Vec2 {
        let padding = common.style.padding(Sides::both(0.0, 10.0)).total().y;
        vec2(
            SPEC.sample_size.x,
            (look(common, Rect::default()).bounds().h + max(padding, 8.0)).ceil(),
        )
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
        self.field.bytes()
    }

    fn user_value(&self) -> Value {
        self.field.text().into()
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        match input {
            ControlInput::SelectAll => self.field.select_all(),
            ControlInput::Held(held) => self.point(common, held),
            _ => {
                return editing::handle(&mut self.field, input, &look(common, common.frame.rect()));
            }
        }
        Response::Handled
    }

    fn follow_caret(&mut self, common: &Common) {
        self.field.follow_caret(&look(common, common.frame.rect()));
    }
}

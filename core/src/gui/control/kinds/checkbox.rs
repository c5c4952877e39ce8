//! `Checkbox`: a switch with a label.

use crate::draw::{Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::widget::{Activation, ControlInput, Spec, Widget, if_set};
use crate::gui::diagnostic::Fault;
use crate::gui::text::Response;
use crate::gui::theme;
use crate::gui::value::Value;
use crate::math::{Vec2, min, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Checkbox",
    signature: "x, y, w, h, text?",
    properties: &[
        P::Text,
        P::Checked,
        P::Size,
        P::Bold,
        P::Fill,
        P::Border,
        P::Radius,
        P::Focus,
        P::OnChange,
        P::OnFocus,
        P::OnBlur,
    ],
    activation: Activation::Click,
    sample_arguments: &[r#""Checkbox""#],
    ..Spec::BASE
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Checkbox {
    checked: bool,
}

hashed_struct!(Checkbox { checked });

impl Widget for Checkbox {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        painter.halo();
        let (rect, side) = (painter.rect, min(24.0, painter.rect.h));
        let center = vec2(rect.x + min(16.0, rect.h / 2.0), rect.center().y);
        let square = Rect::around(center, Vec2::splat(side));
        painter.surface(square, if self.checked { painter.accent() } else { theme::WELL }, 5.0);
        if self.checked {
            let [left, foot, right] = [vec2(0.26, 0.53), vec2(0.43, 0.7), vec2(0.75, 0.32)]
                .map(|at| painter.view.point(square.min() + at * side));
            let width = 0.14 * side * painter.view.scale;
            let ink = theme::BACKDROP[1].fade(painter.alpha);
            painter.list.line(left, foot, width, ink);
            painter.list.line(foot, right, width, ink);
        }
        let symbol = Hint::Symbol(if self.checked { "[x]" } else { "[ ]" });
        painter.hint(symbol, Rect { x: square.x - 10.0, ..square }, theme::INK);
        let left = square.max().x + 12.0;
        painter.text(painter.label(Rect { x: left, w: rect.max().x - left, ..rect }), theme::INK);
        painter.describe_focus();
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        if_set(P::Checked, value)
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::Checked => self.checked = value.flag()?,
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::Checked => self.checked.into(),
            _ => common.get(property),
        }
    }

    fn user_value(&self) -> Value {
        self.checked.into()
    }

    fn handle(&mut self, _: &Common, input: ControlInput<'_>) -> Response {
        let ControlInput::Click = input else { return Response::Ignored };
        self.checked = !self.checked;
        Response::Handled
    }
}

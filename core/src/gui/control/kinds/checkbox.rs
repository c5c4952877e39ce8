//! `Checkbox`: a switch with a label.

use crate::draw::Rect;
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::switch::{draw_switch, switch_size};
use crate::gui::control::widget::{Activation, ControlInput, Spec, Widget, if_set};
use crate::gui::diagnostic::Fault;
use crate::gui::look::Part;
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::math::Vec2;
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
    filled: Part::Mark,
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
        draw_switch(painter, painter.rect, &painter.common.text, self.checked, false);
        painter.describe_focus(painter.rect);
    }

    fn content_size(&self, common: &Common, _: Option<f32>) -> Vec2 {
        switch_size(common.style.text(&common.text, Rect::default()).bounds().size()).ceil()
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

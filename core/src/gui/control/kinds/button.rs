//! `Button`: something to click.

use crate::draw::{Align, Color, Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::painter::{ControlPainter, Glow, padded};
use crate::gui::control::widget::{Activation, HitTest, Spec, Widget};
use crate::gui::theme;
use crate::gui::value::Value;
use crate::math::{max, vec2};

pub(super) static SPEC: Spec = Spec {
    name: "Button",
    signature: "x, y, w, h, text",
    properties: &[
        P::Text,
        P::Size,
        P::Bold,
        P::Align,
        P::Wrap,
        P::Fill,
        P::Border,
        P::Radius,
        P::Focus,
        P::OnFocus,
        P::OnBlur,
    ],
    align: Align::Center,
    hit_test: HitTest::SolidWithDecorations,
    activation: Activation::Click,
    sample_size: vec2(140.0, 40.0),
    sample_arguments: &[r#""Button""#],
    ..Spec::BASE
};

#[derive(Clone, Debug, Default, serde::Serialize)]
pub(crate) struct Button;

impl Widget for Button {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (Glow { hover, press, focus }, rect) = (painter.glow, painter.rect);
        let fill = painter.fill(theme::BUTTON).lerp(theme::FOCUS, 0.9 * focus);
        let light = theme::HOVER.lerp(theme::ACCENT, focus);
        let fill = fill.lerp(light, 0.2 * hover).lerp(theme::ACCENT, 0.35 * press);
        painter.surface(rect.inflate(-1.5 * press), fill, theme::RADIUS);
        let label = painter.label(padded(Rect { y: rect.y + press, ..rect }));
        painter.text(label, theme::INK.lerp(Color::WHITE, max(hover, focus)));
        painter.describe(Hint::Button);
        painter.describe_focus();
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        Some((P::Text, value))
    }
}

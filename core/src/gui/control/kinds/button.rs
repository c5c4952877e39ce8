//! `Button`: something to click.

use crate::draw::{Align, Color, Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Activation, HitTest, Spec, Widget};
use crate::gui::defaults;
use crate::gui::look::{Part, Sides};
use crate::gui::value::Value;
use crate::math::{Vec2, max, vec2};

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
        // A theme says for itself how a press moves things.
        let sunk = if painter.common.style.is_themed() { 0.0 } else { press };
        painter.surface(Surface {
            is_button: true,
            ..Surface::main(rect.inflate(-1.5 * sunk), painter.button_fill())
        });
        let line = painter.padding(defaults::PADDING).inside(Rect { y: rect.y + sunk, ..rect });
        let ink = defaults::INK.lerp(Color::WHITE, max(hover, focus));
        painter.text(painter.typeset(Part::Main, &painter.common.text, line, ink));
        painter.describe(Hint::Button);
        painter.describe_focus(rect);
    }

    fn content_size(&self, common: &Common, width: Option<f32>) -> Vec2 {
        let room = width.map(|width| width - common.style.padding(defaults::PADDING).total().x);
        let text = common
            .style
            .text(&common.text, Rect { w: room.unwrap_or_default(), ..Rect::default() });
        let size = text.wrap(common.style.wrap && room.is_some()).bounds().size();
        (size + common.style.padding(Sides::both(20.0, 10.0)).total()).ceil()
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        Some((P::Text, value))
    }
}

//! `Panel`: a surface that holds other controls.

use crate::draw::{Color, Hint};
use crate::gui::control::Property as P;
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Spec, Widget};
use crate::gui::defaults;
use crate::gui::look::Setting;
use crate::gui::value::Value;
use crate::math::vec2;

pub(super) static SPEC: Spec = Spec {
    name: "Panel",
    properties: &[P::Fill, P::Border, P::Radius],
    is_container: true,
    sample_size: vec2(400.0, 300.0),
    ..Spec::BASE
};

#[derive(Clone, Debug, Default, serde::Serialize)]
pub(crate) struct Panel;

impl Widget for Panel {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (rect, own_fill) =
            (painter.rect, painter.common.style.own(P::Fill).and_then(Setting::color));
        // A panel of one's own colour, such as a veil over the game, is a plain rectangle by default.
        let (radius, edge) = match own_fill {
            Some(_) => (0.0, Color::TRANSPARENT),
            None => (defaults::PANEL_RADIUS, defaults::EDGE),
        };
        painter.glow = Glow::default();
        painter.surface(Surface {
            edge,
            radius,
            ..Surface::main(rect, painter.shaded(defaults::PANEL))
        });
        // The hint takes the fill's opacity, since a panel that can be seen through hides nothing.
        painter.hint(Hint::Panel, rect, own_fill.unwrap_or(Color::WHITE));
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        Some((P::Visible, value.is_true().into()))
    }
}

//! `Meter`: a number shown as a bar.

use crate::draw::{Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::gauge::Gauge;
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Spec, Widget, if_set};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, Setting, Sides};
use crate::gui::value::Value;
use crate::math::{min, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Meter",
    signature: "x, y, w, h, value?",
    properties: &[P::Value, P::Min, P::Max, P::Fill, P::Border, P::Radius],
    filled: Part::Bar,
    sample_size: vec2(200.0, 20.0),
    sample_arguments: &["0.5"],
    ..Spec::BASE
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Meter {
    gauge: Gauge,
}

hashed_struct!(Meter { gauge });

impl Widget for Meter {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (rect, fraction) = (painter.rect, self.gauge.fraction());
        let radius = painter
            .common
            .style
            .find(P::Radius)
            .and_then(Setting::number)
            .unwrap_or(defaults::RADIUS);
        painter.glow = Glow::default();
        painter.surface(Surface::main(rect, defaults::WELL));
        let bar = painter.padding(Sides([min(2.0, rect.h / 6.0); 4])).inside(rect);
        painter.surface(Surface::piece(
            Part::Bar,
            Rect { w: bar.w * fraction, ..bar },
            painter.accent(),
            radius - 2.0,
        ));
        painter.describe(Hint::Meter(fraction));
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        if_set(P::Value, value)
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        self.gauge.set(common, property, value)
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        self.gauge.get(common, property)
    }
}

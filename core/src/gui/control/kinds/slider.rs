//! `Slider`: a number to drag.

use crate::draw::{Color, Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::gauge::Gauge;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{ControlInput, HeldButton, Spec, Widget, if_set};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, Setting, State};
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::input::Key;
use crate::kit_rules;
use crate::math::{Vec2, max, min, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Slider",
    signature: "x, y, w, h, value?",
    properties: &[
        P::Value,
        P::Min,
        P::Max,
        P::Step,
        P::Fill,
        P::Focus,
        P::OnChange,
        P::OnFocus,
        P::OnBlur,
    ],
    filled: Part::Bar,
    takes_drags: true,
    sample_arguments: &["0.5"],
    ..Spec::BASE
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Slider {
    gauge: Gauge,
}

hashed_struct!(Slider { gauge });

/// The line along which the centre of the knob runs, and the knob's radius.
fn track(rect: Rect) -> (Rect, f32) {
    let radius = min(11.0, min(rect.w, rect.h) / 2.0);
    (Rect::new(rect.x + radius, rect.center().y, rect.w - 2.0 * radius, 0.0), radius)
}

impl Slider {
    fn drag(&mut self, held: HeldButton) {
        let (track, _) = track(held.rect);
        let fraction = f64::from(held.pointer.x - track.x) / f64::from(max(1.0, track.w));
        self.choose(self.gauge.min + fraction * (self.gauge.max - self.gauge.min));
    }

    /// Moves by whole steps, or by twentieths of the range if it has no step.
    fn nudge(&mut self, steps: f64) {
        let Gauge { min, max, step, .. } = self.gauge;
        let stride = if step > 0.0 { step.copysign(max - min) } else { (max - min) / 20.0 };
        let count = (self.gauge.value() - min) / stride;
        // From between two steps, as at the end of an uneven range, the next is less than a step away.
        if step > 1e-9 && (count - count.round()).abs() > 1e-6 && !kit_rules::has_first_screens() {
            return self
                .choose(min + stride * if steps > 0.0 { count.ceil() } else { count.floor() });
        }
        self.choose(self.gauge.value() + steps * stride);
    }

    /// Takes the nearest value in the range that is on a step, or is the range's end.
    fn choose(&mut self, mut value: f64) {
        let Gauge { min, max, step, .. } = self.gauge;
        if step > 1e-9 {
            let on_step = min + ((value - min) / step).round() * step;
            let is_nearer_end = (max - value).abs() < (on_step - value).abs();
            value = if is_nearer_end && !kit_rules::has_first_screens() { max } else { on_step };
        }
        // Rounding keeps three steps of 0.1 from printing as 0.30000000000000004.
        self.gauge.raw = (value * 1e9).round() / 1e9;
        self.gauge.raw = self.gauge.value();
    }
}

impl Widget for Slider {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let ((track, radius), fraction, style) =
            (track(painter.rect), self.gauge.fraction(), &painter.common.style);
        // A part with a picture is as high as that is.
        let scale = style.find(P::PictureScale).and_then(Setting::number).unwrap_or(1.0);
        let pictured =
            |part| Some(style.themed(part, State::Normal, P::Picture)?.image()?.size() * scale);
        let thickness =
            pictured(Part::Main).map_or(0.4 * radius, |size| min(size.y, painter.rect.h) / 2.0);
        let (filled, lit) =
            (Rect { w: track.w * fraction, ..track }, max(painter.glow.hover, painter.glow.focus));
        let knob = Rect::around(
            filled.max(),
            pictured(Part::Knob).unwrap_or(Vec2::splat(radius * (1.7 + 0.3 * lit))),
        );
        let accent = style
            .own(P::Fill)
            .and_then(Setting::color)
            .map_or(painter.accent(), |it| it.tint(painter.tint()));
        let color = defaults::INK.lerp(Color::WHITE, lit).lerp(accent, painter.glow.press);
        painter.halo(painter.rect);
        painter.surface(Surface::piece(
            Part::Main,
            track.inflate(thickness),
            defaults::BUTTON,
            thickness,
        ));
        painter.surface(Surface::piece(Part::Bar, filled.inflate(thickness), accent, thickness));
        painter.surface(Surface::piece(Part::Knob, knob, color, radius));
        painter.describe(Hint::Meter(fraction));
        painter.describe_focus(painter.rect);
    }

    fn grip(&self, rect: Rect, point: Vec2) -> Option<Vec2> {
        let (track, radius) = track(rect);
        let from_middle = point.x - (track.x + track.w * self.gauge.fraction());
        (from_middle.abs() <= radius).then_some(vec2(from_middle, 0.0))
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

    fn user_value(&self) -> Value {
        self.gauge.value().into()
    }

    fn handle(&mut self, _: &Common, input: ControlInput<'_>) -> Response {
        match input {
            ControlInput::Held(held) => self.drag(held),
            ControlInput::Key(Key::Left, _) => self.nudge(-1.0),
            ControlInput::Key(Key::Right, _) => self.nudge(1.0),
            ControlInput::Key(Key::Home, _) => self.choose(self.gauge.min),
            ControlInput::Key(Key::End, _) => self.choose(self.gauge.max),
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}

//! `Splitter`: a bar between panes. It only says where it wants to go; `split.rs` finds what moves with it.

use crate::draw::{Color, Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Activation, ControlInput, Spec, Widget, if_set};
use crate::gui::defaults::{self, CELL};
use crate::gui::diagnostic::Fault;
use crate::gui::effect::Effect;
use crate::gui::limits;
use crate::gui::look::Part;
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::input::Key;
use crate::math::{Vec2, max, min, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Splitter",
    signature: "x, y, w, h, value?",
    properties: &[P::Value, P::Min, P::Fill, P::Focus, P::OnChange, P::OnFocus, P::OnBlur],
    activation: Activation::Own,
    takes_drags: true,
    sample_size: vec2(8.0, 200.0),
    ..Spec::BASE
};

#[derive(Clone, Debug)]
pub(crate) struct Splitter {
    least: f32,
    /// The `value` that it has been given, until its panes are moved.
    destination: Option<f32>,
    /// Whether it is being dragged, when the pointer may have run ahead of it.
    is_held: bool,
}

hashed_struct!(Splitter { least, destination } skipped { is_held });

impl Default for Splitter {
    fn default() -> Self {
        Self { least: 40.0, destination: None, is_held: false }
    }
}

/// The axis along which it moves, and where its middle is on that once any glide has ended.
fn position(common: &Common) -> (usize, f32) {
    let rect = common.frame.slot.unwrap_or_else(|| common.frame.rect());
    let axis = usize::from(rect.w > rect.h);
    (axis, rect.center()[axis])
}

impl Widget for Splitter {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (rect, Glow { hover, focus, .. }) = (painter.rect, painter.glow);
        let (axis, _) = position(painter.common);
        let line = |thickness: f32| {
            let (mut corner, mut size) = (rect.min(), rect.size());
            size[axis] = min(thickness, size[axis]);
            corner[axis] += ((rect.size()[axis] - size[axis]) / 2.0).floor();
            Rect::new(corner.x, corner.y, size.x, size.y)
        };
        painter.surface(Surface::piece(Part::Main, line(1.0), defaults::EDGE, 0.0));
        let lit = if self.is_held { 1.0 } else { max(0.8 * hover, 0.6 * focus) };
        if lit > 0.0 {
            let fill = painter.accent().fade(lit);
            painter.surface(Surface::piece(Part::Highlight, line(3.0), fill, 1.5));
        }
        // A hairline does not show in a terminal, so there it has a handle, in the cell that catches it.
        let mut middle = rect.center();
        middle[axis] += [0.1, -0.1][axis];
        let (handle, ink) = (Rect::around(middle, Vec2::ONE), defaults::FAINT_INK);
        painter.hint(Hint::Symbol(["┃", "━"][axis]), handle, ink.lerp(painter.accent(), lit));
        if painter.situation.is_focused {
            painter.hint(Hint::Focus, handle, Color::WHITE);
        }
    }

    fn grip(&self, rect: Rect, point: Vec2) -> Option<Vec2> {
        Some(point - rect.center())
    }

    fn take_destination(&mut self) -> Option<f32> {
        self.destination.take()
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
        match property {
            P::Value => self.destination = Some(value.float()?),
            P::Min => self.least = max(0.0, value.float()?),
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::Value => position(common).1.into(),
            P::Min => self.least.into(),
            _ => common.get(property),
        }
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        const FURTHEST: f32 = limits::MAGNITUDE as f32;
        let (axis, middle) = position(common);
        let to = match input {
            ControlInput::Held(held) => {
                self.is_held = true;
                let by = (held.pointer - held.rect.center())[axis].round();
                common.frame.rect().center()[axis] + by
            }
            ControlInput::Key(key, held) if !held.ctrl && !held.alt => {
                let stride = if held.shift { 1.0 } else { CELL[axis] };
                match (key, axis) {
                    (Key::Left, 0) | (Key::Up, 1) => middle - stride,
                    (Key::Right, 0) | (Key::Down, 1) => middle + stride,
                    (Key::Home, _) => 0.0,
                    (Key::End, _) => FURTHEST,
                    _ => return Response::Ignored,
                }
            }
            ControlInput::Cancel => {
                self.is_held = false;
                return Response::Handled;
            }
            _ => return Response::Ignored,
        };
        Response::Effect(Effect::Slide(to.clamp(-FURTHEST, FURTHEST)))
    }
}

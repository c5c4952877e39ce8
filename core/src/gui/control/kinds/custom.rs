//! The widget that stands in the tree for a kind of control that a game has added.

use std::fmt::{self, Debug};

use serde::{Serialize, Serializer};

use crate::draw::{Camera, Color, DrawList, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::common::{self, Common};
use crate::gui::control::custom_control::{Appearance, ControlEvent, CustomControl};
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Activation, ControlInput, HeldButton, Spec, Widget, if_set};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, Sides};
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::gui::view::View;
use crate::math::Vec2;
use crate::sim::StateHash;
use crate::time::Millis;

/// A [`CustomControl`] as an entry in a list of them, for [`Layout::load_with`](crate::gui::Layout::load_with),
/// the editor or the host.
#[derive(Clone, Copy)]
pub struct CustomKind {
    pub(super) spec: &'static Spec,
    make: fn() -> Box<dyn AnyControl>,
}

impl CustomKind {
    /// The entry for a type.
    pub const fn of<C: CustomControl>() -> Self {
        const PROPERTIES: &[P] = &[
            P::Size,
            P::Bold,
            P::Align,
            P::Fill,
            P::Border,
            P::Radius,
            P::Focus,
            P::OnChange,
            P::OnFocus,
            P::OnBlur,
        ];
        let spec = &const {
            Spec {
                name: C::NAME,
                properties: PROPERTIES.split_at(if C::IS_INTERACTIVE { 10 } else { 6 }).0,
                custom_properties: C::PROPERTIES,
                activation: if C::IS_INTERACTIVE { Activation::Choose } else { Activation::None },
                takes_drags: C::IS_INTERACTIVE,
                sample_size: C::SIZE,
                ..Spec::BASE
            }
        };
        Self { spec, make: || Box::new(C::default()) }
    }
}

impl Debug for CustomKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CustomKind").field(&self.spec.name).finish()
    }
}

/// What all of them share, for [`Kind::Custom`](super::Kind::Custom).
pub(super) static UNNAMED: Spec = Spec { name: "Custom", ..Spec::BASE };

/// A [`CustomControl`] of any type.
trait AnyControl: Debug + Send + Sync {
    fn copy(&self) -> Box<dyn AnyControl>;
    fn hash(&self) -> StateHash;
    fn get(&self, property: &str) -> Value;
    fn set(&mut self, property: &str, value: &Value) -> Result<(), String>;
    fn draw(&self, list: &mut DrawList, look: &Appearance);
    fn handle(&mut self, event: ControlEvent, size: Vec2) -> bool;
}

impl<C: CustomControl> AnyControl for C {
    fn copy(&self) -> Box<dyn AnyControl> {
        Box::new(self.clone())
    }

    fn hash(&self) -> StateHash {
        StateHash::of(self)
    }

    fn get(&self, property: &str) -> Value {
        CustomControl::get(self, property)
    }

    fn set(&mut self, property: &str, value: &Value) -> Result<(), String> {
        CustomControl::set(self, property, value)
    }

    fn draw(&self, list: &mut DrawList, look: &Appearance) {
        CustomControl::draw(self, list, look);
    }

    fn handle(&mut self, event: ControlEvent, size: Vec2) -> bool {
        CustomControl::handle(self, event, size)
    }
}

#[derive(Debug)]
pub(crate) struct Custom {
    spec: &'static Spec,
    control: Box<dyn AnyControl>,
}

impl Custom {
    pub(super) fn new(kind: &CustomKind) -> Self {
        Self { spec: kind.spec, control: (kind.make)() }
    }

    fn owns(&self, property: P) -> bool {
        let is_common = common::PROPERTIES.contains(&property) || property.is_inherited();
        (!is_common || property.yields_to_custom())
            && self.spec.custom_properties.contains(&property.name())
    }
}

impl Clone for Custom {
    fn clone(&self) -> Self {
        Self { spec: self.spec, control: self.control.copy() }
    }
}

impl Serialize for Custom {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.control.hash().serialize(serializer)
    }
}

impl Widget for Custom {
    fn spec(&self) -> &'static Spec {
        self.spec
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (rect, view, alpha, Glow { hover, press, focus }) =
            (painter.rect, painter.view, painter.alpha, painter.glow);
        if painter.common.style.has_surface() {
            painter.surface(Surface::main(rect, Color::TRANSPARENT));
        } else {
            painter.halo(rect);
        }
        let text = painter.faded(painter.typeset(Part::Main, "", rect, defaults::INK));
        let (inside, accent) =
            (painter.padding(Sides::default()).inside(rect), painter.accent().fade(alpha));
        let look =
            Appearance { rect: inside, ink: text.color, accent, alpha, hover, press, focus, text };
        if view == View::WHOLE {
            self.control.draw(painter.list, &look);
        } else {
            let center = (painter.list.canvas().size() / 2.0 - view.offset) / view.scale;
            painter.list.through(Camera { center, zoom: view.scale }, |list| {
                self.control.draw(list, &look);
            });
        }
        painter.describe_focus(rect);
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        if_set(P::Value, value).filter(|_| self.owns(P::Value))
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        if self.owns(property) {
            Ok(self.control.set(property.name(), value)?)
        } else {
            common.set(property, value)
        }
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        if self.owns(property) { self.control.get(property.name()) } else { common.get(property) }
    }

    fn bytes(&self) -> usize {
        self.spec.custom_properties.iter().map(|name| self.control.get(name).bytes()).sum()
    }

    fn user_value(&self) -> Value {
        if self.owns(P::Value) { self.control.get(P::Value.name()) } else { Value::Nothing }
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        let inside = common.style.padding(Sides::default()).inside(Rect {
            x: 0.0,
            y: 0.0,
            ..common.frame.rect()
        });
        let local = |held: HeldButton| held.pointer - held.rect.min() - inside.min();
        let event = match input {
            ControlInput::Key(key, _) => ControlEvent::Key(key),
            ControlInput::Held(held) if held.is_press => ControlEvent::Press(local(held)),
            ControlInput::Held(held) => ControlEvent::Drag(local(held)),
            ControlInput::Released(held) => ControlEvent::Release(local(held)),
            _ => return Response::Ignored,
        };
        if self.control.handle(event, inside.size()) {
            Response::Handled
        } else {
            Response::Ignored
        }
    }
}

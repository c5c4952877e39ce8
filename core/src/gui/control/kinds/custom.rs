//! Kinds of control that a game adds, and the widget that stands for one in the tree.

use std::fmt::{self, Debug};

use serde::{Serialize, Serializer};

use crate::draw::{Camera, Color, DrawList, Rect, Text};
use crate::gui::control::Property as P;
use crate::gui::control::common::{self, Common};
use crate::gui::control::painter::{ControlPainter, Glow, Surface};
use crate::gui::control::widget::{Activation, ControlInput, HeldButton, Spec, Widget, if_set};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, Sides};
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::gui::view::View;
use crate::input::Key;
use crate::math::{Vec2, vec2};
use crate::sim::StateHash;
use crate::time::Millis;

/// A kind of control of your own. A layout makes one with `Name (x, y, w, h, property: …)`.
///
/// It has all that any control has: a name, animations, a tooltip, a place in a box, and a table in a
/// theme. The kit draws its surface and marks its focus. If it has a property called `value`, that is
/// what `bind`, `onChange` and `action` carry. Its state is part of the screen's hash and snapshots.
///
/// ```
/// use anglerfish_core::assets::Bundle;
/// use anglerfish_core::draw::DrawList;
/// use anglerfish_core::gui::{Appearance, ControlEvent, CustomControl, CustomKind, Layout, Screen, Value};
/// use anglerfish_core::input::{Key, Script};
/// use anglerfish_core::math::Vec2;
///
/// #[derive(Clone, Debug, Default, serde::Serialize)]
/// struct Counter(f64);
///
/// impl CustomControl for Counter {
///     const NAME: &str = "Counter";
///     const PROPERTIES: &[&str] = &["value"];
///
///     fn get(&self, _: &str) -> Value {
///         self.0.into()
///     }
///     fn set(&mut self, _: &str, value: &Value) -> Result<(), String> {
///         self.0 = value.as_number().ok_or("expected a number")?;
///         Ok(())
///     }
///     fn draw(&self, list: &mut DrawList, look: &Appearance) {
///         list.text(look.text(&self.0.to_string(), look.rect));
///     }
///     fn handle(&mut self, event: ControlEvent, _size: Vec2) -> bool {
///         let counts = matches!(event, ControlEvent::Press(_) | ControlEvent::Key(Key::Enter));
///         self.0 += f64::from(counts);
///         counts
///     }
/// }
///
/// static CONTROLS: &[CustomKind] = &[CustomKind::of::<Counter>()];
///
/// let source = r#"Main () { Counter (0, 0, 80, 40, value: 2, bind: "lives", focus: true); }"#;
/// let layout = Layout::load_with(&Bundle::new().with("a.gui", source), "a.gui", CONTROLS)?;
/// let mut screen = Screen::open(&layout, [])?;
/// Script::parse("keys", b"0 tap enter\n1 end")?.snapshots().for_each(|input| screen.step(&input));
/// assert_eq!(screen.get("lives"), Some(&3.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait CustomControl: Clone + Debug + Default + Serialize + Send + Sync + 'static {
    /// The function that makes one. It hides a built-in control of the same name.
    const NAME: &'static str;
    /// The names of its own properties. One that every control has, such as `x` or `font`, is not its own.
    const PROPERTIES: &'static [&'static str];
    /// The size of one that the editor adds, or that a layout leaves at `"auto"`.
    const SIZE: Vec2 = vec2(200.0, 40.0);
    /// Whether the user works it. If not, it gets no focus and no events.
    const IS_INTERACTIVE: bool = true;

    /// One of its [properties](Self::PROPERTIES). The editor chooses a field by the type of the default.
    fn get(&self, property: &str) -> Value;

    /// Sets one of its [properties](Self::PROPERTIES).
    ///
    /// # Errors
    /// Why the value will not do. The layout's author sees it, with the file and the line.
    fn set(&mut self, property: &str, value: &Value) -> Result<(), String>;

    /// Draws it, over its surface.
    fn draw(&self, list: &mut DrawList, look: &Appearance);

    /// Responds to the user, when it has that `size`. Returns whether it made use of the event: an arrow
    /// that it has no use for moves the focus on.
    fn handle(&mut self, event: ControlEvent, size: Vec2) -> bool {
        let _ = (event, size);
        false
    }
}

/// What the user does to a [`CustomControl`]. Points are from its top left corner, inside its padding.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ControlEvent {
    /// A key went down or repeats, while it has the focus.
    Key(Key),
    /// The mouse button went down on it.
    Press(Vec2),
    /// The pointer has moved since, perhaps off it.
    Drag(Vec2),
    /// The button came up again.
    Release(Vec2),
}

/// Where a [`CustomControl`] is to be drawn, and how its theme and its state have it look.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Appearance {
    /// Its place, inside its padding.
    pub rect: Rect,
    /// The colour of its text, tinted and faded as the control is.
    pub ink: Color,
    /// The colour of bars and marks, likewise.
    pub accent: Color,
    /// Its opacity, by which to [fade](Color::fade) any other colour.
    pub alpha: f32,
    /// How far it has eased into being under the pointer, from 0 to 1.
    pub hover: f32,
    /// The same for being pressed.
    pub press: f32,
    /// The same for having the focus.
    pub focus: f32,
    text: Text<'static>,
}

impl Appearance {
    /// `string` in the control's font, size and colour.
    pub fn text<'a>(&self, string: &'a str, rect: Rect) -> Text<'a> {
        Text { rect, ..self.text.clone().with_string(string) }
    }
}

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
        !is_common && self.spec.custom_properties.contains(&property.name())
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

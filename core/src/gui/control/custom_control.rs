//! What a game implements to add a kind of control.

use std::fmt::Debug;

use serde::Serialize;

use crate::draw::{Color, DrawList, Rect, Text};
use crate::gui::value::Value;
use crate::input::Key;
use crate::math::{Vec2, vec2};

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
    pub(super) text: Text<'static>,
}

impl Appearance {
    /// `string` in the control's font, size and colour.
    pub fn text<'a>(&self, string: &'a str, rect: Rect) -> Text<'a> {
        Text { rect, ..self.text.clone().with_string(string) }
    }
}

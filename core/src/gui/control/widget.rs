//! What a kind of control must say about itself, and may do.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use super::Property;
use super::arrangement::Arrangement;
use super::common::Common;
use super::painter::ControlPainter;
use super::scrolling::Scrolling;
use crate::draw::{Align, Rect};
use crate::gui::diagnostic::Fault;
use crate::gui::look::Part;
use crate::gui::resources::Picture;
use crate::gui::text::{Response, TextKeyboard};
use crate::gui::value::Value;
use crate::input::{Key, Modifiers};
use crate::math::{Vec2, vec2};
use crate::time::Millis;

/// The facts about a kind of control that never change.
#[derive(Debug)]
pub(crate) struct Spec {
    /// The function that makes one.
    pub name: &'static str,
    /// That function's parameters. Each is the name of a property, with `?` if it is optional.
    pub signature: &'static str,
    /// Those beyond what every control has. With `focus`, the keyboard can reach it.
    pub properties: &'static [Property],
    /// The names of those that a game has given to a kind of its own.
    pub custom_properties: &'static [&'static str],
    pub methods: &'static [OwnMethod],
    pub align: Align,
    /// The part that the control's own `fill` colours.
    pub filled: Part,
    pub hit_test: HitTest,
    pub activation: Activation,
    /// Whether it is sent [`ControlInput::Held`].
    pub takes_drags: bool,
    /// Whether it is sent [`ControlInput::Typed`]. While it has the focus, keys steer no game.
    pub takes_text: bool,
    /// Whether the editor puts inside it the controls that are dropped on it.
    pub is_container: bool,
    /// The size of one that the editor adds.
    pub sample_size: Vec2,
    /// The source of that one's arguments, after those of its rectangle.
    pub sample_arguments: &'static [&'static str],
}

impl Spec {
    /// What most kinds say. Give the rest with `..Spec::BASE`.
    pub(super) const BASE: Self = Self {
        name: "",
        signature: "x, y, w, h",
        properties: &[],
        custom_properties: &[],
        methods: &[],
        filled: Part::Main,
        align: Align::Left,
        hit_test: HitTest::Solid,
        activation: Activation::None,
        takes_drags: false,
        takes_text: false,
        is_container: false,
        sample_size: vec2(200.0, 40.0),
        sample_arguments: &[],
    };
}

/// Whether the mouse stops at a control that has no mouse handler, action or tooltip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HitTest {
    Solid,
    /// Solid, and its children that are decorations count as part of it.
    SolidWithDecorations,
    /// Solid, unless its parent takes it as a decoration: a label or an icon on a button.
    Decoration,
    /// Solid only if it has been given a surface.
    SolidIfSeen,
    Transparent,
}

/// What Enter does to a control that has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activation {
    None,
    /// Enter and Space click it.
    Click,
    /// Enter submits its value. That sends its action, and a click does not.
    Submit,
    /// It takes Enter as any other key. Each new value sends its action.
    Choose,
    /// Enter is a line break, and Ctrl+Enter submits.
    Write,
    /// It takes Enter as any other key, and says itself when it submits.
    Own,
}

/// A method that only one kind of control has.
#[derive(Debug)]
pub(crate) struct OwnMethod {
    pub name: &'static str,
    /// Its parameters, against which the compiler checks each call.
    pub signature: &'static str,
    pub run: fn(&mut dyn Widget, &[Value], Millis) -> OwnResult,
}

impl OwnMethod {
    pub(super) const fn new(
        name: &'static str,
        signature: &'static str,
        run: fn(&mut dyn Widget, &[Value], Millis) -> OwnResult,
    ) -> Self {
        Self { name, signature, run }
    }
}

/// What an [`OwnMethod`] returns. `None` stands for the control itself, so that calls can be chained.
pub(super) type OwnResult = Result<Option<Value>, Fault>;

/// Something that happens to one control.
pub(crate) enum ControlInput<'a> {
    /// It gained the focus, or lost it.
    Focus(bool),
    /// It was reached by the keyboard, so typing should replace what it holds.
    SelectAll,
    Key(Key, Modifiers),
    /// The shared keyboard has text for it.
    Typed(&'a mut dyn TextKeyboard),
    Paste(&'a str),
    /// The mouse button went down on it, or the pointer has moved since.
    Held(HeldButton),
    Released(HeldButton),
    /// These two come while its pop-up is open. A `Menu` also gets the first, and a `CodeField` the second
    /// when Shift is held. The wheel's turn is in rows.
    Hover(HeldButton),
    Wheel(f32, HeldButton),
    Click,

    // Only the tool controls get the rest.
    /// Another tick has passed with the button held on it.
    StillHeld(HeldButton),
    /// The button that was held on it is not any more, and there was no release.
    Cancel,
    /// The right button went down on it, and its `onRightClick` is about to be called.
    RightPress(HeldButton),
    /// It is `modal`, and a button went down outside it.
    PressOutside,
    /// It is about to show on a canvas of this size.
    PopUp(Vec2),
}

impl ControlInput<'_> {
    /// The text that it brings.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Typed(keyboard) => keyboard.text(),
            Self::Paste(text) => text,
            _ => "",
        }
    }
}

/// The mouse while its button is held on a control.
#[derive(Clone, Copy)]
pub(crate) struct HeldButton {
    pub pointer: Vec2,
    /// The control's place on the canvas.
    pub rect: Rect,
    pub canvas: Rect,
    /// Whether the button has just gone down.
    pub is_press: bool,
    /// 2 for a double click, and 3 for a triple one.
    pub clicks: u32,
    /// Whether a selection should keep its anchor.
    pub extends: bool,
    /// Whether a press should add to a selection, or take from it.
    pub toggles: bool,
    /// The width of a cell, if the pointer is a terminal's.
    pub cell_width: Option<f32>,
}

/// The state and the behaviour that are particular to a kind of control. `now` is the screen's time.
pub(crate) trait Widget: Any {
    fn spec(&self) -> &'static Spec;

    /// Draws it, and describes it to a terminal with hints.
    fn draw(&self, painter: &mut ControlPainter<'_>);

    /// The property that a `bind` sets from the host's value, and what it sets it to.
    fn bound(&self, value: Value) -> Option<(Property, Value)>;

    /// Sets a property of its own, and passes any other on to `common`.
    fn set(
        &mut self,
        common: &mut Common,
        property: Property,
        value: &Value,
        _now: Millis,
    ) -> Result<(), Fault> {
        common.set(property, value)
    }

    /// Reads a property of its own, and any other from `common`.
    fn get(&self, common: &Common, property: Property, _now: Millis) -> Value {
        common.get(property)
    }

    fn text<'a>(&'a self, common: &'a Common) -> &'a str {
        &common.text
    }

    /// The bytes of the strings and lists that it holds, towards the limit on stored values.
    fn bytes(&self) -> usize {
        0
    }

    // For a control that can take its size from its content.

    /// Whether its width and its height do.
    fn fits(&self, common: &Common) -> [bool; 2] {
        common.extras().fits
    }

    /// The size that its content needs, if it must keep to a `width`.
    fn content_size(&self, _common: &Common, _width: Option<f32>) -> Vec2 {
        self.spec().sample_size
    }

    /// An animation has taken over its size.
    fn fix_size(&mut self) {}

    /// Its size or its look has changed, or one of its properties.
    fn reflow(&mut self, _common: &Common) {}

    // For a control that holds others.

    fn arrangement(&self) -> Option<&Arrangement> {
        None
    }

    /// If it shows only one of its children: which, and the height of the strip above it.
    fn page(&self) -> Option<(Option<usize>, f32)> {
        None
    }

    // For a control that the user works.

    /// What the user can change. Handlers, bindings and actions are told when it is new.
    fn user_value(&self) -> Value {
        Value::Nothing
    }

    fn handle(&mut self, _common: &Common, _input: ControlInput<'_>) -> Response {
        Response::Ignored
    }

    /// Scrolls just enough to keep its caret in view.
    fn follow_caret(&mut self, _common: &Common) {}

    /// The top and the height of the part that has the keyboard, if that is less than all of it.
    fn cursor(&self, _common: &Common) -> Option<[f32; 2]> {
        None
    }

    /// Whether the mouse reaches it at a point.
    fn covers(&self, _common: &Common, rect: Rect, point: Vec2, _now: Millis) -> bool {
        rect.contains(point)
    }

    /// If a point is on its knob, how far that is from the knob's middle. The drag keeps that distance.
    fn grip(&self, _rect: Rect, _point: Vec2) -> Option<Vec2> {
        None
    }

    /// Whether it has a pop-up open, which has all of the mouse while the control has the focus.
    fn is_open(&self) -> bool {
        false
    }

    /// Draws the pop-up, over all other controls.
    fn draw_popup(&self, _painter: &mut ControlPainter<'_>) {}

    /// Where a `Splitter` has been told to go, since it was last asked.
    fn take_destination(&mut self) -> Option<f32> {
        None
    }

    // For a control whose content scrolls.

    fn scrolling(&self) -> Option<Scrolling> {
        None
    }

    fn scroll_to(&mut self, _offset: f32) {}

    /// The rows whose text it needs from its `rowText` function.
    fn wanted_rows(&self, _common: &Common) -> Option<Range<usize>> {
        None
    }

    /// Takes the text of the rows from `first` on. With none, it will want them again.
    fn take_rows(&mut self, _first: usize, _texts: Vec<Arc<str>>) {}

    // For a control that shows pictures.

    /// Takes the picture that its `file` names.
    fn show_picture(&mut self, _name: &Arc<str>, _picture: Picture, _now: Millis) {}

    /// Whether it draws nothing, so that the editor must outline it.
    fn is_blank(&self) -> bool {
        false
    }

    /// How far past its rectangle it may draw.
    fn overhang(&self, _rect: Rect) -> f32 {
        0.0
    }

    /// Whether its look changes with time.
    fn is_moving(&self) -> bool {
        false
    }

    /// When it will have played to its end. It is then [stopped](Self::stop).
    fn playback_end(&self) -> Option<Millis> {
        None
    }

    fn stop(&mut self, _now: Millis) {}
}

/// The usual [`Widget::bound`]: a value that the host has not set leaves the property as it is.
pub(super) fn if_set(property: Property, value: Value) -> Option<(Property, Value)> {
    (value != Value::Nothing).then_some((property, value))
}

/// The widget as its own type, for a method that only one kind has. `owner` says which kind that is.
pub(super) fn downcast<'a, W: Widget>(
    widget: &'a mut dyn Widget,
    owner: &str,
) -> Result<&'a mut W, Fault> {
    let kind = widget.spec().name;
    (widget as &mut dyn Any)
        .downcast_mut()
        .ok_or_else(|| format!("only {owner}, and this is a {kind}").into())
}

//! Controls: what each kind holds, where it lies, and how it moves.

mod bitmap;
mod frame;
mod kind;
mod motion;
mod property;
mod settings;
mod tree;
mod widgets;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

pub(super) use bitmap::Bitmap;
pub(super) use frame::{Frame, Sizing};
pub use kind::Kind;
pub(super) use motion::{Course, Halt, Path, Running, Tracks, ease, millis};
pub(super) use property::Property;
pub(super) use tree::{Placed, Tree};
pub(super) use widgets::{Gauge, Rows};

use super::diagnostic::Span;
use super::text::Field;
use super::value::{FunctionId, Value};
use crate::draw::{Align, Color, Rect, Text};
use crate::math::{Vec2, vec2};

/// Names a control of a screen. Ids are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ControlId(u64);

impl ControlId {
    /// The invisible control that fills the canvas and holds all others.
    pub(super) const ROOT: Self = Self(0);
}

/// The source text that made a control or set a property: the place itself, such as `Button (…)`,
/// then the call of the function in which that stands, and so on outwards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Origin(pub Arc<[Span]>);

impl Origin {
    /// The most places that one holds, so that deep recursion stays cheap.
    pub(super) const DEPTH: usize = 12;
}

/// What only some kinds of control hold.
#[derive(Clone, Debug, Serialize)]
pub(super) enum Widget {
    Plain,
    /// A side that was never set follows the text.
    Label {
        fixed: [bool; 2],
    },
    Check(bool),
    Gauge(Gauge),
    Rows(Rows),
    Field(Box<Field>),
    Bitmap(Box<Bitmap>),
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Style {
    pub fill: Option<Color>,
    pub border: Option<Color>,
    pub radius: Option<f32>,
    pub size: f32,
    pub bold: bool,
    pub align: Align,
    pub wrap: bool,
}

#[derive(Clone, Debug, Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a property of the language")]
pub(super) struct Control {
    pub kind: Kind,
    pub name: Option<Arc<str>>,
    #[serde(skip)]
    pub origin: Origin,
    pub parent: ControlId,
    pub children: Vec<ControlId>,
    pub depth: usize,
    pub frame: Frame,
    pub alpha: f32,
    pub color: [f32; 3],
    pub unit_clip: [f32; 4],
    pub visible: bool,
    pub enabled: bool,
    pub pass_thru: bool,
    pub modal: bool,
    text: Arc<str>,
    pub tooltip: Option<Arc<str>>,
    pub style: Style,
    pub bind: Option<Arc<str>>,
    pub action: Option<Arc<str>>,
    pub tag: Value,
    pub handlers: BTreeMap<Property, FunctionId>,
    pub tracks: Option<Box<Tracks>>,
    pub widget: Widget,
}

impl Control {
    fn new(kind: Kind, frame: Frame) -> Self {
        let widget = match kind {
            Kind::Panel | Kind::Group | Kind::Button => Widget::Plain,
            Kind::Text => Widget::Label { fixed: [false; 2] },
            Kind::Checkbox => Widget::Check(false),
            Kind::Slider | Kind::Meter => Widget::Gauge(Gauge::default()),
            Kind::List => Widget::Rows(Rows::default()),
            Kind::TextField => Widget::Field(Box::default()),
            Kind::Bitmap => Widget::Bitmap(Box::default()),
        };
        let align = if kind == Kind::Button { Align::Center } else { Align::Left };
        let (fill, border, radius) = (None, None, None);
        Self {
            kind,
            name: None,
            origin: Origin::default(),
            parent: ControlId::ROOT,
            children: Vec::new(),
            depth: 0,
            frame,
            alpha: 1.0,
            color: [255.0; 3],
            unit_clip: [0.0, 0.0, 1.0, 1.0],
            visible: true,
            enabled: true,
            pass_thru: false,
            modal: false,
            text: Arc::default(),
            tooltip: None,
            style: Style { fill, border, radius, size: 16.0, bold: false, align, wrap: false },
            bind: None,
            action: None,
            tag: Value::Nothing,
            handlers: BTreeMap::new(),
            tracks: None,
            widget,
        }
    }

    pub(super) fn text(&self) -> &Arc<str> {
        if let Widget::Field(field) = &self.widget { field.text() } else { &self.text }
    }

    /// `string` in this control's type.
    pub(super) fn styled<'a>(&self, string: &'a str, rect: Rect) -> Text<'a> {
        let Style { size, bold, align, wrap, .. } = self.style;
        // A label needs a width to wrap to.
        let wrap = wrap && !matches!(self.widget, Widget::Label { fixed: [false, _] });
        Text::new(string, rect).size(size).bold(bold).align(align).wrap(wrap)
    }

    /// Sizes a label to its text.
    fn fit_text(&mut self) {
        let Widget::Label { fixed } = self.widget else { return };
        let rect = self.frame.base();
        let needed = self.styled(&self.text, rect).bounds();
        let size = Vec2::select(fixed.into(), rect.size(), needed.size());
        self.frame.place(Rect { w: size.x, h: size.y, ..rect });
    }

    /// Stops a label's size from following its text.
    pub(super) fn fix_size(&mut self, sides: [bool; 2]) {
        if let Widget::Label { fixed } = &mut self.widget {
            *fixed = [fixed[0] || sides[0], fixed[1] || sides[1]];
        }
    }

    /// How far its children are moved by scrolling.
    pub(super) fn scroll(&self) -> Vec2 {
        if let Widget::Rows(rows) = &self.widget { vec2(0.0, rows.scroll) } else { Vec2::ZERO }
    }
}

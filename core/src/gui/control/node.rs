//! One control of a tree.

use std::sync::Arc;

use super::common::Common;
use super::frame::Frame;
use super::kinds::AnyWidget;
use super::style::Style;
use super::{ControlId, ControlInput, Kind, Property};
use crate::gui::diagnostic::{Fault, Span};
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::math::{Vec2, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// The source text that made a control or set a property: the place itself, such as `Button (…)`,
/// then the call of the function in which that stands, and so on outwards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin(pub Arc<[Span]>);

impl Origin {
    /// The most places that one holds, so that deep recursion stays cheap.
    pub(crate) const DEPTH: usize = 12;
}

#[derive(Clone, Debug)]
pub(crate) struct Control {
    pub kind: Kind,
    pub name: Option<Arc<str>>,
    pub origin: Origin,
    pub parent: ControlId,
    pub children: Vec<ControlId>,
    pub depth: usize,
    pub common: Common,
    pub widget: AnyWidget,
}

hashed_struct!(Control { kind, name, parent, children, depth, common, widget } skipped { origin });

impl Control {
    /// A control with every property at its default, in a parent of that size.
    pub(crate) fn new(kind: Kind, parent_size: Vec2) -> Self {
        Self {
            kind,
            name: None,
            origin: Origin::default(),
            parent: ControlId::ROOT,
            children: Vec::new(),
            depth: 0,
            common: Common::new(Frame::new(parent_size), Style::new(kind.spec().align)),
            widget: AnyWidget::new(kind),
        }
    }

    /// Whether a control of this kind, or else of any kind, would take the value.
    pub(crate) fn accepts(
        kind: Option<Kind>,
        property: Property,
        value: &Value,
    ) -> Result<(), Fault> {
        // Anything can be a text, and measuring one is slow.
        let fits = |other: &Kind| {
            property != Property::Text && other.has(property) && kind.is_none_or(|it| it == *other)
        };
        let mut outcome = Ok(());
        for kind in Kind::ALL.into_iter().filter(fits) {
            outcome = Self::new(kind, Vec2::ZERO).set(property, value, Millis(0));
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    /// Sets a property that concerns this control alone.
    pub(crate) fn set(
        &mut self,
        property: Property,
        value: &Value,
        now: Millis,
    ) -> Result<(), Fault> {
        self.widget.set(&mut self.common, property, value, now)
    }

    pub(crate) fn get(&self, property: Property, now: Millis) -> Value {
        match property {
            Property::Name => self.name.clone().into(),
            _ => self.widget.get(&self.common, property, now),
        }
    }

    /// The bytes of the values that it holds.
    pub(super) fn bytes(&self) -> usize {
        self.name.as_deref().map_or(0, str::len) + self.common.bytes() + self.widget.bytes()
    }

    pub(crate) fn text(&self) -> &str {
        self.widget.text(&self.common)
    }

    pub(crate) fn handle(&mut self, input: ControlInput<'_>) -> Response {
        self.widget.handle(&self.common, input)
    }

    pub(crate) fn follow_caret(&mut self) {
        self.widget.follow_caret(&self.common);
    }

    /// How far its children are moved by scrolling.
    pub(crate) fn scroll(&self) -> Vec2 {
        vec2(0.0, self.widget.scrolling().map_or(0.0, |scrolling| scrolling.offset))
    }
}

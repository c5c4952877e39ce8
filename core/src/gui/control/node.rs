//! One control of a tree.

use std::sync::Arc;

use super::common::Common;
use super::frame::Frame;
use super::kinds::AnyWidget;
use super::{Class, ControlId, ControlInput, HitTest, Property};
use crate::gui::diagnostic::{Fault, Span};
use crate::gui::look::Style;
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
    pub kind: Class,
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
    pub(crate) fn new(kind: Class, parent_size: Vec2) -> Self {
        Self {
            kind,
            name: None,
            origin: Origin::default(),
            parent: ControlId::ROOT,
            children: Vec::new(),
            depth: 0,
            common: Common::new(
                Frame::new(parent_size),
                Style::new(kind.name(), kind.spec().align),
            ),
            widget: AnyWidget::new(kind),
        }
    }

    /// Whether it is a `Row`, a `Column` or a `Grid` that has no surface.
    pub(crate) fn is_bare_box(&self) -> bool {
        self.kind.spec().hit_test == HitTest::SolidIfSeen && !self.common.style.has_surface()
    }

    /// Whether a control of any of these kinds would take the value.
    pub(crate) fn accepts(
        kinds: impl Iterator<Item = Class>,
        property: Property,
        value: &Value,
    ) -> Result<(), Fault> {
        // Anything can be a text, and measuring one is slow.
        let fits = |kind: &Class| property != Property::Text && kind.has(property);
        let mut outcome = Ok(());
        for kind in kinds.filter(fits) {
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
        self.widget.set(&mut self.common, property, value, now)?;
        // A label has refitted itself, if the property is one that it is measured by.
        if self.common.extras().fits.contains(&true) || !property.is_original() {
            self.refit();
        }
        self.widget.reflow(&self.common);
        Ok(())
    }

    /// Takes the size of its content, on each side that follows that. A box gets its own when it is arranged.
    pub(crate) fn refit(&mut self) {
        let fits = self.widget.fits(&self.common);
        if fits.contains(&true) && !self.is_box() {
            let width = (!fits[0]).then(|| self.common.frame.base().w);
            let content = self.widget.content_size(&self.common, width);
            self.common.fit(fits, content);
        }
    }

    /// An animation is about to take over its size.
    pub(crate) fn fix_size(&mut self) {
        self.widget.fix_size();
        self.common.change_extras(|extras| extras.fits = [false; 2]);
    }

    /// Whether it is a `Row`, a `Column`, a `Grid` or `Tabs`, and so places its children.
    pub(crate) fn is_box(&self) -> bool {
        self.widget.arrangement().is_some()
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

    /// Whether it only scrolls its children, and has no rows of its own.
    pub(crate) fn is_pane(&self) -> bool {
        self.widget.scrolling().is_some_and(|it| it.rows == 0)
    }

    /// How far its children are moved by scrolling.
    pub(crate) fn scroll(&self) -> Vec2 {
        vec2(0.0, self.widget.scrolling().map_or(0.0, |scrolling| scrolling.offset))
    }
}

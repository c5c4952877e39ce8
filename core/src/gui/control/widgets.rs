//! The state of sliders, meters and lists.

use serde::Serialize;

use crate::draw::Rect;
use crate::gui::value::List;
use crate::math::{max, min};

/// A number within a range.
#[derive(Clone, Copy, Debug, Serialize)]
pub(in crate::gui) struct Gauge {
    /// Kept as it was given and clamped when read, since the range may be set after it.
    pub raw: f64,
    pub min: f64,
    pub max: f64,
    /// The grid that the user's changes keep to; 0 for none.
    pub step: f64,
}

impl Default for Gauge {
    fn default() -> Self {
        Self { raw: 0.0, min: 0.0, max: 1.0, step: 0.0 }
    }
}

impl Gauge {
    pub(in crate::gui) fn value(&self) -> f64 {
        let Self { raw, min, max, .. } = *self;
        if min <= max { raw.clamp(min, max) } else { raw.clamp(max, min) }
    }

    pub(in crate::gui) fn fraction(&self) -> f32 {
        let span = self.max - self.min;
        if span == 0.0 { 0.0 } else { ((self.value() - self.min) / span) as f32 }
    }

    /// The line along which the centre of a slider's knob runs, and the knob's radius.
    pub(in crate::gui) fn track(rect: Rect) -> (Rect, f32) {
        let radius = min(11.0, min(rect.w, rect.h) / 2.0);
        (Rect::new(rect.x + radius, rect.center().y, rect.w - 2.0 * radius, 0.0), radius)
    }

    pub(in crate::gui) fn drag(&mut self, rect: Rect, x: f32) {
        let (track, _) = Self::track(rect);
        let fraction = f64::from(x - track.x) / f64::from(max(1.0, track.w));
        self.choose(self.min + fraction * (self.max - self.min));
    }

    /// Moves by whole steps, or by twentieths of the range if it has no step.
    pub(in crate::gui) fn nudge(&mut self, steps: f64) {
        let span = self.max - self.min;
        let step = if self.step > 0.0 { self.step.copysign(span) } else { span / 20.0 };
        self.choose(self.value() + steps * step);
    }

    pub(in crate::gui) fn choose(&mut self, mut value: f64) {
        if self.step > 1e-9 {
            value = self.min + ((value - self.min) / self.step).round() * self.step;
        }
        // Rounding keeps three steps of 0.1 from printing as 0.30000000000000004.
        self.raw = (value * 1e9).round() / 1e9;
        self.raw = self.value();
    }
}

/// The rows of a list.
#[derive(Clone, Debug, Serialize)]
pub(in crate::gui) struct Rows {
    pub items: List,
    pub selected: Option<usize>,
    pub height: f32,
    pub scroll: f32,
}

impl Default for Rows {
    fn default() -> Self {
        Self { items: List::default(), selected: None, height: 30.0, scroll: 0.0 }
    }
}

impl Rows {
    /// The width of the strip at the right that drags the scroll bar.
    pub(in crate::gui) const BAR: f32 = 14.0;

    /// The row at a distance from the list's top edge.
    pub(in crate::gui) fn at(&self, y: f32) -> Option<usize> {
        let row = ((y + self.scroll) / self.height).floor();
        (row >= 0.0 && (row as usize) < self.items.len()).then_some(row as usize)
    }

    /// Selects a row and scrolls to it, in a list `view` high.
    pub(in crate::gui) fn select(&mut self, row: Option<usize>, view: f32) {
        self.selected = row.filter(|row| *row < self.items.len());
        if let Some(row) = self.selected {
            self.reveal(row as f32 * self.height, self.height, view);
        }
    }

    pub(in crate::gui) fn reveal(&mut self, top: f32, height: f32, view: f32) {
        self.scroll = max(0.0, min(top, max(self.scroll, top + height - view)));
    }
}

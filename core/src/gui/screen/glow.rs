//! How controls light up under the pointer and with the focus. It is only for show, and is not hashed.

use std::collections::BTreeMap;

use super::pointer::Pointer;
use crate::gui::control::{ControlId, Glow, Property, Tree};
use crate::gui::look::Setting;
use crate::time::TICK_RATE;

/// What decides the look that each control is easing towards.
#[derive(Clone, Copy)]
pub(super) struct Attention<'a> {
    pub tree: &'a Tree,
    pub pointer: &'a Pointer,
    pub focus: Option<ControlId>,
    /// Whether the screen has only just opened.
    pub is_new: bool,
}

impl Attention<'_> {
    fn target(self, id: ControlId) -> Glow {
        let hover = self.pointer.hovered.contains(&id);
        let press = hover && self.pointer.pressed.contains(&id);
        Glow { hover: hover.into(), press: press.into(), focus: (self.focus == Some(id)).into() }
    }
}

/// The look of each control that is not at rest.
#[derive(Clone, Default)]
pub(super) struct Glows(BTreeMap<ControlId, Glow>);

impl Glows {
    /// A control's look. One that had the focus from the start shows it at once.
    pub(super) fn get(&self, id: ControlId, attention: Attention<'_>) -> Glow {
        match self.0.get(&id) {
            Some(glow) => *glow,
            None if attention.is_new => attention.target(id),
            None => Glow::default(),
        }
    }

    /// Shows a press that was too short to see, such as one by a key.
    pub(super) fn flash(&mut self, id: ControlId, attention: Attention<'_>) {
        self.0.insert(id, Glow { press: 1.0, ..self.get(id, attention) });
    }

    /// Moves every look on by one tick.
    pub(super) fn ease(&mut self, attention: Attention<'_>) {
        for &id in attention.pointer.hovered.iter().chain(&attention.focus) {
            self.0.insert(id, self.get(id, attention));
        }
        self.0.retain(|&id, glow| {
            let to = attention.target(id);
            let style = attention.tree.get(id).ok().map(|control| &control.common.style);
            let time =
                style.and_then(|style| style.find(Property::Transition)).and_then(Setting::number);
            glow.hover = approach(glow.hover, to.hover, time);
            glow.press = approach(glow.press, to.press, time);
            glow.focus = approach(glow.focus, to.focus, time);
            *glow != Glow::default()
        });
    }

    pub(super) fn are_settled(&self, attention: Attention<'_>) -> bool {
        let mut lit = self.0.keys().chain(&attention.focus);
        lit.all(|&id| self.get(id, attention) == attention.target(id))
    }
}

/// One tick's progress: evenly over a theme's `time` in milliseconds, or else quickly at first.
fn approach(from: f32, to: f32, time: Option<f32>) -> f32 {
    let stride = time.map_or(0.02, |time| 1000.0 / (TICK_RATE as f32 * time));
    match time {
        _ if (to - from).abs() < stride => to,
        Some(_) => from + stride.copysign(to - from),
        None => from + (to - from) * 0.28,
    }
}

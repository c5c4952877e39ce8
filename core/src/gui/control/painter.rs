//! The strokes that controls are drawn with.

use super::common::Common;
use crate::draw::{Color, DrawList, Hint, Rect, Text};
use crate::gui::theme;
use crate::gui::view::View;
use crate::math::{Vec2, min};
use crate::time::Millis;

/// How far a control has eased towards its hovered, pressed and focused looks, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Glow {
    pub hover: f32,
    pub press: f32,
    pub focus: f32,
}

/// What the screen knows about a control that the control does not.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub now: Millis,
    pub is_focused: bool,
    /// Whether a blinking caret shows at this time.
    pub caret_is_lit: bool,
    /// The pointer, if it is over the control and is not working a scroll bar.
    pub pointer: Option<Vec2>,
    /// The height of all that it scrolls.
    pub content_height: f32,
}

/// Draws one control. Rectangles are the screen's own; `view` is applied last.
pub(crate) struct ControlPainter<'a> {
    pub list: &'a mut DrawList,
    pub view: View,
    pub common: &'a Common,
    pub rect: Rect,
    pub clip: Rect,
    pub alpha: f32,
    pub glow: Glow,
    pub situation: Situation,
}

/// The part of a rectangle that text may fill.
pub(super) fn padded(rect: Rect) -> Rect {
    Rect { x: rect.x + theme::PADDING, w: rect.w - 2.0 * theme::PADDING, ..rect }
}

impl<'a> ControlPainter<'a> {
    pub(super) fn tint(&self) -> Color {
        let [r, g, b] = self.common.color.map(|channel| channel.round() as u8);
        Color::rgb(r, g, b)
    }

    /// How far the tint is from white, from 0 to 1.
    fn tint_strength(&self) -> f32 {
        1.0 - self.common.color.into_iter().fold(255.0, min) / 255.0
    }

    /// The control's own `fill`, tinted, or else the theme's. Multiplying the theme's dark blues by a
    /// tint would only blacken them, so they move towards a dark shade of it instead.
    pub(super) fn fill(&self, themed: Color) -> Color {
        let shade = self.tint().tint(Color::rgba(140, 140, 140, themed.a));
        let own = self.common.style.fill.map(|fill| fill.tint(self.tint()));
        own.unwrap_or(themed.lerp(shade, self.tint_strength()))
    }

    /// The colour of a bar or a mark: the control's `fill`, else its tint, else the theme's.
    pub(super) fn accent(&self) -> Color {
        let own = self.common.style.fill.map(|fill| fill.tint(self.tint()));
        own.unwrap_or(theme::ACCENT.lerp(self.tint(), 2.0 * self.tint_strength()))
    }

    pub(super) fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.list.rounded(self.view.rect(rect), radius * self.view.scale, color.fade(self.alpha));
    }

    /// A filled shape with the theme's edge.
    pub(super) fn surface(&mut self, rect: Rect, fill: Color, radius: f32) {
        self.surface_with_edge(rect, fill, radius, theme::EDGE);
    }

    /// A filled shape with an edge that lights up under the pointer and with the focus. The control's
    /// own `radius` and `border` override those given.
    pub(super) fn surface_with_edge(&mut self, rect: Rect, fill: Color, radius: f32, edge: Color) {
        let (style, glow, scale) = (self.common.style, self.glow, self.view.scale);
        let radius = style.radius.unwrap_or(radius);
        self.rounded(rect, radius, fill);
        let edge = style.border.unwrap_or(edge);
        let edge = edge.lerp(theme::HOVER, 0.6 * glow.hover).lerp(theme::ACCENT, glow.focus);
        if edge.a > 0 {
            let (color, width) = (edge.tint(self.tint()).fade(self.alpha), 1.0 + glow.focus);
            self.list.outline(self.view.rect(rect), radius * scale, width * scale, color);
        }
    }

    /// Marks the focus on a control that has no surface of its own.
    pub(super) fn halo(&mut self) {
        if self.glow.focus > 0.0 {
            self.rounded(self.rect, theme::RADIUS, theme::FOCUS.fade(0.35 * self.glow.focus));
        }
    }

    /// The control's `text`, in its type.
    pub(super) fn label(&self, rect: Rect) -> Text<'a> {
        self.common.style.text(&self.common.text, rect)
    }

    pub(super) fn text(&mut self, mut text: Text<'_>, color: Color) {
        text.rect = self.view.rect(text.rect);
        text.size *= self.view.scale;
        text.scroll *= self.view.scale;
        self.list.text(text.color(color.tint(self.tint()).fade(self.alpha)));
    }

    /// Draws clipped to a rectangle.
    pub(super) fn within(&mut self, part: Rect, paint: impl FnOnce(&mut ControlPainter<'_>)) {
        let Self { view, common, rect, clip, alpha, glow, situation, .. } = *self;
        self.list.clipped(view.rect(part), |list| {
            paint(&mut ControlPainter { list, view, common, rect, clip, alpha, glow, situation });
        });
    }

    /// Tells a terminal what a part of the control is.
    pub(super) fn hint(&mut self, hint: Hint<'_>, rect: Rect, color: Color) {
        self.list.hint(hint, self.view.rect(rect), color.fade(self.alpha));
    }

    /// Tells a terminal what the whole control is.
    pub(super) fn describe(&mut self, hint: Hint<'_>) {
        self.hint(hint, self.rect, Color::WHITE);
    }

    /// Tells a terminal that the control has the focus, if it has.
    pub(super) fn describe_focus(&mut self) {
        if self.situation.is_focused {
            self.describe(Hint::Focus);
        }
    }
}

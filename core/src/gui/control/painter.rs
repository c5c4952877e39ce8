//! The strokes that controls are drawn with. A kind gives the built-in look of each part, and the painter
//! puts the control's own settings and the theme's in place of that.

use super::Property as P;
use super::common::Common;
use super::surface::{Styled, Surface};
use crate::draw::{Color, DrawList, Hint, Rect, Sampling, Sprite, Text};
use crate::gui::defaults;
use crate::gui::look::{Moment, Part, Setting, Sides, State};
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
#[derive(Clone, Copy, Default)]
pub(crate) struct Situation {
    pub now: Millis,
    pub is_focused: bool,
    pub is_disabled: bool,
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
    /// The part that the control's own `fill` colours.
    pub filled: Part,
    pub rect: Rect,
    pub clip: Rect,
    pub alpha: f32,
    pub glow: Glow,
    pub situation: Situation,
}

impl<'a> ControlPainter<'a> {
    /// For something that floats over the controls, opaque and at rest.
    pub(super) fn for_popup(
        list: &'a mut DrawList,
        view: View,
        common: &'a Common,
        rect: Rect,
    ) -> Self {
        let (glow, situation) = Default::default();
        Self {
            list,
            view,
            common,
            filled: Part::Main,
            rect,
            clip: rect,
            alpha: 1.0,
            glow,
            situation,
        }
    }

    // Settings.

    fn moment(&self) -> Moment<'a> {
        let (Glow { hover, press, focus }, disabled) =
            (self.glow, self.situation.is_disabled.into());
        let states = [
            (State::Normal, 1.0),
            (State::Hover, hover),
            (State::Focused, focus),
            (State::Pressed, press),
            (State::Disabled, disabled),
        ];
        Moment { style: &self.common.style, states }
    }

    pub(super) fn padding(&self, built_in: Sides) -> Sides {
        self.moment()
            .shared(Part::Main, P::Padding, Some(Setting::Sides(built_in)))
            .and_then(|it| it.sides())
            .unwrap_or(built_in)
    }

    pub(super) fn sampling(&self) -> Option<Sampling> {
        let is_pixelated = self.common.style.find(P::Pixelated).map(Setting::flag);
        is_pixelated.map(|it| if it { Sampling::Nearest } else { Sampling::Smooth })
    }

    // Built-in colours.

    pub(super) fn tint(&self) -> Color {
        let [r, g, b] = self.common.color.map(|channel| channel.round() as u8);
        Color::rgb(r, g, b)
    }

    /// How far the tint is from white, from 0 to 1.
    fn tint_strength(&self) -> f32 {
        1.0 - self.common.color.into_iter().fold(255.0, min) / 255.0
    }

    /// A built-in fill, tinted. Multiplying its dark blue by a tint would only blacken it, so it moves
    /// towards a dark shade of the tint instead.
    pub(super) fn shaded(&self, built_in: Color) -> Color {
        built_in
            .lerp(self.tint().tint(Color::rgba(140, 140, 140, built_in.a)), self.tint_strength())
    }

    pub(super) fn button_fill(&self) -> Color {
        let Glow { hover, press, focus } = self.glow;
        let fill = self.shaded(defaults::BUTTON).lerp(defaults::FOCUS, 0.9 * focus);
        fill.lerp(defaults::HOVER.lerp(defaults::ACCENT, focus), 0.2 * hover)
            .lerp(defaults::ACCENT, 0.35 * press)
    }

    pub(super) fn well_fill(&self) -> Color {
        self.shaded(defaults::WELL).lerp(defaults::FOCUS, 0.22 * self.glow.focus)
    }

    pub(super) fn selection_fill(&self) -> Color {
        let built_in = defaults::BUTTON.lerp(defaults::FOCUS, self.glow.focus);
        self.themed_accent().map_or(built_in, |accent| accent.fade(0.25 + 0.25 * self.glow.focus))
    }

    pub(super) fn themed_accent(&self) -> Option<Color> {
        Some(self.moment().shared(Part::Main, P::Accent, None)?.color()?.tint(self.tint()))
    }

    /// The colour of a bar or a mark.
    pub(super) fn accent(&self) -> Color {
        self.themed_accent()
            .unwrap_or(defaults::ACCENT.lerp(self.tint(), 2.0 * self.tint_strength()))
    }

    /// The colour of the tick or the dot on a mark.
    pub(super) fn mark_color(&self, built_in: Color) -> Color {
        self.moment()
            .themed(Part::Mark, P::TextColor, None)
            .and_then(|it| it.color())
            .unwrap_or(built_in)
    }

    /// The colour that the theme fills a part with, or else `built_in`.
    pub(super) fn fill_of(&self, part: Part, built_in: Color) -> Color {
        let themed = self.moment().themed(part, P::Fill, Some(Setting::Color(built_in)));
        themed.and_then(|it| it.color()).unwrap_or(built_in)
    }

    // Surfaces.

    /// Draws a part: its fill, its picture and its edge. Returns whether it has a picture.
    pub(super) fn surface(&mut self, surface: Surface) -> bool {
        let (moment, accent) = (self.moment(), self.themed_accent().unwrap_or(defaults::ACCENT));
        let styled = Styled { surface, moment, filled: self.filled, tint: self.tint(), accent };
        let (rect, radius, fill) = (surface.rect, styled.radius(), styled.fill());
        if fill.a > 0 || !styled.has_picture() {
            self.rounded(rect, radius, fill);
        }
        for (image, tint) in styled.pictures() {
            let scale =
                moment.shared(surface.part, P::PictureScale, None).and_then(|it| it.number());
            let mut sprite =
                Sprite::new(image, Vec2::ZERO).scale(scale.unwrap_or(1.0) * self.view.scale);
            (sprite.sampling, sprite.tint) = (self.sampling(), tint.fade(self.alpha));
            self.list.nine_slice(
                &sprite,
                styled.slice().inside(sprite.source),
                self.view.rect(rect),
            );
        }
        let ((edge, width), (ring, opacity)) = (styled.edge(), styled.ring());
        self.outline(rect, radius, width, edge);
        // A light line with a dark one inside it, so that one shows on any colour.
        self.outline(ring, radius, 2.0, accent.fade(opacity));
        self.outline(ring.inflate(-2.0), radius - 2.0, 1.0, Color::BLACK.fade(0.6 * opacity));
        styled.has_picture()
    }

    pub(super) fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.list.rounded(self.view.rect(rect), radius * self.view.scale, color.fade(self.alpha));
    }

    pub(super) fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        if color.a > 0 {
            let scale = self.view.scale;
            self.list.outline(
                self.view.rect(rect),
                radius * scale,
                width * scale,
                color.fade(self.alpha),
            );
        }
    }

    /// Draws an open line through some points.
    pub(super) fn polyline(
        &mut self,
        points: impl Iterator<Item = Vec2>,
        width: f32,
        color: Color,
    ) {
        let points: Vec<_> = points.map(|point| self.view.point(point)).collect();
        self.list.polyline(&points, width * self.view.scale, color.fade(self.alpha));
    }

    /// Marks the focus behind a control that has no surface of its own.
    pub(super) fn halo(&mut self, rect: Rect) {
        let fill =
            self.themed_accent().map_or(defaults::FOCUS.fade(0.35), |accent| accent.fade(0.2));
        if self.glow.focus > 0.0 || self.common.style.is_themed() {
            self.surface(Surface::piece(
                Part::Halo,
                rect,
                fill.fade(self.glow.focus),
                defaults::RADIUS,
            ));
        }
    }

    // Text.

    /// `string` in the type and the colour of a part. `ink` is its built-in colour.
    pub(super) fn typeset<'s>(
        &self,
        part: Part,
        string: &'s str,
        rect: Rect,
        ink: Color,
    ) -> Text<'s> {
        let color = self
            .moment()
            .shared(part, P::TextColor, Some(Setting::Color(ink)))
            .and_then(|it| it.color());
        self.common
            .style
            .text_with(string, rect, |property| self.moment().shared(part, property, None))
            .color(color.unwrap_or(ink))
    }

    /// The colour of the control's text, before its tint.
    pub(super) fn ink(&self) -> Color {
        self.typeset(Part::Main, "", self.rect, defaults::INK).color
    }

    /// What stands in a field that is empty.
    pub(super) fn placeholder(&mut self, string: &str, rect: Rect, wrap: bool) {
        let text = self.typeset(Part::Main, string, rect, defaults::FAINT_INK);
        let faint =
            if text.color == defaults::FAINT_INK { text.color } else { text.color.fade(0.55) };
        let color =
            self.moment().themed(Part::Placeholder, P::TextColor, None).and_then(|it| it.color());
        self.text(text.color(color.unwrap_or(faint)).wrap(wrap));
    }

    pub(super) fn text(&mut self, text: Text<'_>) {
        let mut text = Text { rect: self.view.rect(text.rect), ..self.faded(text) };
        text.scale_type(self.view.scale);
        self.list.text(text);
    }

    /// `text`, tinted and faded as the control is.
    pub(super) fn faded<'s>(&self, mut text: Text<'s>) -> Text<'s> {
        text.color = text.color.tint(self.tint()).fade(self.alpha);
        text.outline = text.outline.map(|(color, width)| (color.fade(self.alpha), width));
        text.shadow = text.shadow.map(|(color, offset)| (color.fade(self.alpha), offset));
        text
    }

    /// Draws clipped to a rectangle.
    pub(super) fn within(&mut self, part: Rect, paint: impl FnOnce(&mut ControlPainter<'_>)) {
        let Self { view, common, filled, rect, clip, alpha, glow, situation, .. } = *self;
        self.list.clipped(view.rect(part), |list| {
            paint(&mut ControlPainter {
                list,
                view,
                common,
                filled,
                rect,
                clip,
                alpha,
                glow,
                situation,
            });
        });
    }

    // Hints.

    /// Tells a terminal what a part of the control is.
    pub(super) fn hint(&mut self, hint: Hint<'_>, rect: Rect, color: Color) {
        self.list.hint(hint, self.view.rect(rect), color.fade(self.alpha));
    }

    /// Tells a terminal what the whole control is.
    pub(super) fn describe(&mut self, hint: Hint<'_>) {
        self.hint(hint, self.rect, Color::WHITE);
    }

    /// Tells a terminal that the control has the focus, at `rect`, if it has. A ring is too thin to show
    /// there, so a control that may not change colour gets a mark at its end.
    pub(super) fn describe_focus(&mut self, rect: Rect) {
        if !self.situation.is_focused {
            return;
        }
        self.hint(Hint::Focus, rect, Color::WHITE);
        let style = &self.common.style;
        if style.is_themed()
            || (self.filled == Part::Main
                && [P::Fill, P::Picture].iter().any(|&it| style.own(it).is_some()))
        {
            self.hint(
                Hint::Symbol("◀"),
                Rect { x: rect.max().x - 16.0, w: 16.0, ..rect },
                defaults::ACCENT,
            );
        }
    }
}

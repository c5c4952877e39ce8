//! The strokes that controls are drawn with. A kind says how each part looks when it has no theme, and
//! the painter puts the control's own settings and the theme's in place of that.

use super::Property as P;
use super::common::Common;
use crate::assets::Image;
use crate::draw::{Color, DrawList, Hint, Rect, Sampling, Sprite, Text};
use crate::gui::defaults;
use crate::gui::look::{Part, Setting, Sides, State};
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

/// A part of a control, in its built-in look.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub part: Part,
    pub rect: Rect,
    pub fill: Color,
    pub edge: Color,
    pub radius: f32,
    /// Whether its edge shows the pointer and the focus.
    pub is_lit: bool,
    /// Whether its fill shows the pointer and a press, even if that is a colour of the layout's.
    pub is_button: bool,
}

impl Surface {
    pub(super) fn main(rect: Rect, fill: Color) -> Self {
        Self {
            edge: defaults::EDGE,
            is_lit: true,
            ..Self::piece(Part::Main, rect, fill, defaults::RADIUS)
        }
    }

    /// A shape with no edge.
    pub(super) fn piece(part: Part, rect: Rect, fill: Color, radius: f32) -> Self {
        Self { part, rect, fill, edge: Color::TRANSPARENT, radius, is_lit: false, is_button: false }
    }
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

impl ControlPainter<'_> {
    // Settings.

    /// Each state with how far the control is in it. The later wins.
    fn states(&self) -> [(State, f32); 5] {
        let Glow { hover, press, focus } = self.glow;
        let disabled = self.situation.is_disabled.into();
        [
            (State::Normal, 1.0),
            (State::Hover, hover),
            (State::Focused, focus),
            (State::Pressed, press),
            (State::Disabled, disabled),
        ]
    }

    /// `base`, or as far as the theme has something else for a part in its present state, that.
    fn themed(&self, part: Part, property: P, base: Option<Setting>) -> Option<Setting> {
        self.states().into_iter().fold(base, |value, (state, share)| {
            match (value, self.common.style.themed(part, state, property).filter(|_| share > 0.0)) {
                (Some(value), Some(next)) => Some(value.towards(next, share)),
                (value, next) => value.or(next.filter(|_| share >= 0.5).cloned()),
            }
        })
    }

    /// A setting that a part shares with the whole control, unless the theme says otherwise.
    fn shared(&self, part: Part, property: P, base: Option<Setting>) -> Option<Setting> {
        self.common
            .style
            .own(property)
            .cloned()
            .or_else(|| self.themed(part, property, self.themed(Part::Main, property, base)))
    }

    /// The theme's colour for a part, tinted, or else `built_in`.
    fn color(&self, part: Part, property: P, built_in: Color) -> Color {
        let color =
            self.themed(part, property, Some(Setting::Color(built_in))).and_then(|it| it.color());
        color.filter(|color| *color != built_in).map_or(built_in, |color| color.tint(self.tint()))
    }

    pub(super) fn padding(&self, built_in: Sides) -> Sides {
        self.shared(Part::Main, P::Padding, Some(Setting::Sides(built_in)))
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
        Some(self.shared(Part::Main, P::Accent, None)?.color()?.tint(self.tint()))
    }

    /// The colour of a bar or a mark.
    pub(super) fn accent(&self) -> Color {
        self.themed_accent()
            .unwrap_or(defaults::ACCENT.lerp(self.tint(), 2.0 * self.tint_strength()))
    }

    /// The colour of the tick or the dot on a mark.
    pub(super) fn mark_color(&self, built_in: Color) -> Color {
        self.color(Part::Mark, P::TextColor, built_in)
    }

    // Surfaces.

    /// Draws a part: its fill, its picture and its edge. Returns whether it has a picture.
    pub(super) fn surface(&mut self, surface: Surface) -> bool {
        let (Surface { part, rect, .. }, style) = (surface, &self.common.style);
        let takes = |property| {
            if property == P::Fill {
                part == self.filled
            } else {
                matches!(part, Part::Main | Part::Mark)
            }
        };
        let own = |property| style.own(property).filter(|_| takes(property));
        let [own_fill, own_edge] =
            [P::Fill, P::Border].map(|it| Some(own(it)?.color()?.tint(self.tint())));
        let find = |property| own(property).cloned().or_else(|| self.themed(part, property, None));
        let at_rest = |property| style.themed(part, State::Normal, property);

        let pictures = self.states().map(|(state, share)| match own(P::Picture) {
            Some(picture) => {
                picture.image().filter(|_| state == State::Normal).map(|it| (it, share))
            }
            None if own_fill.is_some() || share == 0.0 => None,
            None => style.themed(part, state, P::Picture)?.image().map(|it| (it, share)),
        });
        let is_pictured = pictures[0].is_some();
        let unless =
            |is_replaced: bool, color| if is_replaced { Color::TRANSPARENT } else { color };
        let mut fill = match own_fill {
            None if own(P::Picture).is_some() && is_pictured => Color::TRANSPARENT,
            _ => own_fill
                .unwrap_or_else(|| self.color(part, P::Fill, unless(is_pictured, surface.fill))),
        };
        let is_built_in = own_fill.is_none() && at_rest(P::Fill).is_none() && !is_pictured;
        let is_own = own_fill.is_some() || own_edge.is_some() || own(P::Picture).is_some();
        let unshown = |state, share| if is_own || !style.shows(part, state) { share } else { 0.0 };
        let Glow { hover, press, focus } = self.glow;
        let light = |color: Color| color.lerp(Color::WHITE, 0.14 * unshown(State::Hover, hover));
        let shade = if surface.is_button { 0.2 * unshown(State::Pressed, press) } else { 0.0 };
        if surface.is_button && !is_built_in {
            fill = light(fill).lerp(Color { a: fill.a, ..Color::BLACK }, shade);
        }
        // A part is no rounder than the theme has the whole control.
        let rounding = style.themed(Part::Main, State::Normal, P::Radius).and_then(Setting::number);
        let radius = find(P::Radius)
            .and_then(|it| it.number())
            .unwrap_or(min(surface.radius, rounding.unwrap_or(f32::MAX)));

        let mut width = find(P::BorderWidth).and_then(|it| it.number()).unwrap_or(1.0);
        let mut edge = unless(at_rest(P::Fill).is_some() || is_pictured, surface.edge);
        let is_plain = is_built_in && !is_own && at_rest(P::Border).is_none();
        if surface.is_lit && (edge.a > 0 || is_plain) {
            edge = edge.lerp(defaults::HOVER, 0.6 * hover);
        }
        if surface.is_lit && is_plain {
            (edge, width) =
                (edge.lerp(self.themed_accent().unwrap_or(defaults::ACCENT), focus), width + focus);
        }
        let edge = own_edge.unwrap_or_else(|| self.color(part, P::Border, edge.tint(self.tint())));
        let (slice, ring) =
            (find(P::Slice).and_then(|it| it.sides()), unshown(State::Focused, focus));

        if fill.a > 0 || !is_pictured {
            self.rounded(rect, radius, fill);
        }
        // Each picture fades in over the last one that is fully shown.
        let base =
            pictures.iter().rposition(|it| it.is_some_and(|(_, share)| share >= 1.0)).unwrap_or(0);
        for (image, share) in pictures.into_iter().skip(base).flatten() {
            self.picture(
                part,
                image,
                slice.unwrap_or_default(),
                rect,
                Color::WHITE.lerp(Color::BLACK, shade).fade(share),
            );
        }
        self.outline(rect, radius, width, edge);
        if surface.is_lit && !is_plain {
            self.focus_ring(
                rect.inflate(if own_edge.is_some_and(|it| it.a > 0) { -width } else { 0.0 }),
                radius,
                ring,
            );
        }
        is_pictured
    }

    fn picture(&mut self, part: Part, image: &Image, slice: Sides, rect: Rect, tint: Color) {
        let scale =
            self.shared(part, P::PictureScale, None).and_then(|it| it.number()).unwrap_or(1.0);
        let mut sprite = Sprite::new(image, Vec2::ZERO).scale(scale * self.view.scale);
        sprite.sampling = self.sampling();
        let (middle, tint) = (slice.inside(sprite.source), tint.tint(self.tint()).fade(self.alpha));
        self.list.nine_slice(&sprite.tint(tint), middle, self.view.rect(rect));
    }

    /// A light line with a dark one inside it, one of which shows on any colour.
    fn focus_ring(&mut self, rect: Rect, radius: f32, share: f32) {
        self.outline(
            rect,
            radius,
            2.0,
            self.themed_accent().unwrap_or(defaults::ACCENT).fade(share),
        );
        self.outline(rect.inflate(-2.0), radius - 2.0, 1.0, Color::BLACK.fade(0.6 * share));
    }

    fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.list.rounded(self.view.rect(rect), radius * self.view.scale, color.fade(self.alpha));
    }

    fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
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
        let color =
            self.shared(part, P::TextColor, Some(Setting::Color(ink))).and_then(|it| it.color());
        self.common
            .style
            .text_with(string, rect, |property| self.shared(part, property, None))
            .color(color.unwrap_or(ink))
    }

    /// What stands in a field that is empty.
    pub(super) fn placeholder(&mut self, string: &str, rect: Rect, wrap: bool) {
        let text = self.typeset(Part::Main, string, rect, defaults::FAINT_INK);
        let faint =
            if text.color == defaults::FAINT_INK { text.color } else { text.color.fade(0.55) };
        let color = self.themed(Part::Placeholder, P::TextColor, None).and_then(|it| it.color());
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

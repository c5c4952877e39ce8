//! The fill, picture and edge of one part of a control: its own settings, else the theme's, else the built-in look.

use super::Property as P;
use crate::assets::Image;
use crate::draw::{Color, Rect};
use crate::gui::defaults;
use crate::gui::look::{Moment, Part, Setting, Sides, State};
use crate::math::min;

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

/// A surface together with all that may change its look.
pub(super) struct Styled<'a> {
    pub surface: Surface,
    pub moment: Moment<'a>,
    /// The part that the control's own `fill` colours.
    pub filled: Part,
    pub tint: Color,
    pub accent: Color,
}

impl<'a> Styled<'a> {
    /// A setting of the control itself, if it is meant for this part.
    fn own(&self, property: P) -> Option<&'a Setting> {
        let part = self.surface.part;
        let is_meant = if property == P::Fill {
            part == self.filled
        } else {
            matches!(part, Part::Main | Part::Mark)
        };
        self.moment.style.own(property).filter(|_| is_meant)
    }

    fn find(&self, property: P) -> Option<Setting> {
        self.own(property)
            .cloned()
            .or_else(|| self.moment.themed(self.surface.part, property, None))
    }

    fn has_at_rest(&self, property: P) -> bool {
        self.moment.style.themed(self.surface.part, State::Normal, property).is_some()
    }

    fn has_own_look(&self) -> bool {
        [P::Fill, P::Border, P::Picture].into_iter().any(|property| self.own(property).is_some())
    }

    /// Whether nothing has taken the place of the built-in fill.
    fn has_built_in_fill(&self) -> bool {
        self.own(P::Fill).is_none() && !self.has_at_rest(P::Fill) && !self.has_picture()
    }

    fn is_built_in(&self) -> bool {
        self.has_built_in_fill() && !self.has_own_look() && !self.has_at_rest(P::Border)
    }

    /// How far the control is in a state that its look would not show.
    fn unshown(&self, state: State) -> f32 {
        let is_shown = !self.has_own_look() && self.moment.style.shows(self.surface.part, state);
        if is_shown { 0.0 } else { self.moment.share(state) }
    }

    /// A colour of the control's or the theme's, tinted, or else `built_in`.
    fn color(&self, property: P, built_in: Color) -> Color {
        let themed =
            || self.moment.themed(self.surface.part, property, Some(Setting::Color(built_in)));
        let given = self
            .own(property)
            .and_then(Setting::color)
            .or_else(|| themed()?.color().filter(|it| *it != built_in));
        given.map_or(built_in, |color| color.tint(self.tint))
    }

    fn picture_in(&self, state: State) -> Option<&'a Image> {
        match self.own(P::Picture) {
            Some(picture) => picture.image().filter(|_| state == State::Normal),
            None if self.own(P::Fill).is_some() => None,
            None => self.moment.style.themed(self.surface.part, state, P::Picture)?.image(),
        }
    }

    pub(super) fn has_picture(&self) -> bool {
        self.picture_in(State::Normal).is_some()
    }

    /// How much a press darkens it.
    fn shade(&self) -> f32 {
        if self.surface.is_button { 0.2 * self.unshown(State::Pressed) } else { 0.0 }
    }

    /// Each picture with its tint. Those of the states fade in over the last that is fully shown.
    pub(super) fn pictures(&self) -> impl Iterator<Item = (&'a Image, Color)> + use<'a> {
        let shown = |(state, share)| Some((self.picture_in(state)?, share)).filter(|_| share > 0.0);
        let (pictures, tint) =
            (self.moment.states.map(shown), self.tint.lerp(Color::BLACK, self.shade()));
        let base = pictures.iter().rposition(|it| it.is_some_and(|(_, share)| share >= 1.0));
        pictures
            .into_iter()
            .skip(base.unwrap_or(0))
            .flatten()
            .map(move |(image, share)| (image, tint.fade(share)))
    }

    pub(super) fn slice(&self) -> Sides {
        self.find(P::Slice).and_then(|it| it.sides()).unwrap_or_default()
    }

    pub(super) fn fill(&self) -> Color {
        let fill = match (self.has_picture(), self.own(P::Picture), self.own(P::Fill)) {
            (true, Some(_), None) => Color::TRANSPARENT,
            (true, ..) => self.color(P::Fill, Color::TRANSPARENT),
            (false, ..) => self.color(P::Fill, self.surface.fill),
        };
        if !self.surface.is_button || self.has_built_in_fill() {
            return fill;
        }
        fill.lerp(Color::WHITE, 0.14 * self.unshown(State::Hover))
            .lerp(Color { a: fill.a, ..Color::BLACK }, self.shade())
    }

    /// A part is no rounder than the theme has the whole control.
    pub(super) fn radius(&self) -> f32 {
        let most = self
            .moment
            .style
            .themed(Part::Main, State::Normal, P::Radius)
            .and_then(Setting::number);
        let built_in = most.map_or(self.surface.radius, |most| min(most, self.surface.radius));
        self.find(P::Radius).and_then(|it| it.number()).unwrap_or(built_in)
    }

    /// Its colour and its width.
    pub(super) fn edge(&self) -> (Color, f32) {
        let mut width = self.find(P::BorderWidth).and_then(|it| it.number()).unwrap_or(1.0);
        let is_replaced = self.has_at_rest(P::Fill) || self.has_picture();
        let mut edge = if is_replaced { Color::TRANSPARENT } else { self.surface.edge };
        if self.surface.is_lit && edge.a > 0 {
            edge = edge.lerp(defaults::HOVER, 0.6 * self.moment.share(State::Hover));
        }
        if self.surface.is_lit && self.is_built_in() {
            let focus = self.moment.share(State::Focused);
            (edge, width) = (edge.lerp(self.accent, focus), width + focus);
        }
        (self.color(P::Border, edge.tint(self.tint)), width)
    }

    /// The ring that shows the focus where nothing else would, and its opacity. It leaves the control's own
    /// border clear.
    pub(super) fn ring(&self) -> (Rect, f32) {
        let has_border = self.own(P::Border).and_then(Setting::color).is_some_and(|it| it.a > 0);
        let rect = self.surface.rect.inflate(if has_border { -self.edge().1 } else { 0.0 });
        (
            rect,
            if self.surface.is_lit && !self.is_built_in() {
                self.unshown(State::Focused)
            } else {
                0.0
            },
        )
    }
}

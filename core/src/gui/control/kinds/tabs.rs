//! `Tabs`: a strip of labels. Its children are pages that fill the room below it, and the chosen one shows.

use crate::draw::{Align, Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::arrangement::Arrangement;
use crate::gui::control::choices::Choices;
use crate::gui::control::common::Common;
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Activation, ControlInput, Spec, Widget};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::look::{Part, State};
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::input::Key;
use crate::math::{Vec2, max, min, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Tabs",
    signature: "x, y, w, h, items?",
    properties: &[
        P::Items,
        P::Values,
        P::Selected,
        P::RowHeight,
        P::Gap,
        P::Size,
        P::Bold,
        P::Align,
        P::Fill,
        P::Focus,
        P::OnChange,
        P::OnFocus,
        P::OnBlur,
    ],
    align: Align::Center,
    filled: Part::Selection,
    activation: Activation::Choose,
    takes_drags: true,
    is_container: true,
    sample_size: vec2(400.0, 300.0),
    sample_arguments: &[r#"["One", "Two"]"#],
    ..Spec::BASE
};

const GAP: f32 = 6.0;

#[derive(Clone, Debug)]
pub(crate) struct Tabs {
    choices: Choices,
    /// The height of the strip: its own, or one that suits its type.
    row_height: f32,
    has_own_row_height: bool,
    /// Only its gap counts, which lies between the strip and the pages.
    pages: Arrangement,
}

hashed_struct!(Tabs { choices, row_height, has_own_row_height, pages });

impl Default for Tabs {
    fn default() -> Self {
        Self {
            choices: Choices::default(),
            row_height: 40.0,
            has_own_row_height: false,
            pages: Arrangement::default(),
        }
    }
}

impl Tabs {
    fn strip(&self, rect: Rect) -> Rect {
        Rect { h: min(rect.h, self.row_height), ..rect }
    }

    /// The distance from one tab to the next. They share the width evenly.
    fn pitch(&self, rect: Rect) -> f32 {
        (rect.w + GAP) / self.choices.items.len().max(1) as f32
    }

    fn tab_at(&self, rect: Rect, point: Vec2) -> Option<usize> {
        let x = self.choices.mirror(Rect::around(point, Vec2::ZERO), rect).x;
        let tab = ((x - rect.x + GAP / 2.0) / self.pitch(rect)) as usize;
        (self.strip(rect).contains(point) && tab < self.choices.items.len()).then_some(tab)
    }
}

impl Widget for Tabs {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (strip, pitch, glow) =
            (self.strip(painter.rect), self.pitch(painter.rect), painter.glow);
        let pointed = painter.situation.pointer.and_then(|at| self.tab_at(painter.rect, at));
        for index in (0..self.choices.items.len()).take_while(|_| pitch > GAP) {
            let rect = Rect {
                x: (strip.x + index as f32 * pitch).round(),
                w: (pitch - GAP).round(),
                ..strip
            };
            let rect = self.choices.mirror(rect, strip);
            let [is_chosen, is_pointed] =
                [self.choices.selected, pointed].map(|it| it == Some(index));
            let only = |is_it: bool, share| if is_it { share } else { 0.0 };
            painter.glow = Glow {
                hover: only(is_pointed, glow.hover),
                press: 0.0,
                focus: only(is_chosen, glow.focus),
            };
            let (part, fill, ink) = if is_chosen {
                (Part::Selection, painter.button_fill(), defaults::INK)
            } else {
                let fill =
                    painter.shaded(defaults::WELL).lerp(defaults::HOVER, 0.14 * painter.glow.hover);
                (
                    Part::Tab,
                    fill,
                    defaults::FAINT_INK.lerp(defaults::INK, 0.4 + 0.6 * painter.glow.hover),
                )
            };
            let style = &painter.common.style;
            painter.surface(Surface { part, is_button: true, ..Surface::main(rect, fill) });
            if is_chosen && !style.shows(part, State::Normal) {
                let line = Rect::new(rect.x + 12.0, rect.max().y - 5.0, rect.w - 24.0, 3.0);
                painter.surface(Surface::piece(Part::Bar, line, painter.accent(), 1.5));
            }
            let line = painter.padding(defaults::PADDING).inside(rect);
            painter.within(rect, |painter| {
                painter.text(painter.typeset(part, self.choices.label(index), line, ink));
            });
            if is_chosen {
                painter.hint(Hint::Button, rect, ink);
                painter.describe_focus(rect);
            }
        }
    }

    fn arrangement(&self) -> Option<&Arrangement> {
        Some(&self.pages)
    }

    fn reflow(&mut self, common: &Common) {
        if !self.has_own_row_height {
            self.row_height = (2.5 * common.style.size()).round();
        }
    }

    fn page(&self) -> Option<(Option<usize>, f32)> {
        Some((self.choices.selected, self.row_height))
    }

    fn covers(&self, _: &Common, rect: Rect, point: Vec2, _: Millis) -> bool {
        self.strip(rect).contains(point)
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::RowHeight => {
                (self.row_height, self.has_own_row_height) = (max(1.0, value.float()?), true);
            }
            P::Gap => self.pages.gap.y = max(0.0, value.float()?),
            _ => self.choices.set(common, property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::RowHeight => self.row_height.into(),
            P::Gap => self.pages.gap.y.into(),
            _ => self.choices.get(common, property),
        }
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        self.choices.bound(value)
    }

    fn bytes(&self) -> usize {
        self.choices.bytes()
    }

    fn user_value(&self) -> Value {
        self.choices.value()
    }

    fn handle(&mut self, _: &Common, input: ControlInput<'_>) -> Response {
        let (count, tab) = (self.choices.items.len(), self.choices.selected.unwrap_or(0));
        let next = match input {
            _ if count == 0 => None,
            ControlInput::Held(held) if held.is_press => self.tab_at(held.rect, held.pointer),
            ControlInput::Key(key, _) => match self.choices.unmirrored(key) {
                // Past either end, the arrows go on to the next control.
                Key::Left => tab.checked_sub(1),
                Key::Right => Some(tab + 1).filter(|next| *next < count),
                Key::PageUp => Some((tab + count - 1) % count),
                Key::PageDown => Some((tab + 1) % count),
                Key::Home => Some(0),
                Key::End => Some(count - 1),
                _ => None,
            },
            _ => None,
        };
        self.choices.selected = next.or(self.choices.selected);
        if next.is_some() { Response::Handled } else { Response::Ignored }
    }
}

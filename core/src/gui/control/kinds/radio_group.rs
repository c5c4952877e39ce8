//! `RadioGroup`: a few labels, of which one is chosen. They share its rectangle evenly.
//!
//! The arrows move a cursor and Enter chooses, so that a player can pass through and change nothing.

use crate::draw::Rect;
use crate::gui::control::Property as P;
use crate::gui::control::choices::Choices;
use crate::gui::control::common::Common;
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::switch::{draw_switch, switch_size};
use crate::gui::control::widget::{Activation, ControlInput, Spec, Widget};
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::look::Part;
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::input::Key;
use crate::math::{Vec2, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "RadioGroup",
    signature: "x, y, w, h, items?",
    properties: &[
        P::Items,
        P::Values,
        P::Selected,
        P::Columns,
        P::Size,
        P::Bold,
        P::Fill,
        P::Border,
        P::Radius,
        P::Focus,
        P::OnChange,
        P::OnFocus,
        P::OnBlur,
    ],
    filled: Part::Mark,
    activation: Activation::Choose,
    takes_drags: true,
    sample_size: vec2(200.0, 96.0),
    sample_arguments: &[r#"["One", "Two", "Three"]"#],
    ..Spec::BASE
};

#[derive(Clone, Debug)]
pub(crate) struct RadioGroup {
    choices: Choices,
    columns: usize,
    /// The label that has the keyboard.
    cursor: usize,
}

hashed_struct!(RadioGroup { choices, columns, cursor });

impl Default for RadioGroup {
    fn default() -> Self {
        Self { choices: Choices::default(), columns: 1, cursor: 0 }
    }
}

impl RadioGroup {
    /// How many columns and rows it has.
    fn shape(&self) -> Vec2 {
        vec2(self.columns as f32, self.choices.items.len().div_ceil(self.columns).max(1) as f32)
    }

    fn index_at(&self, rect: Rect, point: Vec2) -> Option<usize> {
        let place = self.choices.mirror(Rect::around(point, Vec2::ZERO), rect).min();
        let [column, row] =
            ((place - rect.min()) / rect.size() * self.shape()).to_array().map(|it| it as usize);
        let index = rect.contains(point).then(|| row * self.columns + column.min(self.columns - 1));
        index.filter(|index| *index < self.choices.items.len())
    }

    /// Where an arrow takes the cursor. Past an edge, it goes on to the next control.
    fn index_for(&self, key: Key) -> Option<usize> {
        let (cursor, columns, last) =
            (self.cursor, self.columns, self.choices.items.len().checked_sub(1)?);
        match self.choices.unmirrored(key) {
            Key::Up => cursor.checked_sub(columns),
            Key::Down if cursor / columns < last / columns => Some(last.min(cursor + columns)),
            Key::Left if cursor % columns > 0 => Some(cursor - 1),
            Key::Right if cursor % columns < columns - 1 && cursor < last => Some(cursor + 1),
            _ => None,
        }
    }
}

impl Widget for RadioGroup {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let (rect, glow) = (painter.rect, painter.glow);
        let (size, pointed) = (
            rect.size() / self.shape(),
            painter.situation.pointer.and_then(|at| self.index_at(rect, at)),
        );
        for index in (0..self.choices.items.len()).take_while(|_| size.min_element() >= 1.0) {
            let corner = rect.min()
                + size * vec2((index % self.columns) as f32, (index / self.columns) as f32);
            let cell = self.choices.mirror(Rect::new(corner.x, corner.y, size.x, size.y), rect);
            let [hover, focus] =
                [pointed, Some(self.cursor)].map(|it| f32::from(it == Some(index)));
            painter.glow = Glow {
                hover: glow.hover * hover,
                press: glow.press * hover,
                focus: glow.focus * focus,
            };
            draw_switch(
                painter,
                cell,
                self.choices.label(index),
                self.choices.selected == Some(index),
                true,
            );
            if index == self.cursor {
                painter.describe_focus(cell);
            }
        }
    }

    fn cursor(&self, common: &Common) -> Option<[f32; 2]> {
        let height = common.frame.rect().h / self.shape().y;
        Some([(self.cursor / self.columns) as f32 * height, height])
    }

    fn content_size(&self, common: &Common, _: Option<f32>) -> Vec2 {
        switch_size(self.choices.label_size(common)).ceil() * self.shape()
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::Columns => self.columns = (value.float()? as usize).clamp(1, limits::GRID_COLUMNS),
            _ => self.choices.set(common, property, value)?,
        }
        self.cursor = self.cursor.min(self.choices.items.len().saturating_sub(1));
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        if property == P::Columns {
            self.columns.into()
        } else {
            self.choices.get(common, property)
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
        let (index, chooses) = match input {
            ControlInput::Focus(true) => (self.choices.selected, false),
            ControlInput::Held(held) if held.is_press => {
                (self.index_at(held.rect, held.pointer), false)
            }
            ControlInput::Released(held) => {
                (self.index_at(held.rect, held.pointer).filter(|it| *it == self.cursor), true)
            }
            ControlInput::Key(Key::Enter | Key::Space, _) => {
                ((!self.choices.items.is_empty()).then_some(self.cursor), true)
            }
            ControlInput::Key(key, _) => (self.index_for(key), false),
            _ => (None, false),
        };
        let Some(index) = index else { return Response::Ignored };
        self.cursor = index;
        if chooses {
            self.choices.selected = Some(index);
        }
        Response::Handled
    }
}

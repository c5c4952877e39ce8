//! `List`: rows to scroll through and choose from. Its children scroll with them.

use crate::draw::{Color, Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::painter::{ControlPainter, Glow, padded};
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::widget::{Activation, ControlInput, Spec, Widget, if_set};
use crate::gui::diagnostic::Fault;
use crate::gui::text::Response;
use crate::gui::theme;
use crate::gui::value::List;
use crate::gui::value::Value;
use crate::input::Key;
use crate::math::{max, min, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "List",
    signature: "x, y, w, h, items?",
    properties: &[
        P::Items,
        P::Selected,
        P::RowHeight,
        P::Size,
        P::Bold,
        P::Align,
        P::Fill,
        P::Border,
        P::Radius,
        P::Focus,
        P::OnChange,
        P::OnSubmit,
        P::OnFocus,
        P::OnBlur,
    ],
    activation: Activation::Submit,
    takes_drags: true,
    sample_size: vec2(200.0, 120.0),
    sample_arguments: &[r#"["One", "Two", "Three"]"#],
    ..Spec::BASE
};

#[derive(Clone, Debug)]
pub(crate) struct RowList {
    items: List,
    selected: Option<usize>,
    row_height: f32,
    scroll: f32,
}

hashed_struct!(RowList { items, selected, row_height, scroll });

impl Default for RowList {
    fn default() -> Self {
        Self { items: List::default(), selected: None, row_height: 30.0, scroll: 0.0 }
    }
}

impl RowList {
    fn rows(&self) -> Scrolling {
        Scrolling { offset: self.scroll, rows: self.items.len(), row_height: self.row_height }
    }

    /// Selects a row and scrolls to it, in a list `view` high.
    fn select(&mut self, row: Option<usize>, view: f32) {
        self.selected = row.filter(|row| *row < self.items.len());
        if let Some(row) = self.selected {
            let top = row as f32 * self.row_height;
            self.scroll = self.rows().offset_showing(top, self.row_height, view);
        }
    }

    /// The row that a key moves to, in a list `view` high.
    fn row_for(&self, key: Key, view: f32) -> Option<usize> {
        let last = self.items.len().checked_sub(1)?;
        let page = ((view / self.row_height) as usize).max(1);
        Some(match (key, self.selected) {
            (Key::Home, _) | (Key::Down | Key::PageDown | Key::PageUp, None) => 0,
            (Key::End, _) | (Key::Up, None) => last,
            // Past either end, the arrows go on to the next control.
            (Key::Up, Some(row)) if row > 0 => row - 1,
            (Key::Down, Some(row)) if row < last => row + 1,
            (Key::PageUp, Some(row)) => row.saturating_sub(page),
            (Key::PageDown, Some(row)) => row.saturating_add(page).min(last),
            _ => return None,
        })
    }

    fn draw_rows(&self, painter: &mut ControlPainter<'_>) {
        let (Glow { hover, focus, .. }, rect) = (painter.glow, painter.rect);
        let pointed = painter.situation.pointer.and_then(|at| self.rows().row_at(at.y - rect.y));
        let shown = rect.intersect(painter.clip);
        let first = ((shown.y - rect.y + self.scroll) / self.row_height) as usize;
        let count = ((shown.h / self.row_height) as usize).saturating_add(2);
        for (index, item) in self.items.iter().enumerate().skip(first).take(count) {
            let y = rect.y + index as f32 * self.row_height - self.scroll;
            let row = Rect { y, h: self.row_height, ..rect };
            if self.selected == Some(index) {
                painter.rounded(row.inflate(-2.0), 5.0, theme::BUTTON.lerp(theme::FOCUS, focus));
                let hint = if focus > 0.5 { Hint::Focus } else { Hint::Button };
                painter.hint(hint, row, Color::WHITE);
            } else if pointed == Some(index) {
                painter.rounded(row.inflate(-2.0), 5.0, theme::HOVER.fade(0.14 * hover));
            }
            let text = painter.common.style.text(item.as_str().unwrap_or_default(), padded(row));
            painter.text(text, theme::INK);
        }
    }

    fn draw_scroll_bar(&self, painter: &mut ControlPainter<'_>) {
        let (rect, content) = (painter.rect, painter.situation.content_height);
        if content > rect.h {
            let length = min(rect.h, max(24.0, rect.h * rect.h / content));
            let y = rect.y + (rect.h - length) * min(1.0, self.scroll / (content - rect.h));
            let thumb = Rect::new(rect.max().x - 12.0, y, 12.0, length).inflate(-3.0);
            painter.rounded(thumb, 3.0, theme::HOVER.fade(0.5));
        }
    }
}

impl Widget for RowList {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        if self.items.is_empty() {
            painter.glow = Glow::default();
        }
        painter.surface(painter.rect, painter.fill(theme::WELL), theme::RADIUS);
        painter.describe(Hint::Panel);
        painter.within(painter.rect.inflate(-1.0), |painter| self.draw_rows(painter));
        self.draw_scroll_bar(painter);
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        if_set(if value.as_number().is_some() { P::Selected } else { P::Items }, value)
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::RowHeight => self.row_height = max(1.0, value.float()?),
            P::Items => {
                self.items = value.items()?.iter().map(|item| Value::Text(item.label())).collect();
                self.selected = self.selected.filter(|row| *row < self.items.len());
            }
            P::Selected => {
                let row = value.float()?;
                self.select((row >= 0.0).then_some(row as usize), common.frame.rect().h);
            }
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::RowHeight => self.row_height.into(),
            P::Items => Value::List(self.items.clone()),
            P::Selected => self.selected.map_or(-1.0, |row| row as f64).into(),
            _ => common.get(property),
        }
    }

    fn bytes(&self) -> usize {
        self.items.bytes()
    }

    fn user_value(&self) -> Value {
        self.selected.into()
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        let view = common.frame.rect().h;
        let row = match input {
            ControlInput::Key(key, _) => self.row_for(key, view),
            ControlInput::Held(held) if held.is_press => {
                self.rows().row_at(held.pointer.y - held.rect.y).or(self.selected)
            }
            _ => None,
        };
        if row.is_none() {
            return Response::Ignored;
        }
        self.select(row, view);
        Response::Handled
    }

    fn scrolling(&self) -> Option<Scrolling> {
        Some(self.rows())
    }

    fn scroll_to(&mut self, offset: f32) {
        self.scroll = offset;
    }
}

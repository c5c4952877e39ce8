//! `List`: rows to scroll through and choose from. Its children scroll with them.

use std::ops::Range;
use std::sync::Arc;

use crate::draw::{Hint, Rect};
use crate::gui::control::Property as P;
use crate::gui::control::choices::{self, Choices};
use crate::gui::control::common::Common;
use crate::gui::control::painter::{ControlPainter, Glow};
use crate::gui::control::rows::{draw_rows, draw_scroll_bar, usual_height};
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::surface::Surface;
use crate::gui::control::widget::{Activation, ControlInput, OwnMethod, Spec, Widget, downcast};
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::math::{max, vec2};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "List",
    signature: "x, y, w, h, items?",
    properties: &[
        P::Items,
        P::Values,
        P::Count,
        P::RowText,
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
    methods: &[OwnMethod::new("refresh", "", |widget, _, _| {
        downcast::<RowList>(widget, "a List has rows")?.take_rows(0, Vec::new());
        Ok(None)
    })],
    activation: Activation::Submit,
    takes_drags: true,
    sample_size: vec2(200.0, 120.0),
    sample_arguments: &[r#"["One", "Two", "Three"]"#],
    ..Spec::BASE
};

/// More rows than any display shows at once.
const MOST_IN_SIGHT: usize = 1000;

/// The rows of a list that has a `count` in place of `items`. It holds only those in sight.
#[derive(Clone, Debug, Default, PartialEq)]
struct Window {
    count: usize,
    first: usize,
    texts: Vec<Arc<str>>,
}

hashed_struct!(Window { count, first, texts });

#[derive(Clone, Debug)]
pub(crate) struct RowList {
    choices: Choices,
    row_height: f32,
    scroll: f32,
    window: Option<Window>,
    /// The padding above and below the rows.
    inset: f32,
    has_own_row_height: bool,
}

hashed_struct!(RowList { choices, row_height, scroll } added { 1 => window = None } skipped { inset, has_own_row_height });

impl Default for RowList {
    fn default() -> Self {
        Self {
            choices: Choices::default(),
            row_height: 30.0,
            scroll: 0.0,
            window: None,
            inset: 0.0,
            has_own_row_height: false,
        }
    }
}

impl RowList {
    fn rows(&self) -> Scrolling {
        let rows = self.window.as_ref().map_or(self.choices.items.len(), |window| window.count);
        Scrolling { offset: self.scroll, rows, row_height: self.row_height, inset: self.inset }
    }

    fn label(&self, row: usize) -> &str {
        let Some(window) = &self.window else { return self.choices.label(row) };
        row.checked_sub(window.first).and_then(|at| window.texts.get(at)).map_or("", |text| text)
    }

    /// Selects a row and scrolls to it, in a list `view` high.
    fn select(&mut self, row: Option<usize>, view: f32) {
        self.choices.selected = row.filter(|row| *row < self.rows().rows);
        if let Some(row) = self.choices.selected {
            self.scroll = self.rows().offset_showing_row(row, view);
        }
    }
}

impl Widget for RowList {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        if self.rows().rows == 0 && !painter.situation.is_focused {
            painter.glow = Glow::default();
        }
        painter.surface(Surface::main(painter.rect, painter.shaded(defaults::WELL)));
        painter.describe(Hint::Panel);
        draw_rows(painter, self.rows(), self.choices.selected, |row| self.label(row));
        draw_scroll_bar(painter, self.rows(), painter.situation.content_height);
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        self.choices.bound(value)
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
            P::Items => {
                self.choices.set_items(value)?;
                self.window = None;
            }
            P::Count => {
                let count = value.float()? as usize;
                if count > limits::LIST_ITEMS {
                    return Err(Fault::limit("list size", limits::LIST_ITEMS));
                }
                self.window = Some(Window { count, ..Window::default() });
                self.choices.selected = self.choices.selected.filter(|row| *row < count);
            }
            P::RowText => {
                common.set(property, value)?;
                self.take_rows(0, Vec::new());
            }
            P::Selected => self.select(choices::row(value)?, common.frame.rect().h),
            _ => self.choices.set(common, property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        match property {
            P::RowHeight => self.row_height.into(),
            P::Count => self.rows().rows.into(),
            _ => self.choices.get(common, property),
        }
    }

    fn bytes(&self) -> usize {
        self.choices.bytes()
            + self.window.iter().flat_map(|it| &it.texts).map(|it| it.len()).sum::<usize>()
    }

    fn reflow(&mut self, common: &Common) {
        self.inset = common.style.padding(defaults::PADDING).0[1];
        if !self.has_own_row_height {
            self.row_height = if common.style.is_themed() { usual_height(common) } else { 30.0 };
        }
    }

    fn user_value(&self) -> Value {
        self.choices.value()
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        let (view, selected) = (common.frame.rect().h, self.choices.selected);
        let row = match input {
            ControlInput::Key(key, _) => self.rows().row_for(key, selected, view),
            ControlInput::Held(held) if held.is_press => {
                self.rows().row_at(held.pointer.y - held.rect.y).or(selected)
            }
            _ => None,
        };
        if row.is_none() {
            return Response::Ignored;
        }
        self.select(row, view);
        Response::Handled
    }

    fn cursor(&self, _: &Common) -> Option<[f32; 2]> {
        Some([self.rows().row(self.choices.selected?, Rect::default()).y, self.row_height])
    }

    fn scrolling(&self) -> Option<Scrolling> {
        Some(self.rows())
    }

    fn scroll_to(&mut self, offset: f32) {
        self.scroll = offset;
    }

    fn wanted_rows(&self, common: &Common) -> Option<Range<usize>> {
        let (window, rows) =
            (self.window.as_ref()?, self.rows().rows_within(0.0, common.frame.rect().h));
        let rows = rows.start..rows.end.min(rows.start + MOST_IN_SIGHT);
        (!rows.is_empty() && rows != (window.first..window.first + window.texts.len()))
            .then_some(rows)
    }

    fn take_rows(&mut self, first: usize, texts: Vec<Arc<str>>) {
        if let Some(window) = &mut self.window {
            (window.first, window.texts) = (first, texts);
        }
    }
}

//! `Tree`: rows inside rows, to fold, choose and drag.

mod landing;
mod outline;
mod paint;
mod places;
mod rows;
mod selection;

use self::rows::Rows;
use self::selection::Selection;
use crate::gui::control::Property as P;
use crate::gui::control::choices;
use crate::gui::control::common::Common;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::row_view::row_number;
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::widget::{Activation, ControlInput, Spec, Widget, if_set};
use crate::gui::diagnostic::Fault;
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::math::vec2;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Tree",
    signature: "x, y, w, h, items?",
    properties: &[
        P::Items,
        P::Selected,
        P::Selection,
        P::Multiple,
        P::Folded,
        P::RowHeight,
        P::OnBadge,
        P::OnMove,
        P::OnChange,
        P::OnSubmit,
        P::OnFocus,
        P::OnBlur,
        P::Size,
        P::Bold,
        P::Focus,
        P::Fill,
        P::Border,
        P::Radius,
    ],
    activation: Activation::Own,
    takes_drags: true,
    sample_size: vec2(240.0, 150.0),
    sample_arguments: &[r#"["One", ["Two", 1], ["Three", 1]]"#],
    ..Spec::BASE
};

#[derive(Clone, Debug, Default)]
pub(crate) struct TreeView {
    rows: Rows,
}

hashed_struct!(TreeView { rows });

/// The rows that a list names. A negative number is none.
fn row_list(value: &Value) -> Result<Vec<usize>, Fault> {
    value.items()?.iter().filter_map(|row| choices::row(row).transpose()).collect()
}

impl Widget for TreeView {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        let rows = &self.rows;
        paint::draw(painter, &rows.outline, &rows.selection, rows.lines(), rows.landing());
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        // The echo of the user's own choice must not undo the rest of the selection.
        if_set(if value.as_number().is_some() { P::Selected } else { P::Items }, value)
            .filter(|(_, value)| *value != self.user_value())
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        _: Millis,
    ) -> Result<(), Fault> {
        let (count, rows) = (self.rows.outline.len(), &mut self.rows);
        match property {
            P::Items => {
                rows.outline.set_items(value)?;
                rows.selection.truncate(rows.outline.len());
            }
            P::Selected => {
                rows.selection = Selection::of(Vec::from_iter(choices::row(value)?), count);
                rows.reveal();
            }
            P::Selection => {
                let selection = Selection::of(row_list(value)?, count);
                if selection.rows() != rows.selection.rows() {
                    rows.selection = selection;
                    rows.reveal();
                }
            }
            P::Folded => {
                rows.outline.set_folded(row_list(value)?.into_iter().collect());
                rows.scroll_by(0.0);
            }
            P::Multiple => rows.is_multiple = value.flag()?,
            P::RowHeight => rows.view.set_row_height(value)?,
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, _: Millis) -> Value {
        let rows = &self.rows;
        match property {
            P::Items => rows.outline.items().clone(),
            P::Selected => self.user_value(),
            P::Selection => rows.selection.rows().iter().copied().collect(),
            P::Folded => rows.outline.folded().iter().copied().collect(),
            P::Multiple => rows.is_multiple.into(),
            P::RowHeight => rows.view.row_height.into(),
            _ => common.get(property),
        }
    }

    fn bytes(&self) -> usize {
        self.rows.outline.bytes() + 8 * self.rows.selection.rows().len()
    }

    fn reflow(&mut self, common: &Common) {
        self.rows.view.reflow(common);
    }

    fn user_value(&self) -> Value {
        row_number(self.rows.selection.current())
    }

    fn handle(&mut self, common: &Common, input: ControlInput<'_>) -> Response {
        let rows = &mut self.rows;
        match input {
            ControlInput::Key(key, held) => rows.key(common, key, held),
            ControlInput::Held(held) if held.is_press => rows.press(common, held),
            ControlInput::Held(held) => rows.drag(common, held),
            ControlInput::StillHeld(held) => rows.scroll_drag(common, held),
            ControlInput::Released(held) => rows.release(common, held),
            ControlInput::RightPress(held) => rows.right_press(held),
            ControlInput::Cancel => rows.cancel(),
            _ => Response::Ignored,
        }
    }

    fn cursor(&self, _: &Common) -> Option<[f32; 2]> {
        let rows = &self.rows;
        Some(rows.view.cursor(rows.outline.line_of(rows.selection.current()?)))
    }

    fn scrolling(&self) -> Option<Scrolling> {
        Some(self.rows.lines())
    }

    fn scroll_to(&mut self, offset: f32) {
        self.rows.view.offset = offset;
    }
}

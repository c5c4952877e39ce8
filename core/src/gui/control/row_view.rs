//! The height and the scrolling of rows, for the tool controls that have rows.

use super::common::Common;
use super::rows::usual_height;
use super::scrolling::Scrolling;
use crate::gui::defaults;
use crate::gui::diagnostic::Fault;
use crate::gui::value::Value;
use crate::math::{max, min};
use crate::stable_hash::hashed_struct;

#[derive(Clone, Copy, Debug)]
pub(super) struct RowView {
    /// How far the rows are moved up.
    pub offset: f32,
    own_height: Option<f32>,
    pub row_height: f32,
    /// The padding above and below the rows.
    inset: f32,
    /// The height of the control.
    pub height: f32,
}

hashed_struct!(RowView { offset, own_height } skipped { row_height, inset, height });

impl Default for RowView {
    fn default() -> Self {
        Self {
            offset: 0.0,
            own_height: None,
            row_height: defaults::CELL.y,
            inset: 0.0,
            height: 0.0,
        }
    }
}

impl RowView {
    pub(super) fn set_row_height(&mut self, value: &Value) -> Result<(), Fault> {
        self.own_height = Some(max(1.0, value.float()?));
        Ok(())
    }

    /// Follows the control's size and look.
    pub(super) fn reflow(&mut self, common: &Common) {
        let usual = if common.style.is_themed() { usual_height(common) } else { defaults::CELL.y };
        self.row_height = self.own_height.unwrap_or(usual);
        self.inset = common.style.padding(defaults::PADDING).0[1];
        self.height = common.frame.rect().h;
    }

    pub(super) fn scrolling(self, rows: usize) -> Scrolling {
        Scrolling { offset: self.offset, rows, row_height: self.row_height, inset: self.inset }
    }

    /// Scrolls just enough to show a row.
    pub(super) fn show(&mut self, row: usize) {
        self.offset = self.scrolling(row + 1).offset_showing_row(row, self.height);
    }

    /// Scrolls as near to an offset as that many rows allow.
    pub(super) fn scroll_within(&mut self, offset: f32, rows: usize) {
        self.offset = max(0.0, min(offset, self.scrolling(rows).height() - self.height));
    }

    /// The top and the height of a row, within the control.
    pub(super) fn cursor(self, row: usize) -> [f32; 2] {
        [row as f32 * self.row_height - self.offset + self.inset, self.row_height]
    }
}

/// The parts of a row that is a label, or a list that starts with one.
pub(super) fn row_parts(row: &Value) -> &[Value] {
    row.as_list().unwrap_or(std::slice::from_ref(row))
}

pub(crate) fn row_label(row: &Value) -> &Value {
    row_parts(row).first().unwrap_or(row)
}

/// A row's number, where -1 is none.
pub(super) fn row_number(row: Option<usize>) -> Value {
    row.map_or(-1.0, |row| row as f64).into()
}

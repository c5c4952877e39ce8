//! Where the pieces of a tree's row lie. Each is wide enough to hold the middle of a terminal's cell.

use std::sync::Arc;

use crate::draw::Rect;
use crate::gui::control::common::Common;
use crate::gui::control::scrolling::Scrolling;
use crate::gui::defaults::{self, CELL};
use crate::gui::value::Value;
use crate::math::{max, min};

const ARROW_WIDTH: f32 = 1.5 * CELL.x;

/// The width that the label keeps, however deep its row is.
const LEAST_LABEL: f32 = 5.0 * CELL.x;

/// The size of a badge's type, as a part of the label's.
pub(super) const BADGE_TYPE: f32 = 0.85;

pub(super) struct Badge {
    pub index: usize,
    pub text: Arc<str>,
    /// Whether it shows only under the pointer.
    pub is_hidden: bool,
    pub rect: Rect,
}

/// The room for the arrow of a row at that depth. The label follows it.
pub(super) fn arrow(common: &Common, row: Rect, depth: u32) -> Rect {
    let margin = max(0.0, common.style.padding(defaults::PADDING).0[0] - defaults::PADDING.0[0]);
    let indent = min(depth as f32 * CELL.x, max(0.0, row.w - ARROW_WIDTH - LEAST_LABEL));
    Rect { x: row.x + margin + indent, w: ARROW_WIDTH, ..row }
}

/// The badges that fit in a row, from the right. They keep clear of the scroll bar.
pub(super) fn badges<'a>(
    common: &'a Common,
    row: Rect,
    badges: &'a [Value],
) -> impl Iterator<Item = Badge> + 'a {
    let mut right = row.max().x - max(Scrolling::BAR, common.style.padding(defaults::PADDING).0[2]);
    let place = move |(index, badge): (usize, &Value)| {
        let label = badge.label();
        let text = label.strip_prefix('?').map_or_else(|| label.clone(), Arc::from);
        let measured = BADGE_TYPE * common.style.text(&text, row).bounds().w + 12.0;
        let w = max(measured.ceil(), max(ARROW_WIDTH, text.chars().count() as f32 * CELL.x));
        right -= w;
        let (is_hidden, rect) = (text.len() < label.len(), Rect { x: right, w, ..row });
        (right >= row.x + ARROW_WIDTH).then_some(Badge { index, text, is_hidden, rect })
    };
    badges.iter().enumerate().rev().map_while(place)
}

//! The tree: a row for each control, in draw order.

use super::labels::{row_number, title};
use super::marks::{LINKED, highlight};
use crate::draw::{DrawList, Rect};
use crate::gui::Value;
use crate::gui::control::{Control, ControlId};
use crate::gui::defaults;
use crate::gui::editor::document::Document;
use crate::gui::editor::gesture::{Drag, Grab};
use crate::gui::editor::interface::{Interface, PaneValues};
use crate::gui::editor::scene::TreePosition;

/// Rows that are nested deeper than this are indented no further.
const DEEPEST: usize = 12;

pub(crate) fn values(document: &Document) -> PaneValues {
    let scene = document.scene();
    let label = |control: &Control| {
        let indent = "\u{2007} ".repeat(control.depth.clamp(1, DEEPEST) - 1);
        format!("{indent}{}", title(control))
    };
    let rows: Value =
        scene.index.order.iter().filter_map(|&id| scene.control(id)).map(label).collect();
    let current = document.selection.last().and_then(|&id| scene.index.rank(id));
    vec![("tree", [rows, row_number(current)].into())]
}

/// Marks the selected and the linked rows, and where dragged rows would be dropped.
pub(crate) fn paint(
    list: &mut DrawList,
    document: &Document,
    interface: &Interface,
    drag: Option<&Drag>,
) {
    let Some((rect, rows)) = interface.tree_rows() else { return };
    let position = match drag {
        Some(Drag { grab: Grab::Rows { position, .. }, .. }) => *position,
        _ => None,
    };
    let (order, first) = (&document.scene().index.order, (rows.offset / rows.row_height) as usize);
    let shown = order.iter().enumerate().skip(first).take((rect.h / rows.row_height) as usize + 2);
    for (index, &id) in shown {
        let y = rect.y + index as f32 * rows.row_height - rows.offset;
        let row = Rect { y, h: rows.row_height, ..rect };
        if document.selection.contains(&id) {
            list.rounded(row.inflate(-2.0), 5.0, defaults::HOVER.fade(0.16));
            list.outline(row.inflate(-2.0), 5.0, 1.0, defaults::ACCENT);
        } else if document.presentation().linked.contains(&id) {
            list.rounded(row.inflate(-2.0), 5.0, LINKED.fade(0.18));
        }
        let mut rule_at = |y: f32| list.fill(Rect { y: y - 1.5, h: 3.0, ..row }, defaults::HOVER);
        let is_last = index + 1 == order.len();
        match position {
            Some(TreePosition::Before(at)) if at == id => rule_at(row.y + 1.0),
            Some(TreePosition::After(at)) if at == id => rule_at(row.max().y),
            Some(TreePosition::Inside(ControlId::ROOT)) if is_last => rule_at(row.max().y),
            Some(TreePosition::Inside(at)) if at == id => {
                highlight(list, row.inflate(-3.0), defaults::HOVER, 0.25);
            }
            _ => {}
        }
    }
}

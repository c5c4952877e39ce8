//! The tree: a row for each control, in draw order.

use super::labels::{row_number, title, write_title};
use super::marks::{LINKED, highlight};
use crate::draw::{DrawList, Rect};
use crate::gui::Value;
use crate::gui::control::{Control, ControlId, Kind};
use crate::gui::defaults;
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::gesture::{Drag, Grab, drop_at};
use crate::gui::editor::interface::{Interface, PaneValues, TREE_PANE};
use crate::gui::editor::scene::{Flag, TreePosition, is_container};

/// Rows that are nested deeper than this are indented no further.
const DEEPEST: usize = 12;

/// The flag that each badge of a row toggles, with its sign while that is off and while it is on.
const BADGES: [(Flag, [&str; 2]); 2] = [(Flag::Hidden, ["?◉", "⊘"]), (Flag::Locked, ["?⚷", "⚷"])];

pub(crate) fn values(document: &Document, interface: &Interface) -> PaneValues {
    if interface.control(TREE_PANE, Kind::Tree).is_none() {
        return list_values(document);
    }
    let chosen = document.selection.iter().filter_map(|&id| document.scene().index.rank(id));
    vec![
        ("outline", outline(document, interface.screen().get("outline"))),
        ("chosen", chosen.collect()),
    ]
}

/// The rows of a Tree. Those that are as they were in the `last` version are shared with it, not made again.
fn outline(document: &Document, last: Option<&Value>) -> Value {
    let (scene, old) = (document.scene(), last.and_then(Value::as_list).unwrap_or_default());
    let (order, mut label) = (&scene.index.order, String::new());
    let row = |(at, id): (usize, &ControlId)| {
        let control = scene.control(*id)?;
        label.clear();
        write_title(&mut label, control);
        label += if document.presentation().linked.contains(id) { " ◇" } else { "" };
        let badges =
            BADGES.map(|(flag, signs)| signs[usize::from(scene.flagged(flag).contains(id))]);
        let is_same = |row: &&Value| {
            matches!(row.as_list(), Some([text, depth, signs]) if text.as_str() == Some(&label)
                && depth.as_number() == Some((control.depth - 1) as f64)
                && signs.as_list().is_some_and(|signs| signs.iter().map(Value::as_str).eq(badges.map(Some))))
        };
        // It is as far from the top as it was, or else as far from the foot.
        let mut near = [Some(at), (at + old.len()).checked_sub(order.len())]
            .into_iter()
            .filter_map(|at| old.get(at?));
        let new =
            || [Value::from(label.as_str()), (control.depth - 1).into(), badges.into()].into();
        Some(near.find(is_same).cloned().unwrap_or_else(new))
    };
    let rows: Vec<_> = order.iter().enumerate().filter_map(row).collect();
    last.filter(|_| rows == old).cloned().unwrap_or_else(|| rows.into())
}

fn control_of(document: &Document, row: &Value) -> Option<ControlId> {
    document.scene().index.order.get(row.as_number().filter(|row| *row >= 0.0)? as usize).copied()
}

pub(crate) fn select(document: &mut Document, rows: &[Value]) {
    let controls: Vec<_> = rows.iter().filter_map(|row| control_of(document, row)).collect();
    document.selection.set_indirectly(controls);
}

pub(crate) fn toggle_badge(
    document: &mut Document,
    row: &Value,
    badge: usize,
) -> Option<Result<(), String>> {
    let (id, (flag, _)) = (control_of(document, row)?, BADGES.get(badge)?);
    Some(document.edit(|scene, _| edit::toggle_flag(scene, &[id], *flag)))
}

/// Moves the selection `"before"`, `"after"` or `"inside"` a row. One that holds nothing takes it after itself.
pub(crate) fn drop_on(document: &mut Document, row: &Value, place: &str) -> Result<(), String> {
    let takes = |id| {
        document.scene().control(id).is_some_and(|it| is_container(it) || !it.children.is_empty())
    };
    let position = match control_of(document, row) {
        None => TreePosition::Inside(ControlId::ROOT),
        Some(id) if place == "before" => TreePosition::Before(id),
        Some(id) if place == "inside" && takes(id) => TreePosition::Inside(id),
        Some(id) => TreePosition::After(id),
    };
    drop_at(document, position)
}

/// The values for an interface whose tree is a List.
fn list_values(document: &Document) -> PaneValues {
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

/// On a List, marks the selected and the linked rows, and where dragged rows would be dropped.
pub(crate) fn paint(
    list: &mut DrawList,
    document: &Document,
    interface: &Interface,
    drag: Option<&Drag>,
) {
    let Some((rect, rows)) = interface.rows_of(TREE_PANE) else { return };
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

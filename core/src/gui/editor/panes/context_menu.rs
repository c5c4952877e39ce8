//! The menu of all that can be done to the selection.

use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::prompt::{MenuItems, separator};
use crate::gui::editor::scene::{Flag, key_points};

pub(crate) fn menu(document: &Document) -> MenuItems {
    let (scene, selection) = (document.scene(), &document.selection);
    if let Some(point) =
        selection.key_point.and_then(|at| key_points(document.screen()).into_iter().nth(at))
    {
        return [("Remove key point\tDelete".to_owned(), EditorCommand::RemoveKeyPoint(point))]
            .into_iter()
            .collect();
    }
    let has_any = !selection.is_empty();
    let has_children =
        selection.iter().any(|&id| scene.control(id).is_some_and(|it| !it.children.is_empty()));
    let have = |flag| has_any && selection.iter().all(|id| scene.flagged(flag).contains(id));
    let item = |label: &str, name, is_enabled| {
        (
            label.to_owned(),
            EditorCommand::named(name).filter(|_| is_enabled).unwrap_or(EditorCommand::Nothing),
        )
    };
    let source = selection.last().and_then(|&id| edit::source_offset(scene, id, None));
    [
        item("Cut\tCtrl+X", "cut", has_any),
        item("Copy\tCtrl+C", "copy", has_any),
        item("Paste\tCtrl+V", "paste", true),
        item("Duplicate\tCtrl+D", "duplicate", has_any),
        item("Delete\tDelete", "delete", has_any),
        separator(),
        item("Group\tCtrl+G", "group", has_any),
        item("Ungroup\tCtrl+Shift+G", "ungroup", has_children),
        item("Wrap in a Row", "wrapRow", has_any),
        item("Wrap in a Column", "wrapColumn", has_any),
        item("Wrap in a Grid", "wrapGrid", has_any),
        separator(),
        item("Bring to front\tShift+PgUp", "toFront", has_any),
        item("Send to back\tShift+PgDn", "toBack", has_any),
        separator(),
        item(if have(Flag::Locked) { "Unlock\tCtrl+L" } else { "Lock\tCtrl+L" }, "lock", has_any),
        item(if have(Flag::Hidden) { "Show\tCtrl+H" } else { "Hide\tCtrl+H" }, "hide", has_any),
        separator(),
        ("Go to its source".to_owned(), source.map_or(EditorCommand::Nothing, EditorCommand::GoTo)),
    ]
    .into_iter()
    .collect()
}

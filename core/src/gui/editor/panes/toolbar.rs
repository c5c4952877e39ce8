//! The toolbar's buttons, and the name of the file.

use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::document::Document;
use crate::gui::editor::file::LayoutFile;
use crate::gui::editor::interface::PaneValues;
use crate::gui::editor::prompt::MenuItems;

pub(crate) fn values(document: &Document, file: &LayoutFile, snaps: bool, zoom: f32) -> PaneValues {
    vec![
        ("file", file.name().into()),
        ("modified", file.differs_from(document.text()).into()),
        ("canUndo", document.history().can_undo().into()),
        ("canRedo", document.history().can_redo().into()),
        ("snap", snaps.into()),
        ("zoom", zoom.into()),
    ]
}

pub(crate) fn alignment_menu() -> MenuItems {
    let choices = [
        ("Left", EditorCommand::Align { axis: 0, at: 0.0 }),
        ("Centre", EditorCommand::Align { axis: 0, at: 0.5 }),
        ("Right", EditorCommand::Align { axis: 0, at: 1.0 }),
        ("Top", EditorCommand::Align { axis: 1, at: 0.0 }),
        ("Middle", EditorCommand::Align { axis: 1, at: 0.5 }),
        ("Bottom", EditorCommand::Align { axis: 1, at: 1.0 }),
        ("Space across", EditorCommand::Spread { axis: 0 }),
        ("Space down", EditorCommand::Spread { axis: 1 }),
    ];
    choices.into_iter().map(|(label, command)| (label.to_owned(), command)).collect()
}

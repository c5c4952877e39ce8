//! The function on the canvas: the menu that chooses it, and the field for its arguments.

use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::document::Document;
use crate::gui::editor::interface::PaneValues;
use crate::gui::editor::prompt::MenuItems;

pub(crate) fn values(document: &Document) -> PaneValues {
    let (call, program) = (document.call(), &document.scene().screen.layout().program);
    let function = program.find(&call.function).ok();
    let parameters = function.map(|id| program.functions[id.0 as usize].parameters.join(", "));
    vec![
        ("function", call.function.as_str().into()),
        ("parameters", parameters.unwrap_or_default().into()),
        ("arguments", call.arguments.as_str().into()),
    ]
}

/// The file's own functions.
pub(crate) fn menu(document: &Document) -> MenuItems {
    let names = document.scene().functions().map(|(name, _)| name);
    let choices = names.map(|name| (name.clone(), EditorCommand::ShowFunction(name))).collect();
    MenuItems { choices, current: document.call().function.clone() }
}

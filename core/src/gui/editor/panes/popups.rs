//! The menu and the question box.

use super::labels::row_number;
use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::interface::{Interface, PaneValues};
use crate::gui::editor::prompt::{Prompt, PromptKind};
use crate::gui::{Kind, Value};

pub(crate) fn values(prompt: Option<&Prompt>, interface: &Interface) -> PaneValues {
    let (mut menu, mut question) = (Value::Nothing, Value::Nothing);
    if let Some(Prompt { kind, choices }) = prompt {
        let has_rows = matches!(kind, PromptKind::Menu { .. })
            && interface.control("menu", Kind::Menu).is_some();
        let row = |(label, command): &(String, EditorCommand)| -> Value {
            let (name, shortcut) = label.split_once('\t').unwrap_or((label, ""));
            if has_rows && name != "-" {
                [
                    Value::from(name),
                    shortcut.into(),
                    (!matches!(command, EditorCommand::Nothing)).into(),
                ]
                .into()
            } else {
                name.into()
            }
        };
        let labels: Value = choices.iter().map(row).collect();
        match kind {
            PromptKind::Menu { under, current } => {
                let under = [under.x, under.y, under.w, under.h].into();
                menu = [labels, row_number(*current), under].into();
            }
            PromptKind::Question { title, text } => {
                question = [labels, title.as_str().into(), text.as_str().into()].into();
            }
        }
    }
    vec![("menu", menu), ("question", question)]
}

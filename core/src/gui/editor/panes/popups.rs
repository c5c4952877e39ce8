//! The menu and the question box.

use super::labels::row_number;
use crate::gui::Value;
use crate::gui::editor::interface::PaneValues;
use crate::gui::editor::prompt::{Prompt, PromptKind};

pub(crate) fn values(prompt: Option<&Prompt>) -> PaneValues {
    let (mut menu, mut question) = (Value::Nothing, Value::Nothing);
    if let Some(Prompt { kind, choices }) = prompt {
        let labels: Value = choices.iter().map(|(label, _)| label.as_str()).collect();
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

//! Choices that wait for the user: a menu under a control, or a question over everything.

use super::command::EditorCommand;
use crate::draw::Rect;
use crate::stable_hash::{hashed_enum, hashed_struct};

/// What a menu offers, before it has a place on the screen.
#[derive(Default)]
pub(crate) struct MenuItems {
    /// Each label, and what choosing it does. A shortcut follows its label after a tab, and `-` is a separator.
    /// A choice that does nothing is disabled.
    pub choices: Vec<(String, EditorCommand)>,
    /// The label that starts selected.
    pub current: String,
}

impl FromIterator<(String, EditorCommand)> for MenuItems {
    fn from_iter<I: IntoIterator<Item = (String, EditorCommand)>>(choices: I) -> Self {
        Self { choices: choices.into_iter().collect(), current: String::new() }
    }
}

pub(crate) fn separator() -> (String, EditorCommand) {
    ("-".into(), EditorCommand::Nothing)
}

/// An open menu or question. It has all the input until it is answered or dismissed.
#[derive(Clone, Debug)]
pub(crate) struct Prompt {
    pub kind: PromptKind,
    /// Each label, and what choosing it does.
    pub choices: Vec<(String, EditorCommand)>,
}
hashed_struct!(Prompt { kind, choices });

#[derive(Clone, Debug)]
pub(crate) enum PromptKind {
    Menu { under: Rect, current: Option<usize> },
    Question { title: String, text: String },
}
hashed_enum!(PromptKind { 0 => Menu { under, current }, 1 => Question { title, text } });

impl Prompt {
    /// A menu under a rectangle of the window, unless it would be empty.
    pub(crate) fn menu(under: Rect, MenuItems { choices, current }: MenuItems) -> Option<Self> {
        let current = choices.iter().position(|(label, _)| *label == current);
        (!choices.is_empty()).then_some(Self { kind: PromptKind::Menu { under, current }, choices })
    }

    /// A question with two answers and a third, the default, which does nothing.
    pub(crate) fn question(
        title: String,
        text: impl Into<String>,
        answers: [(&str, EditorCommand); 2],
    ) -> Self {
        let choices = answers.into_iter().chain([("Cancel", EditorCommand::Nothing)]);
        let choices = choices.map(|(label, command)| (label.to_owned(), command)).collect();
        Self { kind: PromptKind::Question { title, text: text.into() }, choices }
    }

    pub(crate) fn is_menu(&self) -> bool {
        matches!(self.kind, PromptKind::Menu { .. })
    }

    /// Closes the prompt, and returns the command of a choice.
    pub(crate) fn choose(self, index: usize) -> Option<EditorCommand> {
        self.choices.into_iter().nth(index).map(|(_, command)| command)
    }
}

//! Text and row numbers in the form that the interface's controls take them.

use crate::gui::Value;
use crate::gui::control::Control;

/// The most characters of a line or a label that a pane is given.
const WIDEST: usize = 160;

/// Text as one short line.
pub(super) fn shorten(text: &str) -> String {
    let characters = text.trim_start_matches('\u{feff}').chars().take(WIDEST);
    characters.map(|it| if it.is_control() { ' ' } else { it }).collect()
}

/// A control's kind, with its name, binding or text.
pub(super) fn title(control: &Control) -> String {
    let kind = control.kind.name();
    match (control.name.as_ref().or(control.common.bind.as_ref()), control.text()) {
        (Some(name), _) => format!("{kind} {}", shorten(name)),
        (None, "") => kind.to_owned(),
        (None, text) => format!("{kind} “{}”", shorten(text)),
    }
}

/// A row as a list's `selected` takes it, in which -1 is none.
pub(super) fn row_number(row: Option<usize>) -> Value {
    row.map_or(-1.0, |row| row as f64).into()
}

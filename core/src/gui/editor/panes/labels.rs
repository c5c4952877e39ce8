//! Text and row numbers in the form that the interface's controls take them.

use crate::gui::Value;
use crate::gui::control::{Control, Kind, Property};
use crate::gui::editor::path::file_name;
use crate::kit_rules;
use crate::time::Millis;

/// The most characters of a line or a label that a pane is given.
const WIDEST: usize = 160;

/// Text as one short line.
pub(super) fn shorten(text: &str) -> String {
    short(text).collect()
}

fn short(text: &str) -> impl Iterator<Item = char> {
    let characters = text.trim_start_matches('\u{feff}').chars().take(WIDEST);
    characters.map(|it| if it.is_control() { ' ' } else { it })
}

/// A control's kind, with its name, binding, picture or text.
pub(super) fn title(control: &Control) -> String {
    let mut title = String::new();
    write_title(&mut title, control);
    title
}

pub(super) fn write_title(out: &mut String, control: &Control) {
    out.push_str(control.kind.name());
    let has_file = control.kind == Kind::Bitmap && !kit_rules::has_first_screens();
    let file = if has_file { control.get(Property::File, Millis(0)) } else { Value::Nothing };
    let name = control.name.as_deref().or(control.common.bind.as_deref());
    match (name.or(file.as_str().map(file_name).filter(|it| !it.is_empty())), control.text()) {
        (Some(name), _) => out.extend([' '].into_iter().chain(short(name))),
        (None, "") => {}
        (None, text) => out.extend([' ', '“'].into_iter().chain(short(text)).chain(['”'])),
    }
}

/// A row as a list's `selected` takes it, in which -1 is none.
pub(super) fn row_number(row: Option<usize>) -> Value {
    row.map_or(-1.0, |row| row as f64).into()
}

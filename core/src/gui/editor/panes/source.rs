//! The errors, and the file's lines for an interface whose source pane is a `List`.

use std::ops::Range;

use super::labels::{row_number, shorten};
use crate::gui::Value;
use crate::gui::control::{Kind, Property};
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::interface::{Interface, PaneValues, SOURCE_PANE};
use crate::gui::editor::path::file_name;
use crate::gui::editor::scene::Scene;

/// `property` is the one that is being typed, whose line is then the one to show.
pub(crate) fn values(
    document: &Document,
    interface: &Interface,
    property: Option<Property>,
) -> PaneValues {
    let is_list = interface.control(SOURCE_PANE, Kind::CodeField).is_none();
    let lines = is_list.then(|| ("source", source(document, property)));
    lines.into_iter().chain([("errors", error_lines(document.scene()))]).collect()
}

/// Selects what a line of the file makes.
pub(crate) fn select_line(document: &mut Document, line: usize) {
    let Some(line) = lines(document.text()).get(line).cloned() else { return };
    document.selection.source_offset = Some(line.start);
    let made = document.scene().outermost(&document.scene().made_by(&[line]));
    document.selection.set_indirectly(made);
}

/// The numbered lines of the file, and the one to show.
fn source(document: &Document, property: Option<Property>) -> Value {
    let (text, selection) = (document.text(), &document.selection);
    let of_selection = || edit::source_offset(document.scene(), *selection.last()?, property);
    let (lines, offset) = (lines(text), selection.source_offset.or_else(of_selection));
    let current = offset.map(|at| lines.partition_point(|line| line.end < at));
    let width = lines.len().to_string().len();
    let numbered = lines.into_iter().zip(1..).map(|(line, number)| {
        // A figure space is as wide as a digit.
        format!("{number:\u{2007}>width$}   {}", shorten(&text[line].replace('\t', "    ")))
    });
    [numbered.collect(), row_number(current)].into()
}

fn error_lines(scene: &Scene) -> Value {
    let errors = scene.error.iter().flat_map(|errors| errors.iter());
    let lines = errors.flat_map(|error| {
        let place = format!("{}:{}:{}", file_name(&error.path), error.line, error.column);
        let help = error.help.iter().chain(&error.stack).map(|note| format!("    {note}"));
        let quoted = Some(error.source_line().trim()).filter(|line| !line.is_empty());
        let quoted = quoted.map(|line| format!("    {line}"));
        [format!("{place}: {}", error.message)].into_iter().chain(quoted).chain(help)
    });
    lines.map(|line| shorten(&line)).collect()
}

/// The bytes of each line, whatever the line ends.
pub(super) fn lines(text: &str) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (at, end) in text.match_indices(['\r', '\n']) {
        if end == "\r" || !text[..at].ends_with('\r') {
            lines.push(start..at);
        }
        start = at + 1;
    }
    lines.extend(Some(start..text.len()).filter(|last| !last.is_empty()));
    lines
}

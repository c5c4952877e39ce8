//! The source pane, where the interface has a `CodeField` for it: the text, the caret and the marks, both ways.

use std::ops::Range;

use super::source::lines;
use crate::gui::control::{Kind, Property};
use crate::gui::diagnostic::BOM;
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::interface::{Interface, SOURCE_PANE};
use crate::gui::editor::scene::Scene;
use crate::gui::syntax::difference;
use crate::gui::{Diagnostic, Value};
use crate::time::Millis;

/// More marks of the selection than a pane could show.
const MOST_MARKS: usize = 200;

/// The anchor and the caret of the field, if there is one.
pub(crate) fn selection(interface: &Interface) -> Option<[usize; 2]> {
    let ends = interface.control(SOURCE_PANE, Kind::CodeField)?.get(Property::Selection, Millis(0));
    let end = |at: usize| Some(ends.as_list()?.get(at)?.as_number()? as usize);
    Some([end(0)?, end(1)?])
}

/// Gives the field the document's text and marks. Unless it has the keyboard, its caret follows the selection, or the
/// `property` that is being typed.
pub(crate) fn show(interface: &mut Interface, document: &Document, property: Option<Property>) {
    let Some(field) = interface.control(SOURCE_PANE, Kind::CodeField) else { return };
    let (scene, selected) = (document.scene(), &document.selection);
    let change = (field.text() != &*scene.text).then(|| difference(field.text(), &scene.text).1);
    if change.is_some() {
        interface.set_directly(SOURCE_PANE, Property::Text, &scene.text.clone().into());
    }
    let of_selection = || edit::source_offset(scene, *selected.last()?, property);
    let change = change.map(|bytes| bytes.end);
    let caret = if interface.is_in_source() {
        change
    } else {
        selected.source_offset.or_else(of_selection).or(change)
    };
    if let Some(caret) = caret.filter(|&at| selection(interface) != Some([at; 2])) {
        interface.set_directly(SOURCE_PANE, Property::Selection, &[caret; 2].into());
    }
    let calls = selected.iter().take(MOST_MARKS).filter_map(|&id| edit::call_bytes(scene, id));
    let tints = calls
        .map(|bytes| Value::from([Value::from(bytes.start), bytes.end.into(), "#ffc45c30".into()]));
    let errors = errors(scene).map(|(bytes, error)| {
        let message = error
            .help
            .as_ref()
            .map_or(error.message.clone(), |help| format!("{}; {help}", error.message));
        Value::from([Value::from(bytes.start), bytes.end.into(), "#ff7a6e".into(), message.into()])
    });
    interface.set_directly(SOURCE_PANE, Property::Marks, &tints.chain(errors).collect());
}

/// Takes what an event has done in the field, whose selection was `before`: the text, and the controls at the caret.
pub(crate) fn read(
    interface: &Interface,
    document: &mut Document,
    before: Option<[usize; 2]>,
) -> bool {
    let (Some(field), Some([_, caret])) =
        (interface.control(SOURCE_PANE, Kind::CodeField), selection(interface))
    else {
        return false;
    };
    let has_changed = field.text() != &**document.text();
    if has_changed {
        document.type_text(field.text());
    }
    let has_moved = has_changed || selection(interface) != before;
    if has_moved {
        let controls = edit::controls_at(document.scene(), caret);
        document.selection.set_indirectly(controls);
        document.selection.source_offset = Some(caret);
    }
    has_moved
}

/// Gives the field the keyboard, with some bytes selected.
pub(crate) fn enter(interface: &mut Interface, bytes: Range<usize>) {
    interface.show_pane(SOURCE_PANE);
    if interface.control(SOURCE_PANE, Kind::CodeField).is_some() {
        interface.focus_first(&[SOURCE_PANE]);
        interface.set_directly(SOURCE_PANE, Property::Selection, &[bytes.start, bytes.end].into());
    }
}

/// The errors that are in the file itself, with their bytes.
pub(crate) fn errors(scene: &Scene) -> impl Iterator<Item = (Range<usize>, &Diagnostic)> {
    let lines = if scene.error.is_some() { lines(&scene.text) } else { Vec::new() };
    let own = scene
        .error
        .iter()
        .flat_map(|errors| errors.iter())
        .filter(|it| it.line > 0 && it.path == scene.screen.layout().path());
    let mark = scene.text.len() - scene.text.trim_start_matches(BOM).len();
    own.map(move |error| {
        let start = lines.get(error.line - 1).map_or(scene.text.len(), |line| line.start.max(mark));
        (start + error.marked().start..start + error.marked().end, error)
    })
}

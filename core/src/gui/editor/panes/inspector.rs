//! The inspector: the properties of the selection, as a form.

use super::field::{FieldKind, default_value};
use super::labels::title;
use crate::gui::Value;
use crate::gui::control::{Class, ControlId, Property};
use crate::gui::diagnostic::Span;
use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::document::Document;
use crate::gui::editor::edit;
use crate::gui::editor::interface::{Interface, PaneValues};
use crate::gui::editor::prompt::MenuItems;
use crate::gui::editor::status::StatusLine;
use crate::kit_rules;

pub(crate) fn values(document: &Document) -> PaneValues {
    let heading = match document.selection[..] {
        [] => String::new(),
        [id] => document.scene().control(id).map(title).unwrap_or_default(),
        ref several => format!("{} controls", several.len()),
    };
    vec![
        ("heading", heading.into()),
        ("selected", document.selection.len().into()),
        ("properties", rows(document)),
    ]
}

/// The property whose field has the keyboard.
pub(crate) fn focused_property(interface: &Interface, document: &Document) -> Option<Property> {
    document.scene().screen.layout().program.property(interface.focused_field_tag()?)
}

/// Gives the keyboard to the field most likely to be wanted.
pub(crate) fn focus_main_field(interface: &mut Interface) {
    interface.focus_first(&["property_text", "property_file", "property_items", "property_name"]);
}

/// Shows the effect of what a field now holds. It is committed when the field is left.
pub(crate) fn type_into(
    document: &mut Document,
    property: Property,
    text: &str,
    status: &mut StatusLine,
) {
    let Some(kind) = selected_kinds(document).next() else { return };
    let may_be_empty = matches!(property, Property::Text | Property::File);
    let value =
        if may_be_empty { Ok(text.into()) } else { FieldKind::of(property, kind).parse(text) };
    status.report(document.propose(|scene, ids| edit::set(scene, ids, property, &value?)));
}

/// Sets a property, as one step of undo. If taking the property out of the source gives it that
/// value, it is taken out.
pub(crate) fn set(
    document: &mut Document,
    property: Property,
    value: &Value,
) -> Result<(), String> {
    let may_be_default = selected_kinds(document)
        .all(|kind| default_value(property, kind).is_true() == value.is_true());
    let is_removed = may_be_default
        && document.propose(|scene, ids| edit::set(scene, ids, property, &Value::Nothing)).is_ok()
        && document.selection.iter().all(|&id| document.scene().written(id, property) == *value);
    if is_removed {
        document.commit();
        return Ok(());
    }
    document.edit(|scene, ids| edit::set(scene, ids, property, value))
}

/// The words that a property can be, or the functions that can be its handler.
pub(crate) fn menu(document: &Document, property: Property) -> MenuItems {
    let (Some(kind), Some(&id)) = (selected_kinds(document).next(), document.selection.first())
    else {
        return MenuItems::default();
    };
    let choice = |label: &str, value| (label.to_owned(), EditorCommand::Set(property, value));
    let (field, layout) = (FieldKind::of(property, kind), document.scene().screen.layout());
    let choices = if let FieldKind::Choice(words) = field {
        words.iter().map(|&word| choice(word, word.into())).collect()
    } else {
        let (program, most) = (&layout.program, property.handler_signature().split(',').count());
        let handlers = program
            .functions
            .iter()
            .filter(|it| it.parameters.len() <= most && it.name != "Main")
            .filter_map(|it| Some(choice(&it.name, Value::Function(program.find(&it.name).ok()?))));
        [choice("(none)", Value::Nothing)].into_iter().chain(handlers).collect()
    };
    MenuItems { choices, current: field.display(&document.scene().written(id, property), layout) }
}

fn selected_kinds(document: &Document) -> impl Iterator<Item = Class> {
    document.selection.iter().filter_map(|&id| Some(document.scene().control(id)?.kind))
}

/// A row for each property that all of the selection has.
fn rows(document: &Document) -> Value {
    let Some(kind) = selected_kinds(document).next() else { return Vec::<Value>::new().into() };
    let is_shared = |property: &Property| {
        let is_listed = *property != Property::Dml
            && (property.is_original() || !kit_rules::has_first_screens());
        is_listed && selected_kinds(document).all(|it| it.has(*property))
    };
    let (first, rest): (Vec<_>, Vec<_>) = Property::all().partition(|it| *it <= Property::Text);
    let shared = first.into_iter().chain(kind.custom_properties()).chain(rest).filter(is_shared);
    shared.map(|property| row(document, property, FieldKind::of(property, kind))).collect()
}

/// A property's name, the sort of control that edits it, its value as the source writes it, and its
/// value on the canvas. A value that differs among the selected controls is left blank.
fn row(document: &Document, property: Property, field: FieldKind) -> Value {
    let (scene, selection) = (document.scene(), &document.selection);
    let common = |value: &dyn Fn(ControlId) -> Value| {
        let first = value(selection[0]);
        if selection.iter().all(|&id| value(id) == first) { first } else { Value::Nothing }
    };
    let actual = common(&|id| scene.screen.state().get(id, property).unwrap_or_default());
    // An included function may have set an alpha only to fade in from it.
    let is_start_of_fade = |(origin, value): &(&[Span], &Value)| {
        let is_included = origin.first().is_some_and(|span| span.source > 0);
        is_included && property == Property::Alpha && **value != actual
    };
    let written = common(&|id| {
        let setting = scene.setting(id, property).filter(|it| !is_start_of_fade(it));
        setting.map(|(_, value)| value.clone()).into()
    });
    let [text, hint] =
        [&written, &actual].map(|it| Value::from(field.display(it, scene.screen.layout())));
    let name = Value::from(property.name());
    Value::from(match field {
        FieldKind::Flag => {
            let is_on = common(&|id| scene.written(id, property)).is_true();
            [name, "flag".into(), is_on.into(), hint]
        }
        FieldKind::Color => [name, "color".into(), text, actual],
        FieldKind::Choice(_) | FieldKind::Handler => [name, "choice".into(), text, hint],
        _ => [name, "field".into(), text, hint],
    })
}

//! The inspector: the properties of the selection, as a form.

use super::form::{Aid, FormRow};
use super::labels::title;
use super::pickers;
use crate::gui::Value;
use crate::gui::control::{Class, ControlId, Property as P};
use crate::gui::diagnostic::Span;
use crate::gui::editor::document::Document;
use crate::gui::editor::fields::{FieldKind, color, selected_kinds};
use crate::gui::editor::interface::{Interface, PaneValues};
use crate::kit_rules;

/// The headings after the first, each with its properties. What none of them lists is particular to a kind
/// of control, and comes second.
const SECTIONS: [(&str, &[P]); 6] = [
    (
        "BEHAVIOUR",
        &[P::Action, P::Tag, P::Bind, P::OnClick, P::OnChange, P::OnSubmit, P::Focus, P::Tooltip],
    ),
    (
        "LOOK",
        &[
            P::Style,
            P::Fill,
            P::Border,
            P::BorderWidth,
            P::Radius,
            P::Padding,
            P::Picture,
            P::Slice,
            P::PictureScale,
            P::Color,
            P::Alpha,
            P::Accent,
            P::Pixelated,
            P::UnitClip,
            P::Theme,
        ],
    ),
    (
        "TYPE",
        &[
            P::Font,
            P::TextColor,
            P::Outline,
            P::OutlineWidth,
            P::Shadow,
            P::ShadowOffset,
            P::LineSpacing,
        ],
    ),
    ("IN ITS PARENT", &[P::HorizSizing, P::VertSizing, P::Grow, P::AlignSelf, P::Span]),
    ("STATE", &[P::Visible, P::Enabled, P::PassThru, P::Modal]),
    ("MORE EVENTS", &[]),
];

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
pub(crate) fn focused_property(interface: &Interface, document: &Document) -> Option<P> {
    document.scene().screen.layout().program.property(interface.focused_field_tag()?)
}

/// Gives the keyboard to the field most likely to be wanted.
pub(crate) fn focus_main_field(interface: &mut Interface) {
    interface.show_pane("properties");
    interface.focus_first(&["property_text", "property_file", "property_items", "property_name"]);
}

/// The place of a property's heading among the [`SECTIONS`], if it has one.
fn section(property: P) -> Option<usize> {
    let listed = SECTIONS.iter().position(|(_, properties)| properties.contains(&property));
    listed.or((property.is_handler() && property != P::RowText).then_some(SECTIONS.len() - 1))
}

/// A row for each property that all of the selection has.
fn rows(document: &Document) -> Value {
    let Some(kind) = selected_kinds(document).next() else { return Vec::<Value>::new().into() };
    let mut kinds: Vec<Class> = Vec::new();
    selected_kinds(document).for_each(|it| kinds.extend((!kinds.contains(&it)).then_some(it)));
    let is_first_rules = kit_rules::has_first_screens();
    let scene = document.scene();
    let is_placed = document.selection.iter().all(|&id| scene.is_box(scene.parent(id)));
    let is_shared = |property: &P| {
        let is_listed = match property {
            P::Dml | P::Marks => false,
            P::X | P::Y => !is_placed,
            _ => property.is_original() || !is_first_rules,
        };
        is_listed && kinds.iter().all(|it| it.has(*property))
    };
    let (first, rest): (Vec<_>, Vec<_>) = P::all().partition(|it| *it <= P::Text);
    let mut shared: Vec<_> =
        first.into_iter().chain(kind.custom_properties()).chain(rest).filter(is_shared).collect();
    if !is_first_rules {
        let place = |property: &P| {
            section(*property).map(|at| (at, SECTIONS[at].1.iter().position(|it| it == property)))
        };
        shared.sort_by_cached_key(place);
    }
    shared
        .into_iter()
        .map(|property| row(document, property, FieldKind::of(property, kind)))
        .collect()
}

/// A value that differs among the selected controls is left blank.
fn row(document: &Document, property: P, field: FieldKind) -> FormRow {
    let (scene, selection) = (document.scene(), &document.selection);
    let common = |value: &dyn Fn(ControlId) -> Value| {
        let first = value(selection[0]);
        selection[1..].iter().all(|&id| value(id) == first).then_some(first)
    };
    let shared = common(&|id| scene.screen.state().get(id, property).unwrap_or_default());
    let (is_mixed, actual) =
        (shared.is_none() && !kit_rules::has_first_screens(), shared.unwrap_or_default());
    // An included function may have set an alpha only to fade in from it.
    let is_start_of_fade = |(origin, value): &(&[Span], &Value)| {
        let is_included = origin.first().is_some_and(|span| span.source > 0);
        is_included && property == P::Alpha && **value != actual
    };
    let written = common(&|id| {
        let setting = scene.setting(id, property).filter(|it| !is_start_of_fade(it));
        setting.map(|(_, value)| value.clone()).into()
    });
    let rough = actual.as_number().filter(|_| !kit_rules::has_first_screens());
    let rough = rough.map_or_else(|| actual.clone(), |it| ((it * 100.0).round() / 100.0).into());
    let [text, hint] = [&written.unwrap_or_default(), &rough]
        .map(|it| Value::from(field.display(it, scene.screen.layout())));
    let hint = if is_mixed { "mixed".into() } else { hint };
    let (editor, written, actual, aid) = match field {
        FieldKind::Flag => (
            "flag",
            common(&|id| scene.written(id, property)).unwrap_or_default().is_true().into(),
            hint,
            Aid::None,
        ),
        FieldKind::Color => ("color", text, actual.clone(), Aid::Hsva(color::to_hsva(&actual))),
        FieldKind::Choice(_) => ("choice", text, hint, Aid::None),
        FieldKind::Handler => ("choice", text, hint, Aid::Handler),
        _ if pickers::has_picker(property) => ("field", text, hint, Aid::Picker),
        FieldKind::Number => ("field", text, hint, Aid::Scrub),
        _ => (
            "field",
            text,
            hint,
            if matches!(property, P::Gap | P::Padding) { Aid::Scrub } else { Aid::None },
        ),
    };
    let section = section(property).map_or("", |at| SECTIONS[at].0);
    FormRow { name: property.name().to_owned(), editor, written, actual, section, aid }
}

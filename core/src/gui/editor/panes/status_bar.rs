//! The line at the foot of the window: the last message, or else a hint.

use super::labels::{shorten, title};
use crate::gui::Value;
use crate::gui::control::Property;
use crate::gui::editor::document::Document;
use crate::gui::editor::gesture::Drag;
use crate::gui::editor::interface::PaneValues;
use crate::gui::editor::status::StatusLine;
use crate::kit_rules;

/// `property` is the one that is being typed, if any.
pub(crate) fn values(
    status: &StatusLine,
    document: &Document,
    drag: Option<&Drag>,
    property: Option<Property>,
) -> PaneValues {
    let text = status.message().map_or_else(|| hint(document, drag, property), str::to_owned);
    vec![("status", [Value::from(shorten(&text)), status.is_warning().into()].into())]
}

fn hint(document: &Document, drag: Option<&Drag>, property: Option<Property>) -> String {
    let scene = document.scene();
    let container = drag.and_then(|drag| scene.control(drag.container?));
    let typed = property
        .zip(document.selection.last())
        .and_then(|(property, &id)| scene.setting(id, property));
    let is_key = typed.is_some_and(|(_, value)| matches!(value, Value::Message(_)));
    let is_number = !kit_rules::has_first_screens()
        && typed.is_some_and(|(_, value)| value.as_number().is_some());
    match (&scene.error, container, document.presentation().linked.len()) {
        (Some(errors), ..) => format!("Line {}: {}", errors[0].line, errors[0].message),
        _ if document.preview().is_some() => "Preview. F5 goes back to editing".into(),
        (_, Some(container), _) if container.depth > 0 => format!("Into {}", title(container)),
        _ if document.selection.key_point.is_some() => {
            "Delete removes this key point. Drag a + to add one".into()
        }
        (.., 1) => "The same code makes 1 more, which changes too".into(),
        (.., linked @ 2..) => format!("The same code makes {linked} more, which change too"),
        _ if property == Some(Property::Items) => "Put | between the rows".into(),
        _ if is_key => "This is a key of the translations".into(),
        _ if is_number => "A sum such as 60+10 will do, or +=10. Escape takes it back".into(),
        _ if property.is_some() => "Enter keeps it. Escape takes it back".into(),
        _ if drag.is_some_and(|drag| drag.moved) => {
            "Escape takes it back. Ctrl drags freely".into()
        }
        _ => String::new(),
    }
}

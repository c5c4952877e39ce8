//! The line at the foot of the window: the last message, or else a hint.

use super::labels::{shorten, title};
use crate::gui::Value;
use crate::gui::control::Property;
use crate::gui::editor::document::Document;
use crate::gui::editor::gesture::Drag;
use crate::gui::editor::interface::PaneValues;
use crate::gui::editor::status::StatusLine;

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
    match (&scene.error, container, document.presentation().linked.len()) {
        (Some(errors), ..) => format!("Line {}: {}", errors[0].line, errors[0].message),
        _ if document.preview().is_some() => "Preview. F5 goes back to editing".into(),
        (_, Some(container), _) if container.depth > 0 => format!("Into {}", title(container)),
        (.., 1) => "The same code makes 1 more, which changes too".into(),
        (.., linked @ 2..) => format!("The same code makes {linked} more, which change too"),
        _ if property == Some(Property::Items) => "Put | between the rows".into(),
        _ if property.is_some() => "Enter keeps it. Escape takes it back".into(),
        _ if drag.is_some_and(|drag| drag.moved) => {
            "Escape takes it back. Ctrl drags freely".into()
        }
        _ => String::new(),
    }
}

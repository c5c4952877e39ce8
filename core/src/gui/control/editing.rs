//! The properties and the input that the kinds of control with editable text share.

use super::Property as P;
use super::common::Common;
use super::widget::{ControlInput, HeldButton};
use crate::draw::Text;
use crate::gui::diagnostic::Fault;
use crate::gui::text::{Field, Response};
use crate::gui::value::Value;

pub(super) fn set(
    field: &mut Field,
    common: &mut Common,
    property: P,
    value: &Value,
) -> Result<(), Fault> {
    match property {
        P::Text => field.set_text(&value.label()),
        P::Placeholder => field.placeholder = value.label(),
        P::MaxLength => field.set_limit(value.float()? as usize),
        _ => common.set(property, value)?,
    }
    Ok(())
}

pub(super) fn get(field: &Field, common: &Common, property: P) -> Value {
    match property {
        P::Text => field.text().into(),
        P::Placeholder => field.placeholder.clone().into(),
        P::MaxLength => field.limit().into(),
        _ => common.get(property),
    }
}

/// Selects with the mouse, which is on the grapheme at `pointed` and closest to a caret at `nearest`.
pub(super) fn point(field: &mut Field, held: HeldButton, pointed: usize, nearest: usize) {
    match (held.clicks, held.is_press) {
        (2, true) => field.select_word(pointed),
        (2, false) => field.select_words_to(pointed),
        (3, true) => field.select_paragraph(pointed),
        (3, false) => {}
        _ => field.move_to(nearest, held.extends),
    }
}

/// `look` says how the text is set.
pub(super) fn handle(field: &mut Field, input: ControlInput<'_>, look: &Text<'_>) -> Response {
    match input {
        ControlInput::Key(key, held) => return field.key(key, held, look),
        ControlInput::Focus(is_focused) => field.set_focused(is_focused),
        ControlInput::Typed(keyboard) => field.read(keyboard),
        ControlInput::Paste(text) => field.insert(text, false),
        _ => return Response::Ignored,
    }
    Response::Handled
}

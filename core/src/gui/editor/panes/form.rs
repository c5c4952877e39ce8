//! The rows of the inspector's forms, as `editor.gui` takes them.

use crate::gui::Value;
use crate::kit_rules;

/// What a field has besides its text.
pub(super) enum Aid {
    None,
    /// Dragging its label changes it.
    Scrub,
    /// A button opens a menu of values.
    Picker,
    /// A button makes a new handler, or goes to the one that it has.
    Handler,
    /// The colour that its picker starts at.
    Hsva([f32; 4]),
}

pub(super) struct FormRow {
    /// That of its [`Field`](crate::gui::editor::fields::Field).
    pub name: String,
    /// `field`, `flag`, `color` or `choice`.
    pub editor: &'static str,
    pub written: Value,
    pub actual: Value,
    /// The heading that it goes under.
    pub section: &'static str,
    pub aid: Aid,
}

impl FormRow {
    /// A text field with no hint.
    pub(super) fn field(name: String, text: String, section: &'static str, aid: Aid) -> Self {
        Self { name, editor: "field", written: text.into(), actual: "".into(), section, aid }
    }
}

impl From<FormRow> for Value {
    fn from(FormRow { name, editor, written, actual, section, aid }: FormRow) -> Self {
        let label = name.split_once('.').map_or(&*name, |it| it.1).into();
        let aid = match aid {
            Aid::None => "".into(),
            Aid::Scrub => "scrub".into(),
            Aid::Picker => "picker".into(),
            Aid::Handler => "handler".into(),
            Aid::Hsva(hsva) => hsva.into(),
        };
        let all = [name.into(), editor.into(), written, actual, label, section.into(), aid];
        all.into_iter().take(if kit_rules::has_first_screens() { 4 } else { usize::MAX }).collect()
    }
}

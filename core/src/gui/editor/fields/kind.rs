//! How the inspector edits each property, and how values turn into text and back.
//!
//! Invariant: typed text is only ever read as a number or a string, and a handler is chosen from
//! the functions that exist, so nothing typed becomes code.

use super::{arithmetic, retype};
use crate::gui::control::{Class, Control, Property as P};
use crate::gui::editor::text::constant::numeral;
use crate::gui::{Layout, Value};
use crate::kit_rules;
use crate::math::Vec2;
use crate::time::Millis;

/// How a property is edited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FieldKind {
    Text,
    Number,
    /// Numbers with commas between them.
    Numbers,
    /// A number if it reads as one, and otherwise text.
    NumberOrText,
    /// One such, or several with commas between them.
    OneOrMany,
    /// Rows with `|` between them.
    Items,
    Color,
    Flag,
    /// One of these words, from a menu.
    Choice(&'static [&'static str]),
    /// One of the layout's functions, from a menu.
    Handler,
}

impl FieldKind {
    pub(crate) fn of(property: P, kind: Class) -> Self {
        match property {
            _ if kind.spec().custom_properties.contains(&property.name()) => {
                match default_value(property, kind) {
                    Value::Bool(_) => Self::Flag,
                    Value::Number(_) => Self::Number,
                    Value::List(items) if items.first().and_then(Value::as_number).is_some() => {
                        Self::Numbers
                    }
                    Value::List(_) => Self::Items,
                    _ => Self::Text,
                }
            }
            _ if !kind.words(property).is_empty() => Self::Choice(kind.words(property)),
            P::Font | P::Gap | P::Padding | P::Slice | P::Columns | P::Values | P::ShadowOffset => {
                Self::OneOrMany
            }
            P::Theme
            | P::Style
            | P::Picture
            | P::Animation
            | P::Name
            | P::Text
            | P::Placeholder
            | P::File
            | P::Dml
            | P::Tooltip
            | P::Bind
            | P::Action => Self::Text,
            P::Tag => Self::NumberOrText,
            P::Items => Self::Items,
            P::Color | P::Fill | P::Border | P::TextColor | P::Outline | P::Shadow | P::Accent => {
                Self::Color
            }
            P::Focus => Self::Flag,
            _ if property.is_handler() => Self::Handler,
            _ => match default_value(property, kind) {
                Value::Bool(_) => Self::Flag,
                Value::List(_) => Self::Numbers,
                _ => Self::Number,
            },
        }
    }

    /// The value that typed text stands for, in a field that held `old`. An empty one is nothing, and so the default.
    pub(super) fn parse(self, text: &str, old: &Value) -> Result<Value, String> {
        let number = |text: &str| arithmetic::evaluate(text, old.as_number());
        let numbers = || text.split(',').map(number).collect::<Option<Vec<_>>>().map(Value::from);
        let keeps_old = !kit_rules::has_first_screens();
        Ok(match self {
            Self::Items if keeps_old => retype::rows(old.as_list().unwrap_or_default(), text),
            Self::Items => text.split('|').map(str::trim).filter(|item| !item.is_empty()).collect(),
            _ if text.is_empty() => Value::Nothing,
            Self::Number if text.trim().eq_ignore_ascii_case("auto") => "auto".into(),
            Self::Number => number(text).ok_or("Type a number")?.into(),
            Self::Numbers => numbers().ok_or("Type numbers with commas between them")?,
            Self::OneOrMany if text.contains(',') => {
                text.split(',').map(|it| self.parse(it.trim(), old)).collect::<Result<_, _>>()?
            }
            // A tag such as `1-1` is no sum.
            Self::NumberOrText => arithmetic::plain(text).map_or(text.into(), Value::from),
            Self::OneOrMany => number(text).map_or(text.into(), Value::from),
            Self::Color if text.contains(',') => numbers().ok_or("Type #rrggbb, or r, g, b")?,
            Self::Color => format!("#{}", text.trim().trim_start_matches('#')).into(),
            Self::Text if keeps_old => retype::text(old.as_str().unwrap_or_default(), text).into(),
            _ => text.into(),
        })
    }

    /// A value as a field or a button shows it. The layout gives a handler its name.
    pub(crate) fn display(self, value: &Value, layout: &Layout) -> String {
        let whole = self.words(value, layout);
        if kit_rules::has_first_screens() { whole } else { retype::one_line(&whole) }
    }

    fn words(self, value: &Value, layout: &Layout) -> String {
        match value {
            Value::Message(message) if self == Self::Text => message.key.to_string(),
            Value::Number(number) if self != Self::Text => numeral(*number),
            Value::List(items) => {
                let items: Vec<_> = items.iter().map(ToString::to_string).collect();
                items.join(if self == Self::Items { retype::BETWEEN_ROWS } else { ", " })
            }
            Value::Function(id) => {
                let function = layout.program.functions.get(id.0 as usize);
                function.map(|function| function.name.clone()).unwrap_or_default()
            }
            _ if self == Self::Handler => String::new(),
            _ => value.to_string(),
        }
    }
}

/// What a property is until it is set.
pub(crate) fn default_value(property: P, kind: Class) -> Value {
    Control::new(kind, Vec2::ZERO).get(property, Millis(0))
}

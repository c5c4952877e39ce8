//! What the inspector's fields edit, and what typing, choosing and scrubbing do to each.

mod arithmetic;
pub(crate) mod color;
mod kind;
mod retype;

pub(crate) use self::kind::{FieldKind, default_value};
use super::document::Document;
use super::edit;
use super::scene::Scene;
use super::text::constant::literal;
use crate::gui::control::{Class, ControlId, Property as P};
use crate::gui::syntax::{Syntax, SyntaxTree};
use crate::gui::{Layout, Screen, Value};
use crate::kit_rules;
use crate::stable_hash::hashed_enum;

/// Something that a field edits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Field {
    /// Of all the selected controls.
    Property(P),
    /// A parameter of the selected track.
    Track(String),
    /// The sample of a shared value.
    Sample(String),
    /// That of the whole screen.
    Theme,
}
hashed_enum!(Field { 0 => Property(property), 1 => Track(name), 2 => Sample(name), 3 => Theme });

impl Field {
    /// The field that the interface calls `x`, `track.delay`, `sample.title` or `screen.theme`.
    pub(crate) fn named(document: &Document, name: &str) -> Option<Self> {
        match name.split_once('.') {
            Some(("track", parameter)) => Some(Self::Track(parameter.to_owned())),
            Some(("sample", value)) => Some(Self::Sample(value.to_owned())),
            Some(("screen", "theme")) => Some(Self::Theme),
            _ => document.scene().screen.layout().program.property(name).map(Self::Property),
        }
    }

    /// Shows the effect of what has been typed.
    pub(crate) fn propose_text(&self, document: &mut Document, text: &str) -> Result<(), String> {
        match self {
            Self::Property(P::Text | P::File)
                if text.is_empty() || kit_rules::has_first_screens() =>
            {
                self.propose(document, &text.into())
            }
            &Self::Property(property) => {
                let Some(kind) = selected_kinds(document).next() else { return Ok(()) };
                let parse = |scene: &Scene, id| {
                    FieldKind::of(property, kind).parse(text, &number_of(scene, id, property))
                };
                document.propose(|scene, ids| {
                    edit::set_each(scene, ids, property, |id| parse(scene, id))
                })
            }
            Self::Track(name) if name != "ease" => {
                document.propose_to_selected_tracks(|scene, track| {
                    let number =
                        FieldKind::Number.parse(text, &track.number(name).into())?.as_number();
                    edit::set_track_numbers(scene, track, &[(name, number.ok_or("Type a number")?)])
                })
            }
            _ if text.trim().is_empty() => self.propose(document, &Value::Nothing),
            Self::Sample(_) => self.propose(document, &parse_sample(text)),
            _ => self.propose(document, &text.into()),
        }
    }

    /// Shows the effect of a value. [`Value::Nothing`] stands for the default.
    pub(crate) fn propose(&self, document: &mut Document, value: &Value) -> Result<(), String> {
        match self {
            &Self::Property(property) => {
                document.propose(|scene, ids| edit::set(scene, ids, property, value))
            }
            Self::Track(name) => document.propose_to_selected_tracks(|scene, track| match value {
                Value::Number(number) => edit::set_track_numbers(scene, track, &[(name, *number)]),
                ease => edit::set_ease(scene, track, ease.as_str().unwrap_or("linear")),
            }),
            Self::Sample(name) => document.propose(|scene, _| edit::set_sample(scene, name, value)),
            Self::Theme => document.propose(|scene, _| edit::set_theme(scene, value)),
        }
    }

    /// Shows the effect of adding some `steps` to a number, each of a size that suits it.
    pub(crate) fn propose_steps(&self, document: &mut Document, steps: f64) -> Result<(), String> {
        let moved = |name: &str, old: f64| {
            let (step, least, most) = match name {
                "alpha" => (0.01, 0.0, 1.0),
                "lineSpacing" | "pictureScale" | "grow" => (0.01, 0.0, f64::MAX),
                "value" | "step" if old.abs() <= 1.0 => (0.01, 0.0, f64::MAX),
                "delay" | "duration" | "transition" => (5.0, 0.0, f64::MAX),
                "x" | "y" | "dx" | "dy" | "min" | "max" | "value" | "rotation"
                | "deltaRotation" => (1.0, f64::MIN, f64::MAX),
                _ => (1.0, 0.0, f64::MAX),
            };
            ((old + steps * step).clamp(least, most) * 100.0).round() / 100.0
        };
        match self {
            &Self::Property(property) => {
                document.propose(|scene, ids| {
                    let old = |id| number_of(scene, id, property).as_number().unwrap_or(0.0);
                    edit::set_each(scene, ids, property, |id| {
                        Ok(moved(property.name(), old(id)).into())
                    })
                })
            }
            Self::Track(name) => document.propose_to_selected_tracks(|scene, track| {
                edit::set_track_numbers(scene, track, &[(name, moved(name, track.number(name)))])
            }),
            Self::Sample(_) | Self::Theme => Ok(()),
        }
    }

    /// Gives it a value, as one step of undo. If taking a property out of the source gives it that
    /// value, it is taken out.
    pub(crate) fn set(&self, document: &mut Document, value: &Value) -> Result<(), String> {
        let is_removed = matches!(self, &Self::Property(property) if {
            selected_kinds(document).all(|kind| default_value(property, kind).is_true() == value.is_true())
                && self.propose(document, &Value::Nothing).is_ok()
                && document.selection.iter().all(|&id| document.scene().written(id, property) == *value)
        });
        let outcome = if is_removed { Ok(()) } else { self.propose(document, value) };
        document.commit();
        outcome
    }
}

pub(crate) fn selected_kinds(document: &Document) -> impl Iterator<Item = Class> {
    document.selection.iter().filter_map(|&id| Some(document.scene().control(id)?.kind))
}

/// A property as it is written, or as it is if that is no number but `"auto"`.
fn number_of(scene: &Scene, id: ControlId, property: P) -> Value {
    let written = scene.written(id, property);
    if written.as_number().is_some() || written.as_list().is_some() {
        written
    } else {
        scene.screen.state().get(id, property).unwrap_or_default()
    }
}

/// A literal, or a list of them. Anything else is a string.
fn parse_sample(text: &str) -> Value {
    let source = format!("return {text};");
    let tree = SyntaxTree::parse_statements(&source);
    let is_data = |kind| matches!(kind, Syntax::Literal | Syntax::List | Syntax::Unary);
    let is_data = tree.root().descendants().skip(2).all(|node| is_data(node.kind()));
    let value = is_data.then(|| Screen::new(&Layout::empty("", &[])).run(&source).ok()).flatten();
    value.unwrap_or_else(|| text.into())
}

/// A sample as its field shows it. A string has quotes only if it would otherwise read as something else.
pub(crate) fn display_sample(value: &Value) -> String {
    match value.as_str() {
        Some(text) if !text.is_empty() && parse_sample(text).as_str() == Some(text) => {
            text.to_owned()
        }
        _ => literal(value).unwrap_or_default(),
    }
}

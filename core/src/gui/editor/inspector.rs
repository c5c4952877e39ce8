//! The properties of the selection as a form, and what is typed into it as values.
//!
//! Invariant: typed text is only ever read as a number or a string, and a handler is chosen from
//! the functions that exist, so nothing typed becomes code.

use super::Editor;
use super::command::Command;
use super::text::constant::numeral;
use crate::gui::Value;
use crate::gui::control::{ControlId, Kind, Origin, Property as P, Tree};
use crate::math::Vec2;
use crate::time::Millis;

/// How a property is edited.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Editing {
    Text,
    Number,
    Numbers,
    /// A number if it reads as one, and otherwise text.
    Either,
    Items,
    Color,
    Flag,
    Choice(&'static [&'static str]),
    Handler,
}

fn editing(property: P, kind: Kind) -> Editing {
    match property {
        P::Value if kind == Kind::Bitmap => Editing::Numbers,
        P::UnitClip => Editing::Numbers,
        P::Name
        | P::Text
        | P::Placeholder
        | P::File
        | P::Dml
        | P::Tooltip
        | P::Bind
        | P::Action => Editing::Text,
        P::Tag => Editing::Either,
        P::Items => Editing::Items,
        P::Color | P::Fill | P::Border => Editing::Color,
        P::Align => Editing::Choice(&["left", "center", "right"]),
        P::HorizSizing => Editing::Choice(&["right", "width", "left", "center", "relative"]),
        P::VertSizing => Editing::Choice(&["bottom", "height", "top", "center", "relative"]),
        _ if property.is_handler() => Editing::Handler,
        _ if matches!(default(property, kind), Value::Bool(_)) || property == P::Focus => {
            Editing::Flag
        }
        _ => Editing::Number,
    }
}

/// What a property is until it is set.
fn default(property: P, kind: Kind) -> Value {
    let mut tree = Tree::new(Vec2::ZERO);
    let control = tree.add(kind, None, Origin::default()).and_then(|id| tree.get(id));
    control.map(|control| control.get(property, Millis(0))).unwrap_or_default()
}

/// The value that typed text stands for. An empty field is nothing, and so the default.
fn parse(text: &str, editing: Editing) -> Result<Value, String> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let numbers = || text.split(',').map(number).collect::<Option<Vec<_>>>().map(Value::from);
    Ok(match editing {
        Editing::Items => text.split('|').map(str::trim).filter(|item| !item.is_empty()).collect(),
        _ if text.is_empty() => Value::Nothing,
        Editing::Number => number(text).ok_or("Type a number")?.into(),
        Editing::Numbers => numbers().ok_or("Type numbers with commas between them")?,
        Editing::Either => number(text).map_or(text.into(), Value::from),
        Editing::Color if text.contains(',') => numbers().ok_or("Type #rrggbb, or r, g, b")?,
        Editing::Color => format!("#{}", text.trim().trim_start_matches('#')).into(),
        _ => text.into(),
    })
}

impl Editor {
    fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.selection.iter().filter_map(|&id| Some(self.scene.control(id)?.kind))
    }

    /// A value as a field or a button shows it.
    fn display(&self, value: &Value, editing: Editing) -> String {
        match value {
            Value::Number(number) if editing != Editing::Text => numeral(*number),
            Value::List(items) => {
                let items: Vec<_> = items.iter().map(ToString::to_string).collect();
                items.join(if editing == Editing::Items { " | " } else { ", " })
            }
            Value::Function(id) => {
                let functions = &self.scene.screen.layout().program.functions;
                functions
                    .get(id.0 as usize)
                    .map(|function| function.name.clone())
                    .unwrap_or_default()
            }
            _ if editing == Editing::Handler => String::new(),
            _ => value.to_string(),
        }
    }

    /// A row for each property that all of the selection has: its name, the kind of control that
    /// edits it, what the source sets it to, and what it is otherwise or, for a colour, its channels.
    pub(super) fn properties(&self) -> Value {
        let Some(kind) = self.kinds().next() else { return Vec::<Value>::new().into() };
        let shared =
            |property: &P| *property != P::Dml && self.kinds().all(|it| property.belongs_to(it));
        let row = |property: P| {
            let editing = editing(property, kind);
            let common = |value: &dyn Fn(ControlId) -> Value| {
                let first = value(self.selection[0]);
                if self.selection.iter().all(|&id| value(id) == first) {
                    first
                } else {
                    Value::Nothing
                }
            };
            let actual =
                common(&|id| self.scene.screen.stage.get(id, property).unwrap_or_default());
            let written = common(&|id| {
                // An included function may have set an alpha only to fade in from it.
                let is_spent = |(by, value): &&(Origin, Value)| {
                    let is_included = by.0.first().is_some_and(|span| span.source > 0);
                    is_included && property == P::Alpha && *value != actual
                };
                self.scene
                    .setting(id, property)
                    .filter(|it| !is_spent(it))
                    .map(|it| it.1.clone())
                    .into()
            });
            let [text, hint] = [&written, &actual].map(|it| Value::from(self.display(it, editing)));
            let name = Value::from(property.name());
            Value::from(match editing {
                Editing::Flag => [
                    name,
                    "flag".into(),
                    common(&|id| self.scene.written(id, property)).is_true().into(),
                    hint,
                ],
                Editing::Color => [name, "color".into(), text, actual],
                Editing::Choice(_) | Editing::Handler => [name, "choice".into(), text, hint],
                _ => [name, "field".into(), text, hint],
            })
        };
        P::all().filter(shared).map(row).collect()
    }

    /// Shows the effect of what a field now holds. It is kept when the field is left.
    pub(super) fn type_property(&mut self, property: P, text: &str) {
        let Some(kind) = self.kinds().next() else { return };
        let may_be_empty = matches!(property, P::Text | P::File);
        let value =
            if may_be_empty { Ok(text.into()) } else { parse(text, editing(property, kind)) };
        self.propose(|scene, ids| scene.set(ids, property, &value?));
    }

    /// Sets a property whole. One that goes back to its default leaves the source, if that does it.
    pub(super) fn set_property(&mut self, property: P, value: &Value) {
        self.settle();
        let has_it = |editor: &Self, id: &ControlId| editor.scene.written(*id, property) == *value;
        let removed = self.kinds().all(|kind| default(property, kind).is_true() == value.is_true())
            && self.propose(|scene, ids| scene.set(ids, property, &Value::Nothing))
            && self.selection.iter().all(|id| has_it(self, id));
        if !removed {
            self.propose(|scene, ids| scene.set(ids, property, value));
        }
        self.commit(false);
    }

    /// What a property can be, and the label of what it is.
    pub(super) fn choices_for(&self, property: P) -> (Vec<(String, Command)>, String) {
        let (Some(kind), Some(&id)) = (self.kinds().next(), self.selection.first()) else {
            return Default::default();
        };
        let choice = |label: &str, value| (label.to_owned(), Command::Set(property, value));
        let (editing, program) = (editing(property, kind), &self.scene.screen.layout().program);
        let choices = if let Editing::Choice(names) = editing {
            names.iter().map(|&name| choice(name, name.into())).collect()
        } else {
            let most = property.handler_signature().split(',').count();
            let fits = program
                .functions
                .iter()
                .filter(|it| it.parameters.len() <= most && it.name != "Main");
            let handlers = fits.filter_map(|it| {
                Some(choice(&it.name, Value::Function(program.find(&it.name).ok()?)))
            });
            [choice("(none)", Value::Nothing)].into_iter().chain(handlers).collect()
        };
        (choices, self.display(&self.scene.written(id, property), editing))
    }

    /// Gives the keyboard to the field most likely to be wanted.
    pub(super) fn focus_first_field(&mut self) {
        self.publish();
        let field = |name: &str| self.ui.stage.tree.named(&format!("property_{name}"));
        if let Some(id) = ["text", "file", "items", "name"].into_iter().find_map(field) {
            self.ui.focus_by_key(id);
        }
    }
}

//! The words that explain a symbol.

use std::ops::Range;

use super::index::{Callee, Index};
use super::reference::{Reference, Topic};
use super::symbol::Symbol;
use super::tokens::back;
use super::{declarations, inference};
use crate::gui::control::{Class, Property};
use crate::gui::script::accessor_names;
use crate::gui::syntax::{Syntax, quote};

/// What a name means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hover {
    /// The bytes of the name.
    pub range: Range<usize>,
    /// Its signature as a block of code, and then what is said of it.
    pub markdown: String,
}

/// Nothing, for something built in of which the reference does not speak.
pub(super) fn describe(index: &Index, symbol: &Symbol, reference: &Reference) -> Option<String> {
    let prose = prose(index, symbol, reference)?;
    Some(format!("```gui\n{}\n```\n\n{prose}", signature(index, symbol)).trim_end().to_owned())
}

/// One line of code that shows how a symbol is used or declared.
pub(super) fn signature(index: &Index, symbol: &Symbol) -> String {
    match symbol {
        Symbol::Callee(callee) => match *callee {
            Callee::Function(name) => {
                let parameters = index.parameters(name).join(", ");
                format!("{} ({parameters})", index.files[name.file].text(name.token))
            }
            Callee::Kind(kind) => format!("{} ({})", kind.name(), kind.spec().signature),
            Callee::BuiltIn(name, parameters) | Callee::Method(name, parameters) => {
                format!("{name} ({parameters})")
            }
            Callee::Getter(property) => format!("{} ()", accessor_names(property)[0]),
            Callee::Setter(property) => format!("{} (value)", accessor_names(property)[1]),
        },
        Symbol::Variable(token) => {
            let (file, name) = (index.main(), index.main().text(*token));
            match (file.kind(back(*token, 2)), file.kind(back(*token, 1))) {
                (_, Syntax::LetWord) => format!("let {name}"),
                (Syntax::ForWord, _) => format!("for ({name} in …)"),
                _ => name.to_owned(),
            }
        }
        Symbol::Control(name) => match inference::of_named(index, name) {
            Some(kind) => format!("{} (…, name: {})", kind.name(), quote(name)),
            None => format!("name: {}", quote(name)),
        },
        Symbol::Property(property, _) if property.is_handler() => {
            format!("{}: handler ({})", property.name(), property.handler_signature())
        }
        Symbol::Property(property, _) => property.name().to_owned(),
        Symbol::File(path) => format!("Include ({})", quote(path)),
    }
}

pub(super) fn prose(index: &Index, symbol: &Symbol, reference: &Reference) -> Option<String> {
    match *symbol {
        Symbol::Callee(Callee::Function(name)) => {
            Some(declarations::comment_above(&index.files[name.file], name.token))
        }
        Symbol::Callee(Callee::Kind(kind)) if kind.is_custom() => {
            let list = kind.spec().custom_properties.iter().map(|name| format!("\n- `{name}`"));
            Some(std::iter::once("A control of this game's own\n".to_owned()).chain(list).collect())
        }
        Symbol::Callee(Callee::Kind(kind)) => reference.text(Topic::Control, kind.name()),
        Symbol::Callee(Callee::BuiltIn(name, _)) => reference.text(Topic::Function, name),
        Symbol::Callee(Callee::Method(name, _)) => reference.text(Topic::Method, name),
        Symbol::Callee(Callee::Getter(property) | Callee::Setter(property)) => {
            of_property(property, None, reference)
        }
        Symbol::Property(property, kind) => of_property(property, kind, reference),
        Symbol::Variable(_) | Symbol::Control(_) | Symbol::File(_) => Some(String::new()),
    }
}

fn of_property(property: Property, kind: Option<Class>, reference: &Reference) -> Option<String> {
    let is_own = |kind: Class| kind.spec().custom_properties.contains(&property.name());
    if matches!(property, Property::Custom(_)) || kind.is_some_and(is_own) {
        Some("A property of a control of this game's own".to_owned())
    } else {
        reference.property(property, kind)
    }
}

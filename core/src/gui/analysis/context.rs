//! What the text before a token says may be typed there.

use super::index::{Callee, Index};
use super::tokens::{Tokens, back};
use super::{declarations, inference};
use crate::gui::control::{Class, Property};
use crate::gui::syntax::Syntax as S;

pub(super) enum Context {
    /// A new name, or punctuation.
    Nothing,
    OutsideFunctions,
    /// With whether `else` may come.
    Statement(bool),
    /// After a dot, with the kind of control before it if that is known.
    Member(Option<Class>),
    Value(Expected),
    /// At the start of an argument.
    Argument(Argument),
}

/// What is known of the value that belongs in a place.
#[derive(Clone, Copy)]
pub(super) enum Expected {
    Anything,
    Property(Property, Option<Class>),
    /// A function that takes at most so many arguments.
    Handler(usize),
    Ease,
    ControlName,
}

pub(super) struct Argument {
    /// Nothing if no more plain arguments can come.
    pub value: Option<Expected>,
    pub names: Names,
    /// The names that the call gives already, or must give by position.
    pub given: Vec<String>,
}

/// What may stand before a `:` in a call.
pub(super) enum Names {
    None,
    Properties(Option<Class>),
    Parameters(Vec<&'static str>),
}

impl Context {
    /// The context of a word that starts at an offset of the layout's own file.
    pub(super) fn at(index: &Index, offset: usize) -> Self {
        let token = index.main().count_before(offset);
        let (file, previous, name) = (index.main(), back(token, 1), back(token, 2));
        let Some(bracket) = file.bracket_at(token) else { return Self::OutsideFunctions };
        if file.block_at(token).is_none() || declarations::declares_variable(file, token) {
            return Self::Nothing;
        }
        let call = back(bracket, 1);
        let is_in_call = file.are(call, &[S::Name, S::OpenParen]);
        match file.kind(previous) {
            S::Dot if file.kind(name) == S::Number => Self::Nothing,
            S::Dot => Self::Member(inference::of_receiver(index, token)),
            S::Colon if is_in_call => Self::Value(match index.callee(file, call) {
                Some(Callee::BuiltIn("tr", _)) => Expected::Anything,
                Some(Callee::BuiltIn(function, _)) => of_parameter(function, file.text(name)),
                _ => of_property(index, file.text(name), inference::of_call(index, call)),
            }),
            S::Equals | S::Same | S::Differs if file.kind(back(name, 1)) == S::Dot => Self::Value(
                of_property(index, file.text(name), inference::of_receiver(index, name)),
            ),
            S::OpenParen | S::Comma if is_in_call => Self::Argument(argument(index, call, offset)),
            S::OpenBrace | S::Semicolon | S::ElseWord => Self::Statement(false),
            S::CloseBrace => Self::Statement(true),
            // Only punctuation can follow a whole value, but the line before may still lack its `;`.
            S::Name
            | S::Number
            | S::String
            | S::True
            | S::False
            | S::CloseParen
            | S::CloseBracket => {
                let gap = file.source().get(file.range(previous).end..offset).unwrap_or_default();
                if gap.contains(['\n', '\r']) { Self::Statement(false) } else { Self::Nothing }
            }
            _ => Self::Value(Expected::Anything),
        }
    }
}

fn of_property(index: &Index, name: &str, kind: Option<Class>) -> Expected {
    index.program.property(name).map_or(Expected::Anything, |property| of_known(property, kind))
}

fn of_known(property: Property, kind: Option<Class>) -> Expected {
    if property.is_handler() {
        Expected::Handler(parameters(property.handler_signature()).count())
    } else {
        Expected::Property(property, kind)
    }
}

/// Goes by the name of the parameter, as the compiler's checks of constant arguments do.
fn of_parameter(function: &str, parameter: &str) -> Expected {
    match (function, parameter) {
        (_, "ease") => Expected::Ease,
        ("OnKey", "handler") => Expected::Handler(0),
        (_, "handler") => Expected::Handler(1),
        ("find" | "exists", _) => Expected::ControlName,
        _ => Expected::Anything,
    }
}

fn parameters(signature: &str) -> impl Iterator<Item = &str> {
    signature.split_terminator(", ").map(|name| name.trim_end_matches(['?', '.']))
}

/// The argument that starts at an offset, in the call of the name `call`.
fn argument(index: &Index, call: usize, offset: usize) -> Argument {
    let file = index.main();
    let token = file.count_before(offset);
    let position =
        file.inside(call + 1).filter(|&at| at < token && file.kind(at) == S::Comma).count();
    // The name that is being typed does not count as given.
    let named: Vec<_> =
        named_arguments(file, call).filter(|&at| file.range(at).start != offset).collect();
    let mut given: Vec<_> = named.iter().map(|&at| file.text(at).to_owned()).collect();
    let plain = position - named.iter().filter(|&&at| at < token).count().min(position);
    let by_signature = |name, signature: &str| match parameters(signature).nth(position) {
        Some(parameter) => Some(of_parameter(name, parameter)),
        None => signature.ends_with("...").then_some(Expected::Anything),
    };
    let (value, names) = match index.callee(file, call) {
        Some(Callee::Kind(kind)) => {
            let signature = kind.spec().signature;
            let required = parameters(signature).count() - signature.matches('?').count();
            given.extend(parameters(signature).take(plain.max(required)).map(str::to_owned));
            let value = kind.parameters().nth(position).map(|it| of_known(it, Some(kind)));
            (value, Names::Properties(Some(kind)))
        }
        Some(Callee::Function(function)) => (
            (position < index.parameters(function).len()).then_some(Expected::Anything),
            Names::Properties(inference::of_call(index, call)),
        ),
        Some(Callee::BuiltIn(name @ "KeyPoints", signature)) => {
            let rest = parameters(signature).skip(plain).collect();
            (by_signature(name, signature), Names::Parameters(rest))
        }
        Some(Callee::BuiltIn(name, signature) | Callee::Method(name, signature)) => {
            (by_signature(name, signature), Names::None)
        }
        Some(Callee::Setter(property)) => {
            (Some(of_known(property, inference::of_receiver(index, call))), Names::None)
        }
        Some(Callee::Getter(_)) => (None, Names::None),
        None => (Some(Expected::Anything), Names::None),
    };
    // No plain argument can follow a named one.
    Argument { value: value.filter(|_| plain == position), names, given }
}

/// The name of each `name: value` in a call.
fn named_arguments(file: &Tokens, call: usize) -> impl Iterator<Item = usize> {
    file.inside(call + 1).filter(|&at| file.are(at, &[S::Name, S::Colon]))
}

//! Checks constant arguments, so that a slip in a handler shows when the file is loaded and not when
//! the user first clicks.

use super::scope::Scope;
use crate::gui::chord::Chord;
use crate::gui::control::{Class, Control, Property};
use crate::gui::diagnostic::Fault;
use crate::gui::script::program::Program;
use crate::gui::script::signature::count;
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::gui::value::Value;

/// The value that a literal stands for.
pub(super) fn literal(node: &Node) -> Value {
    match node.first_token() {
        Some(token) if token.kind() == Syntax::Number => {
            Value::Number(token.text().parse().unwrap_or(f64::INFINITY))
        }
        Some(token) if token.kind() == Syntax::String => node.string().into(),
        word => Value::Bool(word.is_some_and(|word| word.kind() == Syntax::True)),
    }
}

/// The value of an argument that is a literal, or the name of a function.
pub(super) fn value_of(program: &Program, scope: &Scope, node: &Node) -> Option<Value> {
    match node.kind() {
        Syntax::Literal => literal(node).checked().ok(),
        Syntax::Variable => {
            let name = node.first_token().filter(|name| scope.slot(name.text()).is_none())?;
            program.ids.get(name.text()).copied().map(Value::Function)
        }
        _ => None,
    }
}

/// Checks the value given to a property, on a kind of control if that is known.
pub(super) fn check_property(
    program: &Program,
    property: Property,
    kind: Option<Class>,
    value: &Value,
) -> Result<(), Fault> {
    let mut result = Control::accepts(
        program.classes().filter(|it| kind.is_none_or(|kind| kind == *it)),
        property,
        value,
    );
    if program.meaning_of(property, kind).is_handler() {
        result = result.and_then(|()| check_handler(program, value, property.handler_signature()));
    }
    result.map_err(|fault| fault.about(property.name()))
}

/// Checks an argument of a built-in function or a method, by the name of its parameter.
pub(super) fn check_argument(
    program: &Program,
    function: &str,
    parameter: &str,
    value: &Value,
) -> Result<(), Fault> {
    match (parameter, function) {
        ("ease" | "ease?", _) => value.ease().map(drop),
        ("delay" | "duration", _) => value.millis().map(drop),
        ("keys", _) => value.string().and_then(|keys| keys.parse::<Chord>()).map(drop),
        ("handler", "OnKey") => check_handler(program, value, ""),
        ("handler", _) => check_handler(program, value, "value"),
        _ => Ok(()),
    }
}

/// A handler may take fewer arguments than are `offered`, but not more.
fn check_handler(program: &Program, handler: &Value, offered: &str) -> Result<(), Fault> {
    if *handler == Value::Bool(false) {
        return Ok(());
    }
    let function = &program.functions[handler.function()?.0 as usize];
    let (name, wanted) = (&function.name, function.parameters.len());
    let given = offered.split_terminator(", ").count();
    if wanted <= given {
        return Ok(());
    }
    let message = format!("`{name}` takes {}, but is given {given} here", count(wanted..=wanted));
    Err(Fault::from(message).help(format!("declare it as `{name} ({offered})`")))
}

//! Finds the arguments that are bound to fail, so that a slip in a handler shows when the file is
//! loaded and not when the user first clicks.

use super::statement::Compiler;
use crate::gui::chord::Chord;
use crate::gui::control::{Kind, Property, ease, millis};
use crate::gui::diagnostic::Fault;
use crate::gui::syntax::{Node, Syntax};
use crate::gui::value::Value;

impl Compiler<'_> {
    /// The value of an argument that is a literal, or the name of a function.
    fn foresee(&self, node: &Node) -> Option<Value> {
        match node.kind() {
            Syntax::Literal => super::expression::literal(node).checked().ok(),
            Syntax::Variable => {
                let name =
                    node.first_token().filter(|name| !self.variables.contains_key(name.text()))?;
                self.program.ids.get(name.text()).copied().map(Value::Function)
            }
            _ => None,
        }
    }

    /// Checks the value given to a property, on a kind of control if that is known.
    pub(super) fn foresee_property(&mut self, property: Property, kind: Option<Kind>, node: &Node) {
        let Some(value) = self.foresee(node) else { return };
        let mut result = property.try_on(kind, &value);
        if property.is_handler() {
            result = result.and_then(|()| self.check_handler(&value, property.handler_signature()));
        }
        self.check(self.span(node), result.map_err(|fault| fault.about(property.name())));
    }

    /// Checks the arguments of a built-in function or a method, by the names in its signature.
    pub(super) fn foresee_arguments(&mut self, name: &str, signature: &str, arguments: &[Node]) {
        for (parameter, node) in signature.split(", ").zip(arguments) {
            self.foresee_argument(name, parameter, node);
        }
    }

    pub(super) fn foresee_argument(&mut self, name: &str, parameter: &str, node: &Node) {
        let Some(value) = self.foresee(node) else { return };
        let result = match (parameter, name) {
            ("ease" | "ease?", _) => ease(&value).map(drop),
            ("delay" | "duration", _) => millis(&value).map(drop),
            ("keys", _) => value.string().and_then(|keys| keys.parse::<Chord>()).map(drop),
            ("handler", "OnKey") => self.check_handler(&value, ""),
            ("handler", _) => self.check_handler(&value, "value"),
            _ => Ok(()),
        };
        self.check(self.span(node), result);
    }

    /// A handler may take fewer arguments than are `offered`, but not more.
    fn check_handler(&self, handler: &Value, offered: &str) -> Result<(), Fault> {
        if *handler == Value::Bool(false) {
            return Ok(());
        }
        let function = &self.program.functions[handler.function()?.0 as usize];
        let (name, wanted) = (&function.name, function.parameters.len());
        let given = offered.split_terminator(", ").count();
        if wanted <= given {
            return Ok(());
        }
        let message =
            format!("`{name}` takes {}, but is given {given} here", super::count(wanted..=wanted));
        Err(Fault::from(message).help(format!("declare it as `{name} ({offered})`")))
    }
}

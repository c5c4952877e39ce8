//! Compiles calls of functions, constructors and methods, with their `name: value` arguments.

use super::statement::Compiler;
use super::{Op, builtins, check_arity, methods};
use crate::gui::control::{Kind, Property};
use crate::gui::diagnostic::Fault;
use crate::gui::syntax::{Node, NodeExt};
use crate::gui::value::Value;

impl Compiler<'_> {
    /// The property that `node` names, on a kind of control if that is known.
    pub(super) fn property(&mut self, node: &Node, kind: Option<Kind>) -> Option<Property> {
        let name = node.name()?;
        let span = self.token_span(&name);
        let Some(property) = Property::all().find(|property| property.name() == name.text()) else {
            let fitting = Property::all().filter(|p| kind.is_none_or(|kind| p.fits(kind).is_ok()));
            let known = fitting.map(Property::name);
            self.errors.report(span, || Fault::unknown("property", name.text(), known));
            return None;
        };
        self.check(span, kind.map_or(Ok(()), |kind| property.fits(kind)));
        Some(property)
    }

    pub(super) fn method(&mut self, node: &Node) {
        let Some(token) = node.name() else { return };
        let (name, span) = (token.text(), self.token_span(&token));
        let (arguments, named) = node.arguments();
        self.arguments(&arguments);
        self.refuse_properties(name, &named);
        let count = arguments.len();
        if let Some(method) = methods::find(name) {
            self.check(span, check_arity(name, method.signature, count));
            self.foresee_arguments(name, method.signature, &arguments);
            self.emit(Op::Method(method, count), node);
        } else if let Some(property) = methods::accessor(name, "get") {
            self.check(span, check_arity(name, "", count));
            self.emit(Op::Get(property), node);
        } else if let Some(property) = methods::accessor(name, "set") {
            self.check(span, check_arity(name, "value, more...", count));
            if let [value] = &arguments[..] {
                self.foresee_property(property, None, value);
            } else {
                self.emit(Op::List(count), node);
            }
            self.emit(Op::Set(property), node);
        } else {
            self.errors.report(span, || Fault::unknown("method", name, methods::names()));
        }
    }

    fn arguments(&mut self, arguments: &[Node]) {
        for argument in arguments {
            self.expression(argument);
        }
    }

    fn refuse_properties(&mut self, name: &str, named: &[Node]) {
        if let Some(first) = named.first() {
            let fault = || format!("`{name}` takes no `name: value` arguments").into();
            self.errors.report(self.span(first), fault);
        }
    }

    pub(super) fn call(&mut self, node: &Node) {
        let Some(token) = node.name() else { return };
        let (name, span, program) = (token.text(), self.token_span(&token), self.program);
        let (arguments, named) = node.arguments();
        if let Some(&id) = program.ids.get(name) {
            let parameters = &program.functions[id.0 as usize].parameters;
            if parameters.len() != arguments.len() {
                self.check(span, check_arity(name, &parameters.join(", "), arguments.len()));
            }
            self.arguments(&arguments);
            self.emit(Op::Call(id), node);
            self.properties(&named, None);
        } else if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name() == name) {
            self.check(span, check_arity(name, kind.signature(), arguments.len()));
            self.emit(Op::Create(kind), node);
            for (argument, property) in arguments.iter().zip(kind.parameters()) {
                self.set(property, Some(kind), argument);
            }
            self.properties(&named, Some(kind));
        } else if name == builtins::KEY_POINTS.name {
            self.key_points(node, &arguments, &named);
        } else if let Some(builtin) = builtins::all().find(|builtin| builtin.name == name) {
            self.check(span, check_arity(name, builtin.signature, arguments.len()));
            self.arguments(&arguments);
            self.refuse_properties(name, &named);
            self.foresee_arguments(name, builtin.signature, &arguments);
            self.emit(Op::Builtin(builtin, arguments.len()), node);
        } else if name == "Include" {
            self.errors.report(span, || "`Include` must stand outside any function".into());
        } else if name == "while" {
            let fault = Fault::from("the language has no `while`");
            self.errors.report(span, || fault.help("loop with `for (i in 0..n) { … }`"));
        } else {
            self.errors.report(span, || {
                let own = program.ids.keys().map(String::as_str);
                let builtins = builtins::all().map(|builtin| builtin.name);
                Fault::unknown(
                    "function",
                    name,
                    own.chain(Kind::ALL.map(Kind::name)).chain(builtins),
                )
            });
        }
    }

    fn properties(&mut self, named: &[Node], kind: Option<Kind>) {
        let mut settings: Vec<(Property, &Node)> = Vec::new();
        for node in named {
            let Some(property) = self.property(node, kind) else { continue };
            if settings.iter().any(|(earlier, _)| *earlier == property) {
                let fault = || format!("`{}` is given twice", property.name()).into();
                self.errors.report(self.span(node), fault);
            } else {
                settings.push((property, node));
            }
        }
        settings.sort_by_key(|(property, _)| property.stage());
        for (property, node) in settings {
            node.children().for_each(|value| self.set(property, kind, &value));
        }
    }

    /// Gives a value to a property of the control that is on top of the stack.
    pub(super) fn set(&mut self, property: Property, kind: Option<Kind>, value: &Node) {
        self.foresee_property(property, kind, value);
        self.expression(value);
        self.emit(Op::Set(property), value);
    }

    /// `KeyPoints` takes each argument by position or by name; those left out are nothing.
    fn key_points(&mut self, node: &Node, arguments: &[Node], named: &[Node]) {
        let builtin = &builtins::KEY_POINTS;
        let names: Vec<_> =
            builtin.signature.split(", ").map(|n| n.trim_end_matches('?')).collect();
        let given = arguments.len() + named.len();
        self.check(self.span(node), check_arity(builtin.name, builtin.signature, given));
        let mut values: Vec<_> = (0..names.len()).map(|at| arguments.get(at).cloned()).collect();
        for (argument, name) in named.iter().filter_map(|node| Some((node, node.name()?))) {
            let span = self.token_span(&name);
            match names.iter().position(|known| *known == name.text()) {
                Some(at) if values[at].is_none() => values[at] = argument.first_child(),
                Some(_) => self.errors.report(span, || format!("`{name}` is given twice").into()),
                None => {
                    self.errors.report(span, || Fault::unknown("argument", name.text(), &names));
                }
            }
        }
        for (value, parameter) in values.iter().zip(builtin.signature.split(", ")) {
            match value {
                Some(value) => {
                    self.foresee_argument(builtin.name, parameter, value);
                    self.expression(value);
                }
                None => drop(self.emit(Op::Push(Value::Nothing), node)),
            }
        }
        self.emit(Op::Builtin(builtin, values.len()), node);
    }
}

//! The pieces of a dump. They are written as they are made, since a dump may be larger than memory.

use std::fmt::Debug;

use anglerfish::assets::{Properties, Property, Value};
use anglerfish::draw::{Color, Rect};
use anglerfish::math::Vec2;
use serde::{Serialize, Serializer};

/// An object with these members, in this order. Each is a name and anything that can be serialised.
macro_rules! members {
    ($($name:ident: $value:expr),* $(,)?) => {{
        #[derive(serde::Serialize)]
        struct Members<$($name),*> { $($name: $name),* }
        Members { $($name: $value),* }
    }};
}
pub(super) use members;

/// A list of whatever a function's iterator gives.
pub(super) struct List<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}

/// The name of an enum's variant, in the manner of Tiled's own words: `right-down`.
pub(super) fn word(variant: impl Debug) -> String {
    let mut word = String::new();
    for letter in format!("{variant:?}").chars().take_while(char::is_ascii_alphabetic) {
        word.extend((letter.is_ascii_uppercase() && !word.is_empty()).then_some('-'));
        word.push(letter.to_ascii_lowercase());
    }
    word
}

/// As in CSS: `#rrggbb`, or `#rrggbbaa` if it is not opaque.
pub(super) fn color(Color { r, g, b, a }: Color) -> String {
    let alpha = if a == u8::MAX { String::new() } else { format!("{a:02x}") };
    format!("#{r:02x}{g:02x}{b:02x}{alpha}")
}

pub(super) fn point(Vec2 { x, y }: Vec2) -> impl Serialize {
    members! { x: x, y: y }
}

pub(super) fn size(size: Vec2) -> impl Serialize {
    members! { width: size.x, height: size.y }
}

pub(super) fn rect(Rect { x, y, w, h }: Rect) -> impl Serialize {
    members! { x: x, y: y, width: w, height: h }
}

/// Each property's type and value, by its name.
pub(super) struct ByName<'a>(pub &'a Properties);

impl Serialize for ByName<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|property| (&property.name, Typed(property))))
    }
}

struct Typed<'a>(&'a Property);

impl Typed<'_> {
    fn write<S: Serializer>(
        &self,
        out: S,
        kind: &str,
        value: impl Serialize,
    ) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Report<'a, T> {
            r#type: &'a str,
            #[serde(skip_serializing_if = "str::is_empty")]
            custom_type: &'a str,
            value: T,
        }
        Report { r#type: kind, custom_type: &self.0.custom_type, value }.serialize(out)
    }
}

impl Serialize for Typed<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match &self.0.value {
            Value::Text(text) => self.write(out, "string", text),
            Value::Int(number) => self.write(out, "int", number),
            Value::Float(number) => self.write(out, "float", number),
            Value::Bool(truth) => self.write(out, "bool", truth),
            Value::Color(it) => self.write(out, "color", color(*it)),
            Value::File(path) => self.write(out, "file", path),
            Value::Object(id) => self.write(out, "object", id),
            Value::Class(members) => self.write(out, "class", ByName(members)),
            Value::List(items) => self.write(out, "list", List(|| items.iter().map(Typed))),
            other => self.write(out, &word(other), ()),
        }
    }
}

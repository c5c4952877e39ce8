//! The `<properties>` of an element.

use super::element::{Element, parse_color};
use crate::assets::{Properties, Property, Value, sibling};
use crate::draw::Color;

pub(in crate::assets::map) fn properties(owner: &Element) -> Properties {
    let mut properties = Properties::default();
    for element in owner.all("properties").flat_map(|list| list.all("property")) {
        properties.insert(property(element));
    }
    properties
}

fn property(element: &Element) -> Property {
    // Text of several lines is the content, not an attribute.
    let written = element.get("value").unwrap_or(&element.text).to_owned();
    let (value, written) = match typed(element, written.trim()) {
        Some(value) => (value, written),
        None => (Value::Text(written), String::new()),
    };
    Property {
        name: element.string("name"),
        custom_type: element.string("propertytype"),
        value,
        written,
    }
}

/// A value that is not of its type stays text.
fn typed(element: &Element, text: &str) -> Option<Value> {
    let number = if text.is_empty() { "0" } else { text };
    Some(match element.get("type")?.trim().to_lowercase().as_str() {
        "int" => Value::Int(number.parse().ok()?),
        "float" => Value::Float(number.parse().ok().filter(|it: &f64| it.is_finite())?),
        "object" => Value::Object(number.parse().ok()?),
        "bool" => Value::Bool(match number.to_lowercase().as_str() {
            "true" | "1" => true,
            "false" | "0" => false,
            _ => return None,
        }),
        "color" if text.is_empty() => Value::Color(Color::TRANSPARENT),
        "color" => Value::Color(parse_color(text)?),
        "file" if text.is_empty() => Value::File(String::new()),
        "file" => Value::File(sibling(&element.path, text)),
        "class" => Value::Class(properties(element)),
        "list" => Value::List(element.all("item").map(property).collect()),
        _ => return None,
    })
}

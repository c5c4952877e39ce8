//! The custom properties that editors let users put on anything.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::pixels::Color;

/// Custom properties, by their names in lower case. Clones share the values.
///
/// ```
/// use anglerfish_core::assets::{Bundle, Value, map::Map};
///
/// let files = Bundle::new().with("a.tmx", r#"<map tilewidth="8" tileheight="8"><properties>
///     <property name="Loot" type="class" propertytype="Chest"><properties>
///       <property name="coins" type="int" value="12"/>
///     </properties></property></properties></map>"#);
/// let map = Map::load(&files, "a.tmx")?;
/// let Some(Value::Class(loot)) = map.properties.value("loot") else { panic!() };
/// assert_eq!((loot.value("coins"), loot.get("coins")), (Some(&Value::Int(12)), Some("12")));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(BTreeMap<Arc<str>, Arc<Property>>);

/// One of some [`Properties`], or an item of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Property {
    /// Its name as it was typed. An item has none.
    pub name: String,
    /// The name of its custom class or enum, if it has one.
    pub custom_type: String,
    /// Its value.
    pub value: Value,
    /// The value as the file has it, unless it is a [`Value::Text`].
    pub(super) written: String,
}

/// What a [`Property`] holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A string, or an enum that is stored as one.
    Text(String),
    /// A whole number, or an enum that is stored as one.
    Int(i64),
    /// A finite number.
    Float(f64),
    /// A truth value.
    Bool(bool),
    /// A colour. One that is not set is transparent.
    Color(Color),
    /// The path to give [`Files`](super::Files), or an empty one.
    File(String),
    /// The id of an object of the same map, or 0 for none. See [`Map::object`](super::map::Map::object).
    Object(u32),
    /// Members by name. Tiled stores only those that differ from their class's defaults.
    Class(Properties),
    /// Values in order.
    List(Vec<Property>),
}

impl Value {
    /// A whole or any other number. Tiled's JSON does not say which a member of a class is.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }
}

/// No loader makes a NaN.
impl Eq for Value {}

impl Property {
    /// An unnamed property. A value that is not text is written as its file would have it.
    pub(super) fn of(value: Value) -> Self {
        let written = match &value {
            Value::Int(number) => number.to_string(),
            Value::Float(number) => number.to_string(),
            Value::Bool(truth) => truth.to_string(),
            _ => String::new(),
        };
        Self { name: String::new(), custom_type: String::new(), value, written }
    }

    /// What to say when two properties have one [`key`](Self::key).
    pub(super) fn clash(name: &str) -> String {
        format!(
            "two properties are named \"{name:.40}\", in any letter case, so the first is ignored"
        )
    }

    /// What [`Properties`] files a name under.
    pub(super) fn key(name: &str) -> String {
        name.trim().to_lowercase()
    }
}

impl Properties {
    /// Adds a property, and returns the one that it replaces.
    pub(super) fn insert(&mut self, property: Property) -> Option<Arc<Property>> {
        self.0.insert(Property::key(&property.name).into(), Arc::new(property))
    }

    /// These properties, overridden by others.
    pub(super) fn under(mut self, others: &Self) -> Self {
        self.0.extend(others.0.clone());
        self
    }

    /// The value of a property, as the text that its file has. Give the name in lower case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|property| match &property.value {
            Value::Text(text) => text.as_str(),
            _ => &property.written,
        })
    }

    /// The value of a property, with its type. Give the name in lower case.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.0.get(name).map(|property| &property.value)
    }

    /// The number that a property holds or spells, if it does. Give the name in lower case.
    pub fn number(&self, name: &str) -> Option<f32> {
        self.get(name)?.trim().parse().ok().filter(|number: &f32| number.is_finite())
    }

    /// The names of all of them, in lower case and in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|name| &**name)
    }

    /// All of them, in the order of their [`names`](Self::names).
    pub fn iter(&self) -> impl Iterator<Item = &Property> {
        self.0.values().map(|property| &**property)
    }
}

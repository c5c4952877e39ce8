//! The serde format whose output is a tree of named values.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};

use serde::ser::{self, Serialize, Serializer};
use serde_json::Error;

use super::hash::StateHash;

/// A longer text is cut, and its hash stands for the rest.
const LONGEST_TEXT: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    Value(String),
    /// A name is a field's, or an index or a key in square brackets.
    Group(Vec<(String, Node)>),
}

impl Default for Node {
    fn default() -> Self {
        Self::Group(Vec::new())
    }
}

impl Node {
    pub(crate) fn summary(&self) -> &str {
        match self {
            Self::Value(value) => value,
            Self::Group(fields) if fields.is_empty() => "empty",
            Self::Group(_) => "{…}",
        }
    }

    pub(crate) fn members(&self) -> &[(String, Self)] {
        if let Self::Group(members) = self { members } else { &[] }
    }

    pub(crate) fn by_name(&self) -> BTreeMap<&str, &Self> {
        self.members().iter().map(|(name, node)| (name.as_str(), node)).collect()
    }

    /// All of it on one line.
    fn inline(&self) -> String {
        match self {
            Self::Value(value) => value.clone(),
            Self::Group(fields) => {
                let parts: Vec<String> = fields.iter().map(|(_, node)| node.inline()).collect();
                format!("({})", parts.join(", "))
            }
        }
    }
}

/// The [`Writer`] takes what comes through `collect_str` as it is, so a node is written unchanged.
impl Serialize for Node {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        match self {
            Self::Value(value) => writer.collect_str(value),
            Self::Group(fields) => writer
                .collect_map(fields.iter().map(|(name, node)| (Self::Value(name.clone()), node))),
        }
    }
}

/// A value that refuses to be written has the reason as its text.
pub(super) fn write<T: Serialize + ?Sized>(value: &T) -> Node {
    value.serialize(Writer).unwrap_or_else(|error| Node::Value(format!("<{error}>")))
}

pub(super) struct Writer;

/// A struct, a list or a map that is being written.
#[derive(Default)]
pub(super) struct Group {
    fields: Vec<(String, Node)>,
    key: String,
    variant: Option<&'static str>,
    is_vector: bool,
}

impl Group {
    fn of_variant(variant: &'static str) -> Self {
        Self { variant: Some(variant), ..Self::default() }
    }

    fn finish(self) -> Node {
        let node = Node::Group(self.fields);
        match self.variant {
            Some(variant) => Node::Group(vec![(variant.to_owned(), node)]),
            None if self.is_vector => Node::Value(node.inline()),
            None => node,
        }
    }
}

fn plain(value: impl Debug) -> Node {
    Node::Value(format!("{value:?}"))
}

/// Two NaNs with different bits have different hashes.
fn float(value: impl Debug, is_nan: bool, bits: u64) -> Node {
    if is_nan { Node::Value(format!("NaN({bits:#x})")) } else { plain(value) }
}

macro_rules! plain {
    ($($method:ident $kind:ty),*) => {$(
        fn $method(self, value: $kind) -> Result<Node, Error> {
            Ok(plain(value))
        }
    )*};
}

impl Serializer for Writer {
    type Ok = Node;
    type Error = Error;
    type SerializeSeq = Group;
    type SerializeTuple = Group;
    type SerializeTupleStruct = Group;
    type SerializeTupleVariant = Group;
    type SerializeMap = Group;
    type SerializeStruct = Group;
    type SerializeStructVariant = Group;

    plain!(serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64, serialize_i128 i128);
    plain!(serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64, serialize_u128 u128);
    plain!(serialize_bool bool, serialize_char char);

    fn serialize_f32(self, value: f32) -> Result<Node, Error> {
        Ok(float(value, value.is_nan(), value.to_bits().into()))
    }

    fn serialize_f64(self, value: f64) -> Result<Node, Error> {
        Ok(float(value, value.is_nan(), value.to_bits()))
    }

    fn serialize_str(self, text: &str) -> Result<Node, Error> {
        Ok(match text.char_indices().nth(LONGEST_TEXT) {
            Some((cut, _)) => Node::Value(format!("{:?}… ({})", &text[..cut], StateHash::of(text))),
            None => plain(text),
        })
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> Result<Node, Error> {
        Ok(Node::Value(value.to_string()))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<Node, Error> {
        self.collect_str(&format_args!("{} bytes ({})", bytes.len(), StateHash::of(bytes)))
    }

    fn serialize_none(self) -> Result<Node, Error> {
        self.collect_str("None")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Node, Error> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<Node, Error> {
        Ok(plain(()))
    }

    fn serialize_unit_struct(self, name: &'static str) -> Result<Node, Error> {
        self.collect_str(name)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result<Node, Error> {
        self.collect_str(variant)
    }

    fn serialize_newtype_struct<T>(self, _: &str, value: &T) -> Result<Node, Error>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(
        self,
        _: &str,
        _: u32,
        name: &str,
        of: &T,
    ) -> Result<Node, Error>
    where
        T: Serialize + ?Sized,
    {
        Ok(Node::Group(vec![(name.to_owned(), write(of))]))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Group, Error> {
        Ok(Group::default())
    }

    fn serialize_tuple(self, _: usize) -> Result<Group, Error> {
        Ok(Group::default())
    }

    fn serialize_tuple_struct(self, name: &str, _: usize) -> Result<Group, Error> {
        Ok(Group { is_vector: name.ends_with("Vec2"), ..Group::default() })
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Group, Error> {
        Ok(Group::of_variant(variant))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Group, Error> {
        Ok(Group::default())
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Group, Error> {
        Ok(Group::default())
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Group, Error> {
        Ok(Group::of_variant(variant))
    }
}

/// Implements one of serde's traits for a [`Group`], given the method that adds a member and its name.
macro_rules! group {
    ($kind:ident::$method:ident($($key:ident)?) => |$group:ident| $name:expr $(, $($more:tt)*)?) => {
        impl ser::$kind for Group {
            type Ok = Node;
            type Error = Error;

            fn $method<T>(&mut self, $($key: &'static str,)? value: &T) -> Result<(), Error>
            where
                T: Serialize + ?Sized,
            {
                let $group = self;
                let name = $name;
                $group.fields.push((name, write(value)));
                Ok(())
            }

            fn end(self) -> Result<Node, Error> {
                Ok(self.finish())
            }

            $($($more)*)?
        }
    };
}

group!(SerializeSeq::serialize_element() => |it| format!("[{}]", it.fields.len()));
group!(SerializeTuple::serialize_element() => |it| format!("[{}]", it.fields.len()));
group!(SerializeTupleStruct::serialize_field() => |it| format!("[{}]", it.fields.len()));
group!(SerializeTupleVariant::serialize_field() => |it| format!("[{}]", it.fields.len()));
group!(SerializeStruct::serialize_field(key) => |it| key.to_owned());
group!(SerializeStructVariant::serialize_field(key) => |it| key.to_owned());
group!(SerializeMap::serialize_value() => |it| std::mem::take(&mut it.key),
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        let key = write(key).inline();
        let is_name = key.starts_with(|first: char| first == '[' || first == '_' || first.is_alphabetic());
        self.key = if is_name { key } else { format!("[{key}]") };
        Ok(())
    }
);

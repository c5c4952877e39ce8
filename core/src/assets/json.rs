//! A JSON file as a tree that keeps the order of keys and the line of each object.

use std::cell::Cell;
use std::{fmt, io};

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::files::{FileError, has_extension};

/// The most tiles in all of a map's layers together.
pub(super) const MOST_TILES: usize = 16_000_000;

pub(super) enum Json {
    Null,
    Bool(bool),
    Number(serde_json::Number),
    Text(String),
    /// The `data` of a map's layer or chunk, which is too long to keep as a list of values.
    Tiles(Vec<u32>),
    List(Vec<Json>),
    Object(Members),
}

#[derive(Default)]
pub(super) struct Members {
    pub line: u32,
    pub pairs: Vec<(String, Json)>,
}

impl Members {
    /// Takes a member out. Keys may be in any letter case.
    pub(super) fn take(&mut self, key: &str) -> Option<Json> {
        let at = self.pairs.iter().position(|(it, _)| it.eq_ignore_ascii_case(key))?;
        Some(self.pairs.remove(at).1).filter(|value| !matches!(value, Json::Null))
    }
}

impl Json {
    /// Whether a text file is meant as JSON. Its name decides only if its start does not.
    pub(super) fn is_meant(path: &str, text: &str) -> bool {
        let is_named =
            ["json", "tmj", "tsj", "tj", "world"].iter().any(|end| has_extension(path, end));
        text.trim_start().starts_with('{') || is_named && !text.trim_start().starts_with('<')
    }

    /// Reads a file that holds an object.
    pub(super) fn parse(path: &str, text: &str, most_values: usize) -> Result<Members, FileError> {
        let counts = Counts { most_values, line: Cell::new(1), ..Counts::default() };
        let lines = Lines { rest: text.as_bytes(), line: &counts.line };
        let mut reader = serde_json::Deserializer::from_reader(lines);
        match (&counts).deserialize(&mut reader).and_then(|json| reader.end().map(|()| json)) {
            Ok(Self::Object(members)) => Ok(members),
            Ok(_) => Err(FileError::new(path, "expected a JSON object")),
            Err(error) if error.is_data() => Err(FileError::new(path, error)),
            Err(error) => Err(FileError::new(path, format_args!("invalid JSON: {error}"))),
        }
    }

    /// A text, number or truth value as text.
    pub(super) fn into_text(self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text),
            Self::Number(number) => Some(number.to_string()),
            Self::Bool(truth) => Some(truth.to_string()),
            _ => None,
        }
    }

    pub(super) fn into_members(self) -> Option<Members> {
        if let Self::Object(members) = self { Some(members) } else { None }
    }

    /// The objects in a list. Anything else has none.
    pub(super) fn into_objects(self) -> impl Iterator<Item = Members> {
        let items = if let Self::List(items) = self { items } else { Vec::new() };
        items.into_iter().filter_map(Self::into_members)
    }
}

/// Counts the lines that have been read. The parser asks for one byte at a time.
struct Lines<'a> {
    rest: &'a [u8],
    line: &'a Cell<u32>,
}

impl io::Read for Lines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some((slot, &byte)) = buffer.first_mut().zip(self.rest.split_off_first()) else {
            return Ok(0);
        };
        *slot = byte;
        self.line.set(self.line.get() + u32::from(byte == b'\n'));
        Ok(1)
    }
}

#[derive(Default)]
struct Counts {
    line: Cell<u32>,
    values: Cell<usize>,
    tiles: Cell<usize>,
    place: Cell<Place>,
    most_values: usize,
}

/// Which keys lead to what is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    /// None but `layers` and `chunks`.
    #[default]
    Layers,
    /// One of them is `properties`, or ends so.
    Properties,
    Elsewhere,
}

impl Place {
    fn and(self, key: &str) -> Self {
        match (self, key.to_lowercase().as_str()) {
            (Self::Layers, "layers" | "chunks") | (Self::Properties, _) => self,
            (_, key) if key.ends_with("properties") => Self::Properties,
            _ => Self::Elsewhere,
        }
    }
}

impl Counts {
    /// A value in a property may become a whole property, with a name and a type.
    fn count_value<E: de::Error>(&self) -> Result<(), E> {
        let weight = if self.place.get() == Place::Properties { 3 } else { 1 };
        count(&self.values, weight, self.most_values, "values")
    }
}

fn count<E: de::Error>(total: &Cell<usize>, more: usize, most: usize, of: &str) -> Result<(), E> {
    total.set(total.get() + more);
    if total.get() > most {
        return Err(E::custom(format_args!("there are more {of} than the limit of {most}")));
    }
    Ok(())
}

impl<'de> DeserializeSeed<'de> for &Counts {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Json, D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &Counts {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Json, E> {
        Ok(Json::Bool(truth))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        // JSON has one kind of number, and some programs write a point in all of them.
        if number.fract() == 0.0 && number.abs() < 1e15 {
            return Ok(Json::Number((number as i64).into()));
        }
        Ok(serde_json::Number::from_f64(number).map_or(Json::Null, Json::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            self.count_value()?;
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let (line, place, mut pairs) = (self.line.get(), self.place.get(), Vec::new());
        while let Some(key) = map.next_key::<String>()? {
            self.count_value()?;
            self.place.set(place.and(&key));
            let value = if place == Place::Layers && key.eq_ignore_ascii_case("data") {
                map.next_value_seed(TileData(self))?
            } else {
                map.next_value_seed(self)?
            };
            self.place.set(place);
            pairs.push((key, value));
        }
        pairs.shrink_to_fit();
        Ok(Json::Object(Members { line, pairs }))
    }
}

/// Reads the `data` of a map's layer or chunk.
struct TileData<'a>(&'a Counts);

impl<'de> DeserializeSeed<'de> for TileData<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Json, D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for TileData<'_> {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of tile numbers, or base64")
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let mut tiles = Vec::new();
        while let Some(number) = list.next_element::<f64>()? {
            let tile = number as u32;
            if f64::from(tile) != number {
                return Err(de::Error::custom(format_args!("{number:?} is not a tile number")));
            }
            count(&self.0.tiles, 1, MOST_TILES, "tiles")?;
            tiles.push(tile);
        }
        Ok(Json::Tiles(tiles))
    }
}

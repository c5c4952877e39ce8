//! A saved file that has been parsed, but not yet read as a type.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::assets::FileError;

/// The keys and values of a saved file, as [`SaveFormat::migrate`](super::SaveFormat::migrate) gets
/// them.
#[derive(Debug)]
pub struct SaveContents {
    name: &'static str,
    version: u32,
    /// Every key but `version`.
    table: Table,
    /// The keys that the type last read from `table` writes.
    known: Table,
}

impl SaveContents {
    /// Parses a file whose version must be from 1 to `newest`.
    pub(super) fn parse(
        name: &'static str,
        text: &str,
        newest: u32,
        ignores_case: bool,
    ) -> Result<Self, FileError> {
        let mut table = text.parse().map_err(|cause: toml::de::Error| {
            let before = text.bytes().take(cause.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            error(name, format_args!("line {line}: {}", cause.message()))
        })?;
        if ignores_case {
            table = lowercase_table(table).map_err(|key| {
                error(name, format_args!("`{key}` is given twice, in different letter case"))
            })?;
        }
        let cause = match table.remove("version").as_ref().and_then(Value::as_integer) {
            Some(newer) if newer > newest.into() => {
                format!("it is version {newer}, from a newer game; this one reads version {newest}")
            }
            Some(version @ 1..) => {
                return Ok(Self { name, version: version as u32, table, known: Table::new() });
            }
            _ => format!("it lacks the line `version = {newest}`"),
        };
        Err(error(name, cause))
    }

    /// The version that the file says it is.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Reads the file as the type that wrote it. The next save replaces that type's keys, and keeps
    /// all others.
    ///
    /// # Errors
    /// If a key that `T` needs is missing, or has a value that `T` refuses.
    pub fn read<T: Serialize + DeserializeOwned>(&mut self) -> Result<T, FileError> {
        let value: T = self.table.clone().try_into().map_err(|cause| error(self.name, cause))?;
        self.known = Table::try_from(&value).map_err(|cause| error(self.name, cause))?;
        Ok(value)
    }

    pub(super) fn into_known_keys(self) -> Table {
        self.known
    }
}

/// An error on one line, since it may be shown over the game.
pub(super) fn error(name: &str, cause: impl Display) -> FileError {
    FileError::new(name, cause.to_string().trim_end().replace('\n', " "))
}

/// Puts every key, at any depth, in lower case. Fails with a key that is then ambiguous.
fn lowercase_table(table: Table) -> Result<Table, String> {
    let mut folded = Table::new();
    for (key, value) in table {
        if folded.insert(key.to_lowercase(), lowercase_value(value)?).is_some() {
            return Err(key);
        }
    }
    Ok(folded)
}

fn lowercase_value(value: Value) -> Result<Value, String> {
    match value {
        Value::Table(table) => lowercase_table(table).map(Value::Table),
        Value::Array(values) => {
            values.into_iter().map(lowercase_value).collect::<Result<_, _>>().map(Value::Array)
        }
        other => Ok(other),
    }
}

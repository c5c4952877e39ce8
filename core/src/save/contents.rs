//! A saved file that has been parsed, but not yet read as a type.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeString, DeTable, DeValue, Deserializer};
use toml::{Spanned, Table};

use crate::assets::{FileError, line_at};

/// The keys and values of a saved file, as [`SaveFormat::migrate`](super::SaveFormat::migrate) gets
/// them.
#[derive(Debug)]
pub struct SaveContents {
    name: &'static str,
    version: u32,
    text: String,
    ignores_case: bool,
    /// The keys that the type last read from the text writes.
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
        // A save edits the text with this parser, which also looks at the numbers that no type reads.
        toml_edit::Document::parse(text).map_err(|cause| {
            error_at(name, text, cause.span().map_or(0, |span| span.start), cause.message())
        })?;
        let mut table = table(name, text, ignores_case)?;
        let Some(given) = table.remove("version") else {
            return Err(error(name, format_args!("it lacks the line `version = {newest}`")));
        };
        let number = given.get_ref().as_integer();
        match number.and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok()) {
            Some(newer) if newer > newest.into() => Err(error(
                name,
                format_args!(
                    "it is version {newer}, from a newer game; this one reads version {newest}"
                ),
            )),
            Some(version @ 1..) => {
                let (version, text) = (version as u32, text.to_owned());
                Ok(Self { name, version, text, ignores_case, known: Table::new() })
            }
            _ => Err(error_at(
                name,
                text,
                given.span().start,
                format_args!("it lacks the line `version = {newest}`, with a bare number from 1"),
            )),
        }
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
        let mut table = table(self.name, &self.text, self.ignores_case)?;
        table.remove("version");
        let value = T::deserialize(Deserializer::from(Spanned::new(0..0, table)));
        // A key that the whole file lacks has no line.
        let value = value.map_err(|cause| match cause.span().filter(|span| !span.is_empty()) {
            Some(span) => error_at(self.name, &self.text, span.start, cause),
            None => error(self.name, cause),
        })?;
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

fn error_at(name: &str, text: &str, offset: usize, cause: impl Display) -> FileError {
    error(name, format_args!("line {}: {cause}", line_at(text.as_bytes(), offset)))
}

/// The keys and values of a text, each with its place in it.
fn table<'a>(name: &str, text: &'a str, ignores_case: bool) -> Result<DeTable<'a>, FileError> {
    let parsed = DeTable::parse(text).map_err(|cause| {
        error_at(name, text, cause.span().map_or(0, |span| span.start), cause.message())
    });
    let mut table = parsed?.into_inner();
    if ignores_case {
        lowercase_table(&mut table).map_err(|key| {
            let cause = format!("`{key}` is given twice, in different letter case");
            error_at(name, text, key.span().start, cause)
        })?;
    }
    Ok(table)
}

/// Puts every key, at any depth, in lower case. Fails with a key that is then ambiguous.
fn lowercase_table<'a>(table: &mut DeTable<'a>) -> Result<(), Spanned<DeString<'a>>> {
    for (key, mut value) in std::mem::take(table) {
        lowercase_value(value.get_mut())?;
        let folded = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        if table.insert(folded, value).is_some() {
            return Err(key);
        }
    }
    Ok(())
}

fn lowercase_value<'a>(value: &mut DeValue<'a>) -> Result<(), Spanned<DeString<'a>>> {
    match value {
        DeValue::Table(table) => lowercase_table(table),
        DeValue::Array(values) => {
            values.iter_mut().try_for_each(|it| lowercase_value(it.get_mut()))
        }
        _ => Ok(()),
    }
}

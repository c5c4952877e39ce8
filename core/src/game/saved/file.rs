//! One versioned TOML file that keeps whatever it does not understand.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, TableLike};

use crate::assets::FileError;
use crate::sim::Request;

/// The format version of every stored file.
const VERSION: i64 = 1;

/// What a stored file holds.
pub(in crate::game) trait Content: Default + Serialize + DeserializeOwned {
    const NAME: &'static str;
}

/// A value, with the text that it was read from.
#[derive(Clone, Debug, Default)]
pub(in crate::game) struct Stored<T> {
    pub value: T,
    /// Valid TOML. Saves are merged into it, so unknown keys and comments survive them.
    text: String,
}

impl<T: Content> Stored<T> {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let error = |cause: &dyn std::fmt::Display| {
            FileError::new(T::NAME, cause.to_string().trim_end().replace('\n', " "))
        };
        let text = std::str::from_utf8(bytes).map_err(|cause| error(&cause))?;
        // One line, since it may be shown over the game.
        let table = toml::Value::Table(text.parse().map_err(|cause: toml::de::Error| {
            let before = &bytes[..cause.span().map_or(0, |span| span.start.min(bytes.len()))];
            let line = before.split(|&byte| byte == b'\n').count();
            error(&format_args!("line {line}: {}", cause.message()))
        })?);
        let table = lowercase_keys(table).map_err(|key| {
            error(&format_args!("`{key}` is given twice, in different letter case"))
        })?;
        match table.get("version").and_then(toml::Value::as_integer) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                let cause = format_args!(
                    "it is version {newer}, from a newer game; this one reads version {VERSION}"
                );
                return Err(error(&cause));
            }
            _ => return Err(error(&format_args!("it lacks the line `version = {VERSION}`"))),
        }
        Ok(Self { value: table.try_into().map_err(|cause| error(&cause))?, text: text.to_owned() })
    }

    /// The request that writes the value over its file.
    pub(in crate::game) fn save(&self) -> Option<Request> {
        let fresh = format!("version = {VERSION}\n{}", toml::to_string(&self.value).ok()?);
        let text = if self.text.is_empty() {
            fresh
        } else {
            let mut document: DocumentMut = self.text.parse().ok()?;
            merge(document.as_table_mut(), fresh.parse::<DocumentMut>().ok()?.as_table());
            document.to_string()
        };
        Some(Request::Save { path: T::NAME.to_owned(), bytes: text.into_bytes() })
    }
}

/// Folds the case of every key. Fails with a key that is then ambiguous.
fn lowercase_keys(value: toml::Value) -> Result<toml::Value, String> {
    Ok(match value {
        toml::Value::Table(table) => {
            let mut folded = toml::Table::new();
            for (key, value) in table {
                if folded.insert(key.to_lowercase(), lowercase_keys(value)?).is_some() {
                    return Err(key);
                }
            }
            toml::Value::Table(folded)
        }
        toml::Value::Array(values) => {
            values.into_iter().map(lowercase_keys).collect::<Result<Vec<_>, _>>()?.into()
        }
        other => other,
    })
}

/// Writes `new` over `old`, leaving the rest of `old`, and its comments, as they are.
fn merge(old: &mut dyn TableLike, new: &dyn TableLike) {
    for (key, item) in new.iter() {
        let spelling =
            old.iter().map(|(old, _)| old).find(|old| old.to_lowercase() == key).map(str::to_owned);
        let Some(slot) = spelling.and_then(|spelling| old.get_mut(&spelling)) else {
            old.insert(key, item.clone());
            continue;
        };
        if let (Some(old), Some(new)) = (slot.as_table_like_mut(), item.as_table_like()) {
            merge(old, new);
        } else if let (Item::Value(old), Item::Value(new)) = (&mut *slot, item) {
            let decor = old.decor().clone();
            *old = new.clone();
            *old.decor_mut() = decor;
        } else {
            *slot = item.clone();
        }
    }
}

//! A value, and the file that it is kept in.

use std::sync::Arc;

use serde::Serialize;
use toml_edit::{DocumentMut, TomlError};

use super::contents::error;
use super::merge::merge;
use super::{SaveContents, SaveFormat};
use crate::assets::FileError;
use crate::sim::Request;
use crate::stable_hash::hashed_struct;

/// A value that outlives the program. The default is for a player who has no file yet.
///
/// It can be part of a game's state: only the value is hashed. The [module](super) has an example.
#[derive(Clone, Debug, Default)]
pub struct SaveFile<T> {
    /// What is saved. Change it freely, then ask for a [`save`](Self::save).
    pub value: T,
    original: Option<Arc<Original>>,
}

hashed_struct!(SaveFile<T: Serialize> { value } skipped { original });

/// The file as it was loaded. Each save is merged into it.
#[derive(Debug)]
struct Original {
    text: String,
    /// The keys that the value had then. One that it has since lost must leave the file too.
    known: toml::Table,
}

impl<T: SaveFormat> SaveFile<T> {
    /// A value that was not loaded from a file.
    pub fn new(value: T) -> Self {
        Self { value, original: None }
    }

    /// Reads the file's bytes, and migrates them if they are from an older version.
    ///
    /// # Errors
    /// If the file is damaged or from a newer version. It must then not be overwritten.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let text = std::str::from_utf8(bytes).map_err(|cause| error(T::NAME, cause))?;
        let mut contents = SaveContents::parse(T::NAME, text, T::VERSION, T::IGNORES_CASE)?;
        let is_current = contents.version() == T::VERSION;
        let value = if is_current { contents.read()? } else { T::migrate(&mut contents)? };
        let original = Original { text: text.to_owned(), known: contents.into_known_keys() };
        Ok(Self { value, original: Some(Arc::new(original)) })
    }

    /// The request that writes the value over its file. A list is rewritten whole, so unknown keys
    /// in its entries survive only if the entries hold them, as with `#[serde(flatten)]`.
    ///
    /// # Errors
    /// If TOML cannot hold the value, or [`parse`](Self::parse) would refuse the result.
    pub fn save(&self) -> Result<Request, FileError> {
        let refusal = |cause: String| error(T::NAME, format_args!("not saved: {cause}"));
        let fields = toml::to_string(&self.value).map_err(|cause| refusal(cause.to_string()))?;
        let text = self
            .merged(format!("version = {}\n{fields}", T::VERSION))
            .map_err(|cause| refusal(cause.message().to_owned()))?;
        Self::parse(text.as_bytes()).map_err(|unreadable| refusal(unreadable.cause))?;
        Ok(Request::Save { path: T::NAME.to_owned(), bytes: text.into_bytes() })
    }

    /// The original file with the keys of `fresh` written over it.
    fn merged(&self, fresh: String) -> Result<String, TomlError> {
        let Some(original) = &self.original else { return Ok(fresh) };
        let (mut file, fresh): (DocumentMut, DocumentMut) =
            (original.text.parse()?, fresh.parse()?);
        merge(file.as_item_mut(), fresh.as_item(), Some(&original.known), T::IGNORES_CASE);
        Ok(file.to_string())
    }
}

//! A value, and the file that it is kept in.

use std::sync::Arc;

use serde::Serialize;
use toml_edit::{DocumentMut, TomlError};
use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};

use super::combine::combine;
use super::contents::error;
use super::merge::merge;
use super::{SaveContents, SaveFormat};
use crate::assets::{self, FileError};
use crate::sim::{Request, SaveConflict};
use crate::stable_hash::hashed_struct;

/// Parsing TOML can take 300 times the size of the file in memory.
const LIMIT_MIB: usize = 2;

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
    has_byte_order_mark: bool,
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
    /// If the file is damaged, from a newer version or over 2 MiB. It must then not be overwritten.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > LIMIT_MIB << 20 {
            return Err(error(
                T::NAME,
                format_args!("it is over the save size limit of {LIMIT_MIB} MiB"),
            ));
        }
        let text = assets::text(T::NAME, bytes)?;
        let mut contents = SaveContents::parse(T::NAME, text, T::VERSION, T::IGNORES_CASE)?;
        let is_current = contents.version() == T::VERSION;
        let value = if is_current { contents.read()? } else { T::migrate(&mut contents)? };
        let original = Original {
            text: text.to_owned(),
            has_byte_order_mark: text.len() < bytes.len(),
            known: contents.into_known_keys(),
        };
        Ok(Self { value, original: Some(Arc::new(original)) })
    }

    /// The request that writes the value over its file. A list is rewritten whole, so unknown keys
    /// in its entries survive only if the entries hold them, as with `#[serde(flatten)]`.
    ///
    /// # Errors
    /// If TOML cannot hold the value, or [`parse`](Self::parse) would refuse the result.
    pub fn save(&self) -> Result<Request, FileError> {
        Ok(Request::Save { path: T::NAME.to_owned(), bytes: self.bytes()? })
    }

    /// The file that another copy has saved, with this copy's changes made to it key by key. Items
    /// that this copy added to the end of a list are added to theirs. Where both changed one value,
    /// this copy's wins, unless [`SaveFormat::reconcile`] says otherwise.
    ///
    /// The host calls it for a file that was loaded with `DataFolder::load_or_default`.
    ///
    /// # Errors
    /// If a version is refused by [`parse`](Self::parse), or the changes do not fit together.
    pub fn merge(conflict: SaveConflict<'_>) -> Result<Vec<u8>, FileError>
    where
        T: Default,
    {
        let base = conflict.base.map(Self::parse).transpose()?.unwrap_or_default();
        let (ours, theirs) = (Self::parse(conflict.ours)?, Self::parse(conflict.theirs)?);
        // Both conversions go through text. toml's direct ones take a date for a table or a string.
        let table = |file: &Self| {
            let text = toml::to_string(&file.value).map_err(|cause| error(T::NAME, cause))?;
            text.parse::<toml::Table>().map_err(|cause| error(T::NAME, cause.message()))
        };
        let combined = combine(&table(&base)?, table(&ours)?, table(&theirs)?).to_string();
        let mut value: T = toml::from_str(&combined).map_err(|it| error(T::NAME, it.message()))?;
        value.reconcile(&base.value, &ours.value, &theirs.value);
        Self { value, original: theirs.original }.bytes()
    }

    fn bytes(&self) -> Result<Vec<u8>, FileError> {
        let refusal = |cause: String| error(T::NAME, format_args!("not saved: {cause}"));
        let fields = toml::to_string(&self.value).map_err(|cause| refusal(cause.to_string()))?;
        let text = self
            .merged(format!("version = {}\n{fields}", T::VERSION))
            .map_err(|cause| refusal(cause.message().to_owned()))?;
        Self::parse(text.as_bytes()).map_err(|unreadable| refusal(unreadable.cause))?;
        Ok(text.into_bytes())
    }

    /// The original file with the keys of `fresh` written over it.
    fn merged(&self, fresh: String) -> Result<String, TomlError> {
        let Some(original) = &self.original else { return Ok(fresh) };
        let (mut file, fresh): (DocumentMut, DocumentMut) =
            (original.text.parse()?, fresh.parse()?);
        merge(file.as_item_mut(), fresh.as_item(), Some(&original.known), T::IGNORES_CASE);
        let (mut text, first_line) = (file.to_string(), original.text.split_inclusive('\n').next());
        if first_line.is_some_and(|line| line.ends_with("\r\n")) {
            text = with_crlf(&text);
        }
        Ok(if original.has_byte_order_mark { format!("\u{feff}{text}") } else { text })
    }
}

/// Changes the line ends, except those inside strings, which are part of a value.
fn with_crlf(toml: &str) -> String {
    let text = |token: Token| match token.kind() {
        TokenKind::Newline => "\r\n",
        _ => &toml[token.span().start()..token.span().end()],
    };
    Source::new(toml).lex().map(text).collect()
}

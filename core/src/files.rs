//! Named bytes, and the error that every loader reports.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::str::Utf8Error;
use std::sync::Arc;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A file that could not be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}: {cause}")]
#[non_exhaustive]
pub struct FileError {
    /// The file, as the user or the referring file named it.
    pub path: String,
    /// What is wrong with it, with the place where there is one.
    pub cause: String,
}

impl FileError {
    /// Blames `path` for `cause`.
    pub fn new(path: impl Into<String>, cause: impl Display) -> Self {
        Self { path: path.into(), cause: cause.to_string() }
    }
}

/// Where loaders find the files that a map or a layout refers to.
///
/// A [`Bundle`] holds them in memory, and a host may pass one that is backed by a disk.
pub trait Files: Send + Sync {
    /// The bytes of `path`, whose folders are separated by `/`.
    ///
    /// # Errors
    /// If there is no such file, or it cannot be read.
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError>;

    /// Says that `path` is about to be read. A loader calls this for each file of a long list, so
    /// that files which have to be [requested](crate::runner::RequestedFiles) come all at once.
    fn prefetch(&self, path: &str) {
        let _ = path;
    }

    /// The names of the files in a folder, in any order. The current folder's path is empty.
    ///
    /// # Errors
    /// If it cannot be read, or these files cannot be listed.
    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        Err(FileError::new(folder, "the folder's files cannot be listed"))
    }

    /// The names of the folders in a folder, in any order.
    ///
    /// # Errors
    /// As for [`list`](Self::list).
    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        Err(FileError::new(folder, "the folder's folders cannot be listed"))
    }
}

/// The names of the folders that are directly in `folder`, going by the `paths` of all files.
pub(crate) fn folders_in<'a>(folder: &str, paths: impl Iterator<Item = &'a str>) -> Vec<String> {
    let below = |path: &'a str| {
        if folder.is_empty() { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
    };
    let names: BTreeSet<_> =
        paths.filter_map(|path| Some(below(path)?.split_once('/')?.0)).collect();
    names.into_iter().map(str::to_owned).collect()
}

/// The names of those of `paths` that are directly in `folder`.
pub(crate) fn names_in<'a>(folder: &str, paths: impl Iterator<Item = &'a str>) -> Vec<String> {
    let split = paths.map(|path| path.rsplit_once('/').unwrap_or(("", path)));
    split.filter(|(it, _)| *it == folder).map(|(_, name)| name.to_owned()).collect()
}

/// Files held in memory.
///
/// ```
/// use anglerfish_core::assets::{Bundle, Files};
///
/// let files = Bundle::new().with("menu.gui", "Main () {}");
/// assert_eq!(&*files.read("menu.gui").unwrap(), b"Main () {}");
/// assert_eq!(files.read("hud.gui").unwrap_err().to_string(), "hud.gui: no such file");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle(#[serde(deserialize_with = "read_contents")] BTreeMap<String, Arc<[u8]>>);

/// serde would gather each file in a `Vec` first, and so need twice its size.
fn read_contents<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<BTreeMap<String, Arc<[u8]>>, D::Error> {
    let files = BTreeMap::<String, Content>::deserialize(from)?;
    Ok(files.into_iter().map(|(path, Content(bytes))| (path, bytes)).collect())
}

#[derive(Default)]
struct Content(Arc<[u8]>);

impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_bytes(Self::default())
    }
}

impl<'de> Visitor<'de> for Content {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the bytes of a file")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self, E> {
        Ok(Self(bytes.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, bytes: A) -> Result<Self, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(bytes)).map(Self)
    }
}

impl Bundle {
    /// A bundle with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same bundle with one more file.
    #[must_use]
    pub fn with(mut self, path: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        self.insert(path, bytes.as_ref());
        self
    }

    /// Adds a file, or replaces the one at that path.
    pub fn insert(&mut self, path: impl Into<String>, bytes: impl Into<Arc<[u8]>>) {
        self.0.insert(path.into(), bytes.into());
    }

    /// Every path, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl Files for Bundle {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.0.get(path).cloned().ok_or_else(|| FileError::new(path, "no such file"))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        Ok(names_in(folder, self.paths()))
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        Ok(folders_in(folder, self.paths()))
    }
}

/// The path of the file that `from` refers to as `name`, with `.` and `..` folded away.
///
/// ```
/// # use anglerfish_core::assets::sibling;
/// assert_eq!(sibling("maps/a.tmx", "../tiles/t.tsx"), "tiles/t.tsx");
/// assert_eq!(sibling("a.tmx", r"..\t.png"), "../t.png");
/// assert_eq!(sibling("maps/a.tmx", "/art/t.png"), "/art/t.png");
/// ```
pub fn sibling(from: &str, name: &str) -> String {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let absolute = name.starts_with(SEPARATORS) || name.get(1..2) == Some(":");
    let folder = from.rfind(SEPARATORS).filter(|_| !absolute).map(|end| &from[..end]);
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.into_iter().chain([name]).flat_map(|path| path.split(SEPARATORS)) {
        match part {
            "." => {}
            "" if !parts.is_empty() => {}
            ".." if parts.last().is_some_and(|last| !matches!(*last, ".." | "")) => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Whether a file's name has this extension, in any letter case.
pub(crate) fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(extension))
}

/// A text file's content, without the byte order mark that some editors add.
pub(crate) fn text<'a>(path: &str, bytes: &'a [u8]) -> Result<&'a str, FileError> {
    let text =
        str::from_utf8(bytes).map_err(|error| FileError::new(path, not_utf8(bytes, error)))?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
}

/// Says where some bytes stop being text, and what to do.
pub(crate) fn not_utf8(bytes: &[u8], error: Utf8Error) -> String {
    if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        return "invalid utf-8, as it is UTF-16; save it as UTF-8".into();
    }
    let (line, byte) = (line_at(bytes, error.valid_up_to()), bytes[error.valid_up_to()]);
    format!("line {line}: invalid utf-8 at the byte 0x{byte:02X}; save it as UTF-8")
}

/// The line that holds a byte, counted from 1, whatever the line ends.
pub(crate) fn line_at(bytes: &[u8], offset: usize) -> usize {
    let ends_line = |&at: &usize| match bytes[at] {
        b'\r' => bytes.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    1 + (0..offset.min(bytes.len())).filter(ends_line).count()
}

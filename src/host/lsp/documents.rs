//! The documents that the editor has open, which stand in for their files.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anglerfish_core::assets::{FileError, Files};
use anglerfish_core::gui::analysis::{Analysis, Location};
use lsp_types::{TextDocumentContentChangeEvent, Uri};

use super::lines::Lines;
use super::uri;
use crate::host::Host;
use crate::host::disk::{self, Stamp, lock};

#[derive(Clone)]
pub(super) struct Document {
    /// As the editor spells it.
    pub uri: Uri,
    pub version: i32,
    pub lines: Lines,
}

impl Document {
    pub(super) fn change(&mut self, change: &TextDocumentContentChangeEvent) {
        let Some(range) = change.range else {
            self.lines = Lines::of_document(&change.text);
            return;
        };
        let [start, end] = [range.start, range.end].map(|it| self.lines.offset(it));
        let mut text = self.lines.text().to_owned();
        text.replace_range(start..end.max(start), &change.text);
        self.lines = Lines::of_document(&text);
    }
}

/// The open documents, by their paths.
pub(super) type Documents = BTreeMap<String, Document>;

/// The files that one layout sees at one moment: the open documents, and under them the host's files.
pub(super) struct Snapshot {
    documents: Documents,
    saved: Arc<dyn Files>,
    /// Each path that was asked for, whether or not it was there, and how it was on disk just before.
    asked: Mutex<BTreeMap<String, Stamp>>,
    /// The files that are not open and in which something was located, so that each is read once.
    located: Mutex<BTreeMap<String, Option<(Uri, Lines)>>>,
}

impl Snapshot {
    /// Analyses the layout at `path`.
    pub(super) fn analyse(host: &Host, documents: &Documents, path: &str) -> (Arc<Self>, Analysis) {
        let (asked, located) = Default::default();
        let files = Arc::new(Self {
            documents: documents.clone(),
            saved: host.checked_files(path),
            asked,
            located,
        });
        (Arc::clone(&files), Analysis::new(files, path, host.controls))
    }

    pub(super) fn paths_read(&self) -> BTreeMap<String, Stamp> {
        lock(&self.asked).clone()
    }

    /// Nothing, for a file that the editor could not open: one that is missing, or inside the program.
    pub(super) fn locate(&self, location: &Location) -> Option<lsp_types::Location> {
        let path = &location.path;
        let open = self.documents.get(path).map(|it| (it.uri.clone(), it.lines.clone()));
        let saved =
            || lock(&self.located).entry(path.clone()).or_insert_with(|| on_disk(path)).clone();
        let (uri, lines) = open.or_else(saved)?;
        Some(lsp_types::Location::new(uri, lines.range(&location.range)))
    }
}

fn on_disk(path: &str) -> Option<(Uri, Lines)> {
    let path = std::path::absolute(path).ok().filter(|path| path.is_file())?;
    let lines = Lines::of_file(&String::from_utf8_lossy(&disk::read(&path).ok()?));
    Some((uri::from_path(path.to_str()?)?, lines))
}

impl Files for Snapshot {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        lock(&self.asked).entry(path.to_owned()).or_insert_with(|| disk::stamp(path));
        if let Some(open) = self.documents.get(path) {
            return Ok(open.lines.text().as_bytes().into());
        }
        // A pipe may never end, and `/dev/stdin` holds the editor's messages.
        if Path::new(path).metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
            return Err(FileError::new(path, "it is not a regular file"));
        }
        self.saved.read(path)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.saved.list(folder)
    }
}

//! Saving, closing, and what to do when the file changes on disk.

use std::collections::VecDeque;
use std::sync::Arc;

use super::command::{DiskContent, EditorCommand};
use super::document::Document;
use super::path::file_name;
use super::prompt::Prompt;
use super::status::StatusLine;
use crate::assets::Files;
use crate::gui::Diagnostics;
use crate::gui::sources::decode;
use crate::sim::Request;
use crate::stable_hash::hashed_struct;

/// The text of a new layout.
pub(crate) const BLANK: &str = "Main ()\n{\n}\n";

/// What the editor must do next about its file.
pub(crate) enum FollowUp {
    Nothing,
    Request(Request),
    Ask(Prompt),
    Perform(EditorCommand),
}

/// The file that the document is saved in, and what the editor knows of it.
#[derive(Clone)]
pub(crate) struct LayoutFile {
    files: Arc<dyn Files>,
    path: String,
    /// Its text when it was last read or saved. `None` if it has never existed.
    known: Option<Arc<str>>,
    /// The texts that the host has been asked to save and has not yet answered for.
    saving: VecDeque<Arc<str>>,
    /// Whether to quit when they are saved.
    closing: bool,
    /// Why the last attempt to save left the file as it was.
    failure: Option<String>,
    /// Whether each save makes a new copy, so that what the file holds does not matter.
    pub saves_copies: bool,
}
hashed_struct!(LayoutFile { path, known, saving, closing, failure }
    added { 1 => saves_copies = false } skipped { files });

impl LayoutFile {
    /// `known` is the text that was read from it, if it exists.
    pub(crate) fn new(files: Arc<dyn Files>, path: &str, known: Option<&str>) -> Self {
        let (path, known) = (path.to_owned(), known.map(Arc::from));
        let (saving, closing, failure, saves_copies) = Default::default();
        Self { files, path, known, saving, closing, failure, saves_copies }
    }

    pub(crate) fn path(&self) -> &str {
        &self.path
    }

    pub(crate) fn name(&self) -> &str {
        file_name(&self.path)
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// The text as it was last read or saved, or a blank layout if there is no file yet.
    fn saved_text(&self) -> &str {
        self.known.as_deref().unwrap_or(BLANK)
    }

    /// Whether `text` has changes that are not saved.
    pub(crate) fn differs_from(&self, text: &str) -> bool {
        text != self.saved_text()
    }

    /// Saves, unless the file holds something that the user has not seen or agreed to `overwrite`.
    pub(crate) fn save(
        &mut self,
        text: &Arc<str>,
        then_quit: bool,
        overwrite: Option<&DiskContent>,
        status: &mut StatusLine,
    ) -> FollowUp {
        let content = self.on_disk();
        self.failure = None;
        if content.as_deref() == Some(text.as_bytes())
            && self.saving.is_empty()
            && !self.saves_copies
        {
            self.known = Some(text.clone());
            status.say(format!("{} is up to date", self.name()));
            if then_quit { FollowUp::Request(Request::Quit) } else { FollowUp::Nothing }
        } else if self.saves_copies || self.is_known(&content) || overwrite == Some(&content) {
            self.saving.push_back(text.clone());
            self.closing = then_quit;
            let (path, bytes) = (self.path.clone(), text.as_bytes().to_vec());
            FollowUp::Request(Request::Save { path, bytes })
        } else {
            self.failure = Some("it has changed on disk since it was read".into());
            FollowUp::Ask(Prompt::question(
                format!("{} has changed on disk", self.name()),
                "Overwrite loses what is there. Reload shows it, and Undo then brings your work back.",
                [
                    ("Overwrite", EditorCommand::Overwrite { content, then_quit }),
                    ("Reload", EditorCommand::Reload),
                ],
            ))
        }
    }

    /// Quits, or asks first if `text` is not saved.
    pub(crate) fn close(&self, text: &str) -> FollowUp {
        if !self.differs_from(text) {
            return FollowUp::Request(Request::Quit);
        }
        FollowUp::Ask(Prompt::question(
            format!("Save {}?", self.name()),
            "It has changes that are not saved.",
            [
                ("Save", EditorCommand::Save { then_quit: true }),
                ("Discard", EditorCommand::Discard),
            ],
        ))
    }

    /// Puts the file's text in place of the document's, as a step that can be undone.
    pub(crate) fn reload(&mut self, document: &mut Document, status: &mut StatusLine) {
        match self
            .files
            .read(&self.path)
            .map_err(Diagnostics::from)
            .and_then(|bytes| decode(&self.path, &bytes))
        {
            Ok(text) => {
                document.replace_text(&text);
                (self.known, self.failure) = (Some(text.into()), None);
                status.say(format!("Reloaded {}", self.name()));
            }
            Err(errors) => {
                status.warn(format!("Cannot reload {}: {}", self.name(), errors[0].message));
            }
        }
    }

    /// The host has done the oldest save that it was asked for.
    pub(crate) fn on_saved(&mut self, status: &mut StatusLine) -> FollowUp {
        let Some(text) = self.saving.pop_front() else { return FollowUp::Nothing };
        self.known = Some(text);
        status.say(format!("Saved {}", self.name()));
        // Closing asks again if the text has changed since the save began.
        if std::mem::take(&mut self.closing) {
            return FollowUp::Perform(EditorCommand::Close);
        }
        FollowUp::Nothing
    }

    /// The host could not do the oldest save that it was asked for.
    pub(crate) fn on_save_failed(&mut self, cause: &str) -> FollowUp {
        self.saving.pop_front();
        let then_quit = std::mem::take(&mut self.closing);
        self.failure = Some(cause.to_owned());
        FollowUp::Ask(Prompt::question(
            format!("{} is not saved", self.name()),
            format!("{}: {cause}. Your work is still here.", self.name()),
            [
                ("Try again", EditorCommand::Save { then_quit }),
                ("Copy text", EditorCommand::CopyText),
            ],
        ))
    }

    /// The file has been written. If another program did that, it reloads, unless `text` is not saved.
    pub(crate) fn on_changed(&self, text: &str, status: &mut StatusLine) -> FollowUp {
        if self.is_known(&self.on_disk()) {
            FollowUp::Nothing
        } else if self.differs_from(text) {
            status.warn(format!("{} has changed on disk. Saving will ask first", self.name()));
            FollowUp::Nothing
        } else {
            FollowUp::Perform(EditorCommand::Reload)
        }
    }

    fn on_disk(&self) -> DiskContent {
        self.files.read(&self.path).ok()
    }

    fn is_known(&self, content: &DiskContent) -> bool {
        content.as_deref() == self.known.as_deref().map(str::as_bytes)
    }
}

//! Saving, closing, and what to do when the file changes on disk.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use super::command::{Command, Prompt};
use super::scene::Scene;
use super::{Editor, file_name};
use crate::gui::layout::decode;
use crate::input::Notice;
use crate::sim::Request;

/// The text of a new layout.
pub(super) const BLANK: &str = "Main ()\n{\n}\n";

#[derive(Clone, Debug, Serialize)]
pub(super) struct File {
    pub path: String,
    /// Its text when it was last read or saved. None if it has never existed.
    pub known: Option<Arc<str>>,
    /// The texts that the host has been asked to save and has not yet answered for.
    saving: VecDeque<Arc<str>>,
    /// Whether to quit when they are saved.
    closing: bool,
    pub failure: Option<String>,
}

impl File {
    pub(super) fn new(path: &str, known: Option<&str>) -> Self {
        let (path, known) = (path.to_owned(), known.map(Arc::from));
        Self { path, known, saving: VecDeque::new(), closing: false, failure: None }
    }
}

/// A file's bytes, or none if it cannot be read.
pub(super) type Content = Option<Arc<[u8]>>;

impl Editor {
    fn on_disk(&self) -> Content {
        self.files.read(&self.file.path).ok()
    }

    fn is_known(&self, content: &Content) -> bool {
        content.as_deref() == self.file.known.as_deref().map(str::as_bytes)
    }

    pub(super) fn name(&self) -> &str {
        file_name(&self.file.path)
    }

    /// Saves, unless the file holds something that the user has not seen or agreed to `overwrite`.
    pub(super) fn save(&mut self, then_quit: bool, overwrite: Option<&Content>) {
        let content = self.on_disk();
        self.file.failure = None;
        if content.as_deref() == Some(self.text().as_bytes()) && self.file.saving.is_empty() {
            self.file.known = Some(self.scene.text.clone());
            self.say(format!("{} is up to date", self.name()));
            self.requests.extend(then_quit.then_some(Request::Quit));
        } else if self.is_known(&content) || overwrite == Some(&content) {
            self.file.saving.push_back(self.scene.text.clone());
            self.file.closing = then_quit;
            let (path, bytes) = (self.file.path.clone(), self.text().as_bytes().to_vec());
            self.requests.push(Request::Save { path, bytes });
        } else {
            self.file.failure = Some("it has changed on disk since it was read".into());
            self.prompt = Some(Prompt::question(
                format!("{} has changed on disk", self.name()),
                "Overwrite loses what is there. Reload shows it, and Undo then brings your work back.",
                [
                    ("Overwrite", Command::Overwrite { content, then_quit }),
                    ("Reload", Command::Reload),
                ],
            ));
        }
    }

    pub(super) fn close(&mut self) {
        if !self.is_modified() {
            return self.requests.push(Request::Quit);
        }
        self.prompt = Some(Prompt::question(
            format!("Save {}?", self.name()),
            "It has changes that are not saved.",
            [("Save", Command::Save { then_quit: true }), ("Discard", Command::Discard)],
        ));
    }

    /// Takes the file's text in place of the editor's, as a step that can be undone.
    pub(super) fn reload(&mut self) {
        let path = &self.file.path;
        match self.files.read(path).and_then(|bytes| decode(path, &bytes)) {
            Ok(text) => {
                self.base();
                self.replace(&text, self.selection.clone());
                self.commit(false);
                (self.file.known, self.file.failure) = (Some(text.into()), None);
                self.say(format!("Reloaded {}", self.name()));
            }
            Err(error) => self.warn(format!("Cannot reload {}: {}", self.name(), error.cause)),
        }
    }

    pub(super) fn notice(&mut self, notice: &Notice) {
        match notice {
            Notice::CloseRequested => self.perform(Command::Close),
            Notice::Saved(_) => {
                let Some(text) = self.file.saving.pop_front() else { return };
                self.file.known = Some(text);
                self.say(format!("Saved {}", self.name()));
                if std::mem::take(&mut self.file.closing) {
                    self.perform(Command::Close);
                }
            }
            Notice::SaveFailed { cause, .. } => {
                self.settle();
                self.file.saving.pop_front();
                let then_quit = std::mem::take(&mut self.file.closing);
                self.file.failure = Some(cause.clone());
                self.prompt = Some(Prompt::question(
                    format!("{} is not saved", self.name()),
                    format!("{}: {cause}. Your work is still here.", self.name()),
                    [("Try again", Command::Save { then_quit }), ("Copy text", Command::CopyText)],
                ));
            }
            Notice::Changed(path) if *path != self.file.path => {
                self.settle();
                // With no scene to lend its pictures, they are read again too.
                let Self { files, file, entry, .. } = &*self;
                let (scene, was_broken) =
                    (Scene::new(files, &file.path, self.text(), entry, None), !self.scene.compiles);
                self.show(Arc::new(scene), self.selection.clone());
                if was_broken {
                    self.choose_entry();
                }
            }
            Notice::Changed(_) if self.is_known(&self.on_disk()) => {}
            Notice::Changed(_) if self.is_modified() => {
                self.warn(format!("{} has changed on disk. Saving will ask first", self.name()));
            }
            Notice::Changed(_) => self.perform(Command::Reload),
        }
    }
}

//! Carries out an app's requests, and answers with events.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anglerfish_core::assets::{FileError, Files};
use anglerfish_core::input::{Event, Notice};
use anglerfish_core::sim::Request;

use super::clipboard::Clipboard;
use super::sound::Speaker;
use super::{DataFolder, Disk, Sounds};

/// How often files are checked for changes.
const WATCH: Duration = Duration::from_millis(150);

/// Where saves go.
#[derive(Clone, Debug)]
pub(super) enum Saves {
    Discard,
    Folder(DataFolder),
    InPlace,
}

/// What one session uses of the world outside.
pub(super) struct Services<'a> {
    disk: &'a Disk,
    saves: &'a Saves,
    speaker: Option<Speaker>,
    clipboard: Clipboard,
    /// The files whose latest save failed.
    unsaved: BTreeMap<String, FileError>,
    /// The files that a save found changed, and kept under another name.
    set_aside: Vec<FileError>,
    /// When files were last checked for changes.
    watched: Instant,
}

impl<'a> Services<'a> {
    pub(super) fn headless(disk: &'a Disk, saves: &'a Saves) -> Self {
        let (clipboard, unsaved) = (Clipboard::private(), BTreeMap::new());
        Self {
            disk,
            saves,
            speaker: None,
            clipboard,
            unsaved,
            set_aside: Vec::new(),
            watched: Instant::now(),
        }
    }

    pub(super) fn live(disk: &'a Disk, saves: &'a Saves, sounds: Option<Sounds>) -> Self {
        let speaker = sounds.and_then(Speaker::open);
        Self { speaker, clipboard: Clipboard::system(), ..Self::headless(disk, saves) }
    }

    /// Carries out a request, and gives its answer if it has one.
    pub(super) fn serve(&mut self, request: Request) -> Option<Event> {
        match (request, &mut self.speaker) {
            (Request::Sound(cue), Some(speaker)) => speaker.play(cue),
            (Request::Music(music), Some(speaker)) => speaker.set_music(music),
            (Request::Copy(text), _) => self.clipboard.copy(text),
            (Request::Paste, _) => return Some(Event::Paste(self.clipboard.paste())),
            (Request::Read(path), _) => return Some(Event::Notice(self.read(path))),
            (Request::Save { path, bytes }, _) => {
                return Some(Event::Notice(self.save(path, &bytes)));
            }
            _ => {}
        }
        None
    }

    /// News of the files that have changed on disk, if it is time to look again.
    pub(super) fn changes(&mut self) -> impl Iterator<Item = Event> + use<> {
        let mut paths = Vec::new();
        if self.watched.elapsed() > WATCH {
            (self.watched, paths) = (Instant::now(), self.disk.changes());
        }
        paths.into_iter().map(|path| Event::Notice(Notice::Changed(path)))
    }

    /// What was set aside or left unsaved. The app's own message ends with its screen.
    pub(super) fn into_warnings(self) -> Vec<FileError> {
        self.set_aside.into_iter().chain(self.unsaved.into_values()).collect()
    }

    fn read(&self, path: String) -> Notice {
        match self.disk.read(&path) {
            Ok(bytes) => Notice::Read { path, bytes },
            Err(error) => Notice::ReadFailed { path, cause: error.cause },
        }
    }

    fn save(&mut self, path: String, bytes: &[u8]) -> Notice {
        let saved = match self.saves {
            Saves::Discard => Ok(()),
            Saves::Folder(data) => data.save(&path, bytes).map(|it| self.set_aside.extend(it)),
            Saves::InPlace => self.disk.save(&path, bytes),
        };
        match saved {
            Ok(()) => {
                self.unsaved.remove(&path);
                Notice::Saved(path)
            }
            Err(error) => {
                self.unsaved.insert(path.clone(), error.clone());
                Notice::SaveFailed { path, cause: error.cause }
            }
        }
    }
}

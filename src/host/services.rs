//! Carries out an app's requests, and answers with events.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use anglerfish_core::assets::{Assets, FileError, Files};
use anglerfish_core::input::{Event, Notice};
use anglerfish_core::multiplayer::wire::News;
use anglerfish_core::sim::Request;

use super::clipboard::Clipboard;
#[cfg(feature = "online")]
use super::online::Line;
use super::sound::Speaker;
use super::{DataFolder, Disk};

/// How often files are checked for changes.
const WATCH: Duration = Duration::from_millis(150);

/// How long a saved file that could not be loaded is told of.
const NOTICE: Duration = Duration::from_secs(10);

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
    assets: Option<&'static Assets>,
    speaker: Speaker,
    clipboard: Clipboard,
    /// Only a game that is played live has one.
    #[cfg(feature = "online")]
    pub line: Option<Line>,
    /// What is shown over the game for a while, and since when.
    announcement: Option<(String, Instant)>,
    /// The files whose latest save failed.
    unsaved: BTreeMap<String, FileError>,
    /// The files that a save found changed, and kept under another name.
    set_aside: Vec<FileError>,
    /// What else there is to tell at the end.
    warnings: BTreeSet<String>,
    /// When files were last checked for changes.
    watched: Instant,
    started: Instant,
}

impl<'a> Services<'a> {
    pub(super) fn headless(
        disk: &'a Disk,
        saves: &'a Saves,
        assets: Option<&'static Assets>,
        speaker: Speaker,
    ) -> Self {
        let (clipboard, unsaved) = (Clipboard::private(), BTreeMap::new());
        Self {
            disk,
            saves,
            assets,
            speaker,
            clipboard,
            #[cfg(feature = "online")]
            line: None,
            announcement: None,
            unsaved,
            set_aside: Vec::new(),
            warnings: BTreeSet::new(),
            watched: Instant::now(),
            started: Instant::now(),
        }
    }

    /// The same, with the system's clipboard and its network.
    pub(super) fn live(self) -> Self {
        Self {
            clipboard: Clipboard::system(),
            #[cfg(feature = "online")]
            line: Some(Line::new()),
            ..self
        }
    }

    /// Carries out a request, and gives its answer if it has one.
    pub(super) fn serve(&mut self, request: Request) -> Option<Event> {
        match request {
            Request::Copy(text) => self.clipboard.copy(text),
            Request::Paste => return Some(Event::Paste(self.clipboard.paste())),
            Request::Read(path) => return Some(Event::Notice(self.read(path))),
            Request::Save { path, bytes } => return Some(Event::Notice(self.save(path, &bytes))),
            Request::Online(bytes) => return self.go_online(&bytes),
            request => self.speaker.serve(request),
        }
        None
    }

    /// Reloads the assets whose files have changed, and gives the news, if it is time to look again.
    pub(super) fn changes(&mut self) -> Option<impl Iterator<Item = Event> + use<>> {
        if self.watched.elapsed() <= WATCH {
            return None;
        }
        let mut paths = self.disk.changes();
        if let Some(assets) = self.assets.filter(|_| !paths.is_empty()) {
            paths = assets.reload(&paths);
            self.speaker.refresh(&paths);
        }
        self.watched = Instant::now();
        Some(paths.into_iter().map(|path| Event::Notice(Notice::Changed(path))))
    }

    /// What is wrong with the game's assets now.
    pub(super) fn problems(&self) -> Vec<String> {
        let reloads = self.assets.iter().flat_map(|assets| assets.problems());
        reloads.chain(self.speaker.problems().map(FileError::to_string)).collect()
    }

    /// What to show over a game that has assets: those problems, and what has gone wrong with its saves.
    pub(super) fn banner(&self) -> String {
        let mut lines = self.problems();
        if let (Some(_), Saves::Folder(data)) = (self.assets, self.saves) {
            let refusals = data.refusals().iter().filter(|_| self.started.elapsed() < NOTICE);
            lines.extend(refusals.chain(self.unsaved.values()).map(FileError::to_string));
        }
        let announcement = self.announcement.iter().filter(|(_, since)| since.elapsed() < NOTICE);
        lines.extend(announcement.map(|(words, _)| words.clone()));
        lines.join("\n")
    }

    /// Shows a message over the game for a while, and prints it at the end.
    #[cfg(feature = "online")]
    pub(super) fn announce(&mut self, message: String) {
        self.announcement = Some((message.clone(), Instant::now()));
        self.warn(message);
    }

    pub(super) fn warn(&mut self, warning: String) {
        self.warnings.insert(warning);
    }

    /// What was set aside, left unsaved or is still broken. The app's own message ends with its screen.
    pub(super) fn into_warnings(self) -> Vec<String> {
        let files = self.set_aside.iter().chain(self.unsaved.values()).map(FileError::to_string);
        // A layout's errors have a heading of their own.
        let problems =
            self.problems().into_iter().map(|it| it.trim_start_matches("error: ").to_owned());
        files.chain(problems).chain(self.warnings.iter().cloned()).collect()
    }

    #[cfg_attr(
        not(feature = "online"),
        expect(unused, clippy::unused_self, clippy::unnecessary_wraps)
    )]
    fn go_online(&mut self, request: &[u8]) -> Option<Event> {
        #[cfg(feature = "online")]
        if let Some(line) = &mut self.line {
            return line.serve(request);
        }
        let cause = if cfg!(feature = "online") {
            "a script goes online only with --host, --join or --watch"
        } else {
            "this program was built without the feature `online`"
        };
        Some(News::failure(cause.to_owned()).event())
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

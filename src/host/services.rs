//! Carries out an app's requests, and answers with events.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anglerfish_core::assets::FileError;
use anglerfish_core::input::{Event, InputCollector, Notice};
use anglerfish_core::sim::{App, Request};

use super::cli::warn;
use super::clipboard::Clipboard;
use super::sound::Speaker;
use super::{DataFolder, Host};

/// Where saves go.
#[derive(Clone, Debug)]
pub(super) enum Saves {
    Discard,
    Folder(DataFolder),
    InPlace,
}

/// What one session uses of the world outside.
pub(super) struct Services<'a> {
    host: &'a Host,
    speaker: Option<Speaker>,
    clipboard: Clipboard,
    /// The files whose latest save failed.
    unsaved: BTreeMap<String, FileError>,
}

impl<'a> Services<'a> {
    pub(super) fn headless(host: &'a Host) -> Self {
        Self { host, speaker: None, clipboard: Clipboard::private(), unsaved: BTreeMap::new() }
    }

    pub(super) fn live(host: &'a Host) -> Self {
        let speaker = host.sounds.and_then(Speaker::open);
        Self { speaker, clipboard: Clipboard::system(), ..Self::headless(host) }
    }

    /// Steps the app one tick and serves it. Breaks if it asks to quit, and otherwise tells whether
    /// answers await the next tick.
    pub(super) fn step(
        &mut self,
        app: &mut impl App,
        input: &mut InputCollector,
    ) -> ControlFlow<(), bool> {
        app.step(&input.tick());
        let (mut quit, mut answers) = (false, Vec::new());
        for request in app.take_requests() {
            match (request, &mut self.speaker) {
                (Request::Quit, _) => quit = true,
                (Request::Sound(cue), Some(speaker)) => speaker.play(cue),
                (Request::Music(music), Some(speaker)) => speaker.set_music(music),
                (Request::Copy(text), _) => self.clipboard.copy(text),
                (Request::Paste, _) => answers.push(Event::Paste(self.clipboard.paste())),
                (Request::Save { path, bytes }, _) => {
                    answers.push(Event::Notice(self.save(path, &bytes)));
                }
                _ => {}
            }
        }
        let answered = !answers.is_empty();
        input.extend(answers);
        if quit { ControlFlow::Break(()) } else { ControlFlow::Continue(answered) }
    }

    /// News of the files that have changed on disk.
    pub(super) fn changes(&self) -> impl Iterator<Item = Event> + use<> {
        self.host.disk.changes().into_iter().map(|path| Event::Notice(Notice::Changed(path)))
    }

    /// Prints what was left unsaved, since the app's own message ends with its screen.
    pub(super) fn report_failures(&self) {
        self.unsaved.values().for_each(warn);
    }

    fn save(&mut self, path: String, bytes: &[u8]) -> Notice {
        let saved = match &self.host.saves {
            Saves::Discard => Ok(()),
            Saves::Folder(data) => data.save(&path, bytes),
            Saves::InPlace => self.host.disk.save(&path, bytes),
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

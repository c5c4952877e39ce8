//! Reading files in a tick, with no I/O in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::files::{FileError, Files};
use crate::input::{Event, InputSnapshot, Notice};
use crate::sim::App;

/// [`Files`] for an app that reads while it runs, as it does to reload a level.
///
/// Loaders read one file to learn the name of the next, so a tick cannot list its files ahead. Give
/// these files to both the app and [its runner](super::Runner::with_files). A tick that reads one is
/// then undone, the runner sends [`Request::Read`](crate::sim::Request::Read), and the tick is
/// stepped again once the answer has come. The app sees the tick only once, with each file as it
/// was then.
///
/// A read in a tick that will be undone fails, so the app must not panic on a failed read. The
/// runner takes a snapshot before each tick; if there is none to be had, reads are direct.
///
/// ```
/// use std::sync::Arc;
///
/// use anglerfish_core::assets::Bundle;
/// use anglerfish_core::gui::Viewer;
/// use anglerfish_core::input::{Event, Notice};
/// use anglerfish_core::runner::{RequestedFiles, Runner};
/// use anglerfish_core::sim::Request;
///
/// let at_start = Bundle::new().with("menu.gui", "Main () {}");
/// let files = Arc::new(RequestedFiles::new(Arc::new(at_start)));
/// let mut viewer = Viewer::open(files.clone(), "menu.gui", None)?;
///
/// let mut runner = Runner::new(&mut viewer).with_files(files);
/// runner.push(Event::Notice(Notice::Changed("menu.gui".into())));
/// runner.step(|request| {
///     let Request::Read(path) = request else { return None };
///     let bytes = Arc::from(*br#"Main () { Text (0, 0, "New"); }"#);
///     Some(Event::Notice(Notice::Read { path, bytes }))
/// });
/// assert_eq!(viewer.screen().controls().len(), 1);
/// # Ok::<(), anglerfish_core::gui::Diagnostics>(())
/// ```
pub struct RequestedFiles(Mutex<Source>);

struct Source {
    direct: Arc<dyn Files>,
    /// Present only while a tick is being stepped.
    attempt: Option<Attempt>,
}

/// The files of one tick.
#[derive(Default)]
struct Attempt {
    answers: BTreeMap<String, Result<Arc<[u8]>, FileError>>,
    /// Those that the tick wanted and that have no answer yet.
    missing: BTreeSet<String>,
}

impl RequestedFiles {
    /// Files that are read straight from `direct` outside a tick, as when the app is being made.
    pub fn new(direct: Arc<dyn Files>) -> Self {
        Self(Mutex::new(Source { direct, attempt: None }))
    }

    fn for_listing(&self, folder: &str) -> Result<Arc<dyn Files>, FileError> {
        let source = self.source();
        match source.attempt {
            None => Ok(Arc::clone(&source.direct)),
            Some(_) => Err(FileError::new(folder, "a folder cannot be listed in a tick")),
        }
    }

    fn source(&self) -> MutexGuard<'_, Source> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for RequestedFiles {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.prefetch(path);
        let source = self.source();
        let Some(attempt) = &source.attempt else { return source.direct.read(path) };
        let answer = attempt.answers.get(path).cloned();
        answer.unwrap_or_else(|| Err(FileError::new(path, "it has not been read yet")))
    }

    fn prefetch(&self, path: &str) {
        if let Some(attempt) = &mut self.source().attempt
            && !attempt.answers.contains_key(path)
        {
            attempt.missing.insert(path.to_owned());
        }
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.for_listing(folder)?.list(folder)
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.for_listing(folder)?.list_folders(folder)
    }
}

impl fmt::Debug for RequestedFiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RequestedFiles").finish_non_exhaustive()
    }
}

/// The runner's side of [`RequestedFiles`]: it keeps the answers between attempts at a tick.
#[derive(Default)]
pub(super) struct Reads {
    pub(super) files: Option<Arc<RequestedFiles>>,
    attempt: Attempt,
}

impl Reads {
    /// Steps the app, unless the tick wants files that have not come.
    ///
    /// # Errors
    /// With the files to request. The app is then as it was.
    pub(super) fn step(
        &mut self,
        app: &mut impl App,
        input: &InputSnapshot,
    ) -> Result<(), Vec<String>> {
        let undo = self.files.as_ref().and_then(|files| Some((files, app.snapshot().ok()?)));
        let Some((files, before)) = undo else {
            app.step(input);
            return Ok(());
        };
        files.source().attempt = Some(std::mem::take(&mut self.attempt));
        app.step(input);
        let attempt = files.source().attempt.take().unwrap_or_default();
        if attempt.missing.is_empty() {
            return Ok(());
        }
        // A snapshot need not cover requests, so those of the undone tick are dropped here.
        app.take_requests();
        app.restore(&before);
        self.attempt = attempt;
        Err(self.attempt.missing.iter().cloned().collect())
    }

    /// Whether a file that was requested has yet to come.
    pub(super) fn is_waiting(&self) -> bool {
        !self.attempt.missing.is_empty()
    }

    /// Keeps an event that answers one of the tick's reads, and gives any other back.
    pub(super) fn intercept(&mut self, event: Event) -> Option<Event> {
        let Attempt { answers, missing } = &mut self.attempt;
        match event {
            Event::Notice(Notice::Read { path, bytes }) if missing.remove(&path) => {
                answers.insert(path, Ok(bytes));
            }
            Event::Notice(Notice::ReadFailed { path, cause }) if missing.remove(&path) => {
                answers.insert(path.clone(), Err(FileError::new(path, cause)));
            }
            event => return Some(event),
        }
        None
    }
}

//! Keeps a session's recording and unsaved work, however the session ends.

use std::cell::RefCell;
use std::path::PathBuf;

use anglerfish_core::assets::FileError;
use anglerfish_core::input::{Event, Notice};
use anglerfish_core::replay::limit_notice;
use anglerfish_core::sim::App;

use super::backups::Backups;
use super::messages::tell;
use super::{DataFolder, Disk, Output, disk};

pub(super) struct Keeper<'a> {
    pub record: Option<Output>,
    /// In a cell, because an [exit](super::at_exit) may need it at any time.
    pub backups: Option<RefCell<Backups>>,
    /// Where a file goes that has no other place.
    pub data: Option<&'a DataFolder>,
}

/// What became of the work. It is told once the terminal is free to show it.
#[derive(Default)]
#[must_use]
pub(super) struct Report {
    lines: Vec<String>,
    failure: Option<FileError>,
}

impl Report {
    pub(super) fn tell(self) -> Result<(), FileError> {
        self.lines.into_iter().for_each(tell);
        self.failure.map_or(Ok(()), Err)
    }

    /// The same, where there is no caller left to report a failure.
    pub(super) fn tell_all(self) {
        _ = self.tell().map_err(|error| tell(format_args!("error: {error}")));
    }
}

impl Keeper<'_> {
    /// The unsaved work of earlier starts.
    pub(super) fn recovered(&self) -> Vec<Event> {
        let work = self.backups.iter().flat_map(|it| it.borrow().work().collect::<Vec<_>>());
        work.map(|work| Event::Notice(Notice::Recovered(work))).collect()
    }

    /// Backs up the app's unsaved work, if it is time. A failure is tried again, at the end too.
    pub(super) fn back_up(&self, app: &impl App) {
        if let Some(backups) = self.backups.as_ref().filter(|it| it.borrow().is_due()) {
            _ = backups.borrow_mut().update(&app.unsaved_work());
        }
    }

    /// Writes all that the app has, at the end of a session.
    pub(super) fn finish(&self, app: &impl App) -> Report {
        let mut report = self.keep_unsaved_work(app);
        let Some(record) = &self.record else { return report };
        let path = record.path().display();
        let Some(bytes) = app.recording() else {
            report.lines.push(format!("warning: {path}: not written, as nothing was played"));
            return report;
        };
        match limit_notice(&bytes) {
            Ok(notice) => {
                report.lines.extend(notice.map(|notice| format!("warning: {path}: {notice}")));
                if let Err(error) = record.write(&bytes) {
                    let kept = self.rescue("rescued", ".replay", &bytes);
                    report.lines.extend(
                        kept.map(|it| format!("The replay is in {} instead", it.display())),
                    );
                    report.failure = Some(error);
                }
            }
            Err(cause) => {
                report.failure =
                    Some(FileError::new(path.to_string(), format!("not written: {cause}")));
            }
        }
        report
    }

    /// The same after a panic, which leaves a replay even if none was asked for.
    pub(super) fn finish_after_panic(&self, app: &impl App) -> Report {
        let mut report = self.keep_unsaved_work(app);
        let Some(bytes) = app.recording() else { return report };
        report.lines.push(match self.keep_replay("crash", &bytes) {
            Ok(path) => format!("A replay up to this panic is in {}", path.display()),
            Err(error) => format!("error: no replay of this panic: {error}"),
        });
        report
    }

    /// Leaves a replay of a match that is out of sync, and says where it is.
    #[cfg(feature = "online")]
    pub(super) fn keep_desync(&self, app: &impl App) -> String {
        match app.recording().map(|bytes| self.keep_replay("desync", &bytes)) {
            Some(Ok(path)) => {
                format!("This side's replay, for `replay diff`, is in {}", path.display())
            }
            Some(Err(error)) => format!("No replay could be kept: {error}"),
            None => "This game keeps no replay".to_owned(),
        }
    }

    /// Writes a replay where one was asked for, or else to a new file that is named for its `cause`.
    fn keep_replay(&self, cause: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let asked = self.record.as_ref().filter(|record| record.write(bytes).is_ok());
        asked.map_or_else(|| self.rescue(cause, ".replay", bytes), |it| Ok(it.path().into()))
    }

    fn keep_unsaved_work(&self, app: &impl App) -> Report {
        let mut report = Report::default();
        let Some(mut backups) = self.backups.as_ref().map(RefCell::borrow_mut) else {
            return report;
        };
        let (work, name) = (app.unsaved_work(), backups.name().to_owned());
        match backups.update(&work) {
            Ok(()) if work.is_empty() => {}
            Ok(()) => report
                .lines
                .push(format!("Unsaved work on {name} is kept. Open it again to restore it")),
            Err(error) => {
                report.lines.push(format!("warning: {error}"));
                let kept =
                    work.iter().flat_map(|work| self.rescue("unsaved", &format!("-{name}"), work));
                report
                    .lines
                    .extend(kept.map(|path| format!("Unsaved work is in {}", path.display())));
            }
        }
        report
    }

    /// Writes a new file in the data folder, or else in the temporary one.
    fn rescue(&self, start: &str, end: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let write_in = |folder: PathBuf| {
            let path = disk::unused_path(|n| folder.join(format!("{start}-{n}{end}")));
            Disk::write(&path, bytes).map(|()| path)
        };
        let data = self.data.filter(|data| data.create().is_ok());
        let kept = data.and_then(|data| write_in(data.path().into()).ok());
        kept.map_or_else(|| write_in(std::env::temp_dir()), Ok)
    }
}

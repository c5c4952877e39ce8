//! Copies on disk of an app's unsaved work, so that it outlives even a kill.
//!
//! Each document has a folder, and each piece of work a file in it. A running program keeps its own
//! files locked. So a file that is not locked was left behind, and the next start takes it over.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anglerfish_core::assets::FileError;
use anglerfish_core::sim::StateHash;

use super::{disk, replace};

/// The least time between two writes, and so the most work that a kill can lose.
const INTERVAL: Duration = Duration::from_millis(250);

pub(super) struct Backups {
    folder: PathBuf,
    /// The document's file name, with which each backup's ends.
    name: String,
    kept: Vec<Backup>,
    next_write: Instant,
}

struct Backup {
    path: PathBuf,
    work: Arc<[u8]>,
    _locked: File,
}

impl Backups {
    /// Takes over what earlier starts left of `document`, in the data folder `data`.
    pub(super) fn open(data: &Path, document: &Path) -> Self {
        let real = replace::resolve(document).or_else(|_| std::path::absolute(document));
        let real = real.unwrap_or_else(|_| document.into());
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        // There must be room for more in a name of 255 bytes.
        let name = name[name.ceil_char_boundary(name.len().saturating_sub(100))..].to_owned();
        let folder = data.join("unsaved").join(StateHash::of(&real.to_string_lossy()).to_string());

        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort_by_key(|path| Reverse(path.clone()));
        let take_over = |path: PathBuf| {
            let is_draft = path.file_name()?.as_encoded_bytes().starts_with(b".");
            let locked = replace::claim(&path).filter(|_| !is_draft)?;
            Some(Backup { work: disk::read_from(&locked).ok()?.into(), path, _locked: locked })
        };
        let kept = paths.into_iter().filter_map(take_over).collect();
        Self { folder, name, kept, next_write: Instant::now() }
    }

    /// The work that is on disk. At the start, the newest is first.
    pub(super) fn work(&self) -> impl Iterator<Item = Arc<[u8]>> {
        self.kept.iter().map(|backup| Arc::clone(&backup.work))
    }

    /// Whether it is long enough since the last write.
    pub(super) fn is_due(&self) -> bool {
        Instant::now() >= self.next_write
    }

    /// Makes the files hold just `work`. Old ones go only once the new are safe.
    pub(super) fn update(&mut self, work: &[Arc<[u8]>]) -> Result<(), FileError> {
        for work in work {
            if self.kept.iter().all(|backup| backup.work != *work) {
                let start = Instant::now();
                let written = self.write(work);
                // A slow disk gets no more than a tenth of the time.
                self.next_write = Instant::now() + INTERVAL.max(10 * start.elapsed());
                self.kept.push(written?);
            }
        }
        for old in self.kept.extract_if(.., |backup| !work.contains(&backup.work)) {
            _ = fs::remove_file(old.path);
            _ = fs::remove_dir(&self.folder);
        }
        Ok(())
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    fn write(&self, work: &Arc<[u8]>) -> Result<Backup, FileError> {
        let mut folder = DirBuilder::new();
        // The document may be one that others cannot read.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder
            .recursive(true)
            .create(&self.folder)
            .map_err(|it| disk::unwritable(&self.folder, &it))?;
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let path = self.folder.join(format!("{time:020}-{}-{}", std::process::id(), self.name));
        let locked = disk::write_with(&path, |file| file.write_all(work))?;
        Ok(Backup { path, work: Arc::clone(work), _locked: locked })
    }
}

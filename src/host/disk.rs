//! Files on disk: bounded reads, atomic writes, and news of changes.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anglerfish_core::assets::{FileError, Files};
use tempfile::NamedTempFile;

/// The largest file that is read, in MiB.
const LIMIT_MIB: u64 = 256;

/// The real [`Files`]. It remembers what was read, to tell when any of it changes.
///
/// ```
/// use anglerfish::assets::Files;
/// use anglerfish::host::Disk;
///
/// let error = Disk::default().read("lost.tmx").unwrap_err();
/// assert_eq!(error.to_string(), "lost.tmx: no such file");
/// ```
#[derive(Debug, Default)]
pub struct Disk {
    watched: Mutex<BTreeMap<String, Watch>>,
}

/// A file's time and length, or nothing if it is missing. Comparing these needs no system watcher,
/// and works across renames, links and network drives, and for a file that does not exist yet.
type Stamp = Option<(SystemTime, u64)>;

#[derive(Debug)]
struct Watch {
    /// The version that the app knows of.
    known: Stamp,
    /// The version at the last look.
    seen: Stamp,
}

impl Disk {
    /// Replaces a file atomically: whatever happens, it holds either the old bytes or the new.
    ///
    /// # Errors
    /// If it cannot be written. The old file is then as it was.
    pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        write_with(path, |file| file.write_all(bytes))
    }

    /// Replaces a file, which will not count as a change to it.
    pub(super) fn save(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        Self::write(path.as_ref(), bytes).inspect(|()| self.watch(path))
    }

    /// The files that have changed and then stayed the same for two calls, so are not half written.
    pub(super) fn changes(&self) -> Vec<String> {
        let mut changed = Vec::new();
        for (path, watch) in self.watched().iter_mut() {
            let now = stamp(path);
            if std::mem::replace(&mut watch.seen, now) == now && watch.known != now {
                watch.known = now;
                changed.push(path.clone());
            }
        }
        changed
    }

    fn watch(&self, path: &str) {
        let now = stamp(path);
        self.watched().insert(path.into(), Watch { known: now, seen: now });
    }

    fn watched(&self) -> MutexGuard<'_, BTreeMap<String, Watch>> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.watch(path);
        read(path.as_ref()).map(Arc::from).map_err(|error| blame(path.as_ref(), &error))
    }
}

fn stamp(path: &str) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    const LIMIT: u64 = LIMIT_MIB << 20;
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe or a device has no length to check first.
    if file.metadata()?.len() > LIMIT
        || file.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 > LIMIT
    {
        return Err(io::Error::other(format!("it is over the file size limit of {LIMIT_MIB} MiB")));
    }
    Ok(bytes)
}

/// As [`Disk::write`], with the content from `fill`.
pub(super) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), FileError> {
    let replace = || {
        // A device or a pipe must be written to, not replaced.
        if is_stream(path) {
            return fill(&mut File::create(path)?);
        }
        let (mut draft, target) = draft(path)?;
        fill(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    };
    replace().map_err(|error| unwritable(path, &error))
}

/// Fails now if [`Disk::write`] is sure to fail later.
pub(super) fn check_writable(path: &Path) -> Result<(), FileError> {
    if is_stream(path) { Ok(()) } else { draft(path).map(drop).map_err(|e| unwritable(path, &e)) }
}

fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// An empty file with the permissions of the one that it will replace, and that file's real path.
fn draft(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let folder = target.parent().unwrap_or(&target);
    let draft =
        tempfile::Builder::new().prefix(".saving-").make_in(folder, |at| File::create_new(at))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok((draft, target))
}

/// The first of `candidate(1)`, `candidate(2)` and so on at which there is nothing.
pub(super) fn unused_path(candidate: impl Fn(u32) -> PathBuf) -> PathBuf {
    let free = (1..u32::MAX).find(|&n| candidate(n).symlink_metadata().is_err());
    candidate(free.unwrap_or(0))
}

fn unwritable(path: &Path, error: &io::Error) -> FileError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        _ => describe(error),
    };
    FileError::new(path.to_string_lossy(), format!("cannot write it: {cause}"))
}

pub(super) fn blame(path: &Path, error: &io::Error) -> FileError {
    FileError::new(path.to_string_lossy(), describe(error))
}

pub(super) fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        io::ErrorKind::StorageFull => "the disk is full".into(),
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_only_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.toml");
        Disk::write(&path, b"old").unwrap();
        let error = write_with(&path, |file| {
            file.write_all(b"ne")?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(error.unwrap_err().cause, "cannot write it: the disk is full");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_write_keeps_links_and_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        Disk::write(&link, b"new").unwrap();
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_change_is_reported_once_it_settles_and_an_own_save_never() {
        let (folder, disk) = (tempfile::tempdir().unwrap(), Disk::default());
        let path = folder.path().join("menu.gui").to_string_lossy().into_owned();
        let three_looks = || [(); 3].map(|()| disk.changes().len());
        disk.read(&path).unwrap_err();
        fs::write(&path, "made later").unwrap();
        assert_eq!(three_looks(), [0, 1, 0]);
        disk.save(&path, b"mine").unwrap();
        assert_eq!(three_looks(), [0, 0, 0]);
    }
}

//! Files on disk: bounded reads, atomic writes, and news of changes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anglerfish_core::assets::{FileError, Files};

use super::replace;

/// The largest file that is read, in MiB.
const LIMIT_MIB: u64 = 256;
const LIMIT: u64 = LIMIT_MIB << 20;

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
    /// Files that were read in some other way.
    other_inputs: Mutex<BTreeSet<PathBuf>>,
}

/// A file's time and length, or nothing if it is missing. Comparing these needs no system watcher,
/// and works across renames, links and network drives, and for a file that does not exist yet.
pub(super) type Stamp = Option<(SystemTime, u64)>;

#[derive(Debug)]
struct Watch {
    /// The version that the app knows of.
    known: Stamp,
    /// The version at the last look.
    seen: Stamp,
}

impl Disk {
    /// Replaces a file atomically: whatever happens, it holds either the old bytes or the new.
    /// It keeps its symbolic links, its permissions and, where that is allowed, its owner.
    ///
    /// # Errors
    /// If it cannot be written. The old file is then as it was.
    pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        write_with(path, |file| file.write_all(bytes)).map(drop)
    }

    /// Replaces a file, which will not count as a change to it.
    pub(super) fn save(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        save(path.as_ref(), bytes).inspect(|()| self.watch(path))
    }

    /// Every file that was read, or would have been had it existed.
    pub(super) fn inputs(&self) -> Vec<PathBuf> {
        let others = lock(&self.other_inputs).clone();
        lock(&self.watched).keys().map(PathBuf::from).chain(others).collect()
    }

    pub(super) fn note_inputs(&self, paths: impl IntoIterator<Item = PathBuf>) {
        lock(&self.other_inputs).extend(paths);
    }

    /// The files that have changed and then stayed the same for two calls, so are not half written.
    pub(super) fn changes(&self) -> Vec<String> {
        let mut changed = Vec::new();
        for (path, watch) in lock(&self.watched).iter_mut() {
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
        lock(&self.watched).insert(path.into(), Watch { known: now, seen: now });
    }
}

pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.watch(path);
        read(path.as_ref()).map(Arc::from).map_err(|error| blame(path.as_ref(), &error))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        names_in(folder, Path::is_file)
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        names_in(folder, Path::is_dir)
    }
}

fn names_in(folder: &str, is_wanted: fn(&Path) -> bool) -> Result<Vec<String>, FileError> {
    let folder = Path::new(if folder.is_empty() { "." } else { folder });
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| blame(folder, &error))?.into_iter();
    let wanted = entries.filter(|entry| is_wanted(&entry.path()));
    Ok(wanted.filter_map(|entry| entry.file_name().into_string().ok()).collect())
}

pub(super) fn stamp(path: &str) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(&File::open(path)?)
}

pub(super) fn read_from(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A pipe or a device has no length to check first.
    if file.metadata()?.len() > LIMIT
        || file.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 > LIMIT
    {
        return Err(too_large());
    }
    Ok(bytes)
}

fn too_large() -> io::Error {
    io::Error::other(format!("it is over the file size limit of {LIMIT_MIB} MiB"))
}

/// As [`Disk::write`], with the content from `fill`. The file is locked until it is closed.
pub(super) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<File, FileError> {
    replace::replace(path, fill).map_err(|error| unwritable(path, &error))
}

/// Writes a file that an app will read again, with any folders that it needs.
pub(super) fn save(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    if bytes.len() as u64 > LIMIT {
        return Err(unwritable(path, &too_large()));
    }
    path.parent().map(fs::create_dir_all).transpose().map_err(|it| unwritable(path, &it))?;
    Disk::write(path, bytes)
}

/// The first of `candidate(1)`, `candidate(2)` and so on at which there is nothing.
pub(super) fn unused_path(candidate: impl Fn(u32) -> PathBuf) -> PathBuf {
    let free = (1..u32::MAX).find(|&n| candidate(n).symlink_metadata().is_err());
    candidate(free.unwrap_or(0))
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> FileError {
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
        io::ErrorKind::QuotaExceeded => "the disk quota is used up".into(),
        io::ErrorKind::FileTooLarge => "it is over the system's file size limit".into(),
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
    fn a_write_keeps_links_permissions_and_the_owner() {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        // Only root can give it away. For anyone else, it stays their own.
        _ = chown(&real, Some(1234), Some(5678));
        let owner = || fs::metadata(&real).map(|it| (it.uid(), it.gid())).unwrap();
        let before = owner();
        Disk::write(&link, b"new").unwrap();
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(owner(), before);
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

//! Replacing a file atomically, and keeping what the user has set up around it.
//!
//! The content goes into a draft beside the file, which is then renamed over it. The
//! `atomic-write-file` crate does that too, but it replaces a link, fails where the owner cannot be
//! kept, and outside Linux leaves a killed process's draft for good.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// How the name of a draft starts.
const DRAFT: &str = ".anglerfish-draft-";

/// Gives a file the content from `fill`. Returns it open, and locked until it is closed.
pub(super) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<File> {
    survive_size_limit();
    // A device or a pipe must be written to, not replaced.
    if is_stream(path) {
        let mut stream = File::create(path)?;
        return fill(&mut stream).map(|()| stream);
    }
    let target = resolve(path)?;
    let mut draft = draft(&target)?;
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    let file = draft.persist(&target).map_err(|failure| failure.error)?;
    // That makes the rename last. Not every system can, and the file is replaced either way.
    _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(file)
}

/// Fails now if [`replace`] is sure to fail later.
pub(super) fn check(path: &Path) -> io::Result<()> {
    if is_stream(path) { Ok(()) } else { draft(&resolve(path)?).map(drop) }
}

pub(super) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// The real path of a file, through every link. Only its folder need exist.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let path = std::path::absolute(path)?;
            let folder = fs::canonicalize(folder_of(&path))?;
            match fs::read_link(&path) {
                // A circle of links is another error, so this ends.
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(folder.join(path.file_name().ok_or(error)?)),
            }
        }
        found => found,
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// An empty file beside `target`, with its owner and permissions. It is locked for as long as its
/// writer lives, which tells it from one that was left behind.
fn draft(target: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    remove_abandoned_drafts(folder_of(target));
    let draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder_of(target), |path| {
        let file = File::create_new(path)?;
        _ = file.lock();
        // Another process may have removed it before the lock. This error asks for another name.
        if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
    })?;
    if let Some(old) = old {
        keep_owner(draft.as_file(), &old);
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(DRAFT.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Some(_locked) = claim(&entry.path())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Opens and locks a file, unless a living process has it from [`replace`] or from here.
pub(super) fn claim(path: &Path) -> Option<File> {
    File::open(path).ok().filter(|file| file.try_lock().is_ok() && path.exists())
}

/// Only root may give a file away, but anyone may give it to a group of their own.
#[cfg(unix)]
fn keep_owner(new: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    _ = fchown(new, None, Some(old.gid()));
    _ = fchown(new, Some(old.uid()), None);
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) {}

/// Makes a write past `ulimit -f` fail. By default, SIGXFSZ kills the process.
fn survive_size_limit() {
    #[cfg(unix)]
    {
        static CAUGHT: std::sync::Once = std::sync::Once::new();
        let signal = signal_hook::consts::SIGXFSZ;
        CAUGHT.call_once(|| _ = signal_hook::flag::register(signal, std::sync::Arc::default()));
    }
}
